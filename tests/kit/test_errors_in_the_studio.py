"""The studio tells what stops a build without a path or a flag."""

from pathlib import Path

import pytest

from generator.files.errors import ScorepadError
from generator.studio.form_messages import in_form_words
from generator.studio.kits import build_and_record, reprint_and_record
from tests.support.files import FORMAT_1, event, write

KIT = Path("output/fair")
NOTE = {"title": "Hello", "text": "Go."}
OTHER_KIT = '{"event": "../../other/fair.yaml", "rulesets": [], "files": {}}'


def words_of_error(job, *arguments):
    with pytest.raises(ScorepadError) as caught:
        job(*arguments)
    return in_form_words(str(caught.value))


@pytest.mark.parametrize(
    ("name", "content", "start", "mend"),
    [
        ("playbook.pdf", "Mine", "playbook.pdf: Scorepad did not", "out of the kit's folder"),
        ("playbook.pdf/inner", "Mine", "playbook.pdf: Cannot write", "whatever is in its place"),
        ("manifest.json", "{", "manifest.json: This is not", "move the kit's folder"),
        ("manifest.json", OTHER_KIT, 'The output folder "fair" holds', "move that folder"),
    ],
)
def test_something_is_in_the_way(name, content, start, mend):
    event("other/fair.yaml")
    write(KIT / name, content)
    words = words_of_error(build_and_record, event("events/fair.yaml", chapters=[NOTE]))
    assert words.startswith(start) and mend in words
    assert "/" not in words and "-o" not in words


def test_a_file_is_read_only():
    write(KIT / "playbook.pdf", "").chmod(0o444)
    words = words_of_error(build_and_record, event("fair.yaml", chapters=[NOTE]))
    assert words.startswith("playbook.pdf: It is read-only") and words.endswith("move it away.")


def test_another_run_is_writing(monkeypatch):
    monkeypatch.setattr("generator.files.locking._MOST_SECONDS_TO_WAIT", 0)
    words = words_of_error(build_and_record, event("fair.yaml", chapters=[NOTE]))
    assert words.startswith('Another run of Scorepad is writing in the folder "fair".')
    assert words.endswith("delete the hidden file .scorepad-lock there.")


def test_a_chapter_is_one_of_the_kits_own_files():
    maze = write(KIT / "playbook.pdf", (FORMAT_1 / "maze.pdf").read_bytes())
    path = event("fair.yaml", chapters=[{"title": "Maze", "pdf": maze.as_posix()}])
    words = words_of_error(build_and_record, path)
    assert words.startswith("playbook.pdf: This file is an input") and "choose the copy" in words


def test_more_pads_for_a_venue_that_is_gone_or_with_a_damaged_count():
    path = event(print={"serial": True})
    words = words_of_error(reprint_and_record, path, 0, {"venue": "West"})
    assert words.startswith('The event has no venue "West".')
    write(".scorepad/pad-numbers.json", "{")
    words = words_of_error(reprint_and_record, path, 0, {})
    assert words.startswith("pad-numbers.json: It is damaged") and "--" not in words
