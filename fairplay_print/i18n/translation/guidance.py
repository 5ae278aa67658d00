"""What a translator is told beside each message, in every kind of file."""

from ..language import Language
from ..messages.locale_files import EVERY_NUMBER, Message
from ..messages.schema import schema
from .english_sources import Forms

_EXAMPLES = 6


def quoted(label: str, forms: Forms) -> list[str]:
    """A line for each form, such as 'English (one): {count} card'."""
    return [
        f"{label}{'' if form == EVERY_NUMBER else f' ({form})'}: {' ↵ '.join(text.splitlines())}"
        for form, text in forms.items()
    ]


def about(key: str, english: Message | None) -> list[str]:
    """Where the message appears, and what its placeholders mean."""
    where = schema().where(key)
    meanings = [
        f"{{{name}}} is {schema().meanings.get(name, 'a value that the template gives')}."
        for name in (english.placeholders if english else ())
    ]
    return [f"Where: {where}", *meanings] if where else meanings


def numbers_of(spoken: Language, form: str) -> str:
    """Such as '2, 3, 4, 22, 23, 24 and so on'."""
    numbers = spoken.plural_forms.get(form, ())
    if not numbers:
        return "no whole number up to 1,000"
    if len(spoken.plural_forms) == 1:
        return "every number"
    return ", ".join(map(str, numbers[:_EXAMPLES])) + (" and so on" if len(numbers) > _EXAMPLES else "")
