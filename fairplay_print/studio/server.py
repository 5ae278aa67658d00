"""Serving the studio on this computer only."""

import socket
import sys
from contextlib import suppress
from secrets import token_urlsafe
from threading import Thread
from types import FrameType

import uvicorn

from ..app.preview import Preview
from ..app.workspace import Workspace
from ..project.problem import NOWHERE, ProblemError
from .application import application
from .security import HOST
from .session import Session


class StudioServer(uvicorn.Server):
    """It listens as soon as it is made, so `address` can be opened before `serve_until_stopped`."""

    def __init__(self, workspace: Workspace, port: int = 0) -> None:
        # With the protocol named, asyncio sends small answers at once.
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if sys.platform != "win32":  # There, it would let another program take the port.
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            self._socket.bind((HOST, port))
        except OSError as error:
            self._socket.close()
            raise NOWHERE.refuse(
                f"Port {port} cannot be used: {error.strerror}.", "Leave out --port, and a free one is taken."
            ) from None
        self._socket.listen(128)
        self.port, self.token = self._socket.getsockname()[1], token_urlsafe(24)
        self.address = f"http://{HOST}:{self.port}/?token={self.token}"
        self.session = Session(workspace)
        super().__init__(
            uvicorn.Config(
                application(self.session, self.token, self.port),
                loop="asyncio",
                http="h11",
                ws="none",
                lifespan="off",
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=3,
            )
        )

    def warm_up(self) -> None:
        """Draws and plays while the browser starts. What is wrong is for the first page to tell."""

        def prepare() -> None:
            with suppress(ProblemError):
                kit = Preview(self.session.workspace.valid_project()).kit
                _ = kit.pieces, kit.minutes

        self.session.warming_up = Thread(target=prepare, daemon=True)
        self.session.warming_up.start()

    def serve_until_stopped(self) -> None:
        self.run([self._socket])

    def stop(self) -> None:
        """Open pages are told so."""
        self.session.stopping = self.should_exit = True
        self.session.jobs.cancel_all()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.force_exit = self.should_exit
        self.stop()
