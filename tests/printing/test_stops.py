"""Stops are printed along a line or beside their map, and each has a sign."""

import random
import re
from itertools import combinations
from math import dist
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

import generator
from generator.chapters.density import Density
from generator.chapters.route.pin_spreading import spread_pins
from generator.chapters.stop_marks import PIN_DIAMETER
from generator.drawing.pdf import one_sided_pdf
from generator.drawing.pen import Point
from generator.event.loading import load_event
from generator.kit.look import look_of
from generator.kit.proofs import start_proof
from generator.playbook.pages import blank_chapter_page
from tests.support import pdfs
from tests.support.files import event, line_of, write
from tests.support.playbooks import PLAYBOOK, build

SIGNS = Path("kit/clue-signs.pdf")
LINE = {"title": "Route", "route": {}}
MAP = {"title": "Route", "route": {"map": "map.png"}}
WIDE, TALL = (900, 600), (360, 1200)


def made_up_stops(count, **keys):
    """Return stops whose every text holds the stop's number, with pins on a slanting street."""
    Image.new("RGB", (400, 300), "tomato").save("box.png")
    return [
        {"name": f"Shop{number}x", "near": f"Street{number}x", "at": [number / count] * 2}
        | {key: value.format(number) for key, value in keys.items()}
        for number in range(1, count + 1)
    ]


def route_pdf(chapter, stops, density=Density.USUAL, **keys):
    """Return the route's own pages as a PDF, without building the rest of the kit."""
    loaded = load_event(event(chapters=[chapter], stops=stops, venues=[], **keys))
    proof = start_proof(loaded)
    look = look_of(loaded, proof)
    page = blank_chapter_page(loaded, look, proof, 2).at_density(density)
    pdf = one_sided_pdf(loaded.chapters[0].pages(page), "", "", look)
    assert not proof.has_errors
    return pdf


def box_of(page, word):
    """Return the left, top and right of a word's first appearance on a page."""
    start = "".join(char["text"] for char in page.chars).index(word)
    first, last = page.chars[start], page.chars[start + len(word) - 1]
    return first["x0"], first["top"], last["x1"]


def numbers_in(text, word):
    return [int(number) for number in re.findall(rf"{word}(\d+)x", text)]


def test_the_line_has_cross_streets_on_its_left_and_pictures_beside_their_words():
    stops = made_up_stops(3, about="Game{}x", picture="box.png")
    del stops[1]["picture"]
    pdf = route_pdf(LINE, stops)
    [page] = pdfs.pages(pdf)
    line, second_stretch = [line for line in page.lines if line["linewidth"] > 2]
    assert line["x0"] == second_stretch["x0"]
    for number in (1, 2, 3):
        _, near_top, near_right = box_of(page, f"Street{number}x")
        name_left, name_top, _ = box_of(page, f"Shop{number}x")
        assert near_right < line["x0"] < name_left
        assert near_top == pytest.approx(name_top, abs=6)
    assert line["bottom"] < box_of(page, "Shop2x")[1] + 6 < second_stretch["top"]
    for number, image in zip((1, 3), page.images, strict=True):
        _, top, right = box_of(page, f"Game{number}x")
        assert right < image["x0"] and image["top"] - 2 < top < image["bottom"]
    assert pdfs.print_faults(pdf) == []


@pytest.mark.parametrize("density", Density)
@pytest.mark.parametrize("chapter", [LINE, MAP | {"intro": "Walk north. " * 120, "answers": 3}])
def test_long_words_are_all_printed_at_ten_points_or_more(chapter, density):
    Image.new("RGB", WIDE, "gray").save("map.png")
    stops = made_up_stops(5, about="Game{}x is fun. " + "Come in. " * 40, picture="box.png")
    stops[0] |= {"name": "Shop1x " + "Annex " * 15, "hours": "Saturdays from ten to five " * 3}
    stops[1] |= {"near": "Street2x " + "behind the water tower " * 3, "address": "7 Elm Road"}
    pdf = route_pdf(chapter, stops, density, print={"paper": "a4", "theme": "mono"})
    text = pdfs.all_text(pdf)
    for word in ("Shop", "Street", "Game"):
        assert numbers_in(text, word) == [1, 2, 3, 4, 5]
    assert text.count("Come") == 200 and text.count("Saturdays") == 3
    assert pdfs.print_faults(pdf) == []
    for page in pdfs.pages(pdf):
        above_footer = [char for char in page.chars if char["top"] < page.height - 16 * pdfs.MM]
        assert min(char["size"] for char in above_footer) > 9.99


