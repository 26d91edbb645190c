import errno
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pikepdf
import pytest
import zxingcpp
from pypdf import PdfReader

import generator
from tests.support import pdfs
from tests.support.files import FAIR, ROOT, SHIPPED, edited, event, game_of, ruleset, write


def snapshot(folder="kit"):
    return {
        path.as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


@pytest.fixture(scope="module")
def fair_kit(tmp_path_factory):
    """The kit of a copy of the fair, since a build counts numbered pads beside the event's file."""
    folder = tmp_path_factory.mktemp("fair")
    shutil.copytree(FAIR.parents[1], folder / "examples")
    generator.build(folder / FAIR.relative_to(ROOT), folder / "kit")
    return folder / "kit"


def venues(*names, pads=2):
    return [{"name": name, "pads": pads, "playbooks": 1} for name in names]


def test_the_greenwood_kit(run):
    ran, kit = run("build"), Path("output/greenwood-games")
    assert ran.code == 0
    assert all(path.name in ran.out for path in kit.iterdir() if path.suffix != ".json")
    for venue, name in [
        ("Ridgewood Bottle & Tap", "ridgewood-bottle-tap"),
        ("Holy Mountain Brewing", "holy-mountain-brewing"),
    ]:
        assert (
            pdfs.all_text(kit / f"odzee-pads-{name}.pdf").count(f"Greenwood Games · {venue}") == 100
        )
        assert venue in pdfs.all_text(kit / f"sign-{name}.pdf")
    [order] = pdfs.page_texts(kit / "print-order.pdf")
    # 100 playbooks of 2 sheets, 2 × 50 sheets of pads, and 3 single sheets for each venue.
    assert "306 sheets of Letter paper" in order
    assert "flip on short edge" in order
    assert "July 25 · 1–6 PM" in pdfs.page_texts(kit / "playbook.pdf")[0]
    assert "21 23 25" in pdfs.all_text(kit / "odzee-checking-card.pdf")
    assert all("http" not in pdfs.all_text(file) for file in kit.glob("*.pdf"))
    assert zxingcpp.read_barcodes(pdfs.picture(kit / "playbook.pdf", 7)) == []


@pytest.mark.parametrize("source", ["greenwood-games", *SHIPPED[:2], *SHIPPED[4:]])
def test_every_file_is_fit_for_the_shop(source):
    generator.build(source, "kit")
    assert_fit_for_the_shop(Path("kit"))


def test_so_is_every_file_of_the_fair(fair_kit):
    assert_fit_for_the_shop(fair_kit)


def assert_fit_for_the_shop(kit):
    assert (kit / "print-order.pdf").exists()
    for file in kit.glob("*.pdf"):
        job = pikepdf.Job(["qpdf", "--check", str(file)])
        job.run()
        assert job.exit_code == 0
        assert pdfs.unembedded_fonts(file) == []
        assert pdfs.print_faults(file, 2 if "-pads" in file.name else None) == [], file
        assert all(len(set(color)) > 1 for color in pdfs.color_operators(file)), "an RGB gray"
        reader = PdfReader(file)
        assert reader.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
        assert reader.root_object["/Lang"] == "en-US"
        assert reader.metadata.title not in ("", "untitled")


def test_the_same_input_gives_the_same_bytes(fair_kit):
    fair = fair_kit.parent / FAIR.relative_to(ROOT)
    again = fair_kit.with_name("again")
    # A process of its own has none of the first build's pieces cached.
    command = [sys.executable, "-m", "generator", "build", fair, "-o", again]
    ran = subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    assert ran.stdout.splitlines()[1].split()[0] == b"for-the-shop.zip"
    first, second = (
        {Path(name).relative_to(kit): data for name, data in snapshot(kit).items()}
        for kit in (fair_kit, again)
    )
    assert first == second


def test_one_number_changes_everything(run):
    path = edited("odzee", ("score: 15\n", "score: 20\n"), ("5], score: 15}", "5], score: 20}"))
    cards = write("cards.csv", "Player,1s,3s,5s,135,Odzee\nOld,0,0,0,15,0\nNew,0,0,0,20,0\n")
    game = generator.load(path)
    assert game.score([1, 3, 5, 2, 2])["135"] == 20
    assert [card.ok for card in generator.check(game, cards).cards] == [False, True]
    assert [card.ok for card in generator.check(game_of("odzee"), cards).cards] == [True, False]
    assert game.code != game_of("odzee").code
    pad, rules = pdfs.all_text(generator.pad_pdf(game)), pdfs.all_text(generator.rules_pdf(game))
    assert "0 or 20" in pad and "best 90" in pad and game.code in pad
    assert "20 points if you have a 1, a 3 and a 5" in rules and game.code in rules


def test_an_event_sets_its_look():
    url = "https://example.org/check/?game=1&b=2"
    labels = {"total": "Summe", "thanks": "Danke"}
    generator.build(event(checker_url=url, accent="#ff0000", labels=labels), "kit")
    for name, page in [
        ("odzee-pads-north", 0),
        ("sign-north", 0),
        ("playbook", 4),
        ("playbook", 7),
    ]:
        picture = pdfs.picture(f"kit/{name}.pdf", page, 200)
        assert {code.text for code in zxingcpp.read_barcodes(picture)} == {url}
    assert (1, 0, 0) in pdfs.color_operators("kit/odzee-rules.pdf")
    assert "Summe" in pdfs.all_text("kit/odzee-pads-north.pdf")
    assert "Danke" in pdfs.all_text("kit/playbook.pdf")


def test_serials_are_unique_across_venues_and_rounding_is_stated(run):
    ran = run("build", event(venues=venues("A", "B", pads=3), print={"serial": True}), "-o", "kit")
    assert "4 Odzee pads (rounded up from 3)" in ran.out
    for name, first in (("a", 1), ("b", 5)):
        numbers = re.findall(r"No\. (\d+)", pdfs.all_text(f"kit/odzee-pads-{name}.pdf"))
        assert sorted(map(int, numbers)) == list(range(first, first + 4))


@pytest.mark.parametrize(
    ("per_sheet", "flip", "upright"),
    [
        (2, "short-edge", True),
        (2, "long-edge", False),
        (4, "short-edge", False),
        (1, "long-edge", True),
    ],
)
def test_backs_are_turned_to_suit_the_flip(per_sheet, flip, upright):
    generator.build(
        event(print={"per_sheet": per_sheet, "flip": flip, "rules_on_back": True}), "kit"
    )
    back = pdfs.pages("kit/odzee-pads-north.pdf")[1]
    assert {char["matrix"][0] > 0 for char in back.chars} == {upright}
    booklet_upright = flip == "short-edge"
    warned = "upside down" in pdfs.all_text("kit/print-order.pdf")
    assert warned != (upright and booklet_upright)


def test_venue_names_give_distinct_files_inside_the_kit():
    generator.build(event(venues=venues("A/B", "a b", "../..")), "kit")
    signs = sorted(path.name for path in Path().rglob("sign-*"))
    assert signs == ["sign-a-b-2.pdf", "sign-a-b.pdf", "sign-venue.pdf"]
    assert "../.." in pdfs.all_text("kit/sign-venue.pdf")


def test_a_rebuild_removes_ours_and_keeps_theirs():
    generator.build(event(venues=venues("A", "B")), "kit", preview=True)
    assert Path("kit/preview/playbook-08.png").exists()
    write("kit/notes.pdf", "mine")
    generator.build(event(venues=venues("A")), "kit")
    generator.build(event(venues=venues("A")), "fresh")
    assert {name[4:] for name in snapshot()} == {name[6:] for name in snapshot("fresh")} | {
        "notes.pdf"
    }


@pytest.mark.parametrize(
    ("built_before", "name"),
    [(False, "odzee-rules.pdf"), (False, "manifest.json"), (True, "odzee-rules.pdf")],
)
def test_what_is_not_ours_is_not_replaced(built_before, name):
    if built_before:
        generator.build("odzee", "kit")
    write(f"kit/{name}", "someone's work")
    before = snapshot()
    with pytest.raises(generator.ScorepadError, match=name):
        generator.build("odzee", "kit")
    assert snapshot() == before


def test_a_manifest_cannot_reach_outside_its_kit():
    generator.build("odzee", "kit")
    manifest = Path("kit/manifest.json")
    write(manifest, manifest.read_text(encoding="utf-8").replace("odzee-rules.pdf", "../other.pdf"))
    with pytest.raises(generator.ScorepadError, match="damaged"):
        generator.build("odzee", "kit")


def test_a_failed_build_leaves_the_last_kit_whole(monkeypatch):
    generator.build(event(), "kit")
    before = snapshot()
    write("m.md", "![x](gone.png)")
    with pytest.raises(generator.ScorepadError, match="no picture"):
        generator.build(event(chapters=[{"title": "A", "markdown": "m.md"}]), "kit")

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(generator.ScorepadError, match="no space left"):
        generator.build(event(name="Other"), "kit")
    assert snapshot() == before


def test_a_game_too_long_for_half_a_sheet_still_builds():
    many = [{"name": f"C{n}", "score": n + 1} for n in range(40)]
    generator.build(ruleset(categories=many), "kit")
    assert "C39" in pdfs.all_text("kit/game-pads.pdf")


def test_build_names_what_it_read_from_outside_the_events_folder(run):
    write("private/notes.md", "Hush.")
    write("fair/own.md", "Go.")
    chapters = [{"title": "A", "markdown": name} for name in ("own.md", "../private/notes.md")]
    ran = run("build", event("fair/e.yaml", chapters=[*chapters, {"ruleset": "odzee"}]))
    assert re.findall("outside.*: (.*)", ran.err) == [str(Path("private/notes.md").resolve())]


def test_a_preview_is_drawn_again_only_if_its_file_changed(monkeypatch):
    generator.build(event(), "kit", preview=True)
    before, drawn = snapshot(), []
    monkeypatch.setattr(
        "generator.kit.preview_pictures.render_page_as_png",
        lambda data, _: drawn.append(data) or b"",
    )
    generator.build(event(about="News."), "kit", preview=True)
    assert [*dict.fromkeys(drawn)] == [
        Path("kit", name).read_bytes() for name in ("playbook-booklet.pdf", "playbook.pdf")
    ]
    assert snapshot()["kit/preview/sign-north-01.png"] == before["kit/preview/sign-north-01.png"]


def test_the_shops_zip_has_the_print_order_and_just_what_it_lists(fair_kit):
    archive = ZipFile(fair_kit / "for-the-shop.zip")
    order = pdfs.all_text(archive.read("print-order.pdf"))
    listed = re.findall(r"[a-z-]+\.(?:pdf|xlsx|html)", re.sub("-[ \ufffe]|\ufffe", "-", order))
    assert archive.namelist() == ["print-order.pdf", *dict.fromkeys(listed)]
    # The booklet, clue signs, three signs and tents, and two games' rules, cards and pads (twice).
    assert len({*listed}) == 16
    assert all(archive.read(name) == (fair_kit / name).read_bytes() for name in listed)


def test_namesakes_do_not_share_a_folder(run):
    edited("odzee", to="rulesets/fair.yaml")
    event("events/fair.yaml")
    event("other/fair.yaml")
    for first, second in [("rulesets", "events"), ("events", "rulesets"), ("events", "other")]:
        shutil.rmtree("output", ignore_errors=True)
        assert run("build", f"{first}/fair.yaml").code == 0
        before, ran = snapshot("output"), run("build", f"{second}/fair.yaml")
        assert (ran.code, "-o" in ran.err, snapshot("output")) == (2, True, before)
    Path("events/fair.yaml").unlink()
    assert run("build", "other/fair.yaml").code == 0


def test_a_typed_in_entry_sheet_is_kept_and_the_rest_rebuilt(run):
    generator.build(event(), "kit")
    book = openpyxl.load_workbook(sheet := Path("kit/odzee-entry-sheet.xlsx"))
    book.active.append([1, "Ana", 3, 9, 15, 15, 17])
    book.save(sheet)
    typed = sheet.read_bytes()
    for date in ("May 1", "May 2"):
        ran = run("build", event(date=date), "-o", "kit")
        assert (ran.code, "Kept odzee-entry-sheet.xlsx" in ran.out) == (0, True)
        assert date in pdfs.all_text("kit/playbook.pdf") and sheet.read_bytes() == typed
        assert run("stale", "kit").code == 0


def test_a_rebuild_mends_damage_and_clears_what_a_killed_one_left():
    generator.build("odzee", "kit")
    whole = snapshot()
    for name in ("odzee-rules.pdf", "for-the-shop.zip", "site/index.html"):
        write(f"kit/{name}", whole[f"kit/{name}"][:900])
    for folder in ("kit", "kit/site"):
        write(f"{folder}/.scorepad-{'5a' * 16}", "half")
        write(f"{folder}/.scorepad-lock", "")
    generator.build("odzee", "kit")
    assert snapshot() == whole
