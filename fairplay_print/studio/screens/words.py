"""Words: any text of the kit, edited where it is printed and beside its English."""

from itertools import groupby
from textwrap import shorten

from starlette.responses import RedirectResponse, Response

from ...app.edit.conflicts import ChangedMeanwhileError
from ...app.edit.words import (
    add_free_rule,
    as_seen,
    edit_message,
    forms_on_cards,
    glimpse,
    message_view,
    saved_message,
)
from ...app.project_file import ENDING
from ...app.translate.exchange import export_translation
from ...app.translate.locales import accept_keys, start_translation
from ...app.translate.name_forms import edit_name_form, forms_of_name, forms_to_insert
from ...app.translate.replacing import Renaming, find_replacements, replace_all
from ...app.translate.surfaces import GROUPS, Surface, find_place, surfaces
from ...app.translate.worklists import LISTS, next_in, worklists
from ...base.phrases import Phrase, tr, trn, verbatim
from ...base.problem import Problem, Problems
from ...base.subjects import TextKey
from ...graphics.layering import in_layers
from ...i18n.known_languages import begun_languages, languages_of, languages_to_start, usable_language
from ...i18n.language import ENGLISH, language
from ...i18n.messages.catalog import load_catalog
from ...i18n.messages.locale_files import PLACEHOLDER, Message
from ...i18n.messages.misleading import is_unwritten
from ...i18n.messages.schema import schema
from ...i18n.translation.checks import Checks, read_checks
from ...i18n.translation.originals import Originals
from ...kit.preview import Preview, built_in_art
from ...layout.printed_text import NOTICEABLY_SHRUNK, lines_of, printed_runs
from ..call import Answer, Call
from ..drafts import Draft
from ..routes import Routes

routes = Routes()
_CARDS_AT_ONCE = 12
_MOST_LISTED = 400


def source_of(call: Call, lang: str = "") -> str:
    """The language to translate from: the one last chosen, or else the studio's own."""
    return ENGLISH if (lang or call.lang) in (source := _chosen_source(call), ENGLISH) else source


def _chosen_source(call: Call) -> str:
    return usable_language(
        call.folder, call.session.choices.get(call.request, "source") or call.catalogue.tag
    )


@routes.change("/words/source")
def choose_source(call: Call) -> Answer:
    call.session.choices.set("source", usable_language(call.folder, call["value"]))
    return {"now": source_of(call)}


@routes.page("/words")
def page(call: Call) -> Response:
    key, catalog = call["key"], call.preview.kit.context.catalog
    source, originals, checks = source_of(call), Originals(call.project), Checks()
    preview = call.preview
    if (stand_ins := originals.stand_ins(source)) and originals.lacking(catalog, source):
        preview = Preview(call.project, call.lang, call.options, call.task, stand_ins)
    drawn_with = preview.kit.context.catalog
    with preview.problems.gather():
        checks = read_checks(call.folder, call.lang)
    view = message_view(call.project, catalog, key, source) if key else None
    group, number = call["in"] if call["in"] in GROUPS else "cards", call.number("at", 0)
    is_printed = True
    if view and call["in"] not in GROUPS:
        place = find_place(preview, key)
        is_printed = place is not None
        if place:
            group, number = place[0], place[1] // _CARDS_AT_ONCE if place[0] == "cards" else place[1]
            # With its place in the address, typing draws just that place.
            return RedirectResponse(
                call.link("/words", key=key, list=call["list"], at=number, **{"in": group}), 303
            )
    shown, titles = _surfaces(preview, group, number)
    runs = {surface.name: printed_runs(surface.picture) for surface in shown}
    own = [run for each in runs.values() for run in each if key in run.keys]
    problems = [*preview.problems, *drawn_with.missing_forms()]
    of_this_text = [problem for problem in problems if key and _key_of(problem) == key]
    return call.render(
        "words",
        languages=languages_of(call.folder),
        begun=begun_languages(call.folder),
        name_forms=forms_of_name(call.project, catalog, key) if view and call.lang != ENGLISH else None,
        lines_of=lines_of,
        spoken=catalog.language,
        groups=GROUPS,
        group=group,
        number=min(number, max(len(titles) - 1, 0)),
        titles=titles,
        shown=[(s, _addresses(call, group, s), runs[s.name]) for s in shown],
        source=source,
        from_a_file=[words for draft in _from_a_file(call) for words in draft["values"]],
        direction_of=lambda tag: language(tag).direction,
        checks=checks,
        is_checked=checks.holds(originals, call.lang, key),
        proof=job if (job := call.job("proof")) and job.about["source"] == source else None,
        untranslated=(
            originals.of_pieces.keys() & (originals.lacking(catalog) if originals.of_pieces else ())
        )
        | {
            k
            for k, message in drawn_with.said.items()
            if message.language in {ENGLISH, source} - {*catalog.own_tags} and _has_words(message)
        },
        view=view,
        was=view and as_seen(view),
        is_printed=is_printed,
        is_unwritten=is_unwritten,
        on_cards=forms_on_cards(call.project, catalog, view) if view else [],
        room=min((run.room for run in own if run.room), default=None),
        noticeably_shrunk=NOTICEABLY_SHRUNK,
        standard_icons=[name for name in (view.icons if view else ()) if built_in_art(f"icons-{name}")],
        neighbours={
            other: _glimpse(call, other, source, originals)
            for run in own
            for other in run.keys
            if other != key
        },
        problems=call.tell(of_this_text),
        faulty={_key_of(problem) for problem in problems if problem.severity == "error"},
        other_errors=call.tell(p for p in problems if p.severity == "error" and p not in of_this_text),
        name_forms_to_insert=forms_to_insert(call.project, catalog, key, view.placeholders) if view else {},
        list_name=call["list"] if call["list"] in LISTS else "",
    )


