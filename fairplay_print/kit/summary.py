"""What a deck comes to: its paper, and what is wrong with it."""

from ..base.frozen import frozen
from ..base.problem import Problem
from ..i18n.messages.misleading import misleading_texts
from .preview import Preview


@frozen()
class Summary:
    """`sheets` is None while the kit cannot be laid out."""

    sheets: int | None
    problems: tuple[Problem, ...]

    @property
    def can_print(self) -> bool:
        return not any(problem.severity == "error" for problem in self.problems)


def summarise(preview: Preview) -> Summary:
    """Lays the kit out, and writes nothing."""
    sheets = None
    with preview.problems.gather():
        sheets = sum(len(preview.parts.part(name).leaves) for name in preview.parts.in_the_kit)
    context = preview.kit.context
    misleading = misleading_texts(context.catalog, context.whole_game)
    return Summary(
        sheets,
        (*preview.problems, *misleading, *context.catalog.untranslated(), *preview.kit.second_warnings()),
    )