def test_eight_stops_with_pictures_take_one_page_or_two():
    stops = made_up_stops(8, about="Game{}x", picture="box.png")
    assert len(pdfs.pages(route_pdf(LINE, stops, Density.TIGHT))) == 1
    usual = pdfs.pages(route_pdf(LINE, stops))
    assert [len(page.images) for page in usual] == [4, 4]


def test_spare_room_never_splits_the_pins_between_two_maps():
    Image.new("RGB", WIDE, "gray").save("map.png")
    stops = made_up_stops(10, about="Game{}x", picture="box.png")
    assert len(pdfs.pages(route_pdf(MAP, stops, Density.ROOMY))) == 2


def test_spare_room_never_stretches_a_line_past_one_spread():
    stops = made_up_stops(8, about="Game{}x is fun. Come in and play it.", picture="box.png")
    pdf = route_pdf(LINE | {"intro": "Walk."}, stops, Density.ROOMY, print={"paper": "a4"})
    assert len(pdfs.pages(pdf)) == 2


@pytest.mark.parametrize("map_height", [600, 700, 800, 900])
def test_one_stop_is_never_left_alone_under_the_map(map_height):
    Image.new("RGB", (900, map_height), "gray").save("map.png")
    stops = made_up_stops(8, about="Game{}x", picture="box.png")
    left, _ = pdfs.page_texts(route_pdf(MAP, stops, print={"paper": "a4"}))
    assert numbers_in(left, "Shop") != [1]


def test_a_narrow_map_has_its_key_beside_it():
    Image.new("RGB", TALL, "gray").save("map.png")
    [page] = pdfs.pages(route_pdf(MAP, made_up_stops(8)))
    [image] = page.images
    assert all(box_of(page, f"Shop{number}x")[0] > image["x1"] for number in range(1, 9))


@pytest.mark.parametrize(("count", "pages_before"), [(40, 0), (40, 1), (100, 0)])
def test_each_pin_is_on_the_same_spread_as_its_line_in_the_key(count, pages_before):
    Image.new("RGB", WIDE, "gray").save("map.png")
    before = [{"title": "Hello", "text": "Hi"}] * pages_before
    texts = build(*before, MAP, stops=made_up_stops(count))
    all_pins = []
    for index, page in enumerate(pdfs.pages(PLAYBOOK)):
        if not page.images:
            continue
        pins = [
            int(number)
            for number in re.findall(r"\d+", re.split(r"\d+ Shop|Street", texts[index])[0])
        ]
        # The cover has index 0, so a left page's index is odd.
        left = index if index % 2 else index - 1
        assert sorted(pins) == numbers_in(" ".join(texts[left : left + 2]), "Shop")
        all_pins += pins
    assert sorted(all_pins) == list(range(1, count + 1))


