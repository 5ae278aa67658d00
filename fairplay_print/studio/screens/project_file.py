"""The project as one file, to keep or to send. Its panel is on My box."""

from starlette.responses import Response

from ...app.edit.changing import Change
from ...app.edit.spool import Spool, writing_temporary
from ...app.kept_files import KeptFile, kept_files, note_backup
from ...app.project_file import ENDING, MAX_PACKED_BYTES, ProjectFile, keep_a_copy, pack
from ...base.phrases import Phrase, tr
from ...base.platform import IN_BROWSER
from ...base.problem import NOWHERE, Problems
from ...editions.records import OWNED, owned_edition
from ...project.files.text_files import read_bytes
from ..call import Answer, Call
from ..routes import Routes, download

routes = Routes()
_NAMES = {"keep": f"my-fair-play-backup{ENDING}", "send": f"my-fair-play{ENDING}"}


class _QuestionError(Exception):
    """Ends the change, so that nothing is saved before the answer."""

    def __init__(self, question: Phrase, choices: list[tuple[Phrase, dict[str, str]]]) -> None:
        self.answer: Answer = {"ask": question, "choices": choices}


@routes.change("/box/project/{purpose}")
def save(call: Call) -> Answer:
    """The file is made first, so that a fault is told and not downloaded."""
    purpose, spool = "send" if call["purpose"] == "send" else "keep", Spool()
    with writing_temporary():
        pack(call.folder, spool.file, to_keep=purpose == "keep")
    call.session.project_files[purpose] = spool
    if IN_BROWSER and purpose == "keep":
        note_backup(call.folder)
    return {
        "download": f"/box/project/{purpose}",
        "say": tr("Your browser is saving {names}.", names=_NAMES[purpose]),
    }


@routes.page("/box/project/{purpose}")
def saved_file(call: Call) -> Response:
    if not (spool := call.session.project_files.get(call["purpose"])):
        return Response(call.voice.say(tr("Save the project again.")), 404)
    return download(_NAMES[call["purpose"]], spool.chunks())


@routes.page("/box/kept/{id}")
def kept_file(call: Call) -> Response:
    file = _kept(call)
    return download(file.path.name, read_bytes(file.path, MAX_PACKED_BYTES))


@routes.change("/box/kept/{id}/delete")
def delete_kept_file(call: Call) -> Answer:
    with call.session.editing(tr("deleting a kept file")) as change:
        change.remove(_kept(call).name)
    return {"say": tr("Deleted. Undo brings it back.")}


def _kept(call: Call) -> KeptFile:
    for file in kept_files(call.folder, with_races=True):
        if file.id == call["id"]:
            return file
    raise NOWHERE.refuse(tr("There is no such file."), tr("Reload the page."))


@routes.upload("/box/project", MAX_PACKED_BYTES)
def open_project(call: Call) -> Answer:
    file = ProjectFile(call.upload, call["file"])
    if file.is_expansion or file.language or call["only"] == "language":
        call.upload.seek(0)
        what = "expansion" if file.is_expansion else "words"
        call.session.dropped[what] = f"{call['file'].removesuffix(ENDING)}{ENDING}", call.body
        return {"go": call.link(f"/import/{what}")}
    try:
        with call.session.editing(tr("opening a project file")) as change:
            clashes = file.personal_clashes(change)
            file.unpack(change, keep=() if call["personal"] == "file" else clashes)
            if not call["broken"]:
                _ask_if_broken(change)
            if clashes and not call["personal"]:
                raise _whose_box(call, file, clashes)
            if change.edited:
                keep_a_copy(call.session.workspace)
    except _QuestionError as question:
        return question.answer
    if not change.saved:
        return {"say": tr("Nothing changed: that is the project that you have.")}
    return {
        "go": call.link("/pieces"),
        "say": tr("That project is open now, with its changes marked. Undo brings yours back."),
    }


def _ask_if_broken(change: Change) -> None:
    """A backup may have been saved with a fault in it, and is still the user's work."""
    problems = Problems()
    with problems.gather():
        problems.add(*change.project().problems)
    if error := next((each for each in problems if each.severity == "error"), None):
        question = tr("The game in this file needs mending. {cause} Open it all the same?", cause=error.cause)
        raise _QuestionError(question, [(tr("Open it"), {"broken": "yes"})])


def _whose_box(call: Call, file: ProjectFile, clashes: list[str]) -> _QuestionError:
    owned = None
    with Problems().gather():
        owned = owned_edition(call.folder)
    if OWNED not in clashes:
        question = tr("This file has other printer settings than yours. Which are right today?")
    elif owned and owned.code != file.owned_code():
        question = tr(
            "You own edition {code}. When this file was saved, the box was {earlier}. "
            "Which box and printer do you have today?",
            code=owned.code,
            earlier=file.owned_code(),
        )
    else:
        question = tr("This file tells of another box than yours, or other spares. Which do you have today?")
    return _QuestionError(
        question, [(tr("Keep mine"), {"personal": "mine"}), (tr("Take the file's"), {"personal": "file"})]
    )
