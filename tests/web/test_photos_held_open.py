"""A playbook is photographed in someone's hand, and no pad in it is dropped without a word."""

from base64 import b64decode, b64encode
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import expect

from tests.support.files import write
from tests.support.pages import assert_accessible, press, saved
from tests.support.photo_reading import (
    BEN,
    DI,
    assert_right_or_marked,
    choose,
    found,
    pad,
    reader_of,
    shot,
)
from tests.support.photos import PEN, Paper, lay_a_thumb_on, open_book, photograph

SPREAD = (1600, 1200)


def written(*cards):
    return Paper(pad()).fill(cards, np.random.default_rng(1))


def tap_corners(page, corners):
    box = page.locator(".corners img").bounding_box()
    for x, y in corners * (box["width"], box["height"]) + (box["x"], box["y"]):
        page.mouse.click(x, y)
    press(page, "Read between these corners")


def book_with_a_blurred_pad(left, right):
    """Return a photo in which the right page cannot be found unaided, and that page's corners."""
    right.image = right.image.filter(ImageFilter.GaussianBlur(6))
    data, corners = photograph(open_book(left, right), np.random.default_rng(1), 3, size=SPREAD)
    return write("book.jpg", data), corners


def test_thumbs_on_corners_and_edges_lose_neither_pad(odzee_reader):
    left = lay_a_thumb_on(lay_a_thumb_on(written(DI), 0, 0, reach=18), 1, 0.5, "#5a3825", 14)
    right = lay_a_thumb_on(lay_a_thumb_on(written(BEN, DI), 1, 1, reach=18), 0, 1, "#f0cdb4", 14)
    [pads] = found(odzee_reader, shot(open_book(left, right), turn=-4, size=SPREAD))
    for cards, truth in zip(sorted(pads, key=len), [[DI], [BEN, DI]], strict=True):
        assert_right_or_marked(cards, truth)


def test_a_digit_under_a_pale_thumb_is_marked_with_no_total_to_betray_it(odzee_reader):
    cards = [[*DI[:6], ""]] * 4
    paper = written(*cards)
    _, top, _, bottom = paper.frame
    left, box_top, right, box_bottom = paper.rows[5][3]
    down = ((box_top + box_bottom) / 2 - top) / (bottom - top)
    lay_a_thumb_on(paper, 1, down, "#f6e2d4", reach=(right - left) / 2 * 25.4 / 220)
    [[read]] = found(odzee_reader, shot(paper))
    assert "?" in read[3][4]
    assert_right_or_marked(read, cards)


def test_a_pad_that_was_not_found_is_mentioned_and_waits_for_its_corners(visit):
    page = visit("odzee", reduced_motion="reduce")
    file, corners = book_with_a_blurred_pad(written(DI), written(BEN, DI))
    choose(page, file)
    expect(page.locator("#review")).to_contain_text("has not been read", timeout=60_000)
    assert [entry["trouble"] for entry in saved(page)["waiting"]] == ["photo_another_grid"]
    assert_accessible(page)
    page.click("#another-pad")
    page.wait_for_selector(".corners img")
    tap_corners(page, corners)
    expect(page.locator("#toast")).to_contain_text("still to check: 1", timeout=60_000)
    [second] = saved(page)["waiting"]
    assert (second["name"], len(second["cards"]), second["skipped"]) == ("book.jpg, pad 2", 2, [])


def test_an_empty_pad_does_not_speak_for_the_one_beside_it(visit):
    page = visit("odzee")
    choose(page, book_with_a_blurred_pad(written(), written(BEN, DI))[0])
    expect(page.locator("dialog")).to_contain_text("has not been read", timeout=60_000)
    press(page, "No other pad")
    assert saved(page)["waiting"] == []


