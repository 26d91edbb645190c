"""Listening on this computer alone, for the one browser that has the address."""

import secrets
import socket
from contextlib import suppress
from pathlib import Path
from types import FrameType

import uvicorn
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Router
from starlette.types import Receive, Scope, Send

from generator.files.errors import ScorepadError, reason
from generator.studio.routes import Studio
from generator.studio.stored_state import recall, remembering

_REFUSAL = "Refused. Open the address that scorepad studio printed, exactly as it stands."
_HEADERS = [
    ("Cache-Control", "no-store"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "SAMEORIGIN"),
]


def _listening(chosen: int, last: int) -> socket.socket:
    with suppress(OSError):
        return socket.create_server(("127.0.0.1", chosen or last))
    try:
        return socket.create_server(("127.0.0.1", chosen))
    except OSError as error:
        cause = reason(error).partition(" (")[0]
        raise ScorepadError(
            f"Cannot listen on port {chosen}: {cause}. Name another, or leave out --port."
        ) from None


class Server:
    def __init__(self, path: Path | None, port: int) -> None:
        with remembering() as memory:
            self.socket = _listening(port, memory.port)
            memory.port = self.socket.getsockname()[1]
            memory.token = memory.token or secrets.token_hex(16)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.host, self.token = f"127.0.0.1:{memory.port}", memory.token
        self.address = f"http://{self.host}/{self.token}/"
        self.studio = Studio(path)
        self.router = Router([Mount(f"/{self.token}", routes=self.studio.routes())])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, token = Headers(scope=scope), scope["path"][1:].partition("/")[0]
        is_ours = (
            secrets.compare_digest(token.encode(errors="replace"), self.token.encode())
            and headers.get("host") == self.host
            and headers.get("origin") in (None, f"http://{self.host}")
            and headers.get("sec-fetch-site") in (None, "none", "same-origin")
        )
        await (self.router if is_ours else PlainTextResponse(_REFUSAL, 403))(scope, receive, send)

    def run(self) -> list[str]:
        """Until Ctrl-C. Returns the files whose changes were not saved."""
        config = uvicorn.Config(
            self, lifespan="off", ws="none", log_level="error", headers=_HEADERS
        )
        balances = self.studio.balances

        class Stopping(uvicorn.Server):
            def handle_exit(self, sig: int, frame: FrameType | None) -> None:
                balances.stop()  # or a long analysis would be waited for
                super().handle_exit(sig, frame)

        with suppress(KeyboardInterrupt):
            Stopping(config).run([self.socket])
        return [*recall().drafts]
