"""Writing balance.pdf."""

from dataclasses import replace
from pathlib import Path

from ..i18n.names import name_of
from ..layout.balance_report import draw_balance
from ..playtest.balance import Comparison
from ..press.books import print_book
from ..press.jobs import Part, jobs_for
from ..press.pdf.document import render
from ..project.loading import Project
from ..project.model import Game
from ..project.problem import Problems
from .options import Options
from .output import publish
from .proof import open_studio, printing_of


class BalanceReport:
    """Made before the games are played, so that a faulty locale or template costs no waiting."""

    def __init__(self, project: Project, lang: str, options: Options) -> None:
        self.project = project
        self.problems = Problems()
        self.studio, options = open_studio(project, lang, options, self.problems)
        self.printing = replace(printing_of(options), sides="single")
        self.problems.raise_errors()

    def write(self, comparison: Comparison, baseline: Game, out: Path | None) -> Path:
        studio, page = self.studio, self.printing.page
        names = {
            piece.id: name_of(studio.words, piece) for piece in (*baseline.pieces, *self.project.game.pieces)
        }
        title = studio.say("parts.balance")
        leaves = print_book(draw_balance(studio, comparison, names, page.width, page.height), self.printing)
        (job,) = jobs_for(studio, "balance", title, [Part(title, leaves)], self.printing)
        self.problems.raise_errors()
        return (
            publish(self.project, out, studio.words.language.tag, {job.file: render(job.document)}) / job.file
        )
