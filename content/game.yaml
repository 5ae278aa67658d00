# The numbers of the game. The cards, the rulebook and the engine all read them from here.

# The version of these files' format. Leave it as it is.
format: 1

# The six faces of the die. The paper die, and the rulebook's table for an ordinary die, follow this list.
die: [1, 1, 1, 2, 2, 3]

# How many cards each player is dealt, and draws back up to when refuelling.
hand_size: 3

# What the cover says. Each player needs a car in cars.yaml, and gets a player aid.
players:
  min: 3
  max: 6
min_age: 10

# An assumption that turns simulated turns into minutes. Time a game of your own and correct it.
seconds_per_turn: 40

# In millimetres. A card size may also be poker, bridge or mini.
card_size: 63x88
tile_size: 63
