"""Listing, adding and removing the other forms of a name, such as a genitive."""

from collections.abc import Iterable

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import NOWHERE, Problems
from ...i18n.language import ENGLISH
from ...i18n.messages.catalog import Catalog, load_catalog
from ...i18n.messages.locale_files import EVERY_NUMBER, Message, tidy
from ...i18n.messages.name_forms import SUFFIX, asked_forms, form_key, is_name, names_for, split_form
from ...i18n.messages.validation import Validator
from ...project.files.nodes import as_word
from ...project.loading import Project
from ..edit.changing import Change
from ..edit.conflicts import expect


@frozen()
class NameForm:
    """`text` is empty for a form that is asked for and not given. `asked_by` has the messages that ask."""

    suffix: str
    key: str
    text: str
    asked_by: tuple[str, ...]


def forms_of_name(project: Project, catalog: Catalog, name_key: str) -> list[NameForm] | None:
    """For a key such as cards.puncture.name. None for a key that is no name."""
    if not is_name(name_key):
        return None
    given = catalog.forms_of([name_key])
    asked = asked_forms(project.game, catalog.in_force.values())
    lacking = (parts[1] for key in asked if (parts := split_form(key)) and parts[0] == name_key)
    return [
        NameForm(
            suffix,
            key := form_key(name_key, suffix),
            given[suffix].last_form if suffix in given else "",
            tuple(asked.get(key, ())),
        )
        for suffix in sorted({*given, *lacking})
    ]


def forms_to_insert(
    project: Project, catalog: Catalog, key: str, placeholders: Iterable[str]
) -> dict[str, str]:
    """The placeholders of this message with a form, such as puncture.gen, and an example of each."""
    return {
        f"{placeholder}.{suffix}": message.last_form
        for placeholder in placeholders
        for name_key in names_for(project.game, placeholder, key)
        for suffix, message in catalog.forms_of([name_key]).items()
    }


def set_name_form(change: Change, tag: str, name_key: str, suffix: str, text: str) -> None:
    """Adds a form, or rewords it."""
    key = _checked_key(name_key, suffix)
    if not tidy(text):
        raise NOWHERE.refuse(tr("This form has no words."), tr("Type the name as it reads in this form."))
    project, problems = change.project(), Problems()
    validator = Validator(project, load_catalog(project, ENGLISH, Problems()).chain[-1])
    problems.add(*validator.check([Message(key, tag, {EVERY_NUMBER: tidy(text)}, NOWHERE)]))
    problems.raise_errors()
    change.set_message(tag, key, text)


def edit_name_form(change: Change, tag: str, name_key: str, suffix: str, text: str, was: str | None) -> str:
    """As a field does it: no words remove the form. Returns its text.

    A message that still asks for a removed form gets the name as it stands, and a warning.
    """
    project, key = change.project(), _checked_key(name_key, suffix)
    forms = forms_of_name(project, load_catalog(project, tag, Problems()), name_key) or ()
    expect(was, next((form.text for form in forms if form.key == key), ""), tidy(text))
    if tidy(text):
        set_name_form(change, tag, name_key, suffix, text)
    else:
        change.delete_message(tag, key)
    return tidy(text)


def _checked_key(name_key: str, suffix: str) -> str:
    if not is_name(name_key):
        raise NOWHERE.refuse(
            tr("'{name_key}' is not a name, so it has no other forms.", name_key=name_key[:60]),
            tr("Choose the name of a card, a tile, a car or the game."),
        )
    if not SUFFIX.fullmatch(word := as_word(suffix)):
        raise NOWHERE.refuse(
            tr("A form cannot be called '{suffix}'.", suffix=suffix[:60]),
            tr("Use one short word of your choice, such as gen."),
        )
    return form_key(name_key, word)
