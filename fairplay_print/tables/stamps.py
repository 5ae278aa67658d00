"""Short marks of what an export held, so that an import can tell who has changed a value since."""

import json
from hashlib import sha256

from .writing import Column

STAMP_LENGTH = 6
STAMP_COLUMN = Column(
    "exported",
    "The program's mark of what this row held when it was exported. Leave it as it is.",
    is_for_reading=True,
    is_hidden=True,
)


def stamp_of(*values: object) -> str:
    return sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:STAMP_LENGTH]
