"""Routes of four kinds, and what each does with a fault."""

import json
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar
from urllib.parse import quote, unquote

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Match, Route

from ..app.edit.conflicts import ChangedMeanwhileError
from ..app.project_file import MAX_PROJECT_BYTES
from ..app.tasks import CancelledError
from ..app.trouble import lines_at
from ..project.files.one_look import one_look
from .call import Answer, Call
from .session import problems_of

MAX_FORM_BYTES = 200_000
H = TypeVar("H", bound=Callable[[Call], Any])


class Routes(list[Route]):
    """Decorators for a screen's functions. Each runs on a worker thread, and takes a `Call`."""

    def page(self, path: str) -> Callable[[H], H]:
        """A whole page or a file. If the project cannot be read, a page says where."""
        return self._add(path, "GET", _page, 0)

    def part(self, path: str) -> Callable[[H], H]:
        """Slow figures, which a page asks for once it shows."""
        return self._add(path, "GET", _part, 0)

    def change(self, path: str) -> Callable[[H], H]:
        """Takes a JSON object of texts, and gives an `Answer`. A refusal is an answer too."""
        return self._add(path, "POST", _change, MAX_FORM_BYTES)

    def upload(self, path: str) -> Callable[[H], H]:
        """As `change`, for a file: its bytes are the `body`, and its name is under "file"."""
        return self._add(path, "POST", _change, MAX_PROJECT_BYTES)

    def _add(
        self, path: str, method: str, run: Callable[[Any, Call], Response], limit: int
    ) -> Callable[[H], H]:
        def decorate(handler: H) -> H:
            self.append(_Route(path, method, partial(run, handler), limit))
            return handler

        return decorate


def download(name: str, data: bytes) -> Response:
    kind = "application/pdf" if name.endswith(".pdf") else "application/octet-stream"
    return Response(data, 200, {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}, kind)


class _Route(Route):
    def __init__(self, path: str, method: str, run: Callable[[Call], Response], limit: int) -> None:
        super().__init__(path, _endpoint(run, limit), methods=[method])
        self.run = run


def _endpoint(run: Callable[[Call], Response], limit: int) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        body, size = bytearray(), 0
        try:
            async for chunk in request.stream():
                # The rest is read and dropped, or a browser would not wait for the answer.
                if (size := size + len(chunk)) <= limit:
                    body += chunk
        except ClientDisconnect:
            return Response(status_code=400)
        if size > limit:
            return JSONResponse({"refusal": f"This is over {limit / 1e6:g} MB. Make it smaller."})
        form = _form(body) if limit == MAX_FORM_BYTES else {}
        values = {**request.query_params, **form, **request.path_params}
        return await run_in_threadpool(lambda: run(Call(request, values, bytes(body))))

    return endpoint


def _form(body: bytearray) -> dict[str, str]:
    try:
        form = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    pairs = form.items() if isinstance(form, dict) else ()
    return {name: text.encode(errors="replace").decode() for name, text in pairs if isinstance(text, str)}


def _page(handler: Callable[[Call], Response], call: Call) -> Response:
    try:
        with one_look():
            return handler(call)
    except Exception as fault:
        problems = problems_of(fault)
        return call.render(
            "trouble", troubles=[(each, lines_at(call.folder, each)) for each in problems[:20]]
        )


def _part(handler: Callable[[Call], Response], call: Call) -> Response:
    call.task = call.session.side_task()
    try:
        with one_look():
            return handler(call)
    except CancelledError:
        return Response(status_code=204)
    except Exception as fault:
        return call.render("parts/problems", problems=call.tell(problems_of(fault)))


def _change(handler: Callable[[Call], Answer | None], call: Call) -> Response:
    try:
        answer = handler(call) or {}
    except ChangedMeanwhileError as conflict:
        answer = {"conflict": conflict.now}
    except Exception as fault:
        told = call.tell(problems_of(fault))[:3]
        answer = {"refusal": " ".join(f"{each.message} {each.hint}".strip() for each in told)}
    if page := _page_to_show(call.request):
        answer["page"] = page
    return JSONResponse(answer)


def _page_to_show(change: Request) -> str | None:
    """The one that the header Then-Show names, which saves each typed letter a second request."""
    path, _, query = change.headers.get("then-show", "").partition("?")
    scope = {**change.scope, "method": "GET", "path": unquote(path), "query_string": query.encode("latin-1")}
    for route in change.app.routes if path else ():
        match, found = route.matches(scope | {"path_params": {}})
        if match is Match.FULL and isinstance(route, _Route):
            request = Request(scope | found)
            response = route.run(Call(request, {**request.query_params, **request.path_params}, b""))
            return bytes(response.body).decode() if isinstance(response, HTMLResponse) else None
    return None