def _from_a_file(call: Call) -> list[Draft]:
    """Words for this text that an import was not sure of."""
    page = call.link("/words", key=call["key"])
    return [each for each in call.session.drafts.all() if each["page"] == page and not each["field"]]


def _key_of(problem: Problem) -> str:
    return problem.subject.key if isinstance(problem.subject, TextKey) else ""


def _has_words(message: Message) -> bool:
    """Such as "{count} ×" has none."""
    return any(map(str.isalpha, PLACEHOLDER.sub("", "".join(message.forms.values()))))


def _surfaces(preview: Preview, group: str, number: int) -> tuple[list[Surface], list[Phrase]]:
    """Those on show, and a title for each of the group's pages."""
    with preview.problems.gather():
        if group == "cards":
            total = len(preview.kit.context.game.cards)
            starts = range(0, total, _CARDS_AT_ONCE)
            start = starts[min(number, len(starts) - 1)] if starts else 0
            titles = [verbatim(f"{first + 1}–{min(first + _CARDS_AT_ONCE, total)}") for first in starts]
            return surfaces(preview, group, slice(start, start + _CARDS_AT_ONCE)), titles
        every = surfaces(preview, group)
        if group == "aid":
            return every, []
        return every[min(number, len(every) - 1) :][:1], [surface.title for surface in every]
    return [], []


def _addresses(call: Call, group: str, surface: Surface) -> list[str]:
    layers = in_layers(surface.picture) if group == "rules" else [surface.picture]
    return [call.show(f"words {group} {surface.name} {at}", layer) for at, layer in enumerate(layers)]


def _glimpse(call: Call, key: str, source: str, originals: Originals) -> str:
    return glimpse(call.project, call.preview.kit.context.catalog, key, source, originals)


@routes.part("/words/lists")
def lists(call: Call) -> Response:
    source, originals = source_of(call), Originals(call.project)
    by_list, status = worklists(call.project, call.lang, call.revision, call.task, source)
    chosen = call["list"] if call["list"] in LISTS else ""
    keys = by_list.get(chosen, [])
    return call.render(
        "parts/word_lists",
        by_list=by_list,
        status=status,
        lists=LISTS,
        chosen=chosen,
        sections=[
            (section, {key: _glimpse(call, key, source, originals) for key in alike})
            for section, alike in groupby(keys[:_MOST_LISTED], schema().section_of)
        ],
        more=max(len(keys) - _MOST_LISTED, 0),
    )


