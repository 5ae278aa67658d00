"""The one way in which anything reports a fault in a user's files."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from .frozen import frozen
from .phrases import IN_ENGLISH, SILENCE, Phrase, Subject, listed, sentences, tr

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
    """What is wrong, where, and what to do about it. Lines count from 1."""

    severity: Severity
    file: str | None
    line: int | None
    cause: Phrase
    remedy: Phrase

    @property
    def message(self) -> str:
        return IN_ENGLISH.say(self.cause)

    @property
    def hint(self) -> str:
        return IN_ENGLISH.say(self.remedy)

    @property
    def subject(self) -> Subject | None:
        """The first that it names."""
        return next(sentences(self.cause, self.remedy).subjects(), None)

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}{': ' if place else ''}{self.severity}: {self.cause}\n  {self.remedy}"

    def as_json(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("severity", "file", "line", "message", "hint")}


@frozen()
class Place:
    """Where a value was written."""

    file: str | None = None
    line: int | None = None

    def error(self, cause: Phrase, remedy: Phrase) -> Problem:
        return Problem("error", self.file, self.line, cause, remedy)

    def warning(self, cause: Phrase, remedy: Phrase) -> Problem:
        return Problem("warning", self.file, self.line, cause, remedy)

    def refuse(self, cause: Phrase, remedy: Phrase) -> "ProblemError":
        return ProblemError([self.error(cause, remedy)])


NOWHERE = Place()


class ProblemError(Exception):
    """Work cannot go on. `problems` holds at least one error, and the warnings found beside it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Problems:
    """Gathers problems, each once, so that one run can report them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self.has_errors = False
        # With repeats, so that a caller can tell whether a piece of work reported anything.
        self.reports = 0

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def add(self, *problems: Problem) -> None:
        self.reports += len(problems)
        self._found.update(dict.fromkeys(problems))
        self.has_errors = self.has_errors or any(problem.severity == "error" for problem in problems)

    def discard(self, *warnings: Problem) -> None:
        for warning in warnings:
            self._found.pop(warning, None)

    @contextmanager
    def gather(self) -> Iterator[None]:
        """Note a refusal inside the block, and go on after it."""
        try:
            yield
        except ProblemError as refusal:
            self.add(*refusal.problems)

    def make_strict(self) -> None:
        self._found = {replace(problem, severity="error"): None for problem in self}
        self.has_errors = bool(self._found)

    def raise_errors(self) -> None:
        if self.has_errors:
            raise self.refusal()

    def refusal(self) -> ProblemError:
        return ProblemError(self)


def near_miss(word: str, choices: Iterable[str]) -> Phrase:
    """Asks whether one of the `choices` was meant, if any is close."""
    from difflib import get_close_matches

    by_small_letters = {choice.lower(): choice for choice in choices}
    close = get_close_matches(word[:200].lower(), by_small_letters, n=1)
    return was_meant(by_small_letters[close[0]]) if close else SILENCE


def was_meant(word: object) -> Phrase:
    return tr("Did you mean '{word}'?", word=word)


def did_you_mean(word: str, choices: Iterable[str]) -> Phrase:
    """The remedy for a word that is not among `choices`."""
    known = list(choices)
    return near_miss(word, known) or tr("Use one of: {choices}.", choices=listed(known, most=20))
