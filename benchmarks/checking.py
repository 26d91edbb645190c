"""100,000 cards with --json, against reading the file with csv.reader and int()."""

import csv
import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, fastest, python, ratio, scorepad, untuned
from tests.support.files import keys_of, write
from tests.support.random_games import played_card

READING = """
import csv
rows = csv.reader(open("100000.csv", newline=""))
next(rows)
for row in rows:
    numbers = [int(cell) for cell in row[2:]]
"""


def write_cards(count: int) -> str:
    """Two to a game, and one in sixteen added up wrongly."""
    chance, keys = random.Random(1), keys_of("dizee")
    played = [played_card(chance, keys) for _ in range(1000)]
    with Path(f"{count}.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["Game", "Player", *played[0]])
        for number in range(count):
            *scores, total = chance.choice(played).values()
            slip = 10 * (chance.randrange(16) == 0)
            table.writerow([number // 2, f"Player {number}", *scores, total + slip])
    return file.name


def write_one_game(name: str) -> str:
    header, *lines = Path(write_cards(20_000)).read_text(encoding="utf-8").splitlines()
    cards = (
        f"{name.format(n)},{line.split(',', 2)[2]},{name.format(0)}" for n, line in enumerate(lines)
    )
    return str(write(f"{len(name)}.csv", "\n".join([f"{header.partition(',')[2]},Winner", *cards])))


def figures() -> Iterator[Figure]:
    checks = (scorepad("check", "dizee", write_cards(n), "--json") for n in (100_000, 10_000))
    collecting = untuned("check", "dizee", "100000.csv", "--json")
    large, small, reading, plain = fastest(*checks, python(READING), collecting, rounds=5)
    yield ratio("against the reading script", large, reading, at_most=15)
    yield ratio("against 10,000 cards", large, small, at_most=11)
    yield ratio("with the collector left alone", plain, large, at_least=1.05)
    yield Figure("memory", large.megabytes, "MB", at_most=320)
    named = (scorepad("check", "dizee", write_one_game(name), "--json") for name in ("Sam", "P{}"))
    yield ratio("20,000 winners of one name, against others", *fastest(*named), at_most=1.1)
