"""Short marks of what an export held, so that an import can tell who has changed a value since."""

import json
from hashlib import sha256
from typing import NamedTuple

STAMP_LENGTH = 6


class Stamp(NamedTuple):
    """`marks` has one for each value. `origin` marks the project, and older exports have none."""

    marks: str
    origin: str = ""

    @classmethod
    def read(cls, text: str) -> "Stamp":
        marks, _, origin = text.partition("-")
        return cls(marks, origin)

    def __str__(self) -> str:
        return f"{self.marks}-{self.origin}"

    def part(self, index: int) -> "Stamp | None":
        mark = self.marks[index * STAMP_LENGTH : (index + 1) * STAMP_LENGTH]
        return Stamp(mark, self.origin) if mark else None


def stamp_of(*values: object) -> str:
    return sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:STAMP_LENGTH]
