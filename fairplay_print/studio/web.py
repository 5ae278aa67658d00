"""What every screen is made with: the request as a `Call`, and routes of four kinds."""

import json
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from ..app.edit.conflicts import ChangedMeanwhileError
from ..app.play.sentences import piece_names
from ..app.preview import Preview
from ..app.project_file import MAX_PROJECT_BYTES
from ..app.tasks import CancelledError, Task
from ..app.translate.languages import usable_language
from ..app.trouble import lines_at
from ..graphics.picture import Picture
from ..i18n.language import ENGLISH
from ..project.cache import lazy
from ..project.files.one_look import one_look
from ..project.loading import Project
from ..project.phrases import plural
from ..project.problem import Problem
from .jobs import Job
from .session import Session, problems_of
from .wording import Told, tell

MAX_FORM_BYTES = 200_000
_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("html")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.globals["plural"] = plural
_ENVIRONMENT.globals["modules"] = sorted(
    path.name for path in Path(__file__).with_name("static").glob("*.js") if not path.name.startswith("play")
)

Answer = dict[str, Any]
"""To a change. `now` is the field's new value, `say` a sentence for the user, and `go` an address."""
H = TypeVar("H", bound=Callable[["Call"], Any])


class Call:
    """One request. `values` has its path's parts, its query and its form, all as text."""

    def __init__(self, request: Request, values: dict[str, str], body: bytes) -> None:
        self.request, self.values, self.body = request, values, body
        self.session: Session = request.app.state.session
        self.folder = self.session.workspace.folder
        self.task = Task()
        # Before anything is read, so that a change meanwhile makes the page ask again.
        self.jobs_ended = self.session.jobs.ended
        self.revision = self.session.workspace.revision()

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    def number(self, name: str, default: int) -> int:
        return (
            int(self[name])
            if self[name].isascii() and self[name].isdigit() and len(self[name]) < 10
            else default
        )

    @lazy
    def project(self) -> Project:
        return self.session.workspace.valid_project()

    @lazy
    def lang(self) -> str:
        return usable_language(self.folder, self["lang"])

    @lazy
    def preview(self) -> Preview:
        return Preview(self.project, self.lang, task=self.task)

    def link(self, path: str, **query: object) -> str:
        """An address that keeps the language."""
        values = {"lang": self.lang if self.lang != ENGLISH else "", **query}
        given = urlencode({name: value for name, value in values.items() if value not in ("", None)})
        return quote(path) + "?" * bool(given) + given

    def show(self, place: str, picture: Picture) -> str:
        """The address of a picture of the preview. Its digest knows a font by its name only."""
        fonts = hash(self.preview.kit.context.setter.fonts.own_files)
        return self.session.show(f"{self.lang} {place}", picture, fonts)

    def tell(self, problems: Iterable[Problem]) -> list[Told]:
        if not (listed := list(problems)):
            return []
        project = self.session.workspace.project()
        here = (f"{self.request.url.path}?lang={self.lang}", f"/words?lang={self.lang}&key={self['key']}")
        told = tell(listed, piece_names(project), self.lang)
        return [replace(each, link="") if each.link in here else each for each in told]

    def start(self, name: str, work: Callable[[Task], object], **about: str) -> Answer:
        """Begins a job. A page finds it under its name, and sees whether it is still of this project."""
        return {"job": self.session.jobs.start(name, self.revision, {"lang": self.lang, **about}, work).id}

    def job(self, name: str) -> Job | None:
        """The one of that name, if it is of the project as it stands, and in this language."""
        job = self.session.jobs.by_name.get(name)
        return job if job and (job.revision, job.about["lang"]) == (self.revision, self.lang) else None

    def render(self, template: str, /, **values: Any) -> Response:
        html = _ENVIRONMENT.get_template(f"{template}.html").render(call=self, link=self.link, **values)
        return HTMLResponse(html.encode(errors="replace"))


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
            self.append(Route(path, _endpoint(lambda call: run(handler, call), limit), methods=[method]))
            return handler

        return decorate


def download(name: str, data: bytes) -> Response:
    kind = "application/pdf" if name.endswith(".pdf") else "application/octet-stream"
    return Response(data, 200, {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}, kind)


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
        return JSONResponse(handler(call) or {})
    except ChangedMeanwhileError as conflict:
        return JSONResponse({"conflict": conflict.now})
    except Exception as fault:
        told = call.tell(problems_of(fault))[:3]
        return JSONResponse({"refusal": " ".join(f"{each.message} {each.hint}".strip() for each in told)})
