"""No text that players read may print a hunt's answer or secret without a warning."""

import pytest

from generator.event.loading import load_event
from tests.support.files import event, line_of, write


def giveaways(answer, *, clue=(), stop=(), other_stop=(), chapter=(), secret=None, **keys):
    hunt = {"clues": [{"stop": "Mill", "ask": "What?", "answer": answer} | dict(clue)]}
    chapters = [{"title": "Hunt", "hunt": hunt | {"secret": secret}}]
    chapters.append({"title": "More"} | dict(chapter or {"route": {}}))
    stops = [{"name": "Mill"} | dict(stop), {"name": "Inn"} | dict(other_stop)]
    path = event(chapters=chapters, stops=stops, **keys)
    return path, [fault for fault in load_event(path).warnings if "gives away" in fault.message]


@pytest.mark.parametrize(
    "where",
    [
        {"clue": {"ask": "Two red-hens?"}},
        {"clue": {"sign": "Two red-hens"}},
        {"other_stop": {"name": "Two red-hens"}},
        {"other_stop": {"near": "Two red-hens"}},
        {"chapter": {"route": {}, "intro": "Two red-hens"}},
        {"chapter": {"text": "Two red-hens"}},
        {"chapter": {"text": "Go.", "answers": [{"label": "Two red-hens"}]}},
        {"about": "Two red-hens"},
        {"labels": {"thanks": "Two red-hens"}},
    ],
)
def test_a_long_answer_is_found_in_any_text(where):
    path, [fault] = giveaways("Red Hen", **where)
    assert fault.line == line_of(path, "red-hens")
    assert fault.message.startswith('"Two red-hens" gives away the hunt\'s answer "Red Hen".')


@pytest.mark.parametrize(
    ("answer", "where", "count"),
    [
        ("OWL", {"clue": {"ask": "Which owls sit here?"}}, 1),
        ("MILL", {}, 1),
        ("OWL", {"stop": {"about": "See the owl."}}, 1),
        ("OWL", {"other_stop": {"about": "See the owl."}}, 0),
        ("OWL", {"clue": {"ask": "What is in the bowl, prowling?"}}, 0),
        ("THREE", {"about": "Play three games."}, 0),
        ("3", {"clue": {"ask": "Is it a 3 or a 4?"}}, 0),
        ("1908", {"about": "It was built in 1908."}, 1),
        ("LISTEN", {"secret": "SILENT", "about": "Be silent."}, 1),
        ("LISTEN", {"chapter": {"cipher": {"message": "Listen"}}}, 0),
    ],
)
def test_a_short_answer_counts_only_near_its_clue(answer, where, count):
    assert len(giveaways(answer, **where)[1]) == count


@pytest.mark.parametrize(
    "where", [{"chapter": {"markdown": "m.md"}}, {"playbook": {"back": "m.md"}}]
)
def test_only_what_markdown_prints_gives_an_answer_away(where):
    write("m.md", "<!-- red hen -->\n\n![red hen](red-hen.png)\n\nSee the *red*\n**hen**.\n")
    _, [fault] = giveaways("Red Hen", **where)
    assert (fault.file, fault.line) == ("m.md", 5)
