"""The studio as an ASGI application."""

from starlette.applications import Starlette
from starlette.routing import Route
from starlette.types import ASGIApp

from .screens import balance, box, common, importing, look, pieces, play, printing, words
from .security import Guard
from .session import Session

ROUTES: list[Route] = [
    route
    for screen in (common, printing, pieces, balance, look, words, box, importing, play)
    for route in screen.routes
]


def application(session: Session, token: str, port: int) -> ASGIApp:
    app = Starlette(routes=ROUTES)
    app.state.session = session
    return Guard(app, token, port)
