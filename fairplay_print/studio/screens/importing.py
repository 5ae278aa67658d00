"""The deck and a translation as files for another program, and what such a file would change."""

from textwrap import shorten

from starlette.responses import RedirectResponse, Response

from ...app.edit.words import glimpse
from ...app.exchange import Difference, ImportPlan
from ...app.expansions import adding
from ...app.piece_names import piece_names
from ...app.spreadsheet.decks import apply_deck, export_deck, plan_deck
from ...app.translate.exchange import apply_translation, export_translation, plan_translation
from ...app.translate.language_file import CREDITS, FONT_FILES, LanguageFile, is_language_file
from ...base.phrases import SILENCE, Phrase, listed, tr, trn
from ...base.problem import NOWHERE, Problems
from ...i18n.language import ENGLISH, language
from ...i18n.translation.originals import Originals
from ...i18n.translation.po_reader import is_po
from ...spreadsheets.cells import MAX_FILE_BYTES
from ...spreadsheets.delimited import CODE_PAGES, samples
from ...spreadsheets.reading import Reading, note_of
from ..call import Answer, Call
from ..routes import Routes, download
from ..voice import SETTINGS
from .rejected_words import keep_rejected
from .words import source_of

routes = Routes()
_SCREENS = {"deck": "/pieces", "words": "/words", "expansion": "/pieces"}
_MOST_PROBLEMS = 30
_NO_TEXTS = {CREDITS: tr("Credits"), FONT_FILES: tr("Fonts")}
_NO_PIECES = {adding.SETTINGS: tr("The game"), adding.HOUSE_RULES: tr("House rules")}
_FIELDS = {
    "checked": tr("Checked texts"),
    "translator": tr("Who translated it"),
    "checker": tr("Who checked it"),
    "font": tr("Font file"),
}


@routes.page("/deck.{ending}")
def deck_file(call: Call) -> Response:
    name = f"deck.{call['ending']}"
    return download(name, export_deck(call.project, name))


@routes.page("/words/file.{ending}")
def words_file(call: Call) -> Response:
    name = f"fair-play-{call.lang}.{call['ending']}"
    return download(name, export_translation(call.project, call.lang, name, source_of(call)))


@routes.upload("/import/{what}")
def drop(call: Call) -> Answer:
    has_fonts = call["what"] == "words" and is_language_file(call["file"])
    if call["what"] not in _SCREENS or (len(call.body) > MAX_FILE_BYTES and not has_fonts):
        raise NOWHERE.refuse(
            tr("This is over {most:g} MB.", most=MAX_FILE_BYTES / 1000000.0),
            tr("Leave out its pictures and other sheets."),
        )
    call.session.dropped[call["what"]] = call["file"], call.body
    return {"go": call.link(f"/import/{call['what']}")}


