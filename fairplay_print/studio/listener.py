"""The studio's address. It is taken before the rest is imported, so that the browser starts meanwhile."""

import select
import socket
import sys
from secrets import token_urlsafe

from ..base.phrases import terminal
from ..base.problem import NOWHERE

HOST = "127.0.0.1"


class Listener:
    """A browser that opens `address` waits until a server answers."""

    def __init__(self, port: int = 0) -> None:
        # With the protocol named, asyncio sends small answers at once.
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if sys.platform != "win32":  # There, it would let another program take the port.
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            self.socket.bind((HOST, port))
        except OSError as error:
            self.socket.close()
            raise NOWHERE.refuse(
                terminal("Port {port} cannot be used: {reason}.", port=port, reason=error.strerror),
                terminal("Leave out --port, and a free one is taken."),
            ) from None
        self.socket.listen(128)
        self.port, self.token = self.socket.getsockname()[1], token_urlsafe(24)
        self.address = f"http://{HOST}:{self.port}/?token={self.token}"

    @property
    def has_caller(self) -> bool:
        return bool(select.select([self.socket], [], [], 0)[0])
