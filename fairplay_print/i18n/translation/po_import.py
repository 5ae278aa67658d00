"""What a PO file offers to a translation."""

from babel.messages.catalog import Message as Entry

from ...project.files.nodes import as_word
from ...project.problem import Place
from ..language import Language, normal_tag
from ..messages.locale_files import EVERY_NUMBER
from .english_sources import Forms
from .merge import Delivery, Offer, serves_as
from .po_export import STAMP_LABEL, from_po
from .po_plurals import form_count, form_indexes, plural_header
from .po_reader import PoFile

_SCRIPT_MODIFIERS = {"latin": "Latn", "cyrillic": "Cyrl"}


def po_delivery(po: PoFile, spoken: Language) -> Delivery:
    _refuse_other_language(po, spoken)
    indexes = _indexes(po, spoken)
    return Delivery([_offer(entry, po.file, indexes) for entry in po.entries], tuple(po.notes))


def _offer(entry: Entry, file: str, indexes: dict[str, int]) -> Offer:
    ids = [entry.id] if isinstance(entry.id, str) else entry.id
    stamps = (each.removeprefix(STAMP_LABEL) for each in entry.auto_comments if each.startswith(STAMP_LABEL))
    return Offer(
        as_word(entry.context or ""),
        _forms(entry, indexes),
        Place(file, entry.lineno),
        dict(zip(("one", "other") if len(ids) > 1 else (EVERY_NUMBER,), map(from_po, ids), strict=True)),
        next(stamps, ""),
        is_draft=entry.fuzzy,
        notes=tuple(entry.user_comments),
    )


def _forms(entry: Entry, indexes: dict[str, int]) -> Forms:
    strings = entry.string or ""
    if isinstance(strings, str):
        forms = {EVERY_NUMBER: from_po(strings)}
    else:
        forms = {form: from_po(strings[index]) for form, index in indexes.items()}
    return {form: text for form, text in forms.items() if text}


def _indexes(po: PoFile, spoken: Language) -> dict[str, int]:
    ours = plural_header(spoken)
    header, place = po.headers.get("plural-forms", (ours, Place(po.file, 1)))
    indexes, count = form_indexes(spoken, header), form_count(header)
    plurals = [entry for entry in po.entries if entry.pluralizable and not entry.fuzzy]
    if indexes is None and any(any(entry.string or ()) for entry in plurals):
        raise place.refuse(
            f"These Plural-Forms are not those of {spoken.english_name}.",
            f"Set them to '{ours}', and check each plural entry.",
        )
    if longer := next((entry for entry in plurals if any((entry.string or ())[count:])), None):
        raise Place(po.file, longer.lineno).refuse(
            f"This entry has more forms than the {count} that the file's Plural-Forms give.",
            f"Remove the others, or set the Plural-Forms to '{ours}'.",
        )
    return indexes or {form: index for index, form in enumerate(spoken.plural_forms)}


def _refuse_other_language(po: PoFile, wanted: Language) -> None:
    """Editors write sr@latin for sr-Latn."""
    written, place = po.headers.get("language", ("", Place(po.file)))
    if not written:
        return
    name, _, modifier = written.partition("@")
    base, *rest = name.partition(".")[0].replace("_", "-").split("-")
    tag = normal_tag("-".join(filter(None, (base, _SCRIPT_MODIFIERS.get(modifier), *rest))))
    if not (tag and serves_as(tag, wanted)):
        raise place.refuse(
            f"The file's language is '{written}', not {wanted.english_name} ('{wanted.tag}').",
            f"Import it as {f'{tag!r}' if tag else 'its own language'}, or correct its Language line.",
        )
