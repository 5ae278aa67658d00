"""Text that is ready to set: styled spans in a known language. Nothing in it is markup any more."""

import re
from collections.abc import Iterable
from dataclasses import field, replace
from itertools import groupby
from typing import NamedTuple

from ..base.frozen import frozen
from ..base.problem import NOWHERE, Place
from .language import ENGLISH, language

ICON_CHARACTER = "\ufffc"


class Span(NamedTuple):
    """`key` names the message that these very words come from, which in a joined text is not its own."""

    text: str
    bold: bool = False
    icon: str | None = None
    key: str = ""


@frozen(slots=True)
class Text:
    """`key` and `place` say which message this is, for when it cannot be printed.

    A list keeps its `items`, so that a message in another language can join them in its own way.
    A name keeps its other `forms`, each with its suffix. `second` is the same in a kit's second language.
    """

    spans: tuple[Span, ...]
    language: str
    key: str = ""
    place: Place = field(default=NOWHERE, compare=False)
    items: tuple["Text", ...] = field(default=(), compare=False)
    forms: tuple[tuple[str, "Text"], ...] = ()
    second: "Text | None" = None

    def __str__(self) -> str:
        """The words alone, with no icons or direction marks."""
        words = "".join(span.text for span in self.spans if not span.icon)
        return " ".join(filter(None, words.translate(_INVISIBLE).split(" "))).strip()

    @property
    def on_screen(self) -> str:
        return signs_in_front(str(self), self.language)

    def __bool__(self) -> bool:
        return bool(self.spans)

    def with_spans(self, spans: Iterable[Span]) -> "Text":
        """The same message with other words, which are no longer its list or its name."""
        return replace(self, spans=tuple(spans), items=(), forms=(), second=None)

    @property
    def markup(self) -> str:
        """As a locale would write it."""
        parts = []
        for bold, spans in groupby(self.spans, lambda span: span.bold):
            words = "".join(f"{{icon_{span.icon}}}" if span.icon else span.text for span in spans)
            parts.append(f"**{words}**" if bold else words)
        return "".join(parts).translate(_ISOLATES)

    def lines(self) -> list[list[Span]]:
        """Its spans between line breaks."""
        lines: list[list[Span]] = [[]]
        for span in self.spans:
            if span.text and "\n" not in span.text:
                lines[-1].append(span)
                continue
            for index, part in enumerate(span.text.split("\n")):
                if index:
                    lines.append([])
                if part:
                    lines[-1].append(Span(part, span.bold, span.icon, span.key))
        return lines if self.spans else []

    def bolded(self) -> "Text":
        bold = self.with_spans(span._replace(bold=True) for span in self.spans)
        return replace(bold, forms=tuple((suffix, form.bolded()) for suffix, form in self.forms))

    def after_icon(self, icon: str) -> "Text":
        marked = self.with_spans((Span(ICON_CHARACTER, icon=icon), Span("\u202f"), *self.spans))
        return replace(marked, forms=tuple((suffix, form.after_icon(icon)) for suffix, form in self.forms))


_ISOLATES = dict.fromkeys(map(ord, "\u2068\u2069"))
_INVISIBLE = dict.fromkeys(map(ord, "\u2066\u2067\u2068\u2069\u200e\u200f\u061c\xad"))


def signs_in_front(words: str, tag: str) -> str:
    """A browser would put the sign of +1 behind its number, among words that run from the right."""
    return re.sub(r"(?<= )(?=[+−-]\d)", "\u200e", words) if language(tag).right_to_left else words


def literal(words: str, language: str) -> Text:
    return Text((Span(words),) if words else (), language)


def command_line(words: str) -> Text:
    """What a reader must type. A word joiner after each hyphen keeps its options whole."""
    return literal(words.replace("-", "-\u2060"), ENGLISH)


def concatenate(parts: Iterable[Text | str], language: str) -> Text:
    """The first message among the parts gives the whole its language and its key."""
    given = list(parts)
    texts = [part if isinstance(part, Text) else literal(part, language) for part in given]
    first = next((text for text in texts if text.key), Text((), language))
    whole = first.with_spans(span for text in texts for span in text.spans)
    if second := next((text.second for text in texts if text.second), None):
        seconds = (text.second or part for text, part in zip(texts, given, strict=True))
        return with_second(whole, concatenate(seconds, second.language))
    return whole


def with_second(text: Text, second: Text | None) -> Text:
    """Words that are the same in both languages stand once."""
    return replace(text, second=second) if text and second and str(second) != str(text) else text


def titled(title: Text, text: Text) -> Text:
    """A bold line above a text. A fault is laid at the text's door, as it is the longer one."""
    return text.with_spans((*title.bolded().spans, Span("\n"), *text.spans))
