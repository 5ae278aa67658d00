"""An SVG file as a tree of elements with their styles resolved. Nothing outside the file is opened."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from xml.parsers import expat

from ...base.phrases import tr
from ...base.problem import Place

MAX_DEPTH = 50
MAX_ELEMENTS = 100_000
_MAX_ENTITY_LENGTH = 200
_NAMESPACES = ("", "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink")
XML_SPACE = "http://www.w3.org/XML/1998/namespace space"
_SELECTOR = re.compile(r"[.#]?[\w-]+|\*")


@dataclass(eq=False)
class Element:
    """`attributes` includes what the style attribute and style sheets say, and `written` does not."""

    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    content: list["Element | str"] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)
    parent: "Element | None" = field(default=None, repr=False)

    @property
    def text(self) -> list[str]:
        return [part for part in self.content if isinstance(part, str)]

    @property
    def has_content(self) -> bool:
        """Editors leave empty texts behind."""
        is_text = self.tag in ("text", "flowRoot")
        return not is_text or any(e.tag == "tref" or "".join(e.text).strip() for e in self.everything())

    def inherited(self, name: str) -> str | None:
        return self.attributes.get(name) or (self.parent.inherited(name) if self.parent else None)

    def everything(self) -> Iterator["Element"]:
        waiting = [self]
        while waiting:
            yield (element := waiting.pop())
            waiting += reversed(element.children)


def parse_svg(data: bytes, file: str) -> tuple[Element, bool]:
    """The root element, and whether every rule of its style sheets was understood."""
    parser = expat.ParserCreate(namespace_separator=" ")
    open_elements = [Element("", {}, 0)]
    elements: list[Element] = []

    def here() -> Place:
        return Place(file, parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(open_elements) > MAX_DEPTH or len(elements) >= MAX_ELEMENTS:
            raise here().refuse(
                tr(
                    "The drawing has more than {elements:,} elements or {levels} levels of groups.",
                    elements=MAX_ELEMENTS,
                    levels=MAX_DEPTH,
                ),
                tr("Simplify it, or export it as a PNG."),
            )
        own = {_local(name): value.strip() for name, value in attributes.items()}
        parent = open_elements[-1]
        element = Element(_local(tag), own, parser.CurrentLineNumber, [], [], own, parent)
        for each in (elements, open_elements, parent.content, parent.children):
            each.append(element)

    def entity(name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator names its namespaces with short plain entities; no other kind is safe.
        if value is None or "&" in value or len(value) > _MAX_ENTITY_LENGTH:
            raise here().refuse(
                tr("The entity '{name}' reaches outside the drawing, or expands further.", name=name),
                tr("Save it as plain SVG."),
            )

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = lambda text: open_elements[-1].content.append(text)
    parser.EntityDeclHandler = entity
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise here().refuse(
            tr("The drawing is cut short or damaged: {reason}.", reason=str(error)),
            tr("Save it again as SVG."),
        ) from None
    if elements[0].tag != "svg":
        raise Place(file, 1).refuse(tr("This is not an SVG drawing."), tr("Save it again as SVG."))
    return elements[0], _apply_styles(elements)


@lru_cache(maxsize=512)
def _local(name: str) -> str:
    """An editor's own names keep their namespace, and so match nothing."""
    namespace, _, local = name.rpartition(" ")
    return local if namespace in _NAMESPACES else name


def _apply_styles(elements: list[Element]) -> bool:
    sheet = without_comments("".join(text for e in elements if e.tag == "style" for text in e.text))
    # For each selector and property, the last rule that sets it.
    rules: dict[str, dict[str, tuple[int, str]]] = {}
    for order, rule in enumerate(sheet.split("}")):
        selectors, _, body = rule.partition("{")
        settings = {name: (order, value) for name, value in declarations(body).items()}
        for selector in filter(None, map(str.strip, selectors.split(","))):
            if not selector.endswith((":hover", ":focus", ":active", "@font-face")):
                rules.setdefault(selector, {}).update(settings)
    for element in elements:
        if rules or "style" in element.written:
            own = element.attributes = dict(element.written)
            classes = [f".{name}" for name in own.get("class", "").split()]
            for equals in (["*"], [element.tag], classes, [f"#{own.get('id')}"]):
                found = [(*setting, name) for each in equals for name, setting in rules.get(each, {}).items()]
                own.update({name: value for _, value, name in sorted(found)})
            own.update(declarations(element.written.get("style", "")))
    return "!important" not in sheet and all(map(_SELECTOR.fullmatch, rules))


def without_comments(style: str) -> str:
    return re.sub(r"/\*.*?(\*/|\Z)", "", style, flags=re.DOTALL)


def declarations(text: str, keep_priority: bool = False) -> dict[str, str]:
    text = without_comments(text if keep_priority else text.replace("!important", ""))
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs if value}
