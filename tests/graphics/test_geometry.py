import random

from fairplay_print.graphics.geometry import decimal, decimals


def test_numbers_written_together_are_as_each_alone():
    chance = random.Random(1)
    values = [0, -0.0, -0.0004, 100, -1000, 10.5, -0.05, 0.001]
    values += [round(chance.uniform(-200, 200), chance.randrange(-2, 6)) for _ in range(2000)]
    assert decimals(*values).split(" ") == [decimal(value) for value in values]
    assert decimals(100, -0.0004, 10.50, 0.05) == "100 0 10.5 0.05"