@routes.part("/words/fit")
def fit(call: Call) -> Response:
    """The page shows one place of a text, and the booklet or a box may have less room for it."""
    status = worklists(call.project, call.lang, call.revision, call.task, source_of(call)).status
    misfit = (status.misfits or {}).get(call["key"])
    return call.render("parts/word_fit", problems=call.tell(filter(None, [misfit])))


@routes.page("/words/next")
def next_text(call: Call) -> Response:
    name, key = next_in(
        call.project, call.lang, call["list"], call["key"], call.revision, call.task, source_of(call)
    )
    return RedirectResponse(call.link("/words", key=key, list=name, done="" if key else 1), 303)


@routes.change("/words/text")
def save(call: Call) -> Answer:
    forms = {
        name.removeprefix("form-"): text for name, text in call.values.items() if name.startswith("form-")
    }
    topic = f"{call.lang} {call['key']}" if forms else None
    english = glimpse(
        call.project, load_catalog(call.project, call.lang, Problems()), call["key"], source_of(call)
    )
    label = tr("the text “{words}”", words=shorten(english, 40, placeholder="…"))
    with call.session.editing(label, topic) as change:
        change.source = source_of(call)
        now = edit_message(change, call.lang, call["key"], forms, call.values.get("was"))
    for draft in _from_a_file(call):
        if {*draft["values"]} <= {*forms.values()}:
            call.session.drafts.discard(draft["id"])
    return {"now": now or saved_message(call.session.workspace.valid_project(), call.lang, call["key"])}


@routes.change("/words/form")
def save_form(call: Call) -> Answer:
    key, suffix, was = call["key"], call["suffix"], call.values.get("was")
    is_added = was is None
    try:
        with call.session.editing(
            tr("a form of a name"), None if is_added else f"{call.lang} {key} {suffix}"
        ) as change:
            return {"now": edit_name_form(change, call.lang, key, suffix, call["value"], was or call["over"])}
    except ChangedMeanwhileError as taken:
        if not is_added:
            raise
        return {
            "ask": tr("The label “{label}” already has the form “{form}”.", label=suffix, form=taken.now),
            "choices": [[tr("Replace it"), {"over": taken.now}]],
        }


@routes.change("/words/accept")
def accept(call: Call) -> Answer:
    with call.session.editing(tr("marking a text as right")) as change:
        accept_keys(change, call.lang, [call["key"]], source_of(call))
    return {"say": tr("Marked as still right.")}


@routes.change("/words/rule")
def add_rule(call: Call) -> Answer:
    with call.session.editing(tr("a new house rule")) as change:
        key = add_free_rule(change, call.lang)
    return {"go": call.link("/words", key=key)}


@routes.page("/words/new")
def new_language(call: Call) -> Response:
    return call.render("new_language", languages=languages_to_start(call.folder))


@routes.change("/words/start")
def start(call: Call) -> Answer:
    with call.session.editing(tr("starting a language")) as change:
        translation, _ = start_translation(change, call["code"].strip() or call["tag"], _chosen_source(call))
    spoken = translation.language
    return {
        "go": call.link("/words/next", lang=spoken.tag, list="missing"),
        "say": tr("{name} is started. What you have not translated yet prints in English.", name=spoken.name),
    }


@routes.change("/words/language")
def save_language(call: Call) -> Answer:
    """It is made first, so that a fault is told and not downloaded."""
    export_translation(call.project, call.lang, name := f"fair-play-{call.lang}{ENDING}")
    return {
        "download": call.link(f"/words/file{ENDING}"),
        "say": tr("Your browser is saving {names}.", names=name),
    }


@routes.page("/words/replace")
def replace_page(call: Call) -> Response:
    whole = call["whole"] != "no"
    found = find_replacements(call.project, call.lang, [Renaming(call["find"], call["with"], whole)])
    found = [each for each in found if each.is_printed]
    return call.render("replace", found=found, whole=whole, spoken=call.preview.kit.context.catalog.language)


@routes.change("/words/replace")
def replace(call: Call) -> Answer:
    with call.session.editing(tr("find and replace")) as change:
        count = replace_all(change, call.lang, [Renaming(call["find"], call["with"], call["whole"] != "no")])
    return {
        "go": call.link("/words"),
        "say": trn(
            "{count} text has changed. Undo brings it back.",
            "{count} texts have changed. Undo brings them back.",
            count,
        ),
    }
