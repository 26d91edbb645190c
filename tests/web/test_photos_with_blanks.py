"""A pad is still read from a photo when someone has written on its blanks."""

from base64 import b64decode, b64encode
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw

import generator
from tests.support import pdfs
from tests.support.files import event, game_of
from tests.support.photo_reading import ANA, BEN, assert_right_or_marked, found, shot
from tests.support.photos import DPI, PEN, Paper

WRITING = ["Ana Lopez", "12", "206-555-0142"]


def filled_pad(pdf, page=0):
    """Return the pad with two cards on it, and with writing and a flourish on every blank."""
    rng = np.random.default_rng(3)
    paper = Paper(pdf, page).fill([ANA, BEN], rng)
    sides = ("x0", "top", "x1")
    lines = [[line[side] * DPI / 72 for side in sides] for line in pdfs.pages(pdf)[page].lines]
    under_grid = [
        (left, top, right)
        for left, top, right in lines
        if paper.frame[3] + 10 < top < paper.image.height and left + DPI < right < paper.image.width
    ]
    _winner_line, *blanks = under_grid
    for (left, top, right), text in zip(blanks, WRITING, strict=True):
        paper.write((left, top - DPI * 0.22, right, top), text, rng, size=1.3)
        flourish = [(left, top + 8), (right, top - 10), (right - 20, top - DPI * 0.3)]
        ImageDraw.Draw(paper.image).line(flourish, PEN, 4)
    return paper


def event_with_blanks():
    settings = {"blanks": ["Name", "Table", "Phone"], "serial": True}
    return event(print=settings, checker_url="example.org", hand_in="Hand it in at the bar.")


def test_writing_on_the_blanks_is_not_taken_for_scores(odzee_reader):
    source = event_with_blanks()
    photos = []
    for per_sheet in (1, 2, 4):
        pdf = generator.pad_pdf(game_of("odzee"), event=source, per_sheet=per_sheet)
        photos.append(shot(filled_pad(pdf), f"{per_sheet}.jpg", turn=85 * per_sheet))
    for [cards] in found(odzee_reader, *photos):
        assert_right_or_marked(cards, [ANA, BEN])


def test_the_picture_of_the_footer_reaches_the_rules_code_under_the_tallest_blanks(odzee_reader):
    pdf = generator.pad_pdf(game_of("odzee"), event=event_with_blanks(), large_print=True)
    paper = filled_pad(pdf)
    with_code = shot(paper, "with.jpg", turn=10)
    last_letter = max(pdfs.pages(pdf)[0].chars, key=lambda char: char["top"])
    footer_top = last_letter["top"] * DPI / 72
    ImageDraw.Draw(paper.image).rectangle((0, footer_top, *paper.image.size), "white")
    without_code = shot(paper, "without.jpg", turn=10)

    def height_of_footer(photo):
        read = """async (bytes) => {
          const data = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt());
          const { pads } = await readPhoto([new Blob([data])]);
          return pads[0].footer;
        }"""
        address = odzee_reader.evaluate(read, b64encode(photo.read_bytes()).decode())
        return Image.open(BytesIO(b64decode(address.partition(",")[2]))).height

    # The picture leaves out empty paper, so it is taller only if the code is in it.
    assert height_of_footer(with_code) > height_of_footer(without_code) + 15
