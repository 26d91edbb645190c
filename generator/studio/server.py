"""Serves the studio on this computer alone, to the one browser that has its secret address."""

import asyncio
import errno
import secrets
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType

import uvicorn
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Router
from starlette.types import Receive, Scope, Send

from generator.files.errors import ScorepadError
from generator.files.message_words import system_reason
from generator.studio.routes import STOPPING, Studio
from generator.studio.stored_state import changing_stored_state, read_stored_state

_THIS_COMPUTER = "127.0.0.1"
_TOKEN_BYTES = 16
"""These make the 32 hexadecimal digits that the stored state holds."""
_REFUSAL = "Refused. Open the address that scorepad studio printed, exactly as it stands."
_RESPONSE_HEADERS = [
    ("Cache-Control", "no-store"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "SAMEORIGIN"),
]


class Server:
    """Listens on a local port, and passes on only the requests that come from the studio's page."""

    def __init__(self, path: Path | None, port: int) -> None:
        """Start listening on `port`, or on any if it is 0. `path` is the file to open first."""
        with changing_stored_state() as state:
            self.socket = _listen(chosen_port=port, last_port=state.port)
            _, state.port = self.socket.getsockname()
            if not state.token:
                state.token = secrets.token_hex(_TOKEN_BYTES)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.host = f"{_THIS_COMPUTER}:{state.port}"
        self.token = state.token
        self.address = f"http://{self.host}/{self.token}/"
        self.studio = Studio(path)
        self.router = Router([Mount(f"/{self.token}", routes=self.studio.routes())])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer one request, as an ASGI application does."""
        if not self._is_from_our_page(scope):
            await PlainTextResponse(_REFUSAL, status_code=403)(scope, receive, send)
            return
        try:
            await self.router(scope, receive, send)
        except asyncio.CancelledError:
            # A second Ctrl-C gives up on a request. uvicorn would print that as a bug. It raises
            # RuntimeError if an answer has been begun.
            with suppress(RuntimeError):
                await PlainTextResponse(STOPPING, status_code=503)(scope, receive, send)

    def run(self) -> list[str]:
        """Serve until Ctrl-C, and return the names of the files whose changes were not saved."""
        config = uvicorn.Config(
            self, lifespan="off", ws="none", log_level="error", headers=_RESPONSE_HEADERS
        )
        # Unless it is stopped, a long analysis or build would be waited for.
        server = _UvicornWithExitHook(config, on_exit=self.studio.stop_long_jobs)
        with suppress(KeyboardInterrupt):
            server.run([self.socket])
        # Python now waits for the threads, one of which may be putting files in place.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return list(read_stored_state().drafts)

    def _is_from_our_page(self, scope: Scope) -> bool:
        """Tell whether a request has the secret token and our host, and no other site sent it."""
        headers = Headers(scope=scope)
        token, _, _ = scope["path"][1:].partition("/")
        return (
            secrets.compare_digest(token.encode(errors="replace"), self.token.encode())
            and headers.get("host") == self.host
            and headers.get("origin") in (None, f"http://{self.host}")
            and headers.get("sec-fetch-site") in (None, "none", "same-origin")
        )


class _UvicornWithExitHook(uvicorn.Server):
    """Calls a function as soon as it is told to exit, before it waits for running requests."""

    def __init__(self, config: uvicorn.Config, on_exit: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_exit = on_exit

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._on_exit()
        super().handle_exit(sig, frame)


def _listen(chosen_port: int, last_port: int) -> socket.socket:
    """Listen on the chosen port. If that is 0, try the last run's port, and then any free one."""
    with suppress(OSError):
        return socket.create_server((_THIS_COMPUTER, chosen_port or last_port))
    try:
        return socket.create_server((_THIS_COMPUTER, chosen_port))
    except OSError as error:
        # Python adds the address to the reason, in parentheses.
        cause, _, _ = system_reason(error).partition(" (")
        if error.errno == errno.EADDRINUSE:  # Windows words this for programmers
            cause = "it is in use"
        raise ScorepadError(
            f"Cannot listen on port {chosen_port}: {cause}. Name another, or leave out --port."
        ) from None
