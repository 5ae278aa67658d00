"""An expansion's pieces against those of the game that takes it."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from ...base.problem import ProblemError, Problems
from ...editions.records import standard_game
from ...graphics.art.library import Art, plain_art
from ...i18n.language import ENGLISH, fallback_chain, language
from ...i18n.messages.catalog import Catalog
from ...i18n.messages.locale_files import EVERY_NUMBER, read_language
from ...i18n.messages.own_words import key_of
from ...i18n.messages.piece_words import name_of, standard_text, text_of
from ...project.crop import split_crop
from ...project.files.folder import BUILT_IN, Folder
from ...project.model import Car, OwnWords, Tile, with_pictures
from ..edit.changing import Change
from ..edit.pictures import parts_of, update_piece
from ..edit.piece_fields import AnyPiece, find_piece, is_stand_in, kind_of
from ..edit.pieces import free_number, put_piece
from ..exchange import Difference, Doubt
from .file import Expansion, standard_of
from .unpacking import Unpacked

# What is taken or kept as one: the piece's fields, and the lines that show them. Words go with their steps.
_ASPECTS = {
    "does": (("steps", "traits", "shape", "name", "text"), ("name", "does", "text")),
    "art": (("art", "crop", "landscapes"), ("art",)),
    **{name: ((name,), (name,)) for name in ("icon", "top", "colour", "body", "number", "count")},
}


class Amendment(NamedTuple):
    differences: list[Difference]
    make: Callable[[Change], object]


class _Standing(NamedTuple):
    """A piece's id here, and the project's piece that it stands against, which may be one by chance."""

    id: str
    mine: AnyPiece | None = None
    is_clash: bool = False


class PieceMerge:
    """Where two pieces clash by their id, the file's replaces the project's if that id is among `taken`.

    The pieces are described in `lang`.
    """

    def __init__(
        self, mine: Expansion, folder: Folder, opened: Unpacked, taken: Collection[str], lang: str
    ) -> None:
        self.mine, self.theirs, self.opened = mine, opened.expansion, opened
        self._art, self._taken = plain_art(folder), taken
        self._lang, ours = lang, Folder(BUILT_IN)
        self._our_words = {tag: read_language(ours, tag, Problems()) for tag in fallback_chain(lang)}
        self._standings: dict[AnyPiece, _Standing] = {}
        for piece in self.theirs.pieces:
            self._standings[piece] = self._standing(piece)
        self._tile_ids = {p.id: each.id for p, each in self._standings.items() if isinstance(p, Tile)}

    def amendments(self) -> Iterator[Amendment]:
        """Tiles come first, since steps name them. One that was deleted here comes back with no copy."""
        named = set(self.theirs.game.tiles_named)
        for tile in standard_game().tiles:
            if tile.id in named - {*tile.traits} and tile.id not in self.mine.game.counts:
                shown = [Difference(tile.id, "kind", "", "tile"), Difference(tile.id, "count", "", "0")]
                yield Amendment(shown, partial(put_piece, piece=replace(tile, count=0)))
        for piece in sorted(self._standings, key=lambda piece: not isinstance(piece, Tile)):
            yield from self._amendments_for(piece)

    def _standing(self, piece: AnyPiece) -> _Standing:
        ids = {each.id.lower() for each in self.mine.game.pieces}
        alike = [each for each in self.mine.game.pieces if type(each) is type(piece)]
        namesake = next((each for each in alike if each.id.lower() == piece.id.lower()), None)
        given = {each.id.lower() for each in self._standings.values()}
        if standard_of(piece) and namesake:
            return _Standing(namesake.id, namesake)
        # An earlier version of it is here under its id, or under the one that it got in a clash.
        for other in sorted(alike, key=lambda each: each is not namesake):
            is_related = re.fullmatch(rf"{re.escape(piece.id[:58])}_\d+", other.id) or other is namesake
            if is_related and other.id.lower() not in given and self._is_a_version_of(other, piece):
                return _Standing(other.id, other)
        if piece.id.lower() not in ids | given:
            return _Standing(piece.id)
        clashing = namesake if piece.id.lower() not in given else None
        if clashing and clashing.id in self._taken:
            return _Standing(clashing.id, clashing, True)
        in_use = ids | given | {each.id.lower() for each in self.theirs.game.pieces}
        free = next(name for n in count(2) if (name := f"{piece.id[:58]}_{n}").lower() not in in_use)
        return _Standing(free, clashing, bool(clashing))

    def _is_a_version_of(self, mine: AnyPiece, piece: AnyPiece) -> bool:
        """By its name, if someone has given it one."""
        name = self._name(self.theirs, piece)
        if piece.name if isinstance(piece, Car) else not is_stand_in(name, piece):
            return name == self._name(self.mine, mine)
        aspects = _ASPECTS.keys() - {"count", "number"}
        return all(
            self._value(self.mine, mine, each) == self._value(self.theirs, piece, each) for each in aspects
        )

    def _amendments_for(self, piece: AnyPiece) -> Iterator[Amendment]:
        (name, mine, is_clash), standard = self._standings[piece], standard_of(piece)
        new = self._as_here(piece, name)
        if mine and is_clash:
            yield Amendment(
                self._differences(mine.id, mine, piece, mine.id, "clash"), partial(self._put, piece, new)
            )
        elif mine:
            # A new car may have got another number here.
            for aspect in (each for each in _ASPECTS if standard or each != "number"):
                own, theirs = (
                    self._value(self.mine, mine, aspect),
                    self._value(self.theirs, new, aspect, piece),
                )
                usual = standard and self._value(Expansion(standard_game(), {}), standard, aspect)
                if theirs not in (own, usual):
                    conflict = None if own == usual else f"{name} {aspect}"
                    found = self._differences(name, mine, piece, conflict, lines=_ASPECTS[aspect][1])
                    yield Amendment(found, partial(self._take, piece, new, aspect))
        elif piece.count or not standard:
            conflict = name if standard else None
            kind = Difference(name, "kind", "", kind_of(piece), conflict, "deleted")
            found = self._differences(name, None, piece, conflict, "deleted")
            yield Amendment([kind, *found], partial(self._put, piece, new))

    def _value(self, side: Expansion, piece: AnyPiece, aspect: str, worded: AnyPiece | None = None) -> object:
        """Pictures count by what they show, and words in the languages that the file has."""
        art: Art = self._art if side is self.mine else self.opened.art
        words = side.words_of(worded or piece) if aspect == "does" else {}
        if aspect in ("art", "icon", "top"):
            with suppress(ProblemError):
                piece = with_pictures(piece, lambda name: f"/{art.picture(name).digest}")
        values = [getattr(piece, field, None) for field in _ASPECTS[aspect][0]]
        return values, {key: forms for key, forms in words.items() if key[0] in (ENGLISH, *self.theirs.words)}

    def _as_here(self, piece: AnyPiece, name: str) -> AnyPiece:
        """Under its id here, with steps that name the tiles by theirs."""
        if not isinstance(piece, Car):
            ids = self._tile_ids
            steps = (
                replace(s, tile=ids.get(s.tile, s.tile), target=s.partner or ids.get(s.target, s.target))
                for s in piece.steps
            )
            piece = replace(piece, steps=tuple(steps))
            if name != piece.id and not piece.name and piece.is_invented:  # It was called after its id.
                piece = replace(piece, name=OwnWords(self._name(self.theirs, piece)))
        return replace(piece, id=name)

    def _put(self, piece: AnyPiece, new: AnyPiece, change: Change) -> None:
        game = change.project().game
        if isinstance(new, Car) and any(car.number == new.number and car.id != new.id for car in game.cars):
            new = replace(new, number=free_number(game))
        self._put_with_words(piece, with_pictures(new, partial(self.opened.bring, change)), change)

    def _take(self, piece: AnyPiece, new: AnyPiece, aspect: str, change: Change) -> None:
        mine, fields = find_piece(change.project().game, new.id), _ASPECTS[aspect][0]

        def with_aspect(target: AnyPiece, source: AnyPiece) -> AnyPiece:
            values: dict[str, Any] = {
                field: getattr(source, field) for field in fields if hasattr(source, field)
            }
            return replace(target, **values)

        alone = with_aspect(with_pictures(new, lambda _: None), new)
        merged = with_aspect(mine, with_pictures(alone, partial(self.opened.bring, change)))
        if aspect == "does":
            self._put_with_words(piece, merged, change)
        else:
            update_piece(change, mine, merged)

    def _put_with_words(self, piece: AnyPiece, new: AnyPiece, change: Change) -> None:
        put_piece(change, new)
        for (tag, field), forms in self.theirs.words_of(piece).items():
            change.set_message(tag, key_of(new, field), forms.get(EVERY_NUMBER) or forms)

    def _differences(
        self,
        subject: str,
        mine: AnyPiece | None,
        piece: AnyPiece,
        conflict: str | None,
        doubt: Doubt = "changed",
        lines: tuple[str, ...] = (),
    ) -> list[Difference]:
        """Of those `lines`, or of all. If they read alike, as two photos may, the first is shown."""
        old, new = self._described(self.mine, mine) if mine else {}, self._described(self.theirs, piece)
        wanted = lines or tuple(new | old)
        keys = [key for key in wanted if old.get(key) != new.get(key)] or wanted[:1]
        return [Difference(subject, key, old.get(key, ""), new.get(key, ""), conflict, doubt) for key in keys]

    def _described(self, side: Expansion, piece: AnyPiece) -> dict[str, str]:
        catalog = self._catalog(side, self._lang)
        values = {"name": name_of(catalog, piece).on_screen}
        if not isinstance(piece, Car):
            text, does = (str(each(catalog, side.game, piece)) for each in (text_of, standard_text))
            values |= {"does": does} | ({"text": text} if text != does else {})
        for part, name in parts_of(piece).items():
            key, file = "art" if part.isdigit() else part, split_crop(name)[0].rpartition("/")[2]
            values[key] = f"{values[key]}, {file}" if key in values else file
        plain = {key: getattr(piece, key, None) for key in ("colour", "body", "number", "count")}
        return values | {key: str(value) for key, value in plain.items() if value is not None}

    def _catalog(self, side: Expansion, lang: str = ENGLISH) -> Catalog:
        chain = ({**self._our_words[tag], **side.words.get(tag, {})} for tag in fallback_chain(lang))
        return Catalog(language(lang), tuple(chain))

    def _name(self, side: Expansion, piece: AnyPiece) -> str:
        return str(name_of(self._catalog(side), piece))
