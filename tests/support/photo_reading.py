"""These helpers take made-up photos through the real page."""

from base64 import b64encode

import numpy as np
from playwright.sync_api import expect

import generator
from tests.support.files import game_of, write
from tests.support.modules import PHOTO_MODULES
from tests.support.pages import faults, press
from tests.support.photos import Paper, photograph

ANA = [3, 9, 15, 15, 17, "✓", 49]  # 59
BEN = [2, "Ø", 20, "-", 19, "", 41]
CY = [4, 6, 3, "x", 21, "x", 34]  # 5s cannot be 3
DI = [2, 6, 20, 15, 13, "", 56]
SIZE = (1200, 1600)


def photo_of(pdf, cards, name="pad.jpg", page=0, **how):
    rng = np.random.default_rng(len(cards))
    data, corners = photograph(Paper(pdf, page).fill(cards, rng), rng, size=SIZE, **how)
    return write(name, data), corners


def pad(game="odzee", **options):
    return generator.pad_pdf(game_of(game), **options)


def typed(text):
    return "0" if text in ("Ø", "-", "/", "x") else str(text)


def choose(page, *files, button="Read a photo"):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(files)


def review(page, game, cards, names=("Ana", "Ben", "Cy")):
    """Types the names, and says truly what each marked box holds. Returns how many there were."""
    expect(page.locator("#review")).to_contain_text(game_of(game).code, timeout=60_000)
    assert faults(page) == [] and "wins" not in page.inner_text(".verdict")
    page.get_by_label("Name of player 1").fill(names[0])
    for name in names[1 : len(cards)]:
        page.keyboard.type(f"\n{name}")
    page.keyboard.press("Enter")
    labels, marked = [row.label for row in game_of(game).rows], 0
    if page.locator("td.marked").count():
        page.click("#finish")
    while page.is_visible("#keypad"):
        name, row = page.inner_text("#keypad-title").split(": ")
        text = typed(cards[names.index(name)][labels.index(row)])
        if row == "Spare turn":
            press(page, "1" if text else "0")
        else:
            page.keyboard.type(f"{text}\n") if text else press(page, "Nothing")
        marked += 1
    press(page, "Yes, all as written")
    return marked


def reader_of(visit, game):
    return visit(game, modules=PHOTO_MODULES)


def found(page, *files, corners=None):
    """For each photo, its trouble or its pads: each card's texts, with a ? after a marked one."""
    read = """async ([bytes, corners]) => {
      const data = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt());
      const { pads, trouble } = await readPhoto([new Blob([data])], corners ?? undefined);
      const texts = ({ boxes }) =>
        boxes.map((box) => textOfBox(box) + (boxesNeedingALook(boxes).includes(box) ? "?" : ""));
      return trouble ?? pads.map((pad) => pad.warning ?? pad.cards.map(texts));
    }"""
    return [page.evaluate(read, [b64encode(f.read_bytes()).decode(), corners]) for f in files]


def assert_right_or_marked(read, cards, most_marked=2):
    for texts, card in zip(read, cards, strict=True):
        written = [*map(typed, card[:5]), "1" if card[5] else "", typed(card[6])]
        assert all(text == truth or "?" in text for text, truth in zip(texts, written, strict=True))
        assert sum("?" in text for text in texts) <= most_marked


def shot(paper, name="pad.jpg", seed=1, **how):
    return write(name, photograph(paper, np.random.default_rng(seed), **{"size": SIZE} | how)[0])
