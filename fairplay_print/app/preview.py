"""Pieces and pages as SVG, from the same pictures as the PDFs."""

from ..graphics.picture import Picture
from ..i18n.language import ENGLISH
from ..layout.pages.style import Book
from ..layout.rulebook.outline import draw_rulebook
from ..project.cache import lazy
from ..project.loading import Project
from ..project.problem import NOWHERE, did_you_mean
from ..render.svg import SvgPainter, render_svg
from .build.prepared_kit import PreparedKit
from .options import Options
from .tasks import Task


class Preview:
    """Of one state of a project, for one thread. It draws and plays only what is asked for.

    What is wrong with that goes to `problems`, and the picture is shown as far as it could be drawn.
    """

    def __init__(
        self, project: Project, lang: str = ENGLISH, options: Options | None = None, task: Task | None = None
    ) -> None:
        self.kit = PreparedKit(project, lang, options or Options(), task=task)
        self.problems = self.kit.problems

    def piece(self, name: str, back: bool = False) -> str:
        if name not in self.kit.by_id:
            raise NOWHERE.refuse(f"The box has no piece '{name}'.", did_you_mean(name, self.kit.by_id))
        piece = self.kit.by_id[name]
        return svg_of(self.kit.project, piece.back if back and piece.back else piece.front)

    @lazy
    def rulebook(self) -> Book:
        page = self.kit.printing.page
        return draw_rulebook(self.kit.context, self.kit.facts, page.width, page.height)

    def rulebook_page(self, number: int) -> str:
        """Pages count from 1."""
        return svg_of(self.kit.project, self.rulebook.pages[number - 1])


def svg_of(project: Project, picture: Picture, id_prefix: str = "") -> str:
    painter = project.folder.cache.get("files", SvgPainter, None, SvgPainter)
    return render_svg(picture, id_prefix=id_prefix, painter=painter)
