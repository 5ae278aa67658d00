"""Print: the printer's settings, the sheets, and the files to download."""

from starlette.responses import Response

from ...app.build.parts import IN_THE_KIT
from ...app.build.summary import summarise
from ...app.edit.printer_answers import forget_test, save_feed
from ...app.edit.settings import back_offset_of, printer_settings, set_printer_setting
from ...app.reprint.editions import Edition
from ...app.reprint.records import owned_edition
from ...app.translate.languages import languages_of
from ...graphics.contact_sheets import on_contact_sheets
from ...press.sheets import Leaf
from ...project.problem import NOWHERE, Problems
from ..call import Answer, Call
from ..jobs import Job
from ..routes import Routes

routes = Routes()
PARTS = {
    "cards": "Cards",
    "tiles": "Tiles",
    "cars": "Cars and die",
    "aids": "Player aids",
    "rulebook": "Rulebook",
    "booklet": "Rules as a booklet",
    "box": "Boxes for the pieces",
}
EXPORTS = {
    "pdf": "PDFs for a print shop",
    "png": "A picture of each piece",
    "tgc": "The Game Crafter",
    "mpc": "MakePlayingCards",
    "tts": "Tabletop Simulator",
}


@routes.page("/")
def page(call: Call) -> Response:
    jobs = [job for name in ("download", f"kit {call.lang}") if (job := call.job(name))]
    return call.render(
        "print",
        title=call.preview.kit.context.say("game.title"),
        languages=languages_of(call.folder),
        settings=printer_settings(call.folder),
        parts=PARTS,
        exports=EXPORTS,
        jobs=jobs,
        earlier=[job for job in _downloads(call) if job not in jobs and job.result and job.result.sheets],
        owned=_owned(call),
    )


@routes.part("/print/sheets")
def sheets(call: Call) -> Response:
    if call.session.warm_up:
        call.session.warm_up.wait()
    summary = summarise(call.preview)
    leaves = _numbered_leaves(call) if summary.sheets else []
    cells = list(on_contact_sheets([leaf.front.picture for _, _, leaf in leaves]))
    pictures = dict.fromkeys(cell.contact_sheet for cell in cells)
    return call.render(
        "parts/sheets",
        problems=call.tell(summary.problems),
        sheets=[(PARTS[part], at + 1, cell) for (part, at, _), cell in zip(leaves, cells, strict=True)],
        addresses={picture: call.show(f"sheets {at}", picture) for at, picture in enumerate(pictures)},
    )


@routes.page("/print/sheets/{number}")
def sheet(call: Call) -> Response:
    leaves = _numbered_leaves(call)
    number = min(max(call.number("number", 1), 1), len(leaves))
    part, at, leaf = leaves[number - 1]
    sides = {"Front": leaf.front, "Back": leaf.back}
    job = call.job("sheet")
    return call.render(
        "sheet",
        title=PARTS[part],
        number=number,
        total=len(leaves),
        place=(at + 1, sum(each == part for each, _, _ in leaves)),
        pictures={
            name: call.show(f"{part} {at} {name}", side.picture) for name, side in sides.items() if side
        },
        job=job if job and job.about["number"] == str(number) else None,
    )


@routes.change("/print/sheets/{number}/make")
def make_sheet(call: Call) -> Answer:
    from ...app.build.downloads import sheet_download  # Late, for the reason given in `make`.

    project, lang, leaves, number = call.project, call.lang, _numbered_leaves(call), call.number("number", 0)
    if call["seen"] != call.revision or not 1 <= number <= len(leaves):
        raise NOWHERE.refuse("The sheets have changed meanwhile.", "Look again.")
    part, at, _ = leaves[number - 1]
    return call.start(
        "sheet", lambda task: sheet_download(project, lang, part, at, task), what=part, number=str(number)
    )


@routes.page("/print/test")
def printer_test(call: Call) -> Response:
    settings = printer_settings(call.folder)
    across, down = settings["back_offset"].split(",")
    return call.render(
        "printer_test",
        settings=settings,
        across=across,
        down=down,
        job=call.job("printer test"),
        feed_test=call.job("feed test"),
    )


@routes.change("/print/feed")
def feed(call: Call) -> Answer:
    came_out_face_up = call["came"] == "up" if call["came"] else None
    star_on_printed_side = call["star"] == "same" if call["star"] else None
    with call.session.editing("how your printer feeds") as change:
        save_feed(change, came_out_face_up, star_on_printed_side)
    return {"say": "Saved. The backs now come in the order that your printer needs."}


@routes.change("/print/forget-test")
def forget(call: Call) -> Answer:
    with call.session.editing("forgetting the printer's test") as change:
        forget_test(change)
    return {"say": "The test's results are forgotten. Undo brings them back."}


@routes.change("/print/settings/{name}")
def setting(call: Call) -> Answer:
    name, value = call["name"], call["value"]
    if name == "back_offset":
        value = back_offset_of(call["across"], call["down"])
    with call.session.editing("a print setting", f"print {name}") as change:
        return {"now": set_printer_setting(change, name, value, call.values.get("was"))}


@routes.change("/print/make")
def make(call: Call) -> Answer:
    # Here, since the first screen would otherwise wait for the exports and their libraries.
    from ...app.build.downloads import export_download, kit_download, printer_test_download

    project, lang, what = call.project, call.lang, call["what"]
    if what in EXPORTS:
        return call.start("download", lambda task: export_download(project, lang, what, task), what=what)
    if what in ("test", "feed"):
        name = "printer test" if what == "test" else "feed test"
        return call.start(name, lambda _: printer_test_download(project, lang), what=what)
    if what not in (*PARTS, "kit"):
        raise NOWHERE.refuse("The kit has no such part.", "Reload the page.")
    # The steps for a whole kit stay on the page while its box, or another language, is fetched.
    name = f"kit {lang}" if what == "kit" else "download"
    return call.start(name, lambda task: kit_download(project, lang, what, task), what=what)


def _downloads(call: Call) -> list[Job]:
    jobs = dict(call.session.jobs.by_name)
    return [job for name, job in jobs.items() if name == "download" or name.startswith("kit ")]


def _owned(call: Call) -> Edition | None:
    with Problems().gather():  # My box tells what is wrong with the record.
        return owned_edition(call.folder)
    return None


def _numbered_leaves(call: Call) -> list[tuple[str, int, Leaf]]:
    """Each with its part, and its place there, by which the paper's margin counts it."""
    parts = call.preview.parts
    leaves = [(name, at, leaf) for name in IN_THE_KIT for at, leaf in enumerate(parts.part(name).leaves)]
    if not leaves:
        raise call.preview.problems.refusal()
    return leaves
