"""The project beside the box that its user owns, or beside its own versions, in figures and charts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ...base.frozen import frozen
from ...base.problem import ProblemError
from ...base.tasks import Task
from ...editions.records import owned_edition
from ...graphics.picture import Picture
from ...i18n.known_languages import usable_language
from ...layout.pages.charts import deck_colours
from ...layout.pages.style import PageStyle
from ...playtest.balance.comparison import MOST_GAMES, Comparison, player_counts
from ...playtest.balance.findings import Finding
from ...playtest.balance.study import Study
from ...playtest.composition import obstacles_to_play
from ...playtest.games.budget import typical_cost
from ...playtest.games.series import Series
from ...project.files.folder import BUILT_IN
from ...project.loading import Project, load
from ...project.model import Game
from ...project.print_options import Options
from ...project.sizes import PAPER_SIZES
from ..piece_names import piece_names
from .compare import compare_decks, study_decks
from .report import BalanceReport

# In the turns of an ordinary game. The first takes about a second.
FIRST_LOOK, CLOSE_LOOK = 16_000, 200_000


@frozen()
class Answers:
    """A study for each deck, and the pieces' `names` by id. Sharper ones follow the first."""

    studies: list[Study]
    names: Mapping[str, str]
    is_first: bool


@frozen()
class Overview(Answers):
    """`owned` is the box's code; without one the baseline is the standard game.

    The baseline's study comes before the project's, unless they are the same or these are first findings.
    `worth` is the tiles that each card of a new kind gains for the player that it falls on.
    """

    owned: str
    is_same: bool
    games: int
    changes: dict[str, tuple[int, int]]
    findings: tuple[Finding, ...]
    worth: dict[str, float]
    charts: Sequence[Picture] = ()
    colours: Sequence[str] = ()


def overviews(project: Project, task: Task, lang: str, players: int) -> Iterator[Overview]:
    """First findings, and then sharp ones."""
    game = project.game
    if errors := obstacles_to_play(game, game.max_players):
        raise ProblemError(errors)
    box, names = owned_edition(project.folder), _names(project, lang)
    code, baseline = (box.code, box.game) if box and box.game else ("", load(BUILT_IN).game)
    known = {old.steps for old in baseline.cards if old.count}
    new = [card.id for card in game.cards if card.steps not in known]
    players = min(player_counts(game, baseline), key=lambda count: abs(count - players))

    def overview_of(comparison: Comparison, studies: list[Study], is_first: bool) -> Overview:
        worths = comparison.nearest(players).deck.card_worth
        return Overview(
            studies,
            names,
            is_first,
            code,
            baseline == game,
            comparison.games,
            dict(comparison.changes),
            comparison.findings,
            {names.get(card, card): worths[card].value for card in new if card in worths},
        )

    games = _games_for(FIRST_LOOK, [game], players)
    comparison = compare_decks(game, baseline, task, players=[players], games=games // 4, jobs=1)
    yield overview_of(comparison, study_decks([game], players, games, task, jobs=1), is_first=True)

    report = BalanceReport(project, lang, Options(low_ink=False))
    comparison = compare_decks(game, baseline, task)
    studies = study_decks(list(dict.fromkeys((baseline, game))), players, comparison.games, task)
    yield replace(
        overview_of(comparison, studies, is_first=False),
        charts=report.charts(comparison, baseline),
        colours=deck_colours(PageStyle(report.context, *PAPER_SIZES["a4"])),
    )


def answers_for(decks: Sequence[Project], task: Task, lang: str, players: int) -> Iterator[Answers]:
    """First ones, and then sharp ones."""
    names = {piece: name for deck in decks for piece, name in _names(deck, lang).items()}
    games = [deck.game for deck in decks]
    yield Answers(study_decks(games, players, _games_for(FIRST_LOOK, games, players), task), names, True)
    close = _games_for(CLOSE_LOOK * len(games), games, players)
    yield Answers(study_decks(games, players, close, task), names, False)


def _games_for(budget: int, decks: Sequence[Game], players: int) -> int:
    cost = sum(typical_cost(Series.of(deck, players)) for deck in decks)
    return min(MOST_GAMES, max(8, int(budget / cost)))


def _names(project: Project, lang: str) -> dict[str, str]:
    standard = load(BUILT_IN)
    return piece_names(standard, usable_language(standard.folder, lang)) | piece_names(project, lang)
