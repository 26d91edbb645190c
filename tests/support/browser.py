"""Finding Chromium. Run as a program, it exits 1 if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell opens no window, and runs the tests in two thirds of the time.
_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Without these, a machine with no graphics card imitates one.
_NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]
_FEWER_PROCESSES = [
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
]


def _find(playwright):
    found = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES)]
    found.append(playwright.chromium.executable_path)
    return next((path for path in found if path and Path(path).is_file()), None)


def launch(playwright):
    path = _find(playwright)
    assert path, "Chromium is needed. Run make test, or set CHROMIUM to its path."
    return playwright.chromium.launch(
        executable_path=path, args=_QUIET + _NO_GPU + _FEWER_PROCESSES
    )


if __name__ == "__main__":
    with sync_playwright() as running:
        sys.exit(not _find(running))
