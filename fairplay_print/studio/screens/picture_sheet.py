"""The sheet of all pictures, under Look, and many files dropped on it at once."""

import json
from collections.abc import Iterator
from typing import IO

from starlette.responses import RedirectResponse, Response

from ...app.edit.picture_sheet import matched, picture_in, place_pictures, slots_of
from ...app.edit.spool import Spool
from ...app.project_file import MAX_PROJECT_BYTES, MAX_PROJECT_FILES
from ...base.cache import Cache
from ...base.phrases import tr, trn
from ...base.problem import NOWHERE, Problems
from ...graphics.art.opening import MAX_IMAGE_BYTES, open_picture
from ...graphics.picture import Picture
from ..call import Answer, Call
from ..routes import MAX_FORM_BYTES, Routes

routes = Routes()
_GROUPS = {
    "shared": tr("Cover, backs and frieze"),
    "card": tr("Cards"),
    "tile": tr("Tiles"),
    "car": tr("Cars"),
    "icon": tr("Symbols"),
}
# Where the places that the sheet does not show by themselves are listed.
_LISTED_UNDER = {"effect": "card", "top": "car"}


@routes.page("/look/pictures")
def page(call: Call) -> Response:
    slots = [slot for slot in slots_of(call.preview.kit.context) if slot.group in _GROUPS]
    slots = [slot for slot in slots if slot.key != "frieze" or call.preview.kit.context.theme.has_frieze]
    shown = [(slot, call.show(f"slot {slot.id}", picture_in(call.preview, slot))) for slot in slots]
    return call.render(
        "picture_sheet",
        groups={title: [each for each in shown if each[0].group == name] for name, title in _GROUPS.items()},
        standard=sum(slot.is_standard for slot in slots),
        total=len(slots),
        problems=call.tell(
            problem for problem in call.preview.problems if problem not in call.project.problems
        ),
    )


@routes.upload("/look/dropped", MAX_PROJECT_BYTES)
def drop(call: Call) -> Answer:
    spool = Spool()
    files = [(name, spool.keep(data)) for name, data in _files_in(call.upload)]
    call.session.dropped_pictures = sorted(files, key=lambda file: file[0].casefold())
    return {"go": call.link("/look/dropped", tile=call["tile"])}


def _files_in(upload: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    """As actions.js joins them. Of one that is too large, just enough is read for it to be refused."""
    try:
        for name, size in json.loads(upload.readline(MAX_FORM_BYTES))[:MAX_PROJECT_FILES]:
            end = upload.tell() + max(size, 0)
            yield (
                str(name).encode(errors="replace").decode(),
                upload.read(min(max(size, 0), MAX_IMAGE_BYTES + 1)),
            )
            upload.seek(end)
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        raise NOWHERE.refuse(tr("These files could not be read."), tr("Choose fewer at a time.")) from None


@routes.page("/look/dropped")
def review(call: Call) -> Response:
    if not (files := call.session.dropped_pictures):
        return RedirectResponse(call.link("/look/pictures"), 303)
    slots = slots_of(call.preview.kit.context)
    opened = [_opened(call, at) for at in range(len(files))]
    readable = [name if picture else "" for (name, _), (picture, _) in zip(files, opened, strict=True)]
    tile = call["tile"] and f"tile:{call['tile']}"
    rows = [
        (
            name,
            picture and call.show(f"dropped {at}", picture),
            call.tell(problems)[:1],
            tile or (slot and slot.id),
        )
        for at, ((name, _), (picture, problems), slot) in enumerate(
            zip(files, opened, matched(slots, readable), strict=True)
        )
    ]
    menus = {
        title: {slot.id: slot.label for slot in slots if _LISTED_UNDER.get(slot.group, slot.group) == name}
        for name, title in _GROUPS.items()
    }
    return call.render("dropped_pictures", rows=rows, menus=menus, seen=id(files))


def _opened(call: Call, at: int) -> tuple[Picture | None, Problems]:
    cache: Cache = call.folder.cache
    name, contents = call.session.dropped_pictures[at]

    def read() -> tuple[Picture | None, Problems]:
        problems = Problems()
        with problems.gather():
            return open_picture(bytes(contents or b""), name, problems, call.folder, "#B8352B"), problems
        return None, problems

    return cache.get("files", (_opened, at), (name, contents), read)


@routes.change("/look/dropped/apply")
def apply(call: Call) -> Answer:
    files, slots = (
        call.session.dropped_pictures,
        {slot.id: slot for slot in slots_of(call.preview.kit.context)},
    )
    chosen = [
        (call[f"place-{at}"], name, data) for at, (name, data) in enumerate(files) if call[f"place-{at}"]
    ]
    if call["seen"] != str(id(files)) or any(place not in slots for place, _, _ in chosen):
        raise NOWHERE.refuse(
            tr("The project or the file has changed meanwhile."), tr("Look again, and then apply it.")
        )
    with call.session.editing(tr("bringing in pictures")) as change:
        place_pictures(change, [(slots[place], name, data) for place, name, data in chosen])
    call.session.dropped_pictures = []
    say = trn(
        "{count} picture is in the game. Undo takes it out.",
        "{count} pictures are in the game. Undo takes them all out.",
        len(chosen),
    )
    return {"go": call.link("/look/pictures"), "say": say if chosen else tr("Nothing changed.")}
