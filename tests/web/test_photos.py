"""Made-up handwriting, photographed and taken through the real page."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import expect

import generator
from tests.support.files import FORMAT_1, RELEASE_1_1, RELEASE_1_2, game_of, ruleset, write
from tests.support.newer_games import STAIRCASE, TASTING
from tests.support.pages import assert_accessible, faults, press, saved, type_card
from tests.support.photo_reading import (
    ANA,
    BEN,
    CY,
    DI,
    assert_right_or_marked,
    choose,
    found,
    pad,
    photo_of,
    reader_of,
    review,
    shot,
)
from tests.support.photos import PEN, Paper

DIZEE = [
    [3, 6, 9, 12, 15, 18, 63, 35, 22, "/", 25, 30, 40, 0, 21, 138, 226],  # 236
    [2, 4, 9, 16, 10, 24, 65, 35, 18, 26, 25, 30, "Ø", 0, 28, 127, 227],
    [1, 8, 7, 8, 10, 12, 46, 0, 20, 0, 0, 30, 0, 0, 17, 67, 113],  # Threes cannot be 7
]


def test_an_odzee_photo_keeps_its_slips_and_is_saved_only_when_finished(visit):
    page = visit("odzee", reduced_motion="reduce")
    type_card(page, 1, "Di", 5)
    press(page, "Done")
    before = saved(page)
    choose(page, photo_of(pad(), [ANA, BEN, CY], turn=200, fold=True)[0])
    expect(page.locator("#check-pad .crop")).to_have_count(24, timeout=60_000)
    expect(page.locator("#check-title")).to_have_text("Game 1, from pad.jpg")
    assert_accessible(page)
    assert 2 <= review(page, "odzee", [ANA, BEN, CY]) <= 6
    assert [fault.split(".")[0] for fault in faults(page)] == [
        "Cy: 5s cannot be 3",
        "Ana: Total should be 59, not 49",
    ]
    assert [box.is_checked() for box in page.get_by_role("checkbox").all()] == [True, False, True]
    page.get_by_label("Cy: 5s").click()
    expect(page.locator("#keypad img")).to_be_visible()
    assert_accessible(page)
    press(page, "10")
    expect(page.locator("#outcome")).to_have_text("Ana wins with 59.")
    assert saved(page)["games"] == []
    press(page, "Done")
    press(page, "Finish game")
    [game] = saved(page)["games"]
    assert [set(card) for card in game["cards"]] == [{"player", "cells"}] * 3
    assert saved(page)["pad"] == before["pad"]


def test_a_dizee_photo_gives_the_true_winner(visit):
    page = visit("dizee")
    choose(page, photo_of(pad("dizee", players=4), DIZEE, turn=95, clutter=True)[0])
    assert review(page, "dizee", DIZEE) <= 12
    assert [fault.split(".")[0] for fault in faults(page)] == [
        "Cy: Threes cannot be 7",
        "Ana: Total should be 236, not 226",
    ]
    expect(page.locator("#outcome")).to_have_text("Ana wins with 236.")
    expect(page.locator("#outcome-more")).to_contain_text("the paper has Ben")


def test_back_returns_to_a_marked_box_and_a_skipped_card_is_said_to_be(visit):
    choose(page := visit("odzee"), photo_of(pad(), [CY, ANA, BEN])[0])
    page.wait_for_selector("td.marked", timeout=60_000)
    page.click("#finish")
    first = page.inner_text("#keypad-title")
    press(page, "OK")
    assert page.inner_text("#keypad-title") != first
    press(page, "Back")
    assert page.inner_text("#keypad-title") == first
    for name in ("Done", "Remove Player 2", "Remove"):
        press(page, name)
    expect(page.locator("#review")).to_contain_text("Card 2 on the pad is skipped.")


def test_a_stack_outlasts_cancel_a_closed_picker_undo_and_a_reload(open_url, host):
    write("page.html", generator.web_page(game_of("odzee")))
    page = open_url(f"{host.url}/page.html", host.url, color_scheme="dark", reduced_motion="reduce")
    photos = [photo_of(pad(), [BEN, DI], f"{n}.jpg")[0] for n in range(3)]
    choose(page, write("notes.jpg", "Not a picture"), *photos)
    expect(page.locator("dialog")).to_contain_text("not a picture", timeout=60_000)
    page.locator("dialog input").first.dispatch_event("cancel", {"bubbles": True})
    press(page, "Cancel")
    page.reload()
    press(page, "Drop")
    expect(page.locator("dialog")).to_contain_text("Drop the 4 that are waiting?")
    for name in ("Cancel", "Go on", "Skip it, and type it in"):
        press(page, name)
    expect(page.locator("#check-pad .crop")).to_have_count(16, timeout=60_000)
    review(page, "odzee", [BEN, DI])
    expect(page.locator("dialog")).to_contain_text("Ben wins with 56.")
    press(page, "Next game")
    expect(page.locator("#check-pad .crop")).to_have_count(16, timeout=60_000)
    for name in ("Later", "Undo", "Undo"):
        press(page, name)
    expect(page.locator("#waiting")).to_contain_text("2")
    press(page, "Go on")
    review(page, "odzee", [BEN, DI])
    expect(page.locator("dialog")).to_contain_text("Game 1 (Ana, Ben) has the same scores.")
    assert page.locator("input[capture]").count() == 1


def test_four_corners_are_tapped_and_dragged_and_always_lead_to_the_pad(visit):
    page = visit("odzee", reduced_motion="reduce")
    file, corners = photo_of(pad(), [BEN, DI], turn=5)
    Image.open(file).filter(ImageFilter.GaussianBlur(7)).save(file)
    choose(page, file)
    expect(page.locator("dialog")).to_contain_text("No grid was found", timeout=60_000)
    assert_accessible(page)
    box = page.locator(".corners img").bounding_box()
    places = corners * (box["width"], box["height"]) + (box["x"], box["y"])
    for x, y in [*places[[2, 0, 1]], places[3] + 40]:
        page.mouse.click(x, y)
    page.mouse.down()
    page.mouse.move(*places[3])
    expect(page.locator(".magnifier")).to_be_visible()
    page.mouse.up()
    press(page, "Read between these corners")
    expect(page.locator("#review")).to_contain_text("every box needs a look", timeout=60_000)
    assert page.locator("td.marked").count() == page.locator("tbody .crop").count() >= 14


def test_a_tapped_grid_with_other_rows_is_said_to_be(odzee_reader):
    file, corners = photo_of(pad("odzee-five"), [BEN[1:]])
    assert found(odzee_reader, file, corners=corners.tolist()) == [["tapped_other_rows"]]


def test_one_players_games_are_joined_with_the_others(visit):
    page, card = visit("odzee"), pad(games=3)
    choose(page, photo_of(card, [DI, BEN])[0], photo_of(card, [BEN, DI], "ben.jpg")[0])
    review(page, "odzee", [DI, BEN])
    press(page, "Next game")
    expect(page.get_by_label("Name of player 2")).to_have_value("Ben")
    review(page, "odzee", [BEN, DI])
    expect(page.locator(".game .result").first).to_have_text("Ben wins with 56.")


def test_a_pad_of_two_pages_takes_two_photos(visit):
    categories = [{"name": f"Row {n}", "score": n} for n in range(1, 31)]
    game = ruleset(categories=categories, players="1-2")
    pdf = generator.pad_pdf(game_of(game.resolve()), players=1, per_sheet=1, large_print=True)
    split = len(Paper(pdf).rows) - 1
    card = [*range(1, 31), 465]
    page = visit(game)
    choose(page, photo_of(pdf, [card[:split]], turn=0)[0])
    expect(page.locator("dialog")).to_contain_text(f"has {split} rows", timeout=60_000)
    choose(page, photo_of(pdf, [card[split:]], "2.jpg", 1, turn=0)[0], button="Add its next page")
    review(page, game.resolve(), [card])
    expect(page.locator(".game .result")).to_have_text("Ana wins with 465.")


def test_columns_and_minus_signs(visit):
    categories = [{"name": name, "score": {"sum": "all", "plus": -12}} for name in "AB"]
    game = ruleset(categories=categories, columns=2)
    rng = np.random.default_rng(1)
    paper = Paper(generator.pad_pdf(game_of(game.resolve()), players=2, theme="mono"))
    for row, texts in zip(paper.rows[2:], [["-4", "18"], ["-", "-7"], [], ["7"]], strict=True):
        for box, text in zip(row[len(row) // 2 :], texts, strict=False):
            paper.write(box, text, rng)
    whole = shot(paper)
    # The heavy line after the first player's columns looks like a frame.
    paper.image = paper.image.crop((0, 0, paper.rows[0][1][0] + 90, paper.image.height))
    [[card]], cut = found(reader_of(visit, game), whole, shot(paper, "cut.jpg"))
    assert [text.rstrip("?") for text in card] == ["-4", "18", "0", "-7", "", "", "7"]
    assert sum("?" in text for text in card) <= 3, "thin lines were taken to be hidden"
    assert cut == "photo_cut_off"


def test_a_pad_of_release_1_1(visit):
    paper, rng = Paper(RELEASE_1_1 / "harbor-pads.pdf"), np.random.default_rng(1)
    paper.write(paper.rows[3][4], "-5", rng)
    [[[card]]] = found(reader_of(visit, RELEASE_1_1 / "harbor.yaml"), shot(paper))
    assert [text.rstrip("?") for text in card[3:6]] == ["", "-5", ""]


def test_a_pad_of_rounds_from_release_1_2(visit):
    cards = [[6, 4, 5, 3, 18], [2, 6, 6, 4, 18]]
    file, _ = photo_of(RELEASE_1_2 / "ebb-pads.pdf", cards)
    [[read]] = found(reader_of(visit, RELEASE_1_2 / "ebb.yaml"), file)
    assert [[int(text.rstrip("?")) for text in card] for card in read] == cards


def test_the_playbooks_pad_the_released_pad_and_fifty_megapixels(odzee_reader):
    generator.build("greenwood-games", "kit")
    released = FORMAT_1 / "odzee-pads.pdf"
    files = [photo_of("kit/playbook.pdf", [BEN], page=4)[0], photo_of(released, [BEN], "1.jpg")[0]]
    Image.open(files[0]).convert("L").resize((6144, 8192), Image.NEAREST).save(files[0])
    for [cards] in found(odzee_reader, *files):
        assert_right_or_marked(cards, [BEN])


def test_a_refusal_gives_the_true_cause_or_none(odzee_reader):
    five, blank = photo_of(pad("odzee-five"), [BEN[1:]], "five.jpg"), photo_of(pad(), [], "0.jpg")
    sectioned = [{"name": f"Row {n}", "score": n, "section": "Top"} for n in range(1, 3)]
    same_count = ruleset(categories=[*sectioned, *({"name": n, "score": 1} for n in "ABC")])
    other = photo_of(generator.pad_pdf(generator.load(same_count)), [BEN], "same.jpg")
    paper = Paper(pad()).fill([ANA] * 4, np.random.default_rng(1))
    Image.open(dark := shot(paper, "dark.jpg")).point(lambda light: light // 60).save(dark)
    paper.image = paper.image.crop((0, 0, paper.rows[0][3][0] + 40, paper.image.height))
    *reasons, cut = found(odzee_reader, five[0], other[0], blank[0], dark, shot(paper, "cut.jpg"))
    assert reasons == ["photo_other_rows", "photo_other_rows", "photo_blank", "photo_dark"]
    assert cut in ("photo_no_grid", "photo_cut_off")


@pytest.mark.parametrize("seed", range(3))
def test_ink_that_a_reading_does_not_explain_is_marked(odzee_reader, seed):
    """With no totals, so that no sum gives anything away."""
    paper, rng = Paper(pad()), np.random.default_rng(seed)
    paper.fill([[3, 9, 15, "Ø", 17, "", ""], [2, 6, "", 15, 13, "", ""], [*BEN[:6], ""]], rng)
    paper.write(paper.rows[4][0], "15", rng, size=0.45, shift=(0.25, -0.33))
    paper.write(paper.rows[3][1], "1", rng, shift=(-0.5, 0))
    paper.write(paper.rows[3][1], "0", rng, shift=(-0.25, 0))
    left, top, right, bottom = paper.rows[5][2]
    middle = (top + bottom) / 2
    ImageDraw.Draw(paper.image).line((left + 14, middle, right - 14, middle + 4), PEN, 5)
    [[cards]] = found(odzee_reader, shot(paper, seed=seed))
    assert ["?" in text for text in (cards[0][3], cards[1][2], cards[2][4])] == [True] * 3
    assert sum("?" in text for card in cards for text in card) <= 7


def test_nothing_is_sure_in_a_dark_photo_though_its_cards_add_up(odzee_reader):
    file, corners = photo_of(pad(), [BEN, DI])
    Image.open(file).point(lambda shade: shade * 0.05).save(file, quality=98)
    [[cards]] = found(odzee_reader, file, corners=corners.tolist())
    assert ["?" in text for card in cards for text in card[:6]] == [True] * 12


def test_a_line_a_crease_and_a_smudge_are_nothing(odzee_reader):
    paper = Paper(pad()).fill([BEN, DI], np.random.default_rng(1))
    pen, (left, top, right, bottom) = ImageDraw.Draw(paper.image), paper.rows[3][3]
    pen.line((0, (top + bottom) / 2 + 40, paper.image.width, (top + bottom) / 2 + 40), "#999", 3)
    pen.line(
        ((left + right) / 2, paper.rows[1][3][1] + 20, right - 50, paper.rows[6][3][1]), PEN, 5
    )
    smudge, (left, top, right, bottom) = Image.new("L", paper.image.size), paper.rows[6][0]
    ImageDraw.Draw(smudge).circle(((left + right) / 2, (top + bottom) / 2), 16, 110)
    paper.image.paste(PEN, mask=smudge.filter(ImageFilter.GaussianBlur(6)))
    [[cards]] = found(odzee_reader, shot(paper))
    assert_right_or_marked(cards, [BEN, DI])
    assert cards[0][5].rstrip("?") == ""


def test_a_mirrored_photo_is_flipped(odzee_reader):
    file, _ = photo_of(pad(), [BEN, DI], turn=10)
    Image.open(file).transpose(Image.FLIP_LEFT_RIGHT).save(file)
    [[cards]] = found(odzee_reader, file)
    assert_right_or_marked(cards, [BEN, DI])


def test_cards_that_read_better_upside_down_are_not_flipped(odzee_reader):
    """Each 8 is impossible where it stands, and would be legal in the row of Odzee."""
    cards = [["", 8, "", "", "", "", ""]] * 3
    [[read]] = found(odzee_reader, photo_of(pad(), cards)[0])
    assert [[text.rstrip("?") for text in card] for card in read] == [["", "8", *[""] * 5]] * 3


def test_a_pad_that_could_be_a_mirror_image_is_said_to_be(visit):
    """Its top row is no lower than its last, and no score is legal either way up."""
    game = ruleset(categories=[{"name": name, "score": 1} for name in "ABC"], order="down")
    file, _ = photo_of(generator.pad_pdf(game_of(game.resolve())), [[8, 8, 8, ""]])
    assert found(reader_of(visit, game), file) == [["may_be_mirrored"]]


@pytest.mark.parametrize(
    ("keys", "card"),
    [(None, [15, 0, 4, 19]), (STAIRCASE, [25, 6, 16, 0, 10, 57]), (TASTING, [5, 0, 1, 0, -10, -4])],
    ids=["named faces", "tiers", "a penalty"],
)
def test_pads_of_other_kinds_of_game_are_read(visit, keys, card):
    game = ruleset(**keys).resolve() if keys else "poker-dice"
    [[[read]]] = found(reader_of(visit, game), photo_of(pad(game), [card])[0])
    assert [int(text.rstrip("?")) for text in read[-len(card) :]] == card


def test_every_pad_on_a_sheet_is_read_and_an_empty_one_passed_over(odzee_reader):
    papers = [Paper(pad()).fill(cards, np.random.default_rng(1)) for cards in ([BEN, DI], [], [DI])]
    sheet = Paper(pad())
    sheet.image = Image.fromarray(np.hstack([paper.image for paper in papers]))
    [pads] = found(odzee_reader, shot(sheet, turn=3, size=(2400, 1400)))
    for cards, written in zip(sorted(pads, key=len), [[DI], [BEN, DI]], strict=True):
        assert_right_or_marked(cards, written)


@pytest.mark.parametrize(
    ("readings", "marked"),
    [
        ({}, []),
        ({4: [("17", 0.8), ("11", 0.2)]}, []),  # the total confirms it
        ({4: [("11", 0.9), ("17", 0.1)]}, ["Odzee"]),  # the total may not overrule it
        ({4: [("17", 0.8), ("11", 0.2)], 5: [("", 1)]}, ["Odzee"]),  # no total to confirm it
        ({4: [("17", 0.4), ("11", 0.3)]}, ["Odzee"]),  # too unsure, though it fits
        ({1: [("4", 0.999), ("9", 0.001)]}, ["3s"]),  # nor may a legal value
        ({5: [("49", 1)]}, ["Total"]),
    ],
)
def test_the_rules_confirm_a_reading_and_never_overrule_one(odzee_reader, readings, marked):
    sure = [[(text, 1)] for text in ("3", "9", "15", "15", "17", "59")]
    card = [readings.get(index, own) for index, own in enumerate(sure)]
    result = odzee_reader.evaluate(
        """(card) => {
          const boxes = GAME.rows.filter((row) => !row.isTally).map((row, index) => ({
            row, column: 0, readings: card[index].map(([text, chance]) => ({ text, chance })),
          }));
          return [boxesNeedingALook(boxes).map(({ row }) => row.label), boxes.map(textOfBox)];
        }""",
        card,
    )
    assert result == [marked, [own[0][0] for own in card]]


def test_check_points_a_picture_to_the_page(run):
    Image.new("RGB", (9, 9)).save("pad.jpg")
    ran = run("check", "odzee", "pad.jpg")
    assert (ran.code, "Read a photo" in " ".join(ran.err.split())) == (2, True)


def test_crosses_are_ticks_in_a_jokers_row_and_a_covered_total_is_never_sure(visit):
    paper, rng = Paper(pad("dizee-joker", players=2)), np.random.default_rng(1)
    joker = [row.kind for row in game_of("dizee-joker").rows].index("joker")
    rows = paper.rows[-18:]
    for box, text in [(rows[0][0], "x"), (rows[joker][0], "x"), (rows[joker][1], "✓✓")]:
        paper.write(box, text, rng)
    paper.fill([[6, *[""] * 16]] * 2, rng)
    # A blurred fingertip has no edge to take for ink.
    finger = Image.new("L", paper.image.size)
    ImageDraw.Draw(finger).circle((rows[-1][0][0] + 130, rows[-1][0][3] - 40), 70, 205)
    paper.image.paste("black", mask=finger.filter(ImageFilter.GaussianBlur(18)))
    [[[first, second]]] = found(reader_of(visit, "dizee-joker"), shot(paper))
    assert [text.rstrip("?") for text in (first[0], first[joker], second[joker])] == [
        "0",
        "x",
        "✓✓",
    ]
    assert "?" in first[-1]
