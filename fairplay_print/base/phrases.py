"""What the program says: marked where it is made, and put into words only where it is shown.

`tr`, `trn` and `trc` take a literal English text with {named} arguments, so that Babel can extract it.
The kit's printed words are another matter, and come from the locales.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from string import Formatter
from typing import Literal

from .frozen import frozen


@frozen()
class Phrase:
    """`plural` serves where the argument `count` is not 1. `terminal` is what the command says instead."""

    text: str
    arguments: tuple[tuple[str, object], ...] = ()
    plural: str = ""
    context: str = ""
    terminal: "Phrase | None" = None

    def __str__(self) -> str:
        return _VOICE.get().say(self)

    def __bool__(self) -> bool:
        return bool(self.text or self.terminal)

    def filled(self, **arguments: object) -> "Phrase":
        """For one that was marked before its arguments were known."""
        return replace(self, arguments=(*self.arguments, *arguments.items()))

    def in_terminal(self, text: str, /, **arguments: object) -> "Phrase":
        """With other words for the command, which may speak of its flags. They have its arguments too."""
        return replace(self, terminal=Phrase(text, (*self.arguments, *arguments.items())))

    def subjects(self) -> Iterator["Subject"]:
        for _, value in self.arguments:
            for each in value.items if isinstance(value, Listing) else (value,):
                if isinstance(each, Subject):
                    yield each
                elif isinstance(each, Phrase):
                    yield from each.subjects()


class Subject:
    """An argument that each front end names and links in its own way."""

    def named(self) -> Phrase:
        """As the files and the command know it."""
        raise NotImplementedError

    def __str__(self) -> str:
        return str(verbatim(self))


Joint = Literal["comma", "and", "or", "space"]


@frozen()
class Listing:
    items: tuple[object, ...]
    joint: Joint


SILENCE = Phrase("")


def tr(text: str, /, **arguments: object) -> Phrase:
    return Phrase(text, tuple(arguments.items()))


def trn(one: str, many: str, count: float, /, **arguments: object) -> Phrase:
    return Phrase(one, (("count", count), *arguments.items()), many)


def trc(context: str, text: str, /, **arguments: object) -> Phrase:
    """For words that mean one thing here, and another elsewhere."""
    return Phrase(text, tuple(arguments.items()), context=context)


def terminal(text: str, /, **arguments: object) -> Phrase:
    """What only the command can meet. It stays English."""
    return Phrase(text, tuple(arguments.items()))


def verbatim(words: object) -> Phrase:
    """A user's words or a library's, or a subject by itself."""
    return Phrase("{words}", (("words", words),)) if words != "" else SILENCE


def numeral(number: float, style: str = "") -> Phrase:
    return Phrase(f"{{number:{style}}}", (("number", number),))


def listed(items: Iterable[object], joint: Joint = "comma", most: int | None = None) -> Phrase:
    """After `most` items it trails off."""
    every = tuple(items)
    if most is not None and len(every) > most:
        every, joint = (*every[:most], "…"), "comma"
    return verbatim(Listing(every, joint)) if every else SILENCE


def opening(words: object) -> Phrase:
    """With a capital, for the start of a sentence."""
    return Phrase("{words:capital}", (("words", words),))


def sentences(*phrases: Phrase) -> Phrase:
    return listed(filter(None, phrases), "space")


def phrase_of(error: Exception) -> Phrase:
    """What it was raised with."""
    return error.args[0] if error.args and isinstance(error.args[0], Phrase) else verbatim(str(error))


class Voice:
    """Puts phrases into words. This one speaks English, to someone at a terminal."""

    def say(self, phrase: Phrase) -> str:
        return "".join(literal + self.argument(value, style) for literal, value, style in self.parts(phrase))

    def parts(self, phrase: Phrase) -> Iterator[tuple[str, object, str]]:
        """Each stretch of its text, with the argument that follows and that argument's format."""
        phrase = self.chosen(phrase)
        values = dict(phrase.arguments)
        for literal, name, style, _ in Formatter().parse(self.text_of(phrase, values.get("count"))):
            yield literal, values[name] if name else "", style or ""

    def chosen(self, phrase: Phrase) -> Phrase:
        return phrase.terminal or phrase

    def text_of(self, phrase: Phrase, count: object) -> str:
        return phrase.plural if phrase.plural and count != 1 else phrase.text

    def argument(self, value: object, style: str) -> str:
        if style == "capital":
            words = self.argument(value, "")
            return words[:1].upper() + words[1:]
        match value:
            case Phrase():
                return self.say(value)
            case Subject():
                return self.say(self.name(value))
            case Listing(items, joint):
                return self.joined([words for item in items if (words := self.argument(item, ""))], joint)
        return format(value, style)

    def name(self, subject: Subject) -> Phrase:
        return subject.named()

    def joined(self, items: list[str], joint: Joint) -> str:
        if joint in ("and", "or") and len(items) > 1:
            return f"{', '.join(items[:-1])} {joint} {items[-1]}"
        return (" " if joint == "space" else ", ").join(items)


IN_ENGLISH = Voice()
_VOICE = ContextVar("voice", default=IN_ENGLISH)


@contextmanager
def speaking(voice: Voice) -> Iterator[None]:
    """Inside it, `str` of a phrase is in that voice. So a result that is cached must keep its phrases."""
    token = _VOICE.set(voice)
    try:
        yield
    finally:
        _VOICE.reset(token)


def current_voice() -> Voice:
    return _VOICE.get()
