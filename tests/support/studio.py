"""Runs a studio in the current folder: by its real command, or with a quicker start."""

import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from unittest.mock import patch

from tests.support.files import ROOT

_PRELOADED = ["pytest", "generator.studio.server", "tests.support.warm_studio", __name__]


@contextmanager
def studio(*arguments, **settings):
    """Gives the process, with its `address`. Ctrl-C ends it."""
    command = [sys.executable, "-m", "generator", "studio", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "BROWSER": "false"} | settings
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        process.address = process.stdout.readline().strip()
        try:
            yield process
        finally:
            # Windows cannot send Ctrl-C to one process alone.
            process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            process.said = process.communicate(timeout=30)[1]


@contextmanager
def quick_studio(path=None, has_previews=True):
    """Gives a process with its `address`, and kills it afterward.

    It is forked from one that has imported Scorepad, which takes longer than most tests.
    Without previews, it finds faults as ever, but draws no page and works out no Balance.
    """
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    processes = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    processes.set_forkserver_preload(_PRELOADED)
    receiver, sender = processes.Pipe(duplex=False)
    process = processes.Process(target=_serve, args=(path, has_previews, sender))
    with receiver, sender, patch.dict(os.environ, PYTHONPATH=str(ROOT)):
        process.start()
        sender.close()
        process.address = receiver.recv()
    try:
        yield process
    finally:
        process.kill()
        process.join()


def _serve(path, has_previews, sender):
    from generator.studio.server import Server  # The tests' own process need not load it.

    server = Server(path, port=0)
    if not has_previews:
        server.studio.previews.draw_pages = lambda *_: {"pages": []}
        server.studio.analyses.want_only = lambda *_: None
    sender.send(server.address)
    server.run()
