"""Pieces: every card, tile and car, and the editor for one of them."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

from starlette.responses import Response

from ...app.edit.extras import put_extras
from ...app.edit.outdated_words import Outdated, OutdatedWordsError, settle_or_ask
from ...app.edit.piece_fields import (
    AnyPiece,
    field_value,
    find_piece,
    is_original,
    is_stand_in,
    kind_of,
    own_messages,
    set_piece_field,
    use_in_every_language,
    words_by_language,
    words_value,
)
from ...app.edit.pieces import (
    copy_piece,
    delete_piece,
    invent_piece,
    is_untouched,
    restore_piece,
    standard_pieces,
)
from ...app.edit.settings import game_settings, set_game_setting
from ...base.phrases import SILENCE, Phrase, sentences, tr, trc
from ...base.problem import NOWHERE
from ...i18n.known_languages import languages_of
from ...i18n.language import language
from ...i18n.messages.misleading import gives_another_number, is_unwritten
from ...i18n.messages.piece_words import chosen_words, name_of, standard_text, text_of
from ...kit.games import playing_time
from ...kit.summary import summarise
from ...project.model import Car, Tile
from ...project.piece_entries import BODIES
from ...project.steps.model import MAX_DRAW, MAX_STEPS
from ...wording.findings import left_out
from ..call import Answer, Call
from ..routes import Routes
from ..step_menus import TRAITS, menus_for, row_of, written_from
from .piece_pictures import picture_values

routes = Routes()
_QUICK_GAMES, _CAREFUL_GAMES = 300, 3_000
_EDITS = {
    "name": tr("a piece's name"),
    "text": tr("a piece's text"),
    "count": tr("a piece's count"),
    "does": tr("a piece's steps"),
}
_INVENTIONS = {
    "card": (tr("a new card"), tr("A new card is in the game. Undo takes it out again.")),
    "tile": (tr("a new tile"), tr("A new tile is in the game. Undo takes it out again.")),
    "car": (tr("a new car"), tr("A new car is in the game. Undo takes it out again.")),
}
_BODIES = dict(
    zip(
        BODIES,
        (tr("Torpedo"), tr("Roadster"), tr("Tourer"), tr("Streamliner"), tr("Bullet"), tr("Coupe")),
        strict=True,
    )
)


def _mark(piece: AnyPiece, standard: AnyPiece | None) -> Phrase:
    """How it differs from the standard game."""
    if standard is None or getattr(standard, "is_invented", False):
        return trc("a piece", "new")
    if replace(piece, count=standard.count) != standard:
        return trc("a piece", "changed")
    return tr("usually {number}", number=standard.count) if piece.count != standard.count else SILENCE


def _shown(call: Call, piece: AnyPiece) -> dict[str, object]:
    """A piece as the grid shows it."""
    context, kind = call.preview.kit.context, kind_of(piece)
    standard = standard_pieces(call.folder).get(piece.id)
    return {
        "id": piece.id,
        "kind": kind,
        "count": piece.count,
        "mark": _mark(piece, standard),
        "name": name_of(context.catalog, piece).on_screen,
        "text": "" if isinstance(piece, Car) else str(text_of(context.catalog, context.whole_game, piece)),
        "picture": call.show(f"{kind} {piece.id}", call.preview.front(piece, "side")),
    }


@routes.page("/pieces")
def page(call: Call) -> Response:
    game = call.project.game
    groups: dict[str, Sequence[AnyPiece]] = {"card": game.cards, "tile": game.tiles, "car": game.cars}
    taken = {piece.id.lower() for piece in game.pieces}
    return call.render(
        "pieces",
        groups={kind: [_shown(call, piece) for piece in pieces] for kind, pieces in groups.items()},
        offered=[
            _shown(call, piece) for piece in standard_pieces(call.folder).values() if piece.id not in taken
        ],
        untouched=list(filter(is_untouched, game.pieces)),
        settings=game_settings(game),
        languages=languages_of(call.folder),
    )


@routes.part("/figures/time")
def time(call: Call) -> Response:
    """A quick estimate first, which asks for a careful one."""
    players, careful = call.players, bool(call["careful"])
    minutes = playing_time(call.project, players, _CAREFUL_GAMES if careful else _QUICK_GAMES, call.task)
    return call.render("parts/time", minutes=minutes, players=players, is_final=careful or minutes is None)


@routes.part("/figures/check")
def check(call: Call) -> Response:
    summary = summarise(call.preview)
    return call.render(
        "parts/check",
        summary=summary,
        problems=call.tell(summary.problems),
        left_out=left_out(call.project, call.lang),
    )


@routes.page("/pieces/{id}")
def editor(call: Call) -> Response:
    game, context = call.project.game, call.preview.kit.context
    if call["id"] not in game.counts:
        return call.render("gone")
    piece, catalog = find_piece(game, call["id"]), context.catalog
    before = set(call.preview.problems)
    front = call.preview.front(piece)
    standard = standard_pieces(call.folder).get(piece.id)
    own = {field: bool(chosen_words(catalog, piece, field)) for field in ("name", "text")}
    values: dict[str, object] = {"traits": TRAITS, "bodies": _BODIES, "own": own}
    values |= {"most_steps": MAX_STEPS, "most_drawn": MAX_DRAW}
    if not isinstance(piece, Car):
        values |= {
            "text": words_value(catalog, game, piece, "text"),
            "is_unwritten": is_unwritten,
            "misleads": gives_another_number(catalog, piece),
            "played": str(standard_text(catalog, game, piece)),
            "icons": {span.icon: None for span in standard_text(catalog, game, piece).spans if span.icon},
            "does": field_value(piece, "does"),
            "rows": [row_of(step, piece, game) for step in piece.steps],
            "menus": menus_for(piece, game, {tile.id: str(name_of(catalog, tile)) for tile in game.tiles}),
            "is_end": isinstance(piece, Tile) and piece.is_an_end,
        }
    values |= picture_values(call, piece)
    return call.render(
        "piece",
        piece=piece,
        kind=kind_of(piece),
        title=name_of(catalog, piece).on_screen,
        name=words_value(catalog, game, piece, "name"),
        picture=call.embed(front),
        problems=call.tell(problem for problem in call.preview.problems if problem not in before),
        spoken=catalog.language,
        is_unnamed=not isinstance(piece, Car) and is_stand_in(str(name_of(catalog, piece)), piece),
        apart={
            field: {tag: language(tag).name for tag in words_by_language(call.project, piece, field)}
            for field in own
        },
        originals=[field for field in own if is_original(catalog, piece, field)],
        can_restore=type(standard) is type(piece)
        and (standard != piece or any(own_messages(call.project, piece, field) for field in own)),
        **values,
    )


@routes.change("/pieces/{id}/set/{field}")
def set_field(call: Call) -> Answer:
    field, value = call["field"], call["value"]
    if field == "does":
        value = written_from(call.values)
    is_click = any(button in call.values for button in ("add", "remove", "raise", "reset"))
    topic = None if is_click else f"{call['id']} {field}"
    keep = {words: call[f"old-{words}"] == "keep" for words in ("text", "name") if call[f"old-{words}"]}
    try:
        with call.session.editing(
            _EDITS.get(field, tr("a change to a piece")), None if keep else topic
        ) as change:
            before = change.project()
            now = set_piece_field(change, call["id"], field, value, call.values.get("was"), call.lang)
            settle_or_ask(change, before, call["id"], keep)
    except OutdatedWordsError as doubt:
        return _question(doubt.outdated)
    if not now and field in ("name", "text"):
        game = call.project.game
        now = words_value(call.preview.kit.context.catalog, game, find_piece(game, call["id"]), field)
    return {"now": now} | ({"focus": "name"} if keep.get("name") is False else {})


def _question(outdated: Outdated) -> Answer:
    words, answer = shorten(outdated.words, 120, placeholder="…"), f"old-{outdated.field}"
    if outdated.field == "name":
        ask, keep, drop = (
            tr("The name “{words}” may no longer fit.", words=words),
            tr("Keep the name"),
            tr("Give it a new name"),
        )
    else:
        ask, keep, drop = (
            tr("Your text may no longer be true: “{words}”", words=words),
            tr("Keep my words"),
            tr("Use the new ones"),
        )
    if not outdated.can_stay:
        ask = tr("“{words}” takes its number from the steps, and the new steps have none.", words=words)
    if len(outdated.messages) + outdated.beside > 1:
        ask = sentences(ask, tr("Your answer counts for its translations too."))
    choices = [[drop, {answer: "drop"}], [keep, {answer: "keep"}]]
    return {"ask": ask, "choices": choices if outdated.can_stay else choices[:1]}


@routes.change("/pieces/{id}/everywhere/{field}")
def share_words(call: Call) -> Answer:
    with call.session.editing(tr("a piece's words in every language")) as change:
        use_in_every_language(change, call["id"], call["field"], None if call["reset"] else call.lang)
    return {}


@routes.change("/game/{name}")
def set_setting(call: Call) -> Answer:
    with call.session.editing(tr("a setting of the game"), f"game {call['name']}") as change:
        return {"now": set_game_setting(change, call["name"], call["value"], call.values.get("was"))}


@routes.change("/invent/{kind}")
def invent(call: Call) -> Answer:
    if call["kind"] not in _INVENTIONS:
        raise NOWHERE.refuse(tr("There is no such kind of piece."), tr("Reload the page."))
    label, said = _INVENTIONS[call["kind"]]
    with call.session.editing(label) as change:
        piece_id = invent_piece(change, call["kind"])
    return {"go": call.link(f"/pieces/{piece_id}", new=1), "say": said}


@routes.change("/pieces/{id}/add")
def add(call: Call) -> Answer:
    """An extra, or a standard piece that was deleted."""
    with call.session.editing(tr("adding a piece")) as change:
        standard = standard_pieces(call.folder).get(call["id"])
        if getattr(standard, "is_invented", False):
            put_extras(change, [call["id"]])
        elif call["id"] not in change.project().game.counts:
            restore_piece(change, call["id"])
    name = name_of(call.preview.kit.context.catalog, find_piece(call.project.game, call["id"]))
    return {"say": tr("{piece} is in the game now.", piece=str(name)), "focus": f"count-{call['id']}"}


@routes.change("/pieces/{id}/copy")
def copy(call: Call) -> Answer:
    with call.session.editing(tr("copying a piece")) as change:
        piece_id = copy_piece(change, call["id"])
    return {"go": call.link(f"/pieces/{piece_id}", new=1), "say": tr("This is the copy.")}


@routes.change("/pieces/{id}/delete")
def delete(call: Call) -> Answer:
    with call.session.editing(tr("deleting a piece")) as change:
        delete_piece(change, call["id"])
    return {"go": call.link("/pieces"), "say": tr("Deleted. Undo brings it back.")}


@routes.change("/pieces/{id}/restore")
def restore(call: Call) -> Answer:
    with call.session.editing(tr("putting a standard piece back")) as change:
        restore_piece(change, call["id"])
    return {"say": tr("It is the standard piece again.")}
