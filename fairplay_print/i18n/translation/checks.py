"""Which texts of a translation someone has checked, and whom the credits then name."""

import json
from collections.abc import Mapping
from dataclasses import field

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import Place
from ...project.files.folder import Folder
from ...project.files.format import FORMAT
from ...project.files.json_files import read_json
from ...project.files.text_files import shown
from ...project.loading import Project
from ...spreadsheets.stamps import stamp_of
from ..language import ENGLISH
from ..messages.catalog import Catalog
from ..text import Text
from .english_sources import Forms, checks_name
from .originals import CREDITS, Originals

MADE_BY = "rules.credits.translation"
LONGEST_NAME = 200
# Only a layout tells which of these a deck needs. The rulebook has said them all before its credits.
_OF_SOME_DECKS = ("steps.", "house.", "extras.", "without.", "rules.")


@frozen()
class Checks:
    """`marks` has a `mark_of` each checked text, and `names` the translator's and the checker's."""

    marks: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)

    def as_bytes(self) -> bytes:
        data = {"format": FORMAT, "names": self.names, "checked": dict(sorted(self.marks.items()))}
        return f"{json.dumps(data, ensure_ascii=False, indent=1)}\n".encode(errors="replace")

    def holds(self, originals: Originals, tag: str, key: str) -> bool:
        """Not once the text, or what it translates, has changed."""
        if key not in self.marks or not (message := originals.messages(tag).get(key)):
            return False
        record = next(iter(originals.records(key, tag)), {})
        return self.marks[key] == mark_of(message.forms, record) and not originals.changed(key, record)


def mark_of(text: Forms, record: Forms) -> str:
    return stamp_of(text, record)


def read_checks(folder: Folder, tag: str) -> Checks:
    path = folder.find(checks_name(tag))
    return checks_in(read_json(path), Place(shown(path))) if path else Checks()


def checks_in(data: Mapping[str, object], place: Place) -> Checks:
    marks, names = data.get("checked"), data.get("names")
    if (
        isinstance(marks, dict)
        and isinstance(names, dict)
        and all(isinstance(text, str) for text in (*marks.values(), *names.values()))
    ):
        return Checks(
            marks, {role: as_name(names[role])[:LONGEST_NAME] for role in CREDITS if names.get(role)}
        )
    raise place.refuse(
        tr("The file does not say which texts are checked, and by whom."),
        tr("This file is written by fairplay-print. Restore it from a copy, or delete it."),
    )


def as_name(typed: str) -> str:
    return " ".join(
        "".join(each if each >= " " else " " for each in typed).encode(errors="replace").decode().split()
    )


def keys_to_check(originals: Originals, tag: str) -> list[str]:
    """What is translated, with the house rules and the pieces' words that only this language has."""
    return [*(key for key in originals.english if key in originals.messages(tag)), *originals.only_in(tag)]


def translation_credit(project: Project, catalog: Catalog, usual: Text) -> Text:
    """The `usual` sentence, until every text is translated and checked, and the checker has a name."""
    tag, originals = catalog.language.tag, Originals(project)
    checks = read_checks(project.folder, tag)
    if "checker" not in checks.names or not (keys := keys_to_check(originals, tag)):
        return usual
    for key, is_needed in originals.lacking(catalog).items():
        if is_needed or (key in catalog.said and key.startswith(_OF_SOME_DECKS)):
            return usual
    if not all(checks.holds(originals, tag, key) for key in keys):
        return usual
    made_by = catalog.find(MADE_BY)
    # Ours may say that nobody has checked it, but that a model made it stays true.
    is_ours = made_by and not made_by.is_reworded and made_by.language != ENGLISH
    first = catalog.say("rules.credits.model") if is_ours else usual
    names = {role: name for role, name in checks.names.items() if role == "checker" or name not in str(first)}
    said = (catalog.say(key, **{role: names[role]}) for role, key in CREDITS.items() if role in names)
    return catalog.sentences([first, *said])
