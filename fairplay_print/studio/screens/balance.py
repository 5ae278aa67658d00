"""Balance: what the changes do to the game, and counts for a wanted time."""

from starlette.responses import Response

from ...app.balance.overview import Overview, answers_for, overviews
from ...app.balance.tune import apply_offer, find_offers
from ...app.piece_names import piece_names
from ...app.versions import (
    delete_version,
    go_back,
    keep_version,
    project_of,
    unreadable_versions,
    version_by_id,
    versions_of,
)
from ...base.phrases import SILENCE, Phrase, listed, sentences, tr, trn
from ...base.problem import NOWHERE
from ...base.subjects import SettingName
from ...layout.printed_text import printed_words
from ...project.files.nodes import Node
from ...project.model import Car
from ...wording.editions import count_change
from ...wording.findings import left_out, shifts_in
from ...wording.questions import answers
from ...wording.tuning import TuningWords
from ..call import Answer, Call
from ..routes import Routes

routes = Routes()
_MOST_MINUTES, _MOST_COMPARED = 600, 3


@routes.page("/balance")
def page(call: Call) -> Response:
    game, job, names = call.project.game, call.job("balance"), piece_names(call.project, call.lang)
    job = job if job and job.about["players"] == str(call.players) else None
    compared = call.job("versions")
    asked, tuning = call.session.jobs.by_name.get("tune"), call.job("tune")
    charts = job.result.charts if job and job.result else []
    return call.render(
        "balance",
        job=job,
        usual=call.players,
        answers=answers,
        versions=(versions := versions_of(call.folder)),
        unreadable=call.tell(unreadable_versions(call.folder, versions)),
        compared=compared,
        charts=[
            (call.show(f"chart {at}", chart), ", ".join(printed_words(chart.items)), chart)
            for at, chart in enumerate(charts)
        ],
        tuning=tuning,
        tuning_words=TuningWords(call.project, tuning.result, call.lang)
        if tuning and tuning.result
        else None,
        shifts=shifts_in(job.result.findings, job.result.names) if job and job.result else [],
        left_out=left_out(call.project, call.lang),
        changes=_changes(job.result) if job and job.result else None,
        asked=asked.about if asked else {"minutes": "30", "keep": ""},
        tables={
            str(count): trn("{count} player", "{count} players", count)
            for count in range(game.min_players, game.max_players + 1)
        },
        pieces={
            piece.id: names.get(piece.id, piece.id)
            for piece in game.pieces
            if piece.count and not isinstance(piece, Car)
        },
    )


@routes.change("/balance/players")
def choose_players(call: Call) -> Answer:
    call.session.choices.set("players", str(call.number("players", call.players)))
    return {"now": str(call.players)}


@routes.change("/balance/compare")
def compare(call: Call) -> Answer:
    project, lang, players = call.project, call.lang, call.players
    return call.start("balance", lambda task: overviews(project, task, lang, players), players=str(players))


@routes.change("/balance/versions/keep")
def keep(call: Call) -> Answer:
    with call.session.editing(tr("keeping a version")) as change:
        keep_version(change, call["name"])
    return {"say": tr("This version is kept.")}


@routes.change("/balance/versions/compare")
def compare_versions(call: Call) -> Answer:
    ids, lang, players = [each for each in call["versions"].split(",") if each], call.lang, call.players
    if not 2 <= len(ids) <= _MOST_COMPARED:
        raise NOWHERE.refuse(tr("Two or three can be compared."), tr("Tick the ones that you want."))
    chosen = [None if each == "now" else version_by_id(call.folder, each) for each in reversed(ids)]
    decks = [project_of(call.folder, each) if each else call.project for each in chosen]
    names = "\n".join(each.name if each else "" for each in chosen)
    return call.start(
        "versions", lambda task: answers_for(decks, task, lang, players), ids=",".join(ids), names=names
    )


@routes.change("/balance/versions/{id}/open")
def open_version(call: Call) -> Answer:
    with call.session.editing(tr("going back to a version")) as change:
        version = version_by_id(call.folder, call["id"])
        name = call.voice.say(tr("Before going back to {name}", name=version.name))
        was_kept = go_back(change, version, name)
    done = tr("Your game is now as it was in {name}.", name=version.name)
    return {"say": sentences(done, tr("What you had is kept as a version too.") if was_kept else SILENCE)}


@routes.change("/balance/versions/{id}/delete")
def delete(call: Call) -> Answer:
    with call.session.editing(tr("deleting a version")) as change:
        delete_version(change, version_by_id(call.folder, call["id"]))
    return {"say": tr("Deleted. Undo brings it back.")}


@routes.change("/balance/tune")
def tune(call: Call) -> Answer:
    project, keep = call.project, [piece for piece in call["keep"].split(",") if piece]
    minutes = Node(call["minutes"], NOWHERE, "minutes").number(1, _MOST_MINUTES)
    players = call.number("players", call.players)
    call.session.choices.set("players", str(players))
    return call.start(
        "tune",
        lambda task: find_offers(project, task, minutes=minutes, players=players, keep=keep),
        minutes=call["minutes"],
        players=str(players),
        keep=call["keep"],
    )


@routes.change("/balance/apply/{job}/{number}")
def apply(call: Call) -> Answer:
    job = call.job("tune")
    if not (job and job.result and job.id == call["job"]):
        raise NOWHERE.refuse(tr("The game has changed since these answers were found."), tr("Ask again."))
    offer = job.result.pick(call.number("number", 1))
    with call.session.recording(tr("the new counts")) as keep:
        if saved := apply_offer(call.project, offer):
            keep(saved.record)
    return {
        "say": tr("The counts are changed. Undo brings the old ones back.")
        if saved
        else tr("Nothing has changed.")
    }


def _changes(found: Overview) -> Phrase:
    named = ((found.names.get(name) or SettingName(name), pair) for name, pair in found.changes.items())
    return listed((count_change(name, *pair) for name, pair in named), most=20)
