"""Each puzzle is solved from what is printed, and its answers are nowhere else."""

import random
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

import generator
from generator.chapters.word_search.making import make_grid
from tests.support import pdfs
from tests.support.files import event, faults_of, line_of
from tests.support.playbooks import PLAYBOOK, build
from tests.support.puzzles import boxes, code_in, letter_grid, pages_with, places_of

SIGNS, KEY = Path("kit/clue-signs.pdf"), Path("kit/answer-key.pdf")
ANSWERS = [
    *("Hermitage", "O'Malley's", "3:15", "Juniper berry", "Quartz", "Fig", "Sextant"),
    *("Bric-a-brac", "Wolf", "Kumquat", "Dovetail", "Zephyr"),
]
STOPS = [{"name": f"Shop {letter}"} for letter in "ABCDEFGHIJKL"]
CLUES = [
    {"stop": stop["name"], "ask": f"Question {n}?", "answer": answer}
    for n, (stop, answer) in enumerate(zip(STOPS, ANSWERS, strict=True))
]
SECRET = "Buzz off, wet jackdaw 5"
WORDS = ["Anchor", "Buoy", "Sea dog", "Level", "Compass", "Keel", "Mast", "Oyster", "Tide", "Ox"]


def letters(text):
    return re.sub(r"\W", "", text).upper()


def hunt(clues=CLUES, secret=SECRET, **keys):
    return {"title": "Hunt", "hunt": {"secret": secret, "clues": clues}} | keys


def cipher(message="Meet at the quay, 5 PM!", stops=("Shop C", "Shop A", "Shop F")):
    return {"title": "Code", "cipher": {"message": message, "stops": list(stops)}}


def search(words=WORDS, **keys):
    return {"title": "Search", "word_search": {"words": words, **keys}}


def puzzle_boxes():
    return [box for page in pages_with(PLAYBOOK, "Puzzle ") for box in boxes(page)]


@pytest.mark.parametrize("settings", [{}, {"paper": "a4", "theme": "mono"}])
def test_a_hunt_of_twelve_stops_spells_its_secret(settings):
    texts = build(hunt(), stops=STOPS, print=settings)
    printed, written = puzzle_boxes(), letters("".join(ANSWERS))
    assert len(printed) == len(written) + len(letters(SECRET))
    assert not any(inside for inside, _ in printed)
    by_number = {number: letter for (_, number), letter in zip(printed, written, strict=False)}
    assert "".join(by_number[n] for _, n in printed[len(written) :]) == letters(SECRET)
    for answer in ANSWERS:
        count = len(letters(answer))
        assert any(number for _, number in printed[:count]), answer
        del printed[:count]
    # No page splits a clue: each has the boxes of just the questions on it.
    for page in pages_with(PLAYBOOK, "Question"):
        asked = [ANSWERS[int(n)] for n in re.findall(r"Question (\d+)", page.extract_text())]
        secret = SECRET if "The secret" in page.extract_text() else ""
        assert len(boxes(page)) == len(letters("".join(asked) + secret))
    assert [" ".join(texts).count(sign) for sign in "':-"] == [2, 1, 2]
    assert not pdfs.print_faults(PLAYBOOK)


def test_a_box_serves_twice_only_when_its_letter_has_no_other():
    build(hunt([{"ask": "Which word?", "answer": "Abracadabra"}], secret="Aaaaa"))
    numbers = [number for _, number in puzzle_boxes()]
    assert [place for place, number in enumerate(numbers[:11]) if number] == [0, 3, 5, 7, 10]
    assert len({*numbers[11:]}) == 5


def test_a_cipher_needs_every_sign_and_is_read_with_them():
    build(cipher(), stops=STOPS)
    signs = pdfs.page_texts(SIGNS)
    signs = [sign for sign in signs if "Puzzle" in sign]
    assert [re.search(r"Shop \w", sign)[0] for sign in signs] == ["Shop A", "Shop C", "Shop F"]
    parts = [{int(n): letter for n, letter in re.findall(r"(\d+) = (\w)", sign)} for sign in signs]
    key, numbers = parts[0] | parts[1] | parts[2], [number for _, number in puzzle_boxes()]
    assert "".join(key[number] for number in numbers) == "MEETATTHEQUAY5PM"
    assert sum(map(len, parts)) == len({*numbers})
    assert all(parts)


