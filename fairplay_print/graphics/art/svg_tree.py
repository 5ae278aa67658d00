"""An SVG file as a tree of elements with their styles resolved. Nothing outside the file is opened."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from ...project.problem import Place

MAX_DEPTH = 50
MAX_ELEMENTS = 100_000
_MAX_ENTITY_LENGTH = 200
_NAMESPACES = ("", "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink")
_SELECTOR = re.compile(r"[.#]?[\w-]+|\*")


@dataclass(eq=False)
class Element:
    """`attributes` includes what the style attribute and style sheets say."""

    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def everything(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.everything()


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
                f"The drawing has more than {MAX_ELEMENTS:,} elements or {MAX_DEPTH} levels of groups.",
                "Simplify it, or export it as a PNG.",
            )
        own = {_local(name): value.strip() for name, value in attributes.items()}
        elements.append(Element(_local(tag), own, parser.CurrentLineNumber))
        open_elements[-1].children.append(elements[-1])
        open_elements.append(elements[-1])

    def entity(name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator names its namespaces with short plain entities; no other kind is safe.
        if value is None or "&" in value or len(value) > _MAX_ENTITY_LENGTH:
            raise here().refuse(
                f"The entity '{name}' reaches outside the drawing, or expands further.",
                "Save it as plain SVG.",
            )

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = lambda text: open_elements[-1].text.append(text)
    parser.EntityDeclHandler = entity
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise here().refuse(
            f"The drawing is cut short or damaged: {error}.", "Save it again as SVG."
        ) from None
    if elements[0].tag != "svg":
        raise Place(file, 1).refuse("This is not an SVG drawing.", "Save it again as SVG.")
    return elements[0], _apply_styles(elements)


def _local(name: str) -> str:
    """An editor's own names keep their namespace, and so match nothing."""
    namespace, _, local = name.rpartition(" ")
    return local if namespace in _NAMESPACES else name


def _apply_styles(elements: list[Element]) -> bool:
    sheet = re.sub(r"/\*[^*]*\*/", "", "".join(text for e in elements if e.tag == "style" for text in e.text))
    rules: dict[str, dict[str, str]] = {}
    for rule in sheet.split("}"):
        selectors, _, body = rule.partition("{")
        for selector in filter(None, map(str.strip, selectors.split(","))):
            rules.setdefault(selector, {}).update(_declarations(body))
    for element in elements:
        own = element.attributes
        if rules:
            classes = [f".{name}" for name in own.get("class", "").split()]
            for selector in ("*", element.tag, *classes, f"#{own.get('id')}"):
                own.update(rules.get(selector, {}))
        if "style" in own:
            own.update(_declarations(own["style"]))
    return all(map(_SELECTOR.fullmatch, rules))


def _declarations(text: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    return {name.strip(): value.replace("!important", "").strip() for name, _, value in pairs if value}
