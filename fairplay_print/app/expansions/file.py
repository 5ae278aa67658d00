"""An expansion's file: the whole game in numbers, with the words and pictures of the pieces that are new."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from io import BytesIO
from pathlib import PurePosixPath

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import Place, Problems
from ...editions.edition import content_of
from ...editions.records import standard_game
from ...graphics.art.cleaning import cleaned_pictures
from ...graphics.art.library import Art
from ...i18n.known_languages import begun_languages
from ...i18n.language import ENGLISH, normal_tag
from ...i18n.messages.locale_files import (
    ICON_PREFIX,
    LOCALES,
    PLACEHOLDER,
    Message,
    is_free_rule,
    parse_messages,
    read_language,
)
from ...i18n.messages.message_editing import with_messages
from ...i18n.messages.own_words import key_of
from ...layout.context import DrawContext
from ...layout.pieces.looks import icon_of, scene_of, sceneries_of
from ...layout.theme import ART_COLOURS
from ...project.files.format import FORMAT
from ...project.files.json_files import as_node, json_bytes, parse_json
from ...project.loading import CONTENT_FILES, Project, read_game
from ...project.model import IMPRINT, Car, Card, Game, Tile, with_pictures
from ..edit.piece_fields import AnyPiece, own_messages
from ..project_file import EXPANSION, ProjectFile, packed
from ..sharing import name_in_project, own_uses

WORDS = ("name", "text")


@frozen()
class Expansion:
    """`words` has each language's messages for its pieces and house rules."""

    game: Game
    words: Mapping[str, Mapping[str, Message]]

    @property
    def pieces(self) -> list[AnyPiece]:
        """Those that are new or differ, if only in their count. A standard one that is gone has none."""
        there = {(type(piece), piece.id) for piece in self.game.pieces}
        gone = (replace(p, count=0) for p in standard_game().pieces if (type(p), p.id) not in there)
        differing = (p for p in self.game.pieces if p != standard_of(p) or self.words_of(p))
        return [*differing, *gone]

    def words_of(self, piece: AnyPiece) -> dict[tuple[str, str], dict[str, str]]:
        """By language and field."""
        return {
            (tag, field): messages[key].forms
            for tag, messages in self.words.items()
            for field in WORDS
            if (key := key_of(piece, field)) in messages
        }

    def is_redesigned(self, piece: AnyPiece) -> bool:
        """New, or changed in more than its count."""
        standard = standard_of(piece)
        return not standard or replace(piece, count=standard.count) != standard or bool(self.words_of(piece))

    @property
    def house_rules(self) -> list[Message]:
        return [
            each for messages in self.words.values() for key, each in messages.items() if is_free_rule(key)
        ]

    @property
    def icons(self) -> set[str]:
        """The pictures that its texts show in their lines."""
        texts = [text for each in self.words.values() for m in each.values() for text in m.forms.values()]
        texts += [words.text for p in self.game.pieces for f in WORDS if (words := getattr(p, f, None))]
        names = (name for text in texts for name in PLACEHOLDER.findall(text) if name.startswith(ICON_PREFIX))
        return {f"art/icons/{name.removeprefix(ICON_PREFIX)}" for name in names}


def standard_of(piece: AnyPiece) -> AnyPiece | None:
    return next((p for p in standard_game().pieces if (type(p), p.id) == (type(piece), piece.id)), None)


def expansion_of(project: Project) -> Expansion:
    game = project.game.without_absent_pieces()
    named = set(game.tiles_named)
    game = replace(game, tiles=tuple(tile for tile in project.game.tiles if tile.count or tile.id in named))
    words: dict[str, dict[str, Message]] = {}
    for piece in game.pieces:
        for field in WORDS[: 1 if isinstance(piece, Car) else 2]:
            for message in own_messages(project, piece, field):
                words.setdefault(message.language, {})[key_of(piece, field)] = message
    for tag in (ENGLISH, *(each.tag for each in begun_languages(project.folder))):
        rules = {k: m for k, m in read_language(project.folder, tag, Problems()).items() if is_free_rule(k)}
        words[tag] = words.get(tag, {}) | rules
    return Expansion(game, {tag: messages for tag, messages in words.items() if messages})


def expansion_bytes(expansion: Expansion, context: DrawContext) -> bytes:
    """Its pictures are cleaned as those of a project that is sent."""
    art, folder, game = context.art, context.folder, expansion.game

    def exact(name: str) -> str:
        path = name_in_project(folder, art.path_of(name))
        return name if art.is_standard(name) else path.removeprefix("content/")

    sent = [
        with_pictures(_naming_its_pictures(art, piece), exact) if expansion.is_redesigned(piece) else piece
        for piece in game.pieces
    ]
    # A colour that the project's theme names means nothing in another.
    sent = [
        replace(piece, colour=context.colour_of(piece))
        if isinstance(piece, Card) and piece.colour and piece.colour not in ART_COLOURS
        else piece
        for piece in sent
    ]
    uses = {use for piece in sent for use in own_uses(piece, context.theme)}
    uses |= {(name, context.theme.ink) for name in expansion.icons}
    pictures = cleaned_pictures(art, (use for use in uses if not art.is_standard(use[0])))
    content = content_of(game.with_pieces(sent))
    content["game"] |= {key: getattr(game, key) for key in IMPRINT}
    files = {EXPANSION: json_bytes({"format": FORMAT, **content})}
    for tag, messages in expansion.words.items():
        name = f"{LOCALES}/{tag}.yaml"
        files[name] = with_messages("", name, {key: each.forms for key, each in messages.items()}).encode()
    return packed(files | {name_in_project(folder, path): data for path, data in pictures})


def _naming_its_pictures(art: Art, piece: AnyPiece) -> AnyPiece:
    """Also those that it only finds in its project, by its id or its effect."""
    if isinstance(piece, Car):
        return piece
    if piece.steps and not art.is_standard(icon := icon_of(art, piece)):
        piece = replace(piece, icon=icon)
    usual = scene_of(art, piece) if isinstance(piece, Card) else sceneries_of(art, piece)[0]
    has_own = piece.art or (isinstance(piece, Tile) and piece.landscapes)
    return piece if has_own or art.is_standard(usual) else replace(piece, art=usual)


def read_expansion(data: bytes, file: str) -> tuple[Expansion, ProjectFile]:
    """Whatever else the file holds is passed over."""
    archive, place, problems = ProjectFile(BytesIO(data), file), Place(file), Problems()
    if not archive.is_expansion:
        raise place.refuse(tr("This file is not an expansion."), tr("Open it under My box in the studio."))
    content = parse_json(archive.text(EXPANSION), place)
    game = read_game({name: as_node(content.get(name, {}), place, name) for name in CONTENT_FILES}, problems)
    problems.raise_errors()
    keys = {key_of(piece, field) for piece in game.pieces for field in WORDS}
    words = {
        tag: {
            key: message.as_reworded
            for key, message in parse_messages(archive.text(name), file, tag, problems).items()
            if key in keys or is_free_rule(key)
        }
        for name, tag in _locales(archive)
    }
    problems.raise_errors()
    return Expansion(game, words), archive


def _locales(archive: ProjectFile) -> Iterator[tuple[str, str]]:
    for path in map(PurePosixPath, archive.names):
        if (str(path.parent), path.suffix) == (LOCALES, ".yaml") and (tag := normal_tag(path.stem)):
            yield str(path), tag