@routes.page("/import/{what}")
def preview(call: Call) -> Response:
    back = call.link(_SCREENS.get(call["what"], "/"))
    if call["what"] not in call.session.dropped:
        return RedirectResponse(back, 303)
    plan, names = _plan(call), piece_names(call.project, call.lang)
    originals, source = Originals(call.project), source_of(call, _lang(call))
    catalog = call.preview.kit.context.catalog
    by_subject: dict[str, list[Difference]] = {}
    for difference in plan.differences:
        by_subject.setdefault(difference.subject, []).append(difference)

    problems = sorted(plan.problems, key=lambda problem: (problem.severity != "error", problem.line or 0))

    def title(subject: str) -> str:
        if call["what"] == "words":
            return str(_NO_TEXTS.get(subject) or glimpse(call.project, catalog, subject, source, originals))
        new_names = (each.new for each in by_subject.get(subject, ()) if each.field == "name")
        return (
            str(_NO_PIECES.get(subject, ""))
            or names.get(subject)
            or next(new_names, subject.replace("_", " ").title())
        )

    def named(names: tuple[str, ...]) -> Phrase:
        """A piece's may be followed by a column."""
        subjects = dict.fromkeys(name.partition(" ")[0] for name in names)
        return listed([shorten(title(subject), 40, placeholder="…") for subject in subjects], most=12)

    file, data = call.session.dropped[call["what"]]
    return call.render(
        "import",
        file=file,
        encodings=[(name, CODE_PAGES[name], words) for name, words in samples(data).items()]
        if plan.needs_encoding
        else [],
        read_as=CODE_PAGES.get(call["encoding"], call["encoding"]),
        is_po=is_po(data, file),
        newer=named(plan.left.get("newer", ())),
        fuzzy=named(plan.left.get("fuzzy", ())),
        plan=plan,
        fields=SETTINGS | _FIELDS,
        added=language(_lang(call)).name
        if call["what"] == "words" and is_language_file(file) and not plan.has_errors
        else None,
        # A line in one of the project's files is no row of this one.
        problems=[
            (each.line if each.file == file else None, *call.tell([each]))
            for each in problems[:_MOST_PROBLEMS]
        ],
        # Those with a question first.
        changes=sorted(
            ((title(subject), differences) for subject, differences in by_subject.items()),
            key=lambda change: not any(each.conflict for each in change[1]),
        ),
        questions=list(plan.conflicts),
        absent=[names.get(piece, piece) for piece in plan.left.get("absent", ())],
        passed_over=note_of(plan.passed_over) if plan.passed_over else SILENCE,
        back=back,
        seen=_seen(call),
    )


@routes.change("/import/{what}/apply")
def apply(call: Call) -> Answer:
    if call["what"] not in call.session.dropped or call["seen"] != _seen(call):
        raise NOWHERE.refuse(
            tr("The project or the file has changed meanwhile."), tr("Look again, and then apply it.")
        )
    (file, data), lang = call.session.dropped[call["what"]], _lang(call)
    answers = {
        name: call[f"take-{number}"] == "file"
        for number, name in enumerate(_plan(call).conflicts)
        if call[f"take-{number}"]
    }
    with call.session.recording(tr("importing a file")) as keep:
        if call["what"] == "deck":
            done = apply_deck(call.project, data, file, answers, _reading(call))
        elif call["what"] == "expansion":
            done = adding.add_expansion(call.project, data, file, answers)
        else:
            done = apply_translation(
                call.project, lang, data, file, answers, _reading(call), skip_errors=True
            )
        keep(done.record)
    call.session.dropped.pop(call["what"], None)
    first = keep_rejected(call, lang, done.plan) if call["what"] == "words" else ""
    go = call.link(_SCREENS[call["what"]], lang=lang if lang != ENGLISH else "", key=first)
    if not done.record:
        return {"go": go, "say": tr("Nothing changed.")}
    made = trn(
        "{count:,} change made. Undo takes the import back.",
        "{count:,} changes made. Undo takes the import back.",
        len(done.plan.differences),
    )
    return {"go": go, "say": made}


def _lang(call: Call) -> str:
    """A language file says which it is."""
    file, data = call.session.dropped[call["what"]]
    with Problems().gather():
        return (
            LanguageFile(data, file).tag if is_language_file(file) and call["what"] == "words" else call.lang
        )
    return call.lang


def _plan(call: Call) -> ImportPlan:
    file, data = call.session.dropped[call["what"]]
    if call["what"] == "deck":
        return plan_deck(call.project, data, file, _reading(call))
    if call["what"] == "expansion":
        return adding.plan_expansion(call.project, data, file, call.lang)
    return plan_translation(call.project, _lang(call), data, file, _reading(call), skip_errors=True)


def _reading(call: Call) -> Reading:
    return Reading(call["encoding"] or None, call["sheet"] or None)


def _seen(call: Call) -> str:
    """What is applied must be what was shown."""
    return f"{call.revision} {hash(call.session.dropped[call['what']])}"
