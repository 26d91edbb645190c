"""How well the page reads real handwriting: python -m benchmarks.handwriting FOLDER

The page's own JavaScript reads each box and marks some for a look. The label gives each answer.
"""

import json
import random
import sys
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.written_cards import CROP, MARGIN, Card, Crop, cards_in, game_for
from generator.game.game import Game
from generator.web.page import EventDetails, game_page
from tests.support.browser import launch
from tests.support.modules import PHOTO_MODULES, expose

PLANTED = 2000
_READ = """async ([sheet, boxes, [wide, high], margin]) => {
  const file = new Blob([Uint8Array.from(atob(sheet), (c) => c.charCodeAt())]);
  const photo = grayPicture(await decodePhoto(file));
  return boxes.map(([x, y, label]) => {
    const [left, right] = [x + margin, x + wide - margin];
    const [top, bottom] = [y + margin, y + high - margin];
    const corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    return readBox({ photo, corners, row: GAME.rows.find((row) => row.label === label) });
  });
}"""
_SETTLE = """(cards) => JSON.parse(cards).map((card) => {
  const boxes = card.map(([label, truth, read]) =>
    ({ row: GAME.rows.find((row) => row.label === label), column: 0, truth, ...read }));
  const faults = (texts) =>
    arithmeticOf(cellsFromBoxes(texts)).findings.filter((f) => f.kind !== "blank").length;
  const marked = new Set();
  for (let now = boxesNeedingALook(boxes); now.length; now = boxesNeedingALook(boxes)) {
    for (const box of now) marked.add(box);
    now[0].answer = now[0].truth;
  }
  return {
    asked: marked.size,
    wrong: boxes.filter((box) => (textOfBox(box) || "0") !== (box.truth || "0")).length,
    faulty: faults(boxes.map((box) => ({ ...box, answer: box.truth }))) > 0,
    flagged: faults(boxes) > 0,
  };
})"""


@contextmanager
def page_for(game: Game) -> Iterator[Page]:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(bypass_csp=True)
        page.set_content(game_page(game, EventDetails()))
        yield expose(page, *PHOTO_MODULES)


def _readings(page: Page, cards: list[Card]) -> dict[Crop, dict]:
    rows = {crop: row for card in cards for row, crop in card.items()}
    readings = {}
    for file in sorted({crop.file for crop in rows}):
        crops = [crop for crop in rows if crop.file == file]
        boxes = [[crop.x, crop.y, rows[crop]] for crop in crops]
        sheet = b64encode(file.read_bytes()).decode()
        readings |= zip(crops, page.evaluate(_READ, [sheet, boxes, CROP, MARGIN]), strict=True)
    return readings


def _differ_by_a_digit(a: str, b: str) -> bool:
    return len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1


def _with_a_slip(clean: list[Card], crops: list[Crop]) -> Iterator[Card]:
    """Clean cards, each with one box swapped for a real one that differs by a digit."""
    rng = random.Random(1)
    labels = {crop.label for crop in crops}
    near = {own: [crop for crop in crops if _differ_by_a_digit(own, crop.label)] for own in labels}
    places = [(card, row) for card in clean for row, crop in card.items() if near[crop.label]]
    for card, row in rng.choices(places, k=PLANTED) if places else ():
        yield card | {row: rng.choice(near[card[row].label])}


def figures(folder: Path) -> dict[str, float]:
    cards = cards_in(folder)
    with page_for(game_for(cards)) as page:
        readings = _readings(page, cards)

        def settled(own: list[Card]) -> list[dict]:
            boxes = [[[row, c.label, readings[c]] for row, c in card.items()] for card in own]
            return page.evaluate(_SETTLE, json.dumps(boxes))

        real = settled(cards)
        clean = [card for card, result in zip(cards, real, strict=True) if not result["faulty"]]
        planted = settled(list(_with_a_slip(clean, list(readings))))

    def hidden(results: list[dict]) -> int:
        return sum(result["faulty"] and not result["flagged"] for result in results)

    # A label of 0 may be a blank.
    right = sum(
        (own["readings"][0]["text"] or "0") == (crop.label or "0") for crop, own in readings.items()
    )
    return {
        "cards": len(cards),
        "cells": len(readings),
        "faulty_cards": sum(result["faulty"] for result in real),
        "accuracy": round(right / len(readings), 4),
        "asked": round(sum(result["asked"] for result in real) / len(readings), 4),
        "wrong_accepted": round(sum(result["wrong"] for result in real) / len(readings), 5),
        "slips_hidden": hidden(real),
        "planted_hidden": hidden(planted) / max(len(planted), 1),
    }


if __name__ == "__main__":
    if len(sys.argv) != 2 or not (Path(sys.argv[1]) / "labels.csv").is_file():
        sys.exit("Name a folder that holds labels.csv. docs/benchmarks.md describes it.")
    print(json.dumps(figures(Path(sys.argv[1]))))
