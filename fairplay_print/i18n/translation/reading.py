"""One language's files, seen beside the English as a translator needs them."""

from dataclasses import replace
from pathlib import Path

from ...base.cache import lazy
from ...base.frozen import frozen
from ...base.problem import Place, Problems
from ...project.files.folder import Folder
from ...project.files.text_files import read_text, shown
from ...project.loading import read_project
from ...project.model import Game
from ..language import ENGLISH, Language, fallback_chain, language
from ..messages.locale_files import LOCALES, Message, locale_files, parse_messages, read_language
from ..messages.name_forms import asked_forms
from .english_sources import Forms, read_sources, sources_name
from .notes import WHOLE_FILE, Annotations, Notes, annotations_in, joined
from .originals import Originals


@frozen()
class Layer:
    """A language's two files in one folder. Either may be absent."""

    messages: dict[str, Message]
    annotations: Annotations
    sources: dict[str, Forms]


@frozen()
class Translation:
    """`own` is the project's layer, kept at `path`. `inherited` is what a parent has, as pt is to pt-BR.

    `outdated` has what each stale text was translated from. `source` is the language to translate from.
    """

    language: Language
    path: Path
    sources_path: Path
    english: dict[str, Message]
    inherited: dict[str, Message]
    built_in: Layer
    own: Layer
    originals: Originals
    outdated: dict[str, Message]
    source: str = ENGLISH

    @lazy
    def messages(self) -> dict[str, Message]:
        return self.built_in.messages | self.own.messages

    @lazy
    def notes(self) -> Notes:
        return joined(self.built_in.annotations.notes, self.own.annotations.notes)

    @property
    def keys(self) -> list[str]:
        """All that there is to translate."""
        return [*self.english, *self.originals.only_in(self.source)]

    def forms(self, key: str) -> Forms:
        """Empty, if it is not translated."""
        return self.messages[key].forms if key in self.messages else {}

    def is_plural(self, key: str) -> bool:
        return any(each and each.is_plural for each in (self.english.get(key), self.messages.get(key)))

    def shown(self, key: str) -> Message | None:
        """What the translator reads."""
        return self.originals.shown(key, self.source)

    def record(self, key: str) -> Forms:
        return self.originals.record(key, self.source)

    def keys_to_export(self, game: Game) -> list[str]:
        """With the forms of names that its messages ask for, since a PO editor cannot add an entry."""
        asked = asked_forms(game, (self.inherited | self.messages).values())
        keys = dict.fromkeys((*self.keys, *self.messages, *asked, *self.notes))
        return [key for key in keys if key != WHOLE_FILE]

    def place_of(self, key: str) -> Place:
        """Where the translator would type it."""
        return self.own.annotations.places.get(key, Place(shown(self.path)))

    def sources_for_new_file(self) -> dict[str, Forms]:
        """The project's records, once its file shows today's source beside each empty key."""
        settled = {*self.own.messages, *self.outdated}
        return self.own.sources | {key: self.record(key) for key in self.keys if key not in settled}


def read_translation(folder: Folder, tag: str, problems: Problems, source: str = ENGLISH) -> Translation:
    """What cannot be read is reported and left out. Messages are not validated."""
    files = {path.parent: path for path in locale_files(folder, tag)}
    layers = []
    for root in folder.layers:
        messages: dict[str, Message] = {}
        annotations, sources = Annotations({}, {}), {}
        with problems.gather():
            if path := files.get(root / LOCALES):
                text = read_text(path).text
                messages = parse_messages(text, shown(path), tag, problems)
                annotations = annotations_in(text, shown(path))
        with problems.gather():
            if (path := Folder(root).own(sources_name(tag))).exists():
                sources = read_sources(path)
        layers.append(Layer(messages, annotations, sources))
    parents = [read_language(folder, parent, problems) for parent in reversed(fallback_chain(tag)[1:-1])]
    read_language(folder, ENGLISH, problems)
    originals = Originals(read_project(folder, {}))
    own, built_in = (*layers, Layer({}, Annotations({}, {}), {}))[:2]
    ours = {key: message for key, message in built_in.messages.items() if key not in originals.of_pieces}
    return Translation(
        language(tag),
        files.get(folder.own(LOCALES)) or folder.own(f"{LOCALES}/{tag}.yaml"),
        folder.own(sources_name(tag)),
        originals.english,
        {key: message for messages in parents for key, message in messages.items()},
        replace(built_in, messages=ours),
        own,
        originals,
        {
            key: old
            for key in dict.fromkeys((*originals.english, *own.messages))
            if (key in own.messages or key in ours) and (old := originals.outdated(key, tag))
        },
        ENGLISH if source == tag else source,
    )
