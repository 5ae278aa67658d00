"""Renaming cars, tiles and the like throughout a language, under Look, and reading the result."""

from starlette.responses import Response

from ...app.edit.words import as_seen, message_view
from ...app.translate.replacing import Renaming, find_replacements, replace_all, terms_of
from ...base.phrases import tr, trn
from ..call import Answer, Call
from ..routes import Routes

routes = Routes()


def _renamings(call: Call) -> list[Renaming]:
    """Each field is named after the word that it replaces, so an older page cannot hit another."""
    terms = (term for group in terms_of(call.project, call.lang) for term in group)
    asked = [term._replace(replacement=call[f"for-{term.find}"].strip()) for term in terms]
    asked.append(Renaming(call["find"].strip(), call["with"].strip()))
    return [each for each in asked if each.find and each.replacement not in ("", each.find)]


@routes.page("/look/words")
def page(call: Call) -> Response:
    found = find_replacements(call.project, call.lang, _renamings(call))
    return call.render(
        "renaming",
        terms=terms_of(call.project, call.lang),
        found=[each for each in found if each.is_printed],
        spoken=call.preview.kit.context.catalog.language,
    )


@routes.change("/look/words")
def rename(call: Call) -> Answer:
    renamings = _renamings(call)
    with call.session.editing(tr("renaming words")) as change:
        count = replace_all(change, call.lang, renamings)
    say = trn(
        "{count} text has changed. Undo brings it back.",
        "{count} texts have changed. Undo brings them back.",
        count,
    )
    words = "|".join(each.replacement if each.whole else f"-{each.replacement}" for each in renamings)
    return {"go": call.link("/look/words/review", words=words), "say": say}


@routes.page("/look/words/review")
def review(call: Call) -> Response:
    """The texts that have one of the new `words`, each in a field that saves itself."""
    project, catalog = call.project, call.preview.kit.context.catalog
    words = [Renaming(word.lstrip("-"), "", word[:1] != "-") for word in call["words"].split("|")]
    found = (
        each for each in find_replacements(project, call.lang, words) if each.is_printed and not each.piece
    )
    views = filter(None, (message_view(project, catalog, each.key) for each in found))
    return call.render("renamed", views=[(view, as_seen(view)) for view in views], spoken=catalog.language)