@pytest.mark.parametrize(
    ("words", "secret", "hard"),
    [
        (WORDS, "Well done", False),
        (WORDS, "Well done, all!", True),
        (["Ёжик", "Маяк", "Якорь", "Волна"], "Ура", True),
        (["Ζάρι", "Φάρος", "Straße"], "Ναι", False),
    ],
)
def test_a_word_search_holds_each_word_once_and_then_its_secret(words, secret, hard):
    build(search(words, secret=secret, hard=hard))
    [page] = pages_with(PLAYBOOK, "Words run")
    grid, used, steps = letter_grid(page), set(), set()
    for word in words:
        assert word in page.extract_text()
        [(cells, step)] = places_of(letters(word.replace("ß", "0")).replace("0", "ß"), grid).items()
        used |= cells
        steps |= {step} if word != "Level" else set()
    assert (steps <= {(0, 1), (1, 0)}) != hard
    unused = [x for r, row in enumerate(grid) for c, x in enumerate(row) if (r, c) not in used]
    assert "".join(unused).startswith(letters(secret))
    assert len(boxes(page)) == len(letters(secret))
    assert not pdfs.print_faults(PLAYBOOK)


def test_forty_words_are_placed_and_no_filler_is_rude():
    chance = random.Random(1)
    for number in range(4):
        words = {
            "".join(chance.choices("ASSHITECUNFKPO", k=chance.randint(6, 9))) for _ in range(40)
        }
        grid = make_grid(tuple(sorted(words)), "", number % 2 == 1).rows
        placed = [places_of(word, grid) for word in words]
        assert all(len(places) == 1 for places in placed)
        for rude in ("ASS", "SHIT", "TIT", "CUNT", "FUCK", "PISS", "COCK"):
            for cells in places_of(rude, grid):
                assert any(cells <= meant for places in placed for meant in places)


def test_only_the_key_has_the_answers():
    clues = [CLUES[0] | {"sign": "I fish on one leg."}, *CLUES[1:]]
    chapters = [hunt(clues), cipher(), search(secret="Splendid job"), {"ruleset": "odzee"}]
    files = generator.build(event(chapters=chapters, stops=STOPS), "kit", preview=True)
    hidden = [letters(a) for a in [*ANSWERS, SECRET, "Meet at the quay", "Splendid job"] if a[4:]]
    for file in files:
        text = file.read_bytes().decode("latin-1") if file.suffix != ".png" else ""
        text = letters(pdfs.all_text(file) + text if file.suffix == ".pdf" else text)
        if file == KEY:
            text = "".join(inside for page in pdfs.pages(KEY) for inside, _ in boxes(page))
        assert [word for word in hidden if word in text] == (hidden if file == KEY else []), file
    assert not [file for file in files if re.match(r"(clue-signs|answer-key)-", file.name)]
    assert {"clue-signs.pdf"} == {"clue-signs.pdf", KEY.name} & {
        *ZipFile("kit/for-the-shop.zip").namelist()
    }
    order = pdfs.all_text("kit/print-order.pdf")
    assert "sheet 1 to Shop A; sheet 2 to Shop B; sheet 3 to Shop C;" in order
    [first, *_] = pdfs.pages(SIGNS)
    assert "I fish on one leg." in pdfs.page_texts(SIGNS)[0]
    assert min(char["size"] for char in first.chars if char["text"] == "=") >= 40
    codes = code_in(pdfs.all_text(KEY))
    assert len({*codes}) == 2
    assert {*code_in(pdfs.all_text(PLAYBOOK))} == {*code_in(pdfs.all_text(SIGNS))} == {*codes}
    assert not pdfs.print_faults(SIGNS)


def test_only_what_decides_the_solution_changes_a_puzzle(run):
    def printed(*chapters, stops=STOPS, **keys):
        texts = build(*chapters, stops=stops, **keys)
        [page] = pages_with(PLAYBOOK, "Words run")
        return {*code_in(" ".join(texts))}, puzzle_boxes(), letter_grid(page)

    before = printed(hunt(), cipher(), search())
    reworded = [clue | {"ask": "What?", "answer": clue["answer"].upper()} for clue in CLUES]
    others = [
        hunt(reworded, intro="Have fun."),
        cipher("MEET AT THE QUAY 5PM"),
        search(WORDS[::-1]),
    ]
    assert printed(*others, stops=[{"name": "New"}, *STOPS], print={"paper": "a4"}) == before
    changed = [*CLUES[:-1], CLUES[-1] | {"answer": "Zephyrs"}]
    assert len(printed(hunt(changed), cipher(), search())[0] & before[0]) == 1
    event(chapters=[hunt(), cipher(), search()], stops=STOPS, venues=[])
    ran = run("stale", "kit")
    assert ran.code == 1 and "clue-signs.pdf" in ran.out and "answer-key.pdf" in ran.out


