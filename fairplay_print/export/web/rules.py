"""The rulebook's passages as one HTML file, which needs no script and no other file."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...graphics.art.rasters import saved_as
from ...graphics.art.svg_links import data_address
from ...graphics.colours import LEAST_CONTRAST, contrast, mixed
from ...graphics.geometry import Rect
from ...graphics.picture import WHITE, Picture
from ...i18n.language import language
from ...i18n.messages.credits import byline
from ...i18n.text import Text, signs_in_front
from ...layout.context import DrawContext
from ...layout.pages.passages import Illustration, Passage
from ...layout.pages.style import PageStyle
from ...layout.printed_text import printed_words
from ...layout.rulebook.facts import Facts
from ...layout.rulebook.outline import rulebook_blocks
from ...project.sizes import MM_PER_INCH, PAPER_SIZES
from ...render.png import rasterise
from ...render.svg import SvgPainter, render_svg

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_COVER = Rect(0, 0, 184, 97)
# In pixels, for a picture with a photo in it: sharp on a dense screen.
_WIDE, _SMALL = 1400, 420


def rules_page(context: DrawContext, facts: Facts) -> bytes:
    blocks = rulebook_blocks(PageStyle(context, *PAPER_SIZES["a4"]), facts)
    passages = [passage for block in blocks for passage in block.passages]
    page = _WebPage(context)
    values = {"page": page, "say": context.say, "language": context.catalog.language, "game": context.game}
    values |= {"byline": byline(context.catalog, context.game), "edition": facts.edition}
    values |= {
        "cover": next((each for each in passages if each.kind == "cover"), None),
        "runs": _runs(passages),
    }
    return _TEMPLATES.get_template("rules.html").render(values).encode()


def _runs(passages: Sequence[Passage]) -> list[tuple[str, list[tuple[Passage, list[Passage]]]]]:
    """Neighbours of one kind together. A step has the options that follow it."""
    nested: list[tuple[Passage, list[Passage]]] = []
    for passage in passages:
        if passage.kind == "option" and nested and nested[-1][0].kind == "step":
            nested[-1][1].append(passage)
        elif passage.kind != "cover":
            nested.append((passage, []))
    return [(kind, list(run)) for kind, run in groupby(nested, lambda each: each[0].kind)]


class _WebPage:
    """Words and pictures as HTML. An icon is stored once, under the class that `icons` gives it."""

    def __init__(self, context: DrawContext) -> None:
        self._context, self._painter = context, SvgPainter()
        self.icons: dict[str, tuple[str, str]] = {}
        theme = context.theme
        ground, panel = theme.paper, mixed(theme.paper, WHITE, 0.6 if contrast(theme.paper, WHITE) < 2 else 0)

        def legible(*colours: str) -> str:
            def least(colour: str) -> float:
                return min(contrast(colour, ground), contrast(colour, panel))

            return next((c for c in colours if least(c) >= LEAST_CONTRAST), max(WHITE, "#000000", key=least))

        self.colours = {name: legible(theme.colours[name], theme.ink) for name in ("ink", "red", "blue")}
        self.colours |= {"paper": ground, "panel": panel}

    def words(self, text: Text) -> Markup:
        html = Markup()
        for (is_bold, icon), spans in groupby(text.spans, lambda span: (span.bold, span.icon)):
            words = signs_in_front("".join(span.text for span in spans), text.language)
            part = self.icon(icon, "inline") * len(words) if icon else Markup("<br>").join(words.split("\n"))
            html += Markup("<b>{}</b>").format(part) if is_bold and not icon else part
        if text.language == self._context.catalog.language.tag:
            return html
        direction = "rtl" if language(text.language).right_to_left else "ltr"
        return Markup('<span lang="{}" dir="{}">{}</span>').format(text.language, direction, html)

    def icon(self, name: str, kind: str = "icon") -> Markup:
        """Words say what it means, so a screen reader passes over it. A joiner in it keeps its spaces."""
        if name not in self.icons:
            self.icons[name] = f"i{len(self.icons)}", self._address(self._context.icon(name), _SMALL // 4)
        return Markup('<span class="{} {}">\u2060</span>').format(kind, self.icons[name][0])

    def image(self, shown: Illustration, is_wide: bool = False) -> Markup:
        picture, size = shown.picture, _WIDE if is_wide else _SMALL
        return Markup('<img src="{}" alt="{}" width="{}" height="{}">').format(
            self._address(picture, size),
            str(shown.description()),
            size,
            round(size * picture.height / picture.width),
        )

    def cover_image(self, cover: Passage) -> Markup:
        """Without its words, which follow as text."""
        context = self._context
        art = context.art.picture(context.illustration("art/cover"), tint=context.theme.ink)
        picture = Picture(_COVER.width, _COVER.height, (art.fitted(_COVER, "cover"),))
        return self.image(cover.pictures[0]._replace(picture=picture), is_wide=True)

    def other_words(self, passage: Passage, known: Iterable[Text] = ()) -> str:
        """Those that a template of one's own has put in a picture."""
        said = " ".join(map(str, (*passage.texts, *known)))
        printed = printed_words(each.picture for each in passage.pictures)
        plain = (str(self._context.catalog.literal(words)) for words in printed)
        return " ".join(words for words in plain if words not in said)

    def _address(self, picture: Picture, width: int) -> str:
        """A photo is drawn anew, so that nothing of it is given away that the picture does not show."""
        if not picture.has_rasters:
            kind, data = "svg+xml", render_svg(picture, painter=self._painter).encode()
        else:
            size = width, max(round(width * picture.height / picture.width), 1)
            image = rasterise(picture, size, width / picture.width * MM_PER_INCH, transparent=True)
            is_opaque = image.getchannel("A").histogram()[0] == 0
            kind = "jpeg" if is_opaque else "png"
            data = saved_as(image.convert("RGB"), "JPEG", quality=85) if is_opaque else saved_as(image, "PNG")
        return data_address(kind, data)
