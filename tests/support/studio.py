"""The studio's real command, running in the current folder."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

from tests.support.files import ROOT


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
