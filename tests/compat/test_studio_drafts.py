"""Unsaved text as an earlier studio stored it. These files are never edited."""

import json
import shutil
from pathlib import Path

import generator
from generator.studio.routes import Studio
from tests.support.files import ROOT, text_of, write


def test_stored_drafts_open_and_save():
    shutil.copytree(ROOT / "tests" / "compat" / "studio-drafts", ".", dirs_exist_ok=True)
    stored = json.loads(text_of(Path("studio.json")))
    # The studio spells paths as the system does.
    stored["drafts"] = {str(Path(name)): draft for name, draft in stored["drafts"].items()}
    write(".scorepad/studio.json", json.dumps(stored))
    studio = Studio(None)
    unsaved = [file["name"] for file in studio.list_offered_files()["files"] if file["isUnsaved"]]
    assert unsaved == ["Skiff", "Fete"]

    studio.save_drafts(str(Path("events/fete.yaml")))
    assert "date: June 1" in text_of(Path("events/fete.yaml"))
    assert text_of(Path("events/hello.md")) == "Unsaved words, in a café.\n"
    assert generator.load("skiff").rules.dice == 4
