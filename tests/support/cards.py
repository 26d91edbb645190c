"""Files of cards, in each layout."""

import csv
import io

import generator
from tests.support.files import game_of, write

FACTS = ("Venue", "Date", "Round", "Table", "Heat", "Game", "Player", "Column")
ODZEE = "Player,1s,3s,5s,135,Odzee,Total\n"


def by_rows(cards):
    return [list(cards[0]), *(list(card.values()) for card in cards)]


def by_columns(cards):
    return [list(line) for line in zip(*by_rows(cards), strict=True)]


def by_categories(cards):
    facts = [name for name in cards[0] if name in FACTS]
    lines = [[*map(str.lower, facts), "category", "score"]]
    for card in cards:
        scores = {name: value for name, value in card.items() if name not in facts}
        lines += [[*(card[fact] for fact in facts), *item] for item in scores.items()]
    return lines


LAYOUTS = [by_rows, by_columns, by_categories]


def csv_of(lines, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(lines)
    return text.getvalue()


def check(game, content, **options):
    text = csv_of(content) if isinstance(content, list) else content
    return generator.check(game_of(game), write("cards.csv", text), **options)


def brief(report):
    return [
        (card.player, card.total, card.rank, *(f"{f.kind} {f.field}" for f in card.findings))
        for card in report.cards
    ]
