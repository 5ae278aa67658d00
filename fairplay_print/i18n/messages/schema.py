"""What each message is for, and which placeholders it takes."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ...project.files.yaml_files import read_yaml
from ...project.problem import Problems

COUNTING_PLACEHOLDERS = ("count", "steps")


@dataclass(frozen=True)
class Schema:
    places: dict[str, str]
    meanings: dict[str, str]
    uses: dict[str, tuple[str, ...]]

    def where(self, key: str) -> str:
        starts = [start for start in self.places if f"{key}.".startswith(f"{start}.")]
        return self.places[max(starts, key=len)] if starts else ""


@cache
def schema() -> Schema:
    sections = read_yaml(Path(__file__).with_name("schema.yaml"), Problems()).mapping()
    places, meanings = (
        {key: node.scalar() for key, node in sections[name].mapping().items()}
        for name in ("places", "placeholders")
    )
    uses = {key: tuple(n.scalar() for n in node.items()) for key, node in sections["uses"].mapping().items()}
    return Schema(places, meanings, uses)
