import shutil
from pathlib import Path

import openpyxl

import generator
from tests.support.files import edited, event, write
from tests.support.playbooks import markdown


def test_a_changed_rule_makes_every_file_stale_and_rewording_none(run):
    edited("odzee", to="rules/mine.yaml")
    files = generator.build(event(chapters=[{"ruleset": "rules/mine.yaml"}]), "kit")
    edited("odzee", ("One of each", "All three"), to="rules/mine.yaml")
    assert run("stale", "kit").code == 0
    edited("odzee", ("rolls: 3", "rolls: 4"), to="rules/mine.yaml")
    ran = run("stale", "kit")
    assert ran.code == 1
    ruled = [file for file in files if file.suffix in (".pdf", ".xlsx", ".html")]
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
    assert [line.split(" ")[:2] for line in ran.out.splitlines()[:3]] == [
        [f"{Path('kit/sign-north.pdf')}:", "missing"],
        ["event.yaml:", "changed"],
        ["m.md:", "changed"],
    ]
    assert (ran.code, "Up to date" in ran.out) == (0, False)