def test_pins_stand_on_the_map_and_the_lists_have_each_stop(run):
    Image.new("RGB", (1200, 900), "gray").save("map.png")
    stops = [
        {"name": "The mill", "at": [0.25, 0.5], "hours": "1–5 PM"},
        {"name": "north"},
        {"name": "Corner", "at": ["100%", 0]},
    ]
    venues = [{"name": "North", "address": "7 Elm Road"}]
    chapters = [{"title": "Route", "route": {"map": "map.png"}}, {"title": "Pass", "stamps": "all"}]
    generator.build(event(chapters=chapters, stops=stops, venues=venues), "kit")
    [page] = pages_with(PLAYBOOK, "1–5 PM")
    [image] = page.images
    pins = {
        c["text"]: (
            ((c["x0"] + c["x1"]) / 2 - image["x0"]) / image["width"],
            ((c["top"] + c["bottom"]) / 2 - image["top"]) / image["height"],
        )
        for c in page.chars
        if c["text"].isdigit() and c["top"] < image["bottom"]
    }
    assert pins == {"1": pytest.approx((0.25, 0.5), abs=0.01), "3": pytest.approx((1, 0), abs=0.01)}
    texts = " ".join(pdfs.page_texts(PLAYBOOK))
    assert "1 The mill 1–5 PM 2 north 7 Elm Road 3 Corner" in texts
    assert "at each stop. 1 The mill 2 north 3 Corner" in texts
    assert len(pdfs.page_texts(SIGNS)) == 3 and not KEY.exists()
    Image.new("RGB", (1200, 900), "black").save("map.png")
    assert run("stale", "kit").code == 1


@pytest.mark.parametrize(
    ("keys", "at", "says"),
    [
        ({"chapters": [hunt([CLUES[0] | {"stop": "Shoop A"}], "Hem")]}, "Shoop", 'mean "Shop A"?'),
        ({"chapters": [hunt([CLUES[0] | {"stop": "North"}], "Hem")]}, "stop: North", "Add it to"),
        ({"chapters": [hunt(CLUES[:1], "Hey Q")]}, "Hey", "none has Q or Y"),
        (
            {"chapters": [hunt([{"ask": "A", "sign": "B", "answer": "C"}], "C")]},
            "ask",
            "Name its stop",
        ),
        ({"chapters": [hunt([{"ask": "A", "answer": "?!"}], None)]}, "?!", "no letter or digit"),
        ({"chapters": [cipher("Aha")]}, "  stops:", "2 different letters"),
        ({"chapters": [cipher(stops=["Shop A", "shop a"])]}, "shop a", "listed twice"),
        ({"chapters": [search(["Ox", "Antidisestablishmentarian"])]}, "Anti", "25 letters"),
        ({"chapters": [search(["Ice", "Dice"])]}, "Ice", 'can be read in "Dice"'),
        ({"chapters": [search(["Stop", "Pots"], hard=True)]}, "Pots", 'can be read in "Stop"'),
        ({"chapters": [search([f"{n:02}x" * 6 for n in range(40)])]}, "words", "two word searches"),
        ({"stops": [{"name": "A", "at": [310, 120]}]}, "  at:", "off the map"),
        ({"stops": [{"name": "Mill"}, "MILL"]}, "MILL", "two stops"),
        ({"stops": [], "chapters": [{"title": "P", "stamps": "all"}]}, "stamps", "no stops"),
        ({"chapters": [{"title": "P", "stamp": "all"}]}, "stamp", 'mean "stamps"?'),
        ({"chapters": [search() | {"stamps": "all"}]}, "Search", "exactly one of"),
    ],
)
def test_what_can_be_proved_wrong_is_an_error_at_its_line(keys, at, says):
    path = event(**{"stops": STOPS} | keys)
    [fault] = [fault for fault in faults_of(path) if not fault.is_warning]
    assert says in fault.message
    assert fault.line == line_of(path, at)


def test_a_sign_that_cannot_be_read_from_outside_is_refused(run):
    clues = [CLUES[0] | {"sign": "Many long words go here. " * 11}] * 3
    ran = run("lint", event(chapters=[hunt(clues, "Hem")], stops=STOPS))
    assert ran.code == 1 and 'The sign for "Shop A" holds too much' in ran.out
