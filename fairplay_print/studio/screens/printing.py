"""Print: the printer's settings, the sheets, and the files to download."""

from starlette.responses import Response

from ...app.edit.printer_answers import forget_test, save_feed, save_printer
from ...app.edit.settings import back_offset_of, printer_settings, set_printer_setting
from ...base.phrases import tr
from ...base.problem import NOWHERE
from ...editions.records import owned_if_readable
from ...graphics.contact_sheets import on_contact_sheets
from ...i18n.known_languages import languages_of
from ...kit.parts import KIT
from ...kit.summary import summarise
from ...project.print_choices import Cutter
from ...project.print_options import MAX_SETS, Options
from ..call import Answer, Call
from ..jobs import Job
from ..routes import Routes

routes = Routes()
PARTS = {
    "cards": tr("Cards"),
    "tiles": tr("Tiles"),
    "cars": tr("Cars and die"),
    "aids": tr("Player aids"),
    "rulebook": tr("Rulebook"),
    "booklet": tr("Rules as a booklet"),
    "summary": tr("Rules on one page"),
    "box": tr("Boxes for the pieces"),
}
PAPERS = {
    "a4": "A4",
    "letter": tr("US Letter"),
    "legal": tr("US Legal"),
    "a5": "A5",
    "a3": "A3",
    "tabloid": tr("Tabloid"),
}
CUTTERS = {
    Cutter.NONE: tr("Another one: no guides"),
    Cutter.SILHOUETTE: "Silhouette",
    Cutter.FOUR_MARKS: tr("Silhouette, with four marks"),
    Cutter.CRICUT: "Cricut",
}
EXPORTS = {
    "pdf": tr("PDFs for a print shop"),
    "png": tr("A picture of each piece"),
    "tgc": "The Game Crafter",
    "mpc": "MakePlayingCards",
    "tts": "Tabletop Simulator",
}
PUBLICATIONS = {"expansion": tr("An expansion"), "html": tr("Rules as a web page")}


@routes.page("/")
def page(call: Call) -> Response:
    jobs = [job for name in ("download", f"kit {call.lang}") if (job := call.job(name))]
    languages, settings = languages_of(call.folder), printer_settings(call.folder, call.options)
    others = {tag: name for tag, name in languages if tag != call.lang or tag == settings["second_lang"]}
    response = call.render(
        "print",
        title=call.preview.kit.context.say("game.title"),
        languages=languages,
        settings=settings,
        second_languages={"": tr("No second language"), **others},
        second_lang=call.preview.kit.second_lang,
        parts=PARTS,
        papers=PAPERS,
        exports=EXPORTS,
        publications=PUBLICATIONS,
        cutters=CUTTERS,
        most_sets=MAX_SETS,
        jobs=jobs,
        earlier=[job for job in _downloads(call) if job not in jobs and job.result and job.result.sheets],
        owned=owned_if_readable(call.folder),
    )
    if call.session.warm_up:
        call.session.warm_up.page_is_out.set()
    return response


@routes.part("/print/sheets")
def sheets(call: Call) -> Response:
    if call.session.warm_up:
        call.session.warm_up.wait()
    summary = summarise(call.preview)
    leaves = call.preview.sheets if summary.sheets else []
    cells = list(on_contact_sheets([leaf.front.picture for _, _, leaf in leaves]))
    pictures = dict.fromkeys(cell.contact_sheet for cell in cells)
    return call.render(
        "parts/sheets",
        problems=call.tell(summary.problems),
        sheets=[(PARTS[part], at + 1, cell) for (part, at, _), cell in zip(leaves, cells, strict=True)],
        addresses={picture: call.show(f"sheets {at}", picture) for at, picture in enumerate(pictures)},
    )


@routes.page("/print/test")
def printer_test(call: Call) -> Response:
    settings = printer_settings(call.folder, call.options)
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
    with call.session.editing(tr("how your printer feeds")) as change:
        save_feed(change, came_out_face_up, star_on_printed_side)
    return {"say": tr("Saved. The backs now come in the order that your printer needs.")}


@routes.change("/print/forget-test")
def forget(call: Call) -> Answer:
    with call.session.editing(tr("forgetting the printer's test")) as change:
        forget_test(change)
    return {"say": tr("The test's results are forgotten. Undo brings them back.")}


@routes.change("/print/use-printer")
def use_printer(call: Call) -> Answer:
    with call.session.editing(tr("the printer for reprints")) as change:
        save_printer(change, call.options)
    return {"say": tr("Reprints now use the printer's settings under Print.")}


@routes.change("/print/settings/{name}")
def setting(call: Call) -> Answer:
    name, value = call["name"], call["value"]
    if name == "back_offset":
        value = back_offset_of(call["across"], call["down"])
    # The region's paper is shown, but is in no file.
    was = None if name == "paper" and call.options.paper else call.values.get("was")
    with call.session.editing(tr("a print setting"), f"print {name}") as change:
        return {"now": set_printer_setting(change, name, value, was)}


@routes.change("/print/make")
def make(call: Call) -> Answer:
    # Here, since the first screen would otherwise wait for the exports and their libraries.
    from ...app.downloads import export_download, kit_download, printer_test_download

    project, lang, what = call.project, call.lang, call["what"]
    options = Options(paper=call["paper"]) if call["paper"] in PAPERS else call.options
    if what in EXPORTS | PUBLICATIONS:
        return call.start(
            "download", lambda task: export_download(project, lang, what, task, options.paper), what=what
        )
    if what in ("test", "feed"):
        name = "printer test" if what == "test" else "feed test"
        return call.start(name, lambda _: printer_test_download(project, lang, options), what=what)
    if what not in (*PARTS, KIT):
        raise NOWHERE.refuse(tr("The kit has no such part."), tr("Reload the page."))
    # The steps for a whole kit stay on the page while its box, or another language, is fetched.
    name = f"kit {lang}" if what == KIT else "download"
    return call.start(
        name, lambda task: kit_download(project, lang, what, options, task), what=what, paper=call["paper"]
    )


def _downloads(call: Call) -> list[Job]:
    jobs = dict(call.session.jobs.by_name)
    return [job for name, job in jobs.items() if name == "download" or name.startswith("kit ")]
