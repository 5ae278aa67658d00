"""The studio as an ASGI application."""

from importlib import import_module

from starlette.applications import Starlette
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from .session import Session

# The studio opens on Print, which need not wait until the other screens are imported.
_FIRST_SCREENS = ("recovery", "common", "printing")
_SCREENS = (
    *_FIRST_SCREENS,
    "sheet",
    "pieces",
    "piece_pictures",
    "balance",
    "look",
    "picture_sheet",
    "renaming",
    "words",
    "checking",
    "box",
    "chosen_pieces",
    "project_file",
    "drafts",
    "importing",
    "play",
)


def routes_of(screens: tuple[str, ...] = _SCREENS) -> list[Route]:
    return [route for name in screens for route in import_module(f".screens.{name}", __package__).routes]


def application(session: Session) -> ASGIApp:
    app = Starlette(routes=routes_of(_FIRST_SCREENS))
    app.state.session = session
    router, not_found = app.router, app.router.default

    async def add_the_rest(scope: Scope, receive: Receive, send: Send) -> None:
        router.routes, router.default = list(routes_of()), not_found
        await router(scope, receive, send)

    router.default = add_the_rest
    return app
