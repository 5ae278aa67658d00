"""YAML values that know their line, and are typed by whoever reads them.

Every scalar stays text until it is asked for as something else, so `no`, `010` and `1:30` are no traps.
"""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Literal
from unicodedata import normalize

from ...base.frozen import frozen
from ...base.phrases import Phrase, sentences, tr
from ...base.problem import Place, Problem, ProblemError, Problems, did_you_mean, near_miss
from ...base.subjects import SettingName, TextKey, quoted

QUOTES_HINT = tr('If this is text, put it in quotes, as in text: "Car #3: **{{steps}}** tiles".')
_NUMBER = re.compile(r"[+-]?(\d{1,9}([.,]\d{0,20})?|[.,]\d{1,20})")
_GROUPED_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_COLOUR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})\b", re.IGNORECASE)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@lru_cache(maxsize=8192)
def as_word(text: str) -> str:
    """'Wrong Way' and 'wrong-way' both mean wrong_way."""
    if text.isascii() and text.isidentifier():
        return text.lower()
    return re.sub(r"[\s-]+", "_", normalize("NFKC", text).strip().lower())


@lru_cache(maxsize=1024)
def as_number(text: str) -> float | None:
    text = normalize("NFKC", text).strip().replace("−", "-").replace("٫", ".")
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def as_whole(text: str) -> int | None:
    """None too for 1,000 and 1.000, which could be one or a thousand."""
    number = as_number(text)
    if number is None or not number.is_integer() or _GROUPED_THOUSANDS.fullmatch(text.strip()):
        return None
    return int(number)


@frozen(slots=True)
class Node:
    """`name` is the key that the value stands under; `span` its first and last (line, column), from 0.

    `comment` is what YAML dropped after an unquoted value.
    """

    value: "str | list[Node] | dict[str, Node]"
    place: Place
    name: str = ""
    span: tuple[int, int, int, int] = (0, 0, 0, 0)
    comment: str = ""
    origin: Literal["own", "alias", "merge"] = "own"

    @property
    def is_blank(self) -> bool:
        """Left empty, by a person or by a YAML tool. Not for words, where 'null' is a word."""
        return self.value in ("", "~", "null")

    def refuse(self, wanted: Phrase, remedy: Phrase) -> ProblemError:
        if isinstance(self.value, str):
            found = quoted(self.value[:60]) if self.value else tr("empty")
        else:
            found = tr("a list") if isinstance(self.value, list) else tr("a mapping")
        subject = SettingName(self.name) if self.name else tr("The file")
        return self.place.refuse(
            tr("{subject} must be {wanted}, but it is {found}.", subject=subject, wanted=wanted, found=found),
            remedy,
        )

    def mapping(self) -> "dict[str, Node]":
        if not isinstance(self.value, dict):
            raise self.refuse(
                tr("a mapping"),
                tr("Write 'key: value' lines, with a space after the colon and no dash before."),
            )
        return self.value

    def fields(self, known: Collection[str], problems: Problems) -> "dict[str, Node]":
        """The mapping's known keys, however they are capitalised. The others are reported."""
        found: dict[str, Node] = {}
        for key, node in self.mapping().items():
            word = as_word(key)
            if word not in known:
                problems.add(
                    node.place.error(
                        tr("'{key}' is not a key here.", key=key[:60]), did_you_mean(word, known)
                    )
                )
            elif word in found:
                problems.add(duplicate_key(key, found[word].place, node.place))
            else:
                found[word] = node
        return found

    def items(self) -> "list[Node]":
        """A list; without brackets, what stands between commas."""
        if isinstance(self.value, dict):
            raise self.refuse(tr("a list"), tr("Write it as [one, two]."))
        if isinstance(self.value, list):
            return self.value
        return [Node(part.strip(), self.place, self.name) for part in self.value.split(",") if part.strip()]

    def scalar(self) -> str:
        if not isinstance(self.value, str):
            raise self.refuse(tr("a single value"), QUOTES_HINT)
        return self.value

    def joined(self, separator: str) -> str:
        """A single value, or a list of them as one."""
        return separator.join(map(Node.scalar, self.value if isinstance(self.value, list) else [self]))

    def text(self) -> str:
        """Refuses text that a '#' may have cut. A comment has two spaces before its '#', and one after."""
        if self.comment and not re.match(r"\s{2,}#(\s|$)" if self.value else r"\s*#(\s|$)", self.comment):
            raise self.place.refuse(
                tr(
                    "YAML takes '{comment}' for a comment, and would drop it.",
                    comment=self.comment.strip()[:40],
                ),
                tr(
                    "If it is part of the text, put it in quotes. "
                    "If it is a comment, give it a line of its own."
                ),
            )
        return normalize("NFC", self.scalar())

    def words(self, key: str = "") -> str:
        """Text that is printed, listed and exported. `key` is what to call it."""
        if control := _CONTROL.search(text := self.text()):
            raise self.place.refuse(
                tr(
                    "{text} holds the control character U+{code:04X}.",
                    text=TextKey(key) if key else SettingName(self.name),
                    code=ord(control[0]),
                ),
                tr("Remove it. In double quotes a backslash starts one, so type a backslash twice."),
            )
        return text

    def setting(self) -> str:
        """A name, a path or a number. Unlike a sentence it holds no ' # ', so that starts a comment."""
        if self.comment and re.match(r"\s*#(\s|$)", self.comment):
            return normalize("NFC", self.scalar())
        return self.text()

    def choice(self, choices: Collection[str]) -> str:
        word = as_word(self.scalar())
        if word not in choices:
            raise self.place.refuse(
                tr(
                    "'{word}' is not a choice for {setting}.",
                    word=self.scalar()[:60],
                    setting=SettingName(self.name),
                ),
                did_you_mean(word, choices),
            )
        return word

    def whole(self, least: int, most: int) -> int:
        number = as_whole(self.scalar())
        if number is None or not least <= number <= most:
            raise self.refuse(
                tr("a whole number from {least} to {most}", least=least, most=most),
                tr("Write it in digits alone, such as {least}.", least=max(least, 3)),
            )
        return number

    def number(self, least: float, most: float) -> float:
        number = as_number(self.scalar())
        if number is None or not least <= number <= most:
            raise self.refuse(
                tr("a number from {least:g} to {most:g}", least=least, most=most),
                tr("Write it in digits, with no unit."),
            )
        return number

    def truth(self) -> bool:
        return _TRUTH[self.choice(_TRUTH)]

    def colour(self) -> str:
        """As #RRGGBB. A CSS name is understood, and so is a code that YAML sees as a comment."""
        written = self.scalar().strip()
        match = _COLOUR.fullmatch(written) if written else _COLOUR.match(self.comment.strip())
        if not match:
            return self._named_colour(re.sub(r"[\s_-]", "", written.lower()))
        digits = match[1].upper()
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))

    def _named_colour(self, name: str) -> str:
        from PIL.ImageColor import colormap, getrgb

        if name in colormap:
            return "#" + bytes(getrgb(name)).hex().upper()
        hint = tr('Write its English name, such as pink, or write it as "#B8352B", and put it in quotes.')
        raise self.refuse(tr("a colour"), sentences(near_miss(name, colormap), hint))


def duplicate_key(key: str, first: Place, second: Place) -> Problem:
    return second.error(
        tr(
            "'{key}' stands twice, on line {first} and on line {second}.",
            key=key,
            first=first.line,
            second=second.line,
        ),
        tr("Remove or rename one of them."),
    )


def piece_id(written: str) -> str:
    return normalize("NFC", written).strip()