def test_pins_on_one_spot_are_apart_and_each_points_at_it():
    Image.new("RGB", WIDE, "gray").save("map.png")
    stops = [stop | {"at": [0.25, 0.5]} for stop in made_up_stops(3)]
    [page] = pdfs.pages(route_pdf(MAP, stops))
    [image] = page.images
    spot = (image["x0"] + image["width"] / 4, image["top"] + image["height"] / 2)
    digits = [char for char in page.chars if char["text"].isdigit()]
    pins = [
        ((char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2)
        for char in digits
        if char["top"] < image["bottom"]
    ]
    assert len(pins) == 3
    assert all(dist(a, b) > PIN_DIAMETER for a, b in combinations(pins, 2))
    picture = pdfs.picture(route_pdf(MAP, stops), dpi=288)
    for pin in pins:
        on_pointer = [4 * (0.8 * start + 0.2 * end) for start, end in zip(spot, pin, strict=True)]
        nearby = picture.crop((*(v - 3 for v in on_pointer), *(v + 3 for v in on_pointer)))
        assert (0x1D, 0x6B, 0x4A) in [color for _, color in nearby.getcolors()]


@pytest.mark.parametrize("seed", range(8))
def test_spread_pins_stay_on_the_paper_and_hide_nothing(seed):
    chance = random.Random(seed)
    width, height = 340, 240
    corner = chance.choice([10, 150])
    places = [
        Point(corner + chance.uniform(0, 70), corner + chance.uniform(0, 50))
        for _ in range(chance.randint(2, 25))
    ]
    lone = Point(325, 15)
    *centers, lone_center = spread_pins([*places, lone], width, height)
    radius = PIN_DIAMETER / 2
    assert lone_center == lone
    assert all(dist(a, b) >= PIN_DIAMETER for a, b in combinations(centers, 2))
    assert all(min(x, y, width - x, height - y) >= radius for x, y in centers)
    dots = [place for place, center in zip(places, centers, strict=True) if place != center]
    assert all(dist(dot, center) > radius for dot in dots for center in centers)


def test_every_stop_has_a_sign_that_goes_to_the_shop_and_follows_its_picture(run):
    stops = made_up_stops(3, about="Game{}x:\n- Dice\n- Cards", picture="box.png")
    stops[2] = "Shop3x"
    clue = {"stop": "Shop2x", "ask": "What?", "sign": "I wink all night.", "answer": "Beacon"}
    source = event(chapters=[{"title": "Hunt", "hunt": {"clues": [clue]}}], stops=stops, venues=[])
    assert run("build", source, "-o", "kit", "--preview").code == 0
    first, second, third = pdfs.page_texts(SIGNS)
    assert "1 Fair Shop1x Game1x: • Dice • Cards" in first and "3 Fair Shop3x" in third
    assert second.startswith("2 ") and "Game2x" in second and "I wink all night." in second
    assert [len(page.images) for page in pdfs.pages(SIGNS)] == [1, 1, 0]
    assert pdfs.print_faults(SIGNS) == []
    assert "beacon" not in pdfs.all_text(SIGNS).lower()
    assert not list(Path("kit").rglob("clue-signs*.png"))
    order = pdfs.all_text("kit/print-order.pdf")
    assert "sheet 1 to Shop1x; sheet 2 to Shop2x; sheet 3 to Shop3x." in order
    with ZipFile("kit/for-the-shop.zip") as shop:
        assert shop.read(SIGNS.name) == SIGNS.read_bytes()
        assert "answer-key.pdf" not in shop.namelist()

    assert run("stale", "kit").code == 0
    Image.new("RGB", (400, 300), "teal").save("box.png")
    stale = run("stale", "kit")
    assert stale.code == 1 and SIGNS.name in stale.out and "box.png has changed" in stale.out


def test_signs_are_alike_in_their_numbers_and_names_and_a_panorama_gets_the_whole_width():
    Image.new("RGB", (2000, 400), "teal").save("wide.png")
    stops = made_up_stops(3, about="Game{}x", picture="wide.png")
    stops[2] = {"name": "Shop3x and its annex behind the mill", "about": "Come in. " * 40}
    clue = {"stop": "Shop2x", "ask": "What?", "sign": "I wink all night.", "answer": "Beacon"}
    build({"title": "Hunt", "hunt": {"clues": [clue]}}, stops=stops)
    signs = pdfs.pages(SIGNS)
    assert len({round(sign.chars[0]["size"]) for sign in signs}) == 1
    assert len({round(sign.search("Shop")[0]["chars"][0]["size"]) for sign in signs}) == 1
    widths = [image["width"] for sign in signs for image in sign.images]
    assert widths == [pytest.approx(signs[0].width - 30 * pdfs.MM)] * 2


def test_signs_with_no_clue_are_previewed(run):
    source = event(chapters=[LINE], stops=["The mill", "The quay"], venues=[])
    assert run("build", source, "-o", "kit", "--preview").code == 0
    assert len(list(Path("kit").rglob("clue-signs*.png"))) == 2


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"picture": "gone.png"}, "There is no file"),
        ({"picture": "notes.png"}, "notes.png"),
        ({"about": "word " * 90}, "limit of 400 characters"),
    ],
)
def test_a_stop_s_fault_is_told_once_at_its_line(run, keys, says):
    write("notes.png", "This is no picture.")
    source = event(chapters=[LINE], stops=[{"name": "The mill"} | keys], venues=[])
    ran = run("lint", source)
    [key] = keys
    told = ran.out + ran.err
    assert ran.code != 0 and says in told
    assert re.findall(r"event.yaml:(\d+):", told) == [str(line_of(source, f"{key}:"))]


def test_a_venue_with_pads_says_if_it_has_playbooks_too():
    venues = [{"name": "North", "pads": 2, "playbooks": 5}, {"name": "South", "pads": 2}]
    generator.build(event(venues=venues, print={"table_tent": True}), "kit")
    for kind, faces in (("sign", 1), ("tent", 2)):
        assert pdfs.all_text(f"kit/{kind}-north.pdf").count("playbooks here, too") == faces
        assert "playbook" not in pdfs.all_text(f"kit/{kind}-south.pdf")
        assert pdfs.print_faults(f"kit/{kind}-north.pdf") == []


def test_a_key_has_one_spacing_on_both_pages_of_its_spread():
    Image.new("RGB", WIDE, "tan").save("map.png")
    stops = made_up_stops(9, about="About{}x", picture="box.png")
    spacings = []
    for page in pdfs.pages(route_pdf(MAP, stops)):
        first, second, *_ = page.search(r"Shop\d+x")
        spacings.append(second["top"] - first["top"])
    left, right = spacings
    assert left == pytest.approx(right)
