"""A project made ready to print in one language: checked, played and drawn."""

from dataclasses import replace
from functools import cached_property, lru_cache

from ...i18n.messages.catalog import load_catalog
from ...layout.context import DrawContext
from ...layout.pieces.drawing import Piece, draw_pieces
from ...layout.rulebook.facts import Facts
from ...playtest.checks.by_playing import PlayCheck, check_play
from ...playtest.composition import check_deck
from ...playtest.examples.rule_examples import Example, find_examples
from ...playtest.examples.sample_game import SampleGame, find_sample_game
from ...press.imposition import per_sheet
from ...press.paper import Printing
from ...project.loading import Project
from ...project.model import Game
from ...project.problem import Place, Problems
from ...typeset.coverage import check_coverage
from ..options import Options, resized, settled
from ..reprint.editions import Stock, edition_code

# What the margins show in place of a code, on sheets that belong to no edition.
NO_EDITION = "—"


def open_context(
    project: Project, lang: str, options: Options, problems: Problems
) -> tuple[DrawContext, Options]:
    """A studio for the project, and the settled options. Raises with all that is wrong in the files."""
    problems.add(*project.problems)
    broken = problems.has_errors
    options = settled(options, project.folder, problems)
    game = resized(project.game, options)
    if not broken:
        problems.add(*check_deck(game))
    cannot_draw = problems.has_errors
    with problems.gather():
        catalog = load_catalog(project, lang, problems)
        if not cannot_draw:
            context = DrawContext(replace(project, game=game), catalog, problems, bool(options.low_ink))
            check_coverage(catalog, context.setter.fonts)
            return context, options
    raise problems.refusal()


def printing_of(options: Options) -> Printing:
    assert options.paper and options.sides and options.flip and options.back_offset
    return Printing(options.paper, options.sides, options.flip, options.back_offset, options.bleed or 0)


def pieces_per_sheet(project: Project) -> tuple[int, int]:
    """Cards and tiles, on the paper and at the sizes that the project prints with."""
    options = settled(Options(), project.folder, Problems())
    game, printing = resized(project.game, options), printing_of(options)
    cards, tiles = (max(1, per_sheet(size, printing)) for size in (game.card_size, (game.tile_size,) * 2))
    return cards, tiles


class PreparedKit:
    """Drawing goes on after a fault, so call `approve` before anything is written."""

    def __init__(
        self, project: Project, lang: str, options: Options, *, thorough: bool = False, draft: bool = False
    ) -> None:
        self.project = project
        self.problems = Problems()
        self.context, self.options = open_context(project, lang, options, self.problems)
        self.language = self.context.catalog.language.tag
        self.printing = printing_of(self.options)
        play = _play(project.game, tuple(piece.place for piece in project.game.pieces), thorough)
        self.problems.add(*play.problems)
        self.minutes = play.minutes
        self.pieces: list[Piece] = draw_pieces(self.context)
        self.problems.add(*self.context.art.strays(piece.art for piece in project.game.pieces if piece.art))
        self.stock = tuple(map(stock_of, self.pieces))
        self.code = edition_code(self.stock)
        self.printed_code = NO_EDITION if draft else self.code

    @cached_property
    def facts(self) -> Facts:
        printing = self.printing
        return Facts(
            {piece.id: piece for piece in self.pieces},
            self.minutes,
            *_examples(self.project.game),
            self.printed_code,
            f"duplex_{printing.flip}" if printing.sides == "duplex" else printing.sides,
            dict(self.project.overrides),
        )

    def approve(self, strict: bool = False) -> None:
        if strict:
            self.problems.make_strict()
        self.problems.raise_errors()


def stock_of(piece: Piece) -> Stock:
    return Stock(piece.kind, piece.id, piece.count, piece.fingerprint, str(piece.name))


# Remembered for --watch and --lang all. Games compare equal wherever they were written, hence `places`.
@lru_cache(maxsize=2)
def _play(game: Game, places: tuple[Place, ...], thorough: bool) -> PlayCheck:
    return check_play(game, thorough=thorough)


@lru_cache(maxsize=2)
def _examples(game: Game) -> tuple[tuple[Example, ...], SampleGame | None]:
    return find_examples(game), find_sample_game(game)
