"""Real handwriting on our pads, in simulated photos: python -m benchmarks.photos FOLDER [COUNT]

Each photo goes through the page of its own game, and through the page of a game with other rows.
"""

import json
import statistics
import sys
from base64 import b64encode
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

import generator
from benchmarks.handwriting import page_for
from benchmarks.written_cards import MARGIN, Card, Crop, cards_in, game_for
from tests.support.photos import Paper, photograph

PADS = [
    {"players": 4},
    {"players": 2, "theme": "mono"},
    {"players": 4, "paper": "a4", "theme": "mono"},
    {"players": 6, "per_sheet": 1},
    {"games": 5},
]
OTHER_GAMES = ["dizee-joker", "yatzy", "yacht"]
_READ = """async ([data, taps]) => {
  const file = new Blob([Uint8Array.from(atob(data), (c) => c.charCodeAt())]);
  const start = performance.now();
  const { pads, trouble } = await readPhoto([file], taps ?? undefined);
  const cards = pads[0]?.cards.map(({ boxes }) => boxes.map(textOfBox));
  return { cards, trouble, seconds: (performance.now() - start) / 1000 };
}"""
_SIZE = (1800, 2400)


def _ink_alone(crop: Crop) -> Image.Image:
    """On white, and without the ruling of the card that it came from."""
    gray = crop.image().convert("L")
    paper = gray.filter(ImageFilter.MaxFilter(15)).filter(ImageFilter.MinFilter(15))
    light = np.minimum(np.asarray(gray) / np.maximum(np.asarray(paper), 1) * 1.08, 1)
    near = np.asarray(gray.filter(ImageFilter.MinFilter(5))) / np.maximum(np.asarray(paper), 1)
    for axis, band in ((0, 22), (1, 14)):
        is_line = np.quantile(near, 0.9, axis=axis) < 0.8
        is_line[band:-band] = False  # the stem of a tall digit
        np.moveaxis(light, 1 - axis, 0)[is_line] = 1
    inside = light[MARGIN - 2 : 2 - MARGIN, MARGIN:-MARGIN]
    return Image.fromarray((inside * 255).astype(np.uint8))


def _pad_with(game: generator.Game, options: dict, cards: list[Card]) -> Paper:
    paper = Paper(generator.pad_pdf(game, **options))
    for row, boxes in zip(game.rows, paper.rows[-len(game.rows) :], strict=True):
        for box, card in zip(boxes, cards, strict=True):
            paper.paste(box, _ink_alone(card[row.label]))
    return paper


def figures(folder: Path, count: int) -> dict[str, float | None]:
    cards, rng = cards_in(folder), np.random.default_rng(1)
    game, arithmetic, seconds, photos = game_for(cards), Counter(), [], []
    with page_for(game) as page:
        for number in range(count):
            options = PADS[number % len(PADS)]
            own = [cards[i] for i in rng.integers(len(cards), size=next(iter(options.values())))]
            kind = "cluttered" if number % 3 == 2 else "clear"
            paper = _pad_with(game, options, own)
            data, corners = photograph(paper, rng, None, number % 2, kind == "cluttered", _SIZE)
            photos.append(b64encode(data).decode())
            read = page.evaluate(_READ, [photos[-1], None])
            arithmetic[kind] += 1
            arithmetic[f"{kind} found"] += bool(read["cards"])
            if not read["cards"]:
                print(f"Photo {number} ({kind}, {options}): {read['trouble']}")
                taps = corners + rng.normal(0, 0.01, (4, 2))
                read = page.evaluate(_READ, [photos[-1], taps.tolist()])
            elif options.get("players") == 4:
                seconds.append(read["seconds"])
            if not read["cards"]:
                continue
            arithmetic["found"] += 1
            labels = [card[row.label].label for card in own for row in game.rows]
            texts = [text or "0" for card in read["cards"] for text in card]
            right = sum(a == b for a, b in zip(labels, texts, strict=False))
            arithmetic.update(cells=len(labels), right=right)
            if len(texts) != len(labels) or right < len(labels) / 2:
                print(f"Photo {number} ({kind}, {options}): {len(texts)} boxes, {right} right")
                arithmetic["wrong grids"] += 1
    for index, name in enumerate(OTHER_GAMES):
        with page_for(generator.load(name)) as page:
            for number in range(index, count, len(OTHER_GAMES)):
                if page.evaluate(_READ, [photos[number], None])["cards"]:
                    print(f"Photo {number} was taken for a pad of {name}")
                    arithmetic["wrong grids"] += 1

    def share(part: str, whole: str) -> float | None:
        return round(arithmetic[part] / arithmetic[whole], 4) if arithmetic[whole] else None

    return {
        "photos": count,
        "found_clear": share("clear found", "clear"),
        "found_cluttered": share("cluttered found", "cluttered"),
        "found_with_taps": round(arithmetic["found"] / count, 4),
        "wrong_grids": arithmetic["wrong grids"],
        "accuracy": share("right", "cells"),
        "seconds": round(statistics.median(seconds), 2) if seconds else None,
    }


if __name__ == "__main__":
    if len(sys.argv) < 2 or not (Path(sys.argv[1]) / "labels.csv").is_file():
        sys.exit("Name a folder that holds labels.csv. docs/benchmarks.md describes it.")
    print(json.dumps(figures(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 60)))
