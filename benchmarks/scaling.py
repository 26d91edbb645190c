"""Each input at ten times its usual size, against its usual size."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from benchmarks.checking import write_cards
from benchmarks.measure import Figure, fastest, ratio, scorepad
from tests.support.files import event, ruleset, write


def _wide_files(width: int) -> list[Path]:
    """Write five card files with lines of `width` cells, and return their paths.

    The long line is a title, the headings, a card, a line between cards, or a pad's every row.
    """
    head, card = "Player,1s,3s,5s,135,Odzee", "Ana,3,9,15,15,17"
    words = ",".join(f"w{number}" for number in range(width))
    contents = [
        f"{words}\n{head}\n{card}",
        f"{head},{words}\n{card}{',7' * width}",
        f"{head}\n{card},{words}",
        f"{head}\n{card}\n{words}\nBen,2,6,20,0,13",
        "\n".join(
            f"{label},{','.join([cell] * width)}"
            for label, cell in zip(head.split(","), card.split(","), strict=True)
        ),
    ]
    return [write(f"wide-{width}-{index}.csv", text) for index, text in enumerate(contents)]


def _jobs(times: int) -> dict[str, list[str]]:
    venues = [{"name": f"Venue {n}", "playbooks": 50, "pads": 100} for n in range(2 * times)]
    clues = write(f"clues-{times}.md", "1. Count the red doors on the block.\n" * 20 * times)
    chapters = [{"title": f"Hunt {n}", "markdown": "clues-1.md"} for n in range(4 * times)]
    categories = [
        {"name": f"Row {n}", "score": {"sum": "all", "plus": n}} for n in range(5 * times)
    ]
    answers = [{"label": f"Clue {n}", "answer": "HERON"} for n in range(10 * times)]
    side = round(1200 * times**0.5)
    Image.effect_mandelbrot((side, side), (-2, -1.5, 1, 1.5), 50).save(f"map-{times}.png")
    files = [shutil.copy(write_cards(40), f"cards-{times}-{n}.csv") for n in range(2 * times)]
    stops = [{"name": f"Stop {n}"} for n in range(12 * times)]
    clue = {"ask": "Which bird?", "sign": "I fish on one leg.", "answer": "HERON"}
    hunt = {"secret": "HERO", "clues": [clue | {"stop": stop["name"]} for stop in stops]}
    words = [f"{a}{b}ORD{b}{a}" for a in "BCDFG" for b in "HJKLMNPQ"][: 4 * times]
    walk = [{"title": "Route", "route": {}}, {"title": "Passport", "stamps": "all"}]
    events = {
        "stops": {"stops": stops, "chapters": walk},
        "hunt": {"stops": stops, "chapters": [{"title": "Hunt", "hunt": hunt}]},
        "words": {"chapters": [{"title": "Search", "word_search": {"words": words}}]},
        "venues": {"venues": venues},
        "chapters": {"chapters": chapters},
        "clues": {"chapters": [{"title": "Hunt", "markdown": str(clues)}]},
        "answers": {"chapters": [{"title": "Hunt", "markdown": "clues-1.md", "answers": answers}]},
        "map": {"chapters": [{"title": "Map", "image": f"map-{times}.png"}]},
    }
    sources = {name: event(f"{name}-{times}.yaml", **keys) for name, keys in events.items()}
    sources["categories"] = ruleset(f"categories-{times}.yaml", categories=categories)
    return {f"build, {name}": scorepad("build", path) for name, path in sources.items()} | {
        "pad, pads": scorepad("pad", "odzee", "--serial", "--pads", 200 * times),
        "check to PDF, cards": scorepad("check", "dizee", write_cards(200 * times), "-o", "a.pdf"),
        "check, cells in a line": scorepad("check", "odzee", *_wide_files(1900 * times), "--json"),
        "check --event, files": scorepad("check", "dizee", *files, "--event", "dizee.event.yaml"),
    }


def figures() -> Iterator[Figure]:
    event("dizee.event.yaml", chapters=[{"ruleset": "dizee"}])
    usual = _jobs(1)
    for name, command in _jobs(10).items():
        yield ratio(name, *fastest(command, usual[name], rounds=2), at_most=10)
