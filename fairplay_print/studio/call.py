"""One request, with all that a screen needs to answer it."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import IO, Any
from urllib.parse import quote, urlencode

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from ..app.edit.pictures import picture_users
from ..app.kept_files import last_backup
from ..app.piece_names import piece_names
from ..app.simulate.seats import seats
from ..base.cache import lazy
from ..base.phrases import sentences, speaking
from ..base.platform import IN_BROWSER
from ..base.problem import Problem, ProblemError, Problems
from ..base.tasks import Task
from ..graphics.art.svg_links import data_address
from ..graphics.picture import Picture
from ..i18n.known_languages import usable_language
from ..i18n.language import ENGLISH, language
from ..kit.preview import Preview, svg_of
from ..project.loading import Project
from ..project.print_options import Options, saved_options
from ..wording.catalogues import Catalogue, TranslatedVoice
from ..wording.printing_steps import PrintingStep, PrintingSteps
from .jobs import Job
from .region import usual_paper
from .session import Session
from .templating import TEMPLATES
from .voice import StudioVoice, Told

Answer = dict[str, Any]
"""To a change. `now` is the field's new value, `say` a phrase for the user, and `go` an address."""
# Users' words cannot match, since their < is escaped.
_LINKS = re.compile(r'<a (?:[^>]* )?href="(?=/)')


class Call:
    """One request. `values` has its path's parts, its query and its form, all as text."""

    def __init__(self, request: Request, values: dict[str, str], upload: IO[bytes]) -> None:
        self.request, self.values, self.upload = request, values, upload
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
    def body(self) -> bytes:
        """All of the `upload`."""
        return self.upload.read()

    @lazy
    def project(self) -> Project:
        return self.session.workspace.valid_project()

    @lazy
    def lang(self) -> str:
        return usable_language(self.folder, self["lang"])

    @property
    def players(self) -> int:
        """As chosen on Balance, while the game is for so many."""
        game, chosen = self.project.game, self.session.choices.get(self.request, "players")
        allowed = map(str, range(game.min_players, game.max_players + 1))
        return int(chosen) if chosen in allowed else seats(game)

    @lazy
    def options(self) -> Options:
        """For a new kit: the paper of the browser's region, until one is chosen."""
        is_chosen = saved_options(self.folder, Problems()).paper
        return Options(
            paper=None if is_chosen else usual_paper(self.request.headers.get("accept-language", ""))
        )

    @lazy
    def preview(self) -> Preview:
        return Preview(self.project, self.lang, self.options, task=self.task)

    def link(self, path: str, **query: object) -> str:
        """An address that keeps the language."""
        values = {"lang": self.lang if self.lang != ENGLISH else "", **query}
        given = urlencode({name: value for name, value in values.items() if value not in ("", None)})
        return quote(path) + "?" * bool(given) + given

    def show(self, place: str, picture: Picture) -> str:
        """The address of a picture of the preview. Its digest knows a font by its name only."""
        fonts = hash(self.preview.kit.context.setter.fonts.own_files)
        return self.session.show(f"{self.lang} {place}", picture, fonts)

    def embed(self, picture: Picture) -> str:
        """As `show`, for one that changes at every letter: it comes inside the page."""
        return data_address("svg+xml", svg_of(self.folder, picture).encode())

    @lazy
    def catalogue(self) -> Catalogue:
        return self.session.choices.catalogue(self.request)

    @property
    def voice(self) -> StudioVoice:
        return StudioVoice(self.catalogue, lambda: self._pieces[0])

    @property
    def last_backup(self) -> str:
        """The day, in words. Empty if there has been none."""
        return self.in_words(day) if (day := last_backup(self.folder)) else ""

    def in_words(self, day: date) -> str:
        from babel.dates import format_date

        return format_date(day, "long", language(self.catalogue.tag).cldr)

    @lazy
    def _pieces(self) -> tuple[dict[str, str], dict[str, str]]:
        """Their names by id, and their ids by picture. None, if the folder has gone."""
        with suppress(ProblemError):
            project = self.session.workspace.project()
            return piece_names(project, self.lang), picture_users(project)
        return {}, {}

    def tell(self, problems: Iterable[Problem]) -> list[Told]:
        """Errors first, and with no link to where the user is."""
        told: dict[tuple[str, str], Told] = {}
        for problem in sorted(problems, key=lambda problem: problem.severity):
            here = f"{self.request.url.path}?lang={self.lang}", f"/words?lang={self.lang}&key={self['key']}"
            each = self.voice.tell(problem, self.lang, self._pieces[1])
            words = self.voice.say(sentences(each.cause, each.remedy))
            told.setdefault((words, each.link), replace(each, link="") if each.link in here else each)
        return list(told.values())

    def printing_steps(self, job: Job) -> list[PrintingStep]:
        """For what that job has made."""
        steps, made = PrintingSteps(self.project, self.catalogue.tag), job.result
        if job.about["what"] == "feed":
            return steps.of_feed_test()
        return steps.of(made.printout, made.among_others) if made.printout else []

    def answer(self, answer: Answer) -> Response:
        """As JSON, with its phrases in words."""
        return Response(json.dumps(answer, default=self.voice.say), media_type="application/json")

    def start(self, name: str, work: Callable[[Task], object], **about: str) -> Answer:
        """Begins a job. A page finds it under its name, and sees whether it is still of this project."""
        voice = TranslatedVoice(self.catalogue)

        def spoken(task: Task) -> object:
            with speaking(voice):  # For a file with words of ours in it.
                return work(task)

        return {"job": self.session.jobs.start(name, self.revision, {"lang": self.lang, **about}, spoken).id}

    def job(self, name: str) -> Job | None:
        """The one of that name, if it is of the project as it stands, and in this language."""
        job = self.session.jobs.by_name.get(name)
        return job if job and (job.revision, job.about["lang"]) == (self.revision, self.lang) else None

    def render(self, template: str, /, **values: Any) -> Response:
        html = TEMPLATES.get_template(f"{template}.html").render(call=self, link=self.link, **values)
        if IN_BROWSER:  # A static host has one page, so a screen's address follows its #.
            html = _LINKS.sub(r"\g<0>#", html)
        return HTMLResponse(html.encode(errors="replace"))
