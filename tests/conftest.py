import io
import json
import os
import shutil
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from generator.cli import main
from generator.wording import languages
from tests.support.files import write
from tests.support.foreign import made_up_language

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _without_waiting_for_the_disk(monkeypatch):
    """No test's files need to outlast a power cut. Commands in other processes still wait."""
    monkeypatch.setattr(os, "fsync", os.fstat)


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the scorepad command in this process."""

    def command(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["scorepad", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        with pytest.raises(SystemExit) as stop:
            main()
        return Ran(stop.value.code or 0, *capsys.readouterr())

    return command


@pytest.fixture
def fifth_language(tmp_path_factory, monkeypatch):
    """One more file, and no code. Returns it."""
    folder = shutil.copytree(
        languages.LANGUAGES_FOLDER, tmp_path_factory.mktemp("languages") / "all"
    )
    monkeypatch.setattr(languages, "LANGUAGES_FOLDER", folder)
    yield write(folder / "el.yaml", made_up_language())
    languages.language_of.cache_clear()
