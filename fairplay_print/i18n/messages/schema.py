"""What each message is for, and which placeholders it takes."""

from functools import cache
from pathlib import Path

from ...base.frozen import frozen
from ...base.phrases import SILENCE, Phrase, sentences, tr
from ...base.problem import Problems
from ...project.files.yaml_files import read_yaml

COUNTING_PLACEHOLDERS = ("count", "steps")
# These are not words, but a language's own type. They travel with its words, to every kind of file.
FONT_KEYS = ("fonts.body", "fonts.bold", "fonts.heading", "fonts.title")
LINE_SPACING = "fonts.line_spacing"


@frozen()
class Schema:
    places: dict[str, Phrase]
    meanings: dict[str, Phrase]
    pronouns: dict[str, Phrase]
    sections: dict[str, Phrase]
    uses: dict[str, tuple[str, ...]]
    printed_when_needed: tuple[str, ...]
    standard_ids: tuple[str, ...]

    def is_always_printed(self, key: str) -> bool:
        return not any(f"{key}.".startswith(f"{start}.") for start in self.printed_when_needed)

    def is_standard_piece(self, key: str) -> bool:
        section, *rest = key.split(".")
        return section in ("cards", "tiles", "cars") and len(rest) == 2 and rest[0] in self.standard_ids

    def section_of(self, key: str) -> Phrase:
        """Where the messages that share its first word are, in a few words."""
        return self.sections.get(key.partition(".")[0], tr("Elsewhere"))

    def meaning_of(self, placeholder: str) -> Phrase:
        return self.meanings.get(placeholder, tr("a value that the template gives"))

    def where(self, key: str) -> Phrase:
        starts = [start for start in self.places if f"{key}.".startswith(f"{start}.")]
        place = self.places[max(starts, key=len)] if starts else SILENCE
        return sentences(place, tr("Here, {who}.", who=self.pronouns[key])) if key in self.pronouns else place


@cache
def schema() -> Schema:
    sections = read_yaml(Path(__file__).with_name("schema.yaml"), Problems()).mapping()
    places, meanings, pronouns, titles = (
        {key: Phrase(node.scalar()) for key, node in sections[name].mapping().items()}
        for name in ("places", "placeholders", "pronouns", "sections")
    )
    uses = {key: tuple(n.scalar() for n in node.items()) for key, node in sections["uses"].mapping().items()}
    lists = (
        tuple(n.scalar() for n in sections[name].items()) for name in ("printed_when_needed", "standard_ids")
    )
    return Schema(places, meanings, pronouns, titles, uses, *lists)
