"""A folder of real handwriting: `labels.csv`, and the sheets that hold each box's crop."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

import generator
from generator.game.game import Game

CROP = (128, 64)
MARGIN = 8


class Crop(NamedTuple):
    label: str
    file: Path
    x: int
    y: int

    def image(self) -> Image.Image:
        return _sheet(self.file).crop((self.x, self.y, self.x + CROP[0], self.y + CROP[1]))


Card = dict[str, Crop]
"""By the row's name."""


@cache
def _sheet(file: Path) -> Image.Image:
    return Image.open(file).convert("RGB")


def cards_in(folder: Path) -> list[Card]:
    cards: dict[str, Card] = {}
    with (folder / "labels.csv").open(encoding="utf-8-sig", newline="") as lines:
        for line in csv.DictReader(lines):
            crop = Crop(
                line["label"].strip(), folder / line["file"], int(line["x"]), int(line["y"])
            )
            cards.setdefault(line["card"], {})[line["row"]] = crop
    return list(cards.values())


def game_for(cards: list[Card]) -> Game:
    """The shipped game whose rows are most like these."""
    rows = {row for card in cards for row in card}
    paths = sorted((Path(__file__).parents[1] / "rulesets").glob("*.yaml"))
    games = [generator.load(path) for path in paths]
    return min(games, key=lambda game: len(rows ^ {row.label for row in game.rows}))
