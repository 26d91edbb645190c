import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

import generator
from tests.support.files import FORMAT_1, edited, event, text_of, write
from tests.support.playbooks import markdown


def test_a_changed_rule_makes_every_file_stale_and_so_does_rewording(run):
    edited("odzee", to="rules/mine.yaml")
    files = generator.build(event(chapters=[{"ruleset": "rules/mine.yaml"}]), "kit")
    edited("odzee", ("One of each", "All three"), to="rules/mine.yaml")
    ran = run("stale", "kit")
    assert (ran.code, "rules.pdf: mine.yaml has changed since" in ran.out) == (1, True)
    edited("odzee", ("rolls: 3", "rolls: 4"), to="rules/mine.yaml")
    ran = run("stale", "kit")
    assert ran.code == 1
    ruled = [file for file in files if file.suffix in (".pdf", ".xlsx", ".html")]
    ruled.remove(Path("kit/site/version.html"))
    assert len(ruled) > 10
    assert all(f"{file}: built with" in ran.out for file in ruled)


def test_switching_the_event_to_other_rules_is_noticed(run):
    generator.build(event(), "kit")
    shutil.copy("kit/playbook.pdf", "emailed.pdf")
    assert run("stale", "emailed.pdf").code == 0
    event(chapters=[{"ruleset": "odzee-five"}])
    for file in ("kit/playbook.pdf", "emailed.pdf"):
        ran = run("stale", file)
        assert (ran.code, "odzee-five.yaml now gives" in ran.out) == (1, True)


def test_only_the_changed_games_files_are_named(run):
    edited("yacht", to="boat.yaml")
    generator.build(event(chapters=[{"ruleset": "odzee"}, {"ruleset": "boat.yaml"}]), "kit")
    edited("yacht", ("score: 50", "score: 60"), to="boat.yaml")
    for flags in ([], ["--rules", "boat.yaml"]):
        out = run("stale", "kit", *flags).out
        assert "boat-rules.pdf" in out and "playbook.pdf" in out and "odzee-" not in out


def test_a_lone_file_is_compared_by_name_or_with_given_rules(run):
    run("pad", "odzee", "-o", "pad.pdf")
    assert run("stale", "pad.pdf").code == 0
    assert run("stale", "pad.pdf", "--rules", "odzee-five").code == 1
    run("rules", edited("odzee", to="far/own.yaml"), "-o", "own.pdf")
    ran = run("stale", "own.pdf")
    assert (ran.code, "--rules" in ran.err) == (2, True)
    assert run("stale", "own.pdf", "--rules", "far/own.yaml").code == 0


def test_a_kit_may_move(run):
    generator.build("odzee", "kit")
    shutil.copytree("kit", Path("deep") / "er")
    assert run("stale", "deep").code == 0


def test_what_we_did_not_build_is_refused(run):
    assert run("stale", write("other.pdf", "%PDF-1.4")).code == 2
    assert run("stale", ".").code == 2
    assert run("stale", "missing.pdf").code == 2


def test_a_damaged_file_is_a_fault_but_a_typed_in_sheet_is_not(run):
    generator.build(event(), "kit")
    book = openpyxl.load_workbook("kit/odzee-entry-sheet.xlsx")
    book.active.append([1, "Ana"])
    book.save("kit/odzee-entry-sheet.xlsx")
    for name in ("stranger.pdf", "~$open.xlsx", "._playbook.pdf"):
        write(f"kit/{name}", b"%PDF-1.4 \0")
    assert run("stale", "kit").out.startswith("Up to date")
    for name in ("playbook.pdf", "odzee-entry-sheet.xlsx"):
        write(f"kit/{name}", Path("kit", name).read_bytes()[:900])
        for ran in (run("stale", "kit"), run("stale", f"kit/{name}")):
            assert (ran.code, f"{name}: damaged" in ran.out) == (1, True)


def test_missing_files_and_changed_chapters_are_named(run):
    generator.build(event(chapters=[markdown("Go."), {"ruleset": "odzee"}]), "kit")
    Path("kit/sign-north.pdf").unlink()
    event(chapters=[markdown("Stop."), {"ruleset": "odzee"}], date="Today")
    ran = run("stale", "kit")
    assert ran.code == 1
    assert "sign-north.pdf: missing" in ran.out
    assert "playbook.pdf: event.yaml has changed" in ran.out


def test_a_missing_file_alone_is_a_fault(run):
    generator.build("odzee", "kit")
    Path("kit/site/worker.js").unlink()
    assert [run("stale", path).code for path in ("kit", "kit/site/worker.js")] == [1, 1]


@pytest.mark.parametrize(
    ("change", "in_kit", "touches_pads"),
    [
        (
            lambda: write("fair/e.yaml", text_of(Path("fair/e.yaml")) + "date: May\n"),
            "e.yaml",
            True,
        ),
        (lambda: Image.new("L", (900, 900), 9).save("fair/logo.png"), "logo.png", True),
        (lambda: write("fair/m.md", "Stop. ![](owl.png)"), "m.md", False),
        (lambda: Image.new("L", (900, 900), 9).save("fair/owl.png"), "owl.png", False),
        (lambda: Path("fair/owl.png").unlink(), "a picture", False),
        (lambda: Path("fair/m.md").unlink(), "has an error", True),
    ],
)
def test_a_lone_copy_is_judged_as_the_kit_is(run, change, in_kit, touches_pads):
    chapters = [markdown("Go. ![](owl.png)", "fair/m.md"), {"ruleset": "odzee"}]
    for name in ("logo", "owl"):
        Image.new("L", (900, 900)).save(f"fair/{name}.png")
    generator.build(event("fair/e.yaml", chapters=chapters, logo="logo.png"), "kit")
    copies = [shutil.copy(f"kit/{n}", ".") for n in ("playbook-booklet.pdf", "for-the-shop.zip")]
    pads = shutil.copy("kit/odzee-pads-north.pdf", ".")
    assert run("stale", *copies, pads, "--rules", "fair/e.yaml").out == "Up to date: 3 files.\n"
    change()
    ran = run("stale", "kit")
    assert (ran.code, in_kit in ran.out) == (1, True)
    assert [run("stale", copy, "--rules", "fair/e.yaml").code for copy in copies] == [1, 1]
    assert run("stale", pads, "--rules", "fair/e.yaml").code == touches_pads


def test_a_lone_copy_that_is_damaged(run):
    generator.build("odzee", "kit")
    for name in ("odzee-rules.pdf", "for-the-shop.zip", "odzee-checker.html"):
        data = Path("kit", name).read_bytes()
        half = len(data) // 2
        for damaged in (data[:half], data[:half] + b"\0\1\2" + data[half + 3 :]):
            ran = run("stale", write(name, damaged))
            assert (ran.code, "damaged" in ran.out) == (1, True)


def test_an_event_with_no_dice_game(run):
    generator.build(event(chapters=[markdown("Go.")]), "kit")
    shutil.copy("kit/playbook.pdf", ".")
    assert run("stale", "playbook.pdf").code == 0
    markdown("Stop.")
    assert run("stale", "playbook.pdf").code == 1


def test_what_cannot_be_told_is_never_up_to_date(run):
    generator.build(event("far/e.yaml"), "kit")
    ran = run("stale", shutil.copy("kit/playbook.pdf", "."))
    assert (ran.code, ran.out, 'the event "e" cannot be found' in ran.err) == (2, "", True)
    ran = run("stale", FORMAT_1 / "odzee-pads.pdf")
    assert "Cannot tell" in ran.out and "up to date" not in ran.out.lower()
