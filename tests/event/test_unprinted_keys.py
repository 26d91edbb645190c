"""Words that an event gives either stand on some page, or get a warning."""

import pytest
from PIL import Image

from generator.event.loading import load_event
from generator.kit.contents import KitContents
from tests.support import pdfs
from tests.support.files import event

NOTE = {"title": "Hello", "text": "Go."}
ROUTE = {"title": "Walk", "route": {}}
HUNT = {
    "title": "Hunt",
    "hunt": {"clues": [{"stop": "Mill", "ask": "Who?", "sign": "Look", "answer": "OWL"}]},
}
OWN_PAGES = {"front": "art.png", "back": "art.png", "welcome": False}


@pytest.fixture(autouse=True)
def _artwork(tmp_path):
    Image.new("L", (9, 9)).save(tmp_path / "art.png")


def warned_keys(loaded):
    return {fault.place[-1] for fault in loaded.warnings if "not printed" in fault.message}


@pytest.mark.parametrize(
    ("chapters", "playbook", "playbooks", "unprinted"),
    [
        ([NOTE, ROUTE, {"ruleset": "odzee"}], {}, 0, set()),
        ([NOTE], {}, 1, {"blanks", "near"}),
        ([HUNT], OWN_PAGES, 1, {"about", "place", "blanks", "near", "hours"}),
        ([ROUTE], OWN_PAGES, 0, {"about", "place", "blanks", "hand_in", "address"}),
    ],
)
def test_just_the_words_that_no_page_has_get_a_warning(chapters, playbook, playbooks, unprinted):
    path = event(
        chapters=chapters,
        playbook=playbook,
        about="Alder",
        place="Birch",
        hand_in="Cedar",
        print={"blanks": ["Dogwood"]},
        venues=[{"name": "Inn", "address": "Elm", "playbooks": playbooks}],
        stops=[{"name": "Mill", "near": "Fir", "hours": "Ginkgo"}],
    )
    words = {"about": "Alder", "place": "Birch", "hand_in": "Cedar", "blanks": "Dogwood"}
    words |= {"address": "Elm", "near": "Fir", "hours": "Ginkgo"}
    loaded = load_event(path)
    files = KitContents(loaded, is_trial=True).make_files()
    text = " ".join(pdfs.all_text(file.data) for file in files)
    assert {key for key, word in words.items() if word not in text} == unprinted
    assert warned_keys(loaded) == unprinted


@pytest.mark.parametrize(
    ("chapter", "unprinted"), [(NOTE, {"logo", "checker_url"}), ({"ruleset": "odzee"}, set())]
)
def test_a_logo_and_a_qr_code_need_a_cover_of_ours_or_a_pad(chapter, unprinted):
    keys = {"logo": "art.png", "checker_url": "example.org", "playbook": OWN_PAGES, "venues": []}
    assert warned_keys(load_event(event(chapters=[chapter], **keys))) == unprinted


@pytest.mark.parametrize(
    ("chapter", "stop", "places"),
    [
        (NOTE, {}, []),
        (NOTE, {"address": "Oak"}, [("venues", 0, "address")]),
        (HUNT, {}, [("venues", 0, "address")]),
        (ROUTE, {"at": [0.5, 0.5]}, [("stops", 0, "at")]),
        (ROUTE | {"route": {"map": "art.png"}}, {"at": [0.5, 0.5]}, []),
    ],
)
def test_a_lent_address_and_a_pin_need_a_page_that_shows_them(chapter, stop, places):
    path = event(
        chapters=[chapter],
        playbook=OWN_PAGES,
        venues=[{"name": "Mill", "address": "Elm"}],
        stops=[{"name": "Mill"} | stop],
    )
    assert [fault.place for fault in load_event(path).warnings] == places


@pytest.mark.parametrize(("first_stop", "unpinned"), [({"at": [0, 0]}, [("stops", 1)]), ({}, [])])
def test_a_stop_without_a_pin_gets_a_warning_if_another_has_one(first_stop, unpinned):
    route = {"title": "Walk", "route": {"map": "art.png"}}
    loaded = load_event(event(chapters=[route], stops=[{"name": "Mill"} | first_stop, "Inn"]))
    assert [fault.place for fault in loaded.warnings if "no pin" in fault.message] == unpinned
