"""Ctrl-C ends the studio without a traceback, whatever it is doing."""

import json
import signal
import socket
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import generator
from generator.studio.routes import Studio
from tests.support.files import event
from tests.support.studio import studio

_SECONDS_BETWEEN_PRESSES = 0.2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_again_and_again_during_requests():
    event(venues=[{"name": "North", "pads": 20_000}], print={"serial": True})
    body = json.dumps({"main": "event.yaml"})
    with studio("--no-browser") as server:
        address = urlsplit(server.address)
        head = f"POST {address.path}build HTTP/1.1\r\nHost: {address.netloc}\r\n"
        head += f"Expect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n"
        with (
            socket.create_connection((address.hostname, address.port)) as building,
            socket.create_connection((address.hostname, address.port)) as never_finished,
        ):
            for connection in (building, never_finished):
                connection.sendall(head.encode())
                # This tells that the studio has taken the request up.
                assert b"100 Continue" in connection.recv(100)
            building.sendall(body.encode())
            while server.poll() is None:
                time.sleep(_SECONDS_BETWEEN_PRESSES)
                server.send_signal(signal.SIGINT)
    assert server.said.splitlines()[1:] == []


def test_a_build_gives_up_when_the_studio_is_stopped():
    event()
    stopped = Studio(None)
    stopped.stop_long_jobs()
    with pytest.raises(generator.ScorepadError, match="was stopped"):
        stopped.build_kit("event.yaml")
    assert not Path("output").exists()
