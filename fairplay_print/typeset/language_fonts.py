"""The fonts that a language names for itself, under `fonts` in its locale."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import field

from ..base.frozen import frozen
from ..base.phrases import tr
from ..base.platform import IN_BROWSER
from ..base.problem import Problems, near_miss
from ..i18n.messages.catalog import Catalog
from ..i18n.messages.locale_files import EVERY_NUMBER, Message
from ..i18n.messages.schema import FONT_KEYS, LINE_SPACING
from ..project.files.folder import folded
from .faces import BOLD, REGULAR
from .font_files import FontFile

_LEAST_SPACING, _MOST_SPACING = 0.8, 2.5
# A role that a language leaves out is served by the family of the first of these that it names.
_NEAREST_ROLES = {
    "body": ("body",),
    "bold": ("bold", "body"),
    "heading": ("heading", "bold", "body"),
    "title": ("title", "heading", "bold", "body"),
}


@frozen()
class LanguageFonts:
    """They set the text of the languages in `tags`; what stays English keeps the theme's fonts."""

    tags: tuple[str, ...] = ()
    by_role: Mapping[str, FontFile] = field(default_factory=dict)
    line_spacing: float = 1.0


def language_fonts(
    catalog: Catalog,
    own: Sequence[FontFile],
    refused: Collection[str],
    installed: Callable[[], Sequence[FontFile]],
    problems: Problems,
) -> LanguageFonts:
    """A name is that of a file or a family, in content/fonts or else on the computer.

    `refused` has the folded names of files that have been reported already.
    """
    tags = catalog.own_tags
    given = {key: m for key in (*FONT_KEYS, LINE_SPACING) if (m := catalog.find(key)) and m.language in tags}
    spacing = 1.0
    with problems.gather():
        spacing = _spacing(given.pop(LINE_SPACING)) if LINE_SPACING in given else spacing
    named: dict[str, tuple[list[FontFile], list[FontFile]]] = {}
    for key, message in given.items():
        with problems.gather():
            if folded(message.forms[EVERY_NUMBER]) not in refused:
                named[key.partition(".")[2]] = _named(message, own, installed)
    by_role = {}
    for role, nearest in _NEAREST_ROLES.items():
        if source := next((each for each in nearest if each in named), None):
            exact, family = named[source]
            weight = REGULAR if role == "body" else BOLD
            by_role[role] = min(exact if source == role else family, key=lambda font: font.distance(weight))
    return LanguageFonts(tags, by_role, spacing) if by_role or spacing != 1 else LanguageFonts()


def _named(
    message: Message, own: Sequence[FontFile], installed: Callable[[], Sequence[FontFile]]
) -> tuple[list[FontFile], list[FontFile]]:
    """The faces that have this name, and all of their family."""
    name = message.forms[EVERY_NUMBER]
    for is_own in (True, False):
        fonts = own if is_own else installed()
        if exact := [f for f in fonts if folded(name) in map(folded, (f.path.name, f.family, f.kin))]:
            return exact, [font for font in fonts if font.kin == exact[0].kin]
    close = near_miss(name, [*(font.path.name for font in own), *sorted({f.kin for f in (*own, *fonts)})])
    if IN_BROWSER:
        cause = tr("The studio has no font '{name}'.", name=name[:60])
        raise message.place.refuse(cause, close or tr("Under Look, add it or choose another."))
    raise message.place.refuse(
        tr(
            "There is no font '{name}' that can go into a PDF, in content/fonts or on this computer.",
            name=name[:60],
        ),
        close
        or tr("Add it under Look, or install it.").in_terminal(
            "Put its file in content/fonts, or install it."
        ),
    )


def _spacing(message: Message) -> float:
    try:
        spacing = float(message.forms[EVERY_NUMBER].replace(",", "."))
    except ValueError:
        spacing = 0
    if not _LEAST_SPACING <= spacing <= _MOST_SPACING:
        raise message.place.refuse(
            tr(
                "'{line_spacing}' must be a number from {least} to {most}.",
                line_spacing=LINE_SPACING,
                least=_LEAST_SPACING,
                most=_MOST_SPACING,
            ),
            tr("Write 1.2 for lines that stand a fifth further apart."),
        )
    return spacing
