"""Finding Chromium, or installing it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

_NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"]
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def _find(playwright):
    found = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES)]
    found.append(playwright.chromium.executable_path)
    return next((path for path in found if path and Path(path).is_file()), None)


def _installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]]
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


def chromium_path(playwright):
    for commands in _installers():
        if _find(playwright):
            break
        for command in commands:
            subprocess.run(command, check=False)
    if path := _find(playwright):
        return path
    raise RuntimeError("Chromium is needed. Install it, or set CHROMIUM to its path.")


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=_QUIET)


if __name__ == "__main__":
    with sync_playwright() as running:
        chromium_path(running)
