"""What release 1.3 added to format 1, and kept in .scorepad/. These files are never edited."""

import json
import shutil
from pathlib import Path

import pytest

import generator
from generator.studio.routes import Studio
from tests.support import pdfs
from tests.support.files import RELEASE_1_3, assert_holds, text_of, write


@pytest.fixture(autouse=True)
def _among_the_stored_files():
    shutil.copytree(RELEASE_1_3, ".", dirs_exist_ok=True)
    # Git leaves out any folder of this name.
    Path("private").rename(".scorepad")


def test_rules_codes():
    stored = json.loads(text_of(Path("rules-codes.json")))
    assert {name: generator.load(name).code for name in stored} == stored


@pytest.mark.parametrize(
    "command",
    ["check regatta.yaml cards.csv", "analyze regatta.yaml flags.yaml", "score flags.yaml N E S"],
)
def test_json_outputs(run, command):
    stored = json.loads(text_of(Path("json", f"{command.split()[0]}.json")))
    assert_holds(stored, run(*command.split(), "--json").json)


def test_cards_with_the_new_bonuses():
    cards = generator.check(generator.load("regatta.yaml"), "cards.csv").cards
    # Ana's boxes make 53, with 15 for no zeros and -5 for a low Keel. Ben has a zero in Port.
    assert [(card.player, card.total) for card in cards] == [("Ana", 63), ("Ben", 29)]


def test_the_event_is_built_again_over_its_stored_kit(run):
    Path("output").mkdir()
    Path("kit").rename("output/event")
    assert run("build", "event.yaml").code == 0
    playbook = pdfs.all_text(Path("output/event/playbook.pdf"))
    for words in ("a pencil", "By the crane", "Play Quoits here.", "*stay*", "the chandler"):
        assert words in playbook
    assert "Phone" in pdfs.all_text(Path("output/event/regatta-pads-boathouse.pdf"))


def test_printed_files_still_tell_what_they_were_made_from(run):
    shutil.copy("kit/print-order.pdf", ".")
    stale = ("stale", "regatta-pads.pdf", "print-order.pdf", "--rules", "event.yaml")
    assert run(*stale).out == "Up to date: 2 files.\n"
    write("back.md", "Thanks to the sailmaker.\n")
    assert "back.md" in run(*stale).out


def test_reprints_are_numbered_on_and_still_listed():
    Path("output").mkdir()
    Path("regatta-pads.pdf").rename("output/event-regatta-pads-boathouse-reprint-1.pdf")
    studio = Studio(None)
    studio.reprint_pads("event.yaml", 0, "Boathouse", 2, "en")
    reprints = studio.describe_kit("event.yaml")["reprints"]
    # The kit has the numbers up to 4.
    assert sorted(file["about"].split()[-1] for file in reprints) == ["5–8", "9–10"]


def test_a_copied_game_keeps_its_reminder():
    copy = Path("rulesets/hoopla.yaml")
    write(copy, text_of(Path("hoopla.yaml")))
    # The studio spells paths as the system does.
    stored = text_of(Path(".scorepad/studio.json"))
    write(".scorepad/studio.json", stored.replace('"rulesets/hoopla.yaml"', json.dumps(str(copy))))
    [file] = Studio(None).describe_files(str(copy))["files"]
    assert "keeps the steps" in file["reminder"]
