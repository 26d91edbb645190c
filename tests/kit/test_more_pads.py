"""On the day, a venue runs out of pads."""

import json
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

import generator
from generator.kit.pad_numbers import numbers_folder
from generator.studio.kit_page import describe_kit
from generator.studio.kits import build_and_record, reprint_and_record
from tests.support import pdfs
from tests.support.files import FAIR, ROOT, event, game_of, write

VENUES = [{"name": "North Hall", "pads": 3}, {"name": "South Hall", "pads": 6}]
MORE = ["pad", "odzee", "--event", "event.yaml", "-o", "more.pdf"]


def numbers(pdf):
    return sorted(map(int, re.findall(r"No\. (\d+)", pdfs.all_text(pdf))))


def test_they_are_the_kits_own(run):
    Image.new("RGB", (600, 600), "teal").save("logo.png")
    settings = {"paper": "a4", "players": 3, "rules_on_back": True, "flip": "long-edge"}
    look = {"logo": "logo.png", "accent": "#aa0000", "checker_url": "https://example.org/"}
    generator.build(event(venues=VENUES, print=settings, labels={"total": "Sum"}, **look), "kit")
    assert run(*MORE, "--venue", "south", "--pads", 6).code == 0
    for page in (0, 1):
        theirs = pdfs.picture("kit/odzee-pads-south-hall.pdf", page)
        assert pdfs.picture("more.pdf", page).tobytes() == theirs.tobytes()
    assert run("stale", "more.pdf").out == "Up to date: 1 file.\n"


def test_numbers_go_on_after_the_kits_last(run):
    games = [{"ruleset": "odzee"}, {"ruleset": "yacht"}]
    event(venues=VENUES, chapters=games, print={"serial": True})
    # Each game has 4 pads at one venue, rounded up from 3, and 6 at the other.
    ran = run(*MORE, "--venue", "North Hall", "--pads", 3, "--per-sheet", 1)
    assert numbers("more.pdf") == [21, 22, 23]
    assert "numbered 21–23" in ran.out
    more = generator.pad_pdf(game_of("odzee"), event="event.yaml", first_serial=24)
    assert numbers(more) == [24, 25]
    assert numbers(generator.pad_pdf(game_of("odzee"), first_serial=7)) == [7, 8]


def test_flags_override_the_event(run):
    event(print={"serial": True, "rules_on_back": True, "games": 3})
    run(*MORE, "--no-serial", "--no-rules-on-back", "--theme", "mono", "--players", 2)
    [page] = pdfs.page_texts("more.pdf")
    assert ("No." in page, "Game" in page, pdfs.color_operators("more.pdf")) == (
        False,
        False,
        set(),
    )


def test_a_game_goes_by_its_name_in_the_event(run):
    fair = shutil.copytree(FAIR.parents[1], "examples") + "/pretend-fair/pretend-fair.yaml"
    ran = run("pad", "lighthouse", "--event", fair, "--venue", "cafe make believe")
    assert "pretend-fair-lighthouse-pads-cafe-make-believe-reprint-1.pdf" in ran.out


@pytest.mark.parametrize(
    ("game", "flags", "words"),
    [
        ("odzee", ["--venue", "Nroth Hall"], 'Did you mean "North Hall"'),
        ("odzee-five", [], "no game with the rules of odzee-five. Name odzee."),
        ("odzee", ["--first-serial", 0], "--first-serial must be from 1"),
    ],
)
def test_what_would_not_match_is_refused(run, game, flags, words):
    ran = run("pad", game, "--event", event(venues=VENUES), *flags)
    assert (ran.code, words in ran.err) == (2, True)


def test_no_two_reprints_share_a_number_or_a_file(run, monkeypatch):
    fair = event("events/fair.yaml", venues=VENUES, print={"serial": True})
    more = ["pad", "odzee", "--venue", "North", "--event"]
    run(*more, fair)
    run(*more, "fair")
    reprint_and_record(fair, 0, {"venue": "North", "pads": 2})
    files = [f"output/fair-odzee-pads-north-hall-reprint-{n}.pdf" for n in (1, 2, 3)]
    # The kit has 4 pads at one venue and 6 at the other.
    assert [*map(numbers, files)] == [[11, 12], [13, 14], [15, 16]]
    monkeypatch.chdir("events")
    run(*more, "fair.yaml", "--first-serial", 11, "-o", "again.pdf")
    run(*more, "fair.yaml", "-o", "later.pdf")
    assert (numbers("again.pdf"), numbers("later.pdf")) == ([11, 12], [17, 18])


def test_a_reprint_repeats_no_number_of_a_kit_that_has_since_shrunk(run):
    run("build", event(venues=VENUES, print={"serial": True}))
    run("build", event(venues=VENUES[1:], print={"serial": True}))
    run(*MORE)
    # The first kit had 4 pads at one venue and 6 at the other.
    assert numbers("more.pdf") == [11, 12]


def test_reprints_with_no_numbers_get_a_file_each(run):
    for name in ("spring", "spring", "fall"):
        run("pad", "odzee", "--event", event(f"{name}.yaml"))
    assert sorted(path.name for path in Path("output").iterdir()) == [
        "fall-odzee-pads-reprint-1.pdf",
        "spring-odzee-pads-reprint-1.pdf",
        "spring-odzee-pads-reprint-2.pdf",
    ]


def test_the_count_of_the_released_studio_goes_on(run):
    event(venues=VENUES, print={"serial": True})
    stored = {"port": 8000, "token": "", "drafts": {}, "serials": {"event.yaml": 41}}
    write(".scorepad/studio.json", json.dumps(stored))
    run(*MORE)
    assert numbers("more.pdf") == [41, 42]


def test_both_front_ends_warn_of_shrunken_rules(run):
    path = event(print={"rules_on_back": True, "per_sheet": 4})
    # On a busy machine, a line of progress comes first.
    warning = run("pad", "odzee", "--event", path).err.partition("Warning: ")[2].splitlines()[0]
    assert "10 pt" in warning and warning.endswith("Avoid that with --per-sheet 2.")
    in_studio = warning.replace("--per-sheet 2", "“Pads on a sheet” set to 2")
    assert reprint_and_record(path, 0, {}).warnings == [in_studio]


def test_the_studio_still_lists_a_reprint_after_another_build():
    reprint_and_record(event(), 0, {})
    path = event(hand_in="Hand it in.")
    build_and_record(path)
    [listed] = describe_kit(path)["reprints"]
    assert "older than the kit" in listed["warnings"][0]


def test_the_studio_says_once_that_a_game_is_untranslated():
    path = event(chapters=[{"ruleset": "yacht"}], hand_in="Hand it in.")
    of_game, of_event = reprint_and_record(path, 0, {"language": "es"}).warnings
    assert of_game == "Some of Yacht's words are not translated into Spanish."
    assert "prints as it is written" in of_event


def test_a_kit_that_grows_into_reprinted_numbers_is_a_warning(run):
    event(venues=VENUES, print={"serial": True})
    run(*MORE)
    assert "reprinted" not in run("lint", "event.yaml").out
    event(venues=[*VENUES, {"name": "West", "pads": 2}], print={"serial": True})
    assert "up to 12, but numbers from 11 on have been reprinted" in run("lint", "event.yaml").out


def test_the_count_of_a_checkouts_event_does_not_follow_the_current_folder():
    assert numbers_folder(ROOT / "events" / "greenwood-games.yaml") == ROOT / ".scorepad"
