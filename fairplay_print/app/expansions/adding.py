"""Adding an expansion to a game. The standard game tells what each side has changed."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple

from ...base.problem import ProblemError, Problems
from ...editions.records import standard_game
from ...graphics.art.library import Art, plain_art
from ...i18n.language import ENGLISH, language
from ...i18n.messages.catalog import Catalog
from ...i18n.messages.locale_files import EVERY_NUMBER, FREE_RULES, Message, read_language
from ...i18n.messages.own_words import key_of
from ...i18n.messages.piece_words import name_of, standard_text, text_of
from ...project.files.folder import BUILT_IN, Folder
from ...project.loading import Project, require_valid
from ...project.model import IMPRINT, Car, OwnWords, Tile, own_pictures, with_pictures
from ...project.piece_entries import entry_of
from ..edit.changing import Change, changing
from ..edit.piece_fields import AnyPiece, file_of, is_stand_in, kind_of
from ..edit.pieces import free_number, put_piece
from ..edit.settings import game_settings, set_game_setting
from ..exchange import Answers, Difference, Doubt, Imported, ImportPlan
from .file import Expansion, expansion_of, read_expansion, standard_of
from .unpacking import Unpacked, unpacked

# The subjects of the differences that are no pieces. No id can be like them.
SETTINGS, HOUSE_RULES = "game.yaml", "house rules"
_SHARED_SETTINGS = ("die", "hand_size", "max_players", "min_players")


class _Edit(NamedTuple):
    differences: list[Difference]
    make: Callable[[Change], object]


def plan_expansion(project: Project, data: bytes, file: str) -> ImportPlan:
    try:
        with unpacked(*read_expansion(data, file), file) as opened:
            return _plan(list(_Merge(require_valid(project), opened, ()).edits()))
    except ProblemError as refusal:
        return ImportPlan.refused(refusal, Problems())


def add_expansion(project: Project, data: bytes, file: str, answers: Answers) -> Imported:
    with changing(project.folder) as change, unpacked(*read_expansion(data, file), file) as opened:
        project = require_valid(change.project())
        asked = _plan(list(_Merge(project, opened, ()).edits()))
        taken = asked.conflicts.keys() - (kept := asked.declined(answers))
        edits = [
            edit
            for edit in _Merge(project, opened, taken).edits()
            if not any(each.conflict in kept and each.doubt != "clash" for each in edit.differences)
        ]
        for edit in edits:
            edit.make(change)
        for name, icon in opened.icons_for(plain_art(project.folder)).items() if edits else ():
            change.write(name, icon)
        require_valid(change.project())
    files = tuple(project.folder.root / name for name in change.edited)
    return Imported(
        replace(_plan(edits), left={"kept": tuple(sorted(kept))}), change.saved, files, change.started
    )


def _plan(edits: list[_Edit]) -> ImportPlan:
    return ImportPlan(tuple(each for edit in edits for each in edit.differences))


class _Merge:
    """Where two pieces clash by their id, the file's replaces the project's if that id is among `taken`."""

    def __init__(self, project: Project, opened: Unpacked, taken: Collection[str]) -> None:
        self.project, self.opened, self.theirs = project, opened, opened.expansion
        self.mine = replace(expansion_of(project), game=project.game)
        self.art, self.taken = plain_art(project.folder), taken
        self.english = read_language(Folder(BUILT_IN), ENGLISH, Problems())
        self._ids_in_use = {
            piece.id.lower() for game in (project.game, self.theirs.game) for piece in game.pieces
        }
        # Tiles come first, since steps name them.
        self.pieces = sorted(self.theirs.pieces, key=lambda piece: not isinstance(piece, Tile))
        self.places = {piece: self._place(piece) for piece in self.pieces}
        self.tile_ids = {
            piece.id: name for piece, (name, _, _) in self.places.items() if isinstance(piece, Tile)
        }

    def edits(self) -> Iterator[_Edit]:
        edits = [*(edit for piece in self.pieces for edit in self._piece(piece)), *self._settings()]
        yield from edits
        yield from self._house_rules()
        if any(each.field == "art" for edit in edits for each in edit.differences):
            yield from self._artist()

    def _place(self, piece: AnyPiece) -> tuple[str, AnyPiece | None, bool]:
        """Its id here, the project's piece that it stands against, and whether that is one by chance."""
        alike = [each for each in self.project.game.pieces if type(each) is type(piece)]
        namesake = next((each for each in alike if each.id.lower() == piece.id.lower()), None)
        if not standard_of(piece):
            name = self._name(self.theirs, piece)
            is_named = not (is_stand_in(name, piece) if not isinstance(piece, Car) else not piece.name)
            for other in (other for other in alike if not standard_of(other)):
                has_its_name = self._name(self.mine, other) == name
                if (has_its_name and is_named) or (not is_named and self._are_alike(other, piece)):
                    return other.id, other, False
        if namesake and (standard_of(piece) or namesake.id in self.taken):
            return namesake.id, namesake, not standard_of(piece)
        if all(each.id.lower() != piece.id.lower() for each in self.project.game.pieces):
            return piece.id, None, False
        names = (f"{piece.id[:58]}_{number}" for number in count(2))
        self._ids_in_use.add(
            (free := next(name for name in names if name.lower() not in self._ids_in_use)).lower()
        )
        return free, namesake, bool(namesake)

    def _piece(self, piece: AnyPiece) -> Iterator[_Edit]:
        (name, mine, is_clash), standard = self.places[piece], standard_of(piece)
        new = self._as_here(piece, name)
        put = partial(self._put, piece, new)
        if mine is None:
            if piece.count or not standard:
                doubt: Doubt | None = "deleted" if standard else None
                kind = Difference(
                    name, "kind", "", kind_of(piece), name if doubt else None, doubt or "changed"
                )
                yield _Edit([kind, *self._differences(name, None, piece, doubt, with_count=True)], put)
        elif is_clash:
            yield _Edit(self._differences(mine.id, mine, piece, "clash", with_count=True), put)
        else:
            if self.theirs.is_redesigned(piece) and not self._are_alike(mine, piece, new):
                found = self._differences(
                    name, mine, piece, "changed" if self.mine.is_redesigned(mine) else None
                )
                yield _Edit(found, partial(self._put, piece, replace(new, count=mine.count)))
            if piece.count not in (mine.count, standard and standard.count):
                conflict = None if standard and mine.count == standard.count else f"{name} count"
                difference = Difference(name, "count", str(mine.count), str(piece.count), conflict)
                yield _Edit(
                    [difference], lambda change: change.set(file_of(piece), (name, "count"), piece.count)
                )

    def _as_here(self, piece: AnyPiece, name: str) -> AnyPiece:
        """Under its id here, with steps that name the tiles by theirs."""
        if not isinstance(piece, Car):
            ids = self.tile_ids
            steps = (
                replace(s, tile=ids.get(s.tile, s.tile), target=s.partner or ids.get(s.target, s.target))
                for s in piece.steps
            )
            piece = replace(piece, steps=tuple(steps))
            if name != piece.id and not piece.name and piece.is_invented:  # It was called after its id.
                piece = replace(piece, name=OwnWords(self._name(self.theirs, piece)))
        return replace(piece, id=name)

    def _put(self, piece: AnyPiece, new: AnyPiece, change: Change) -> None:
        def brought(name: str) -> str:
            here, files = self.opened.placed(name)
            for file, data in files.items():
                change.write(file, data)
            return here

        game = change.project().game
        if isinstance(new, Car) and any(car.number == new.number and car.id != new.id for car in game.cars):
            new = replace(new, number=free_number(game))
        put_piece(change, with_pictures(new, brought))
        for (tag, field), forms in self.theirs.words_of(piece).items():
            change.set_message(tag, key_of(new, field), forms.get(EVERY_NUMBER) or forms)

    def _are_alike(self, mine: AnyPiece, piece: AnyPiece, as_here: AnyPiece | None = None) -> bool:
        def design(piece: AnyPiece, art: Art) -> object:
            with suppress(ProblemError):
                piece = with_pictures(piece, lambda name: f"/{art.picture(name).digest}")
            return entry_of(piece) | {
                "count": 0,
                "number": piece.number if standard_of(piece) and isinstance(piece, Car) else 0,
            }

        has_its_words = self.theirs.words_of(piece).items() <= self.mine.words_of(mine).items()
        return has_its_words and design(mine, self.art) == design(as_here or piece, self.opened.art)

    def _differences(
        self,
        subject: str,
        mine: AnyPiece | None,
        piece: AnyPiece,
        doubt: Doubt | None,
        with_count: bool = False,
    ) -> list[Difference]:
        old, new = self._described(self.mine, mine) if mine else {}, self._described(self.theirs, piece)
        fields = [key for key in new | old if old.get(key) != new.get(key) and (with_count or key != "count")]
        conflict = subject if doubt else None
        return [
            Difference(subject, key, old.get(key, ""), new.get(key, ""), conflict, doubt or "changed")
            for key in fields or ["art" if own_pictures(piece) else "name"]
        ]

    def _described(self, side: Expansion, piece: AnyPiece) -> dict[str, str]:
        catalog, values = self._catalog(side), {"name": self._name(side, piece)}
        if not isinstance(piece, Car):
            text, does = (str(each(catalog, side.game, piece)) for each in (text_of, standard_text))
            values |= {"does": does} | ({"text": text} if text != does else {})
        values |= {
            key: str(value) for key, value in entry_of(piece).items() if key in ("colour", "body", "count")
        }
        files = (name.rpartition("/")[2].partition("#")[0] for name in own_pictures(piece))
        return values | ({"art": ", ".join(files)} if own_pictures(piece) else {})

    def _catalog(self, side: Expansion) -> Catalog:
        return Catalog(language(ENGLISH), ({**self.english, **side.words.get(ENGLISH, {})},))

    def _name(self, side: Expansion, piece: AnyPiece) -> str:
        return str(name_of(self._catalog(side), piece))

    def _settings(self) -> Iterator[_Edit]:
        mine, theirs, standard = map(game_settings, (self.project.game, self.theirs.game, standard_game()))
        for name in _SHARED_SETTINGS:
            if theirs[name] not in (mine[name], standard[name]):
                conflict = None if mine[name] == standard[name] else name
                make = partial(set_game_setting, name=name, value=theirs[name], was=None)
                yield _Edit([Difference(SETTINGS, name, mine[name], theirs[name], conflict)], make)

    def _house_rules(self) -> Iterator[_Edit]:
        """Each comes after the project's own, with its title and its translations."""
        rules: dict[str, list[Message]] = {}
        for message in self.theirs.house_rules:
            rules.setdefault(".".join(message.key.split(".")[:2]), []).append(message)
        own = [each.last_form for each in self.mine.house_rules]
        taken = {".".join(each.key.split(".")[:2]) for each in self.mine.house_rules}
        keys = (key for number in count(1) if (key := f"{FREE_RULES}.{number}") not in taken)
        for old, messages in rules.items():
            if not any(messages[-1].last_form in text for text in own):
                shown = " ".join(each.last_form for each in messages if each.language == messages[0].language)
                make = partial(self._add_rule, messages, old, next(keys))
                yield _Edit([Difference(HOUSE_RULES, "text", "", shown)], make)

    def _add_rule(self, messages: list[Message], old: str, new: str, change: Change) -> None:
        for message in messages:
            if whole := self.mine.words.get(message.language, {}).get(FREE_RULES):  # One text holds them all.
                joined = replace(whole, forms={EVERY_NUMBER: f"{whole.last_form}\n{message.last_form}"})
                self.mine = replace(
                    self.mine, words={**self.mine.words, message.language: {FREE_RULES: joined}}
                )
                change.set_message(message.language, FREE_RULES, joined.last_form)
            else:
                change.set_message(message.language, new + message.key.removeprefix(old), message.last_form)

    def _artist(self) -> Iterator[_Edit]:
        """Or the credits would give the expansion's pictures to this game's author."""
        game, theirs = self.project.game, self.theirs.game.artist or self.theirs.game.author
        mine = (game.artist or game.author) if self.art.has_own else ""
        both = ", ".join(filter(None, (mine, theirs)))
        if theirs not in mine and len(both) <= IMPRINT["artist"]:
            make = partial(set_game_setting, name="artist", value=both, was=None)
            yield _Edit([Difference(SETTINGS, "artist", game.artist, both)], make)