def test_careless_taps_on_a_far_pad_keep_every_card(odzee_reader):
    rng = np.random.default_rng(2)
    data, corners = photograph(written(BEN, DI, DI), rng, 4, size=(1200, 1600), zoom=0.3)
    taps = corners + np.array([[-1, 1], [1, 1], [-1, -1], [1, -1]]) * 0.012
    read = """async ([bytes, taps]) => {
      const data = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt());
      const { pads } = await readPhoto([new Blob([data])], taps);
      return [pads[0].cards.map((card) => card.seat), pads[0].skipped, pads[0].footer];
    }"""
    seats, skipped, footer = odzee_reader.evaluate(read, [b64encode(data).decode(), taps.tolist()])
    assert (seats, skipped) == ([0, 1, 2], [])
    footer = Image.open(BytesIO(b64decode(footer.partition(",")[2])))
    rules_code = np.asarray(footer.convert("L"))[footer.height // 2 :, footer.width // 2 :]
    assert rules_code.min() < 220


def cover_the_last_column(paper, last_row):
    """Lay a large thumb on the last column, from the corner of its name down to this row."""
    left, top, right, bottom = paper.rows[0][-1]
    width = right - left
    *_, row_bottom = paper.rows[last_row][-1]
    thumb = (left + 0.08 * width, top + 0.6 * (bottom - top), right + width, row_bottom - 20)
    ImageDraw.Draw(paper.image).rounded_rectangle(thumb, width, "#cd967d")
    return paper


def seats_after_taps(odzee_reader, paper, miss):
    """Return the seats that are cards and those that are skipped, after taps that miss so far."""
    data, corners = photograph(paper, np.random.default_rng(1), 3, size=(1200, 1600))
    taps = corners + np.array([[-1, 0], [-1, 0], [1, 0], [1, 0]]) * miss
    read = """async ([bytes, taps]) => {
      const data = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt());
      const { pads } = await readPhoto([new Blob([data])], taps);
      return [pads[0].cards.map((card) => card.seat), pads[0].skipped];
    }"""
    return odzee_reader.evaluate(read, [b64encode(data).decode(), taps.tolist()])


def test_a_column_under_a_large_thumb_is_still_a_card(odzee_reader):
    paper = written(BEN, DI, DI, DI)
    paper.write(paper.rows[0][-1], "Cy", np.random.default_rng(1))
    cover_the_last_column(paper, last_row=-1)
    assert seats_after_taps(odzee_reader, paper, miss=0.008) == [[0, 1, 2, 3], []]


def test_a_column_that_shows_only_its_blank_total_is_still_a_card(odzee_reader):
    paper = cover_the_last_column(written(BEN, DI, DI, [*DI[:6], ""]), last_row=5)
    assert seats_after_taps(odzee_reader, paper, miss=0) == [[0, 1, 2, 3], []]


def test_an_empty_column_under_a_large_thumb_is_not_said_to_be_skipped(odzee_reader):
    paper = cover_the_last_column(written(BEN, DI, DI), last_row=4)
    seats, skipped = seats_after_taps(odzee_reader, paper, miss=0)
    # The thumb's edge may pass for ink, and then the person is shown that column as a card.
    assert (seats[:3], skipped) == ([0, 1, 2], [])


def test_a_thumb_on_the_name_of_an_empty_column_is_no_name(odzee_reader):
    paper = lay_a_thumb_on(written(BEN, DI, DI), 1, 0, reach=12)
    assert seats_after_taps(odzee_reader, paper, miss=0) == [[0, 1, 2], []]


def test_a_correction_in_an_unused_column_is_no_player(visit):
    paper, rng = written(BEN, [2, 6, 10, 15, 7, "", 56]), np.random.default_rng(1)
    for row, text in [(3, "20"), (5, "13")]:
        left, top, right, bottom = paper.rows[row][1]
        ImageDraw.Draw(paper.image).line((left + 25, bottom - 50, right - 25, top + 50), PEN, 6)
        paper.write(paper.rows[row][2], text, rng, shift=(-0.1, 0))
    page = visit("odzee")
    choose(page, shot(paper))
    expect(page.locator("#check-pad .crop")).to_have_count(16, timeout=60_000)
    expect(page.locator("#review")).not_to_contain_text("skipped")
    expect(page.get_by_label("Player 2: Odzee, needs a look")).to_be_attached()
    page.get_by_label("Player 2: 5s, needs a look").click()
    crop = page.locator("#keypad img").bounding_box()
    assert crop["width"] > 1.5 * crop["height"]
    assert_accessible(page)


def test_a_colored_in_circle_is_ticked(odzee_reader):
    paper = written(BEN, DI)
    left, top, right, bottom = paper.rows[6][1]
    ImageDraw.Draw(paper.image).circle(((left + right) / 2, (top + bottom) / 2), 24, PEN)
    [[cards]] = found(odzee_reader, shot(paper))
    assert [card[5].rstrip("?") for card in cards] == ["", "1"]


def test_wide_boxes_are_not_taken_to_be_covered(visit):
    card = [3, 6, 9, 12, 15, 18, 63, 35, 22, 0, 25, 30, 40, 0, 21, 138, 236]
    paper = Paper(pad("dizee", players=2, theme="mono")).fill([card], np.random.default_rng(1))
    [[[texts]]] = found(reader_of(visit, "dizee"), shot(paper))
    assert sum("?" in text for text in texts) <= 3
