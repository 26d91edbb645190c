import pytest

from generator.event.loading import load_game_or_event
from tests.support.files import ROOT, edited, event, faults_of, ruleset, write

GREENWOOD = ROOT / "events" / "greenwood-games.yaml"


def test_one_line_switches_to_five_turns():
    assert load_game_or_event(GREENWOOD).games[0].rules.turns == 6
    switched = edited(GREENWOOD, ("- ruleset: odzee\n", "- ruleset: odzee-five\n"))
    assert load_game_or_event(switched).games[0].rules.turns == 5


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"venues": [{"name": "A", "pad": 3}]}, 'Did you mean "pads"?'),
        ({"venues": [{"name": "A", "pads": 20_001}]}, "limit of 20,000"),
        ({"chapters": [{"ruleset": "odzy"}]}, 'Did you mean "odzee"?'),
        ({"chapters": [{"title": "A", "markdown": "gone.md"}]}, 'no file "gone.md"'),
        ({"chapters": [{"pdf": "a.pdf"}]}, '"title" is missing'),
        ({"chapters": [{"title": "A"}]}, "exactly one of"),
        ({"print": {"per_sheet": 3}}, "1, 2 or 4"),
        ({"print": {"theme": "colour"}}, 'Did you mean "color"?'),
        ({"accent": "green"}, "#1d6b4a"),
        ({"checker_url": "javascript:alert(1)"}, "https://"),
        ({"labels": {"thanks": "{{ turns }}"}}, 'no "turns"'),
    ],
)
def test_faults(keys, words):
    [fault] = faults_of(event(**keys))
    assert words in fault.message


def test_faults_of_its_rulesets_are_reported_with_its_own():
    ruleset("bad.yaml", turns=9)
    path = event(
        chapters=[{"ruleset": "bad.yaml"}, {"title": "A", "pdf": "gone.pdf"}], logo="gone.png"
    )
    assert sorted(fault.file for fault in faults_of(path)) == [
        "bad.yaml",
        "event.yaml",
        "event.yaml",
    ]


def test_a_bad_chapter_hides_no_other_fault():
    path = event(chapters=[{"title": "A"}, {"ruleset": "odzy"}], logo="gone.png")
    assert len(faults_of(path)) == 3


def test_an_unquoted_accent_is_not_taken_for_a_comment():
    path = write("e.yaml", event().read_text(encoding="utf-8") + "accent: #1F4E8C\n")
    assert load_game_or_event(path).keys.accent == "#1F4E8C"


def test_a_pale_accent_is_a_warning():
    assert "hard to read" in load_game_or_event(event(accent="#ffee88")).warnings[0].message


def test_paths_are_relative_to_the_event_file():
    ruleset("far/rulesets/own.yaml", name="Own")
    write("far/events/hunt.md", "Go.")
    chapters = [{"ruleset": "own"}, {"title": "Hunt", "markdown": "hunt.md"}]
    loaded = load_game_or_event(event("far/events/e.yaml", chapters=chapters))
    assert [chapter.title for chapter in loaded.chapters] == ["Own", "Hunt"]


def test_a_web_address_needs_no_https_typed():
    assert (
        load_game_or_event(event(checker_url="fair.example.org")).keys.checker_url
        == "https://fair.example.org/"
    )


@pytest.mark.parametrize(
    ("url", "warns"),
    [("https://3f9a1c2e.fall-fair.pages.dev", True), ("https://fall-fair.pages.dev", False)],
)
def test_the_frozen_address_of_one_upload_is_a_warning(run, url, warns):
    out = run("lint", event(checker_url=url)).out
    assert ("own address, https://fall-fair.pages.dev/" in out) == warns
