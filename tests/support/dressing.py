"""Legally played games, written down in the ways that people do."""

from itertools import groupby, product, zip_longest
from statistics import fmean

import openpyxl

from tests.support import naive
from tests.support.cards import csv_of
from tests.support.files import write
from tests.support.random_games import played_columns

NAMES = ["Ana", "Ben", "Cy", "Di", "Max", "Zoë", "Table 4", "Lee, Jr.", "High Rollers"]
FACTS = {
    "Venue": ["North Hall", "South Hall"],
    "Date": ["2026-07-25", "2026-07-26"],
    "Round": [1, 2],
    "Table": [1, 2],
    "Game": [1, 2, 3],
    "Heat": ["early", "late"],
}


def played_day(chance, keys):
    """Each game's facts, and its cards by player."""
    facts = [name for name in FACTS if chance.random() < (0.8 if name == "Game" else 0.2)]
    every = [dict(zip(facts, own, strict=True)) for own in product(*map(FACTS.get, facts))]
    size = 2 if keys["players"] == 2 else chance.randint(2, 4)
    return [
        (own, {name: played_columns(chance, keys) for name in chance.sample(NAMES, size)})
        for own in every[: chance.randint(1, 8)]
    ]


def _with_sums(chance, keys):
    """A function that words and places a line's sums in one way."""
    word = chance.choice(["Total", "Sum", "Subtotal", None])
    total = chance.choice(["Total", "Sum", "Score", "Grand total"])
    copies, sections = chance.random() < 0.4, [c.get("section") for c in keys["categories"]]

    def cells(line):
        pairs = [("Column", line["Column"])] if "Column" in line else []
        for section, own in groupby(keys["categories"], lambda category: category.get("section")):
            pairs += [(str(c["name"]), line[str(c["name"])]) for c in own]
            if section:
                pairs.append((word or f"{section} total", line[f"{section} subtotal"]))
            pairs += [
                (b["name"], line[b["name"]])
                for b in keys.get("bonuses", [])
                if b["section"] == section
            ]
        pairs += [(name, line[name]) for name in [keys.get("joker", {}).get("name")] if name]
        if copies and sections[0]:
            pairs.append(("Upper total", line["Upper subtotal"] + line["Bonus"]))
        if "Column" in line:
            return [*pairs, ("Total", line["Total"]), ("Grand total", line["Grand total"])]
        return [*pairs, (total, line["Total"])]

    return cells


def dressed(chance, keys, day):
    """The day as a file, with several habits at once."""

    def maybe(share=0.25):
        return chance.random() < share

    layout, cells = chance.choice(["rows", "columns", "long"]), _with_sums(chance, keys)
    titled = [fact for fact in day[0][0] if maybe()]
    facts = [fact for fact in day[0][0] if fact not in titled]
    once, again, extra, gaps, remark = maybe(), maybe(), maybe(0.1), maybe(), maybe()
    sample = cells(next(iter(day[0][1].values()))[0])
    lead = int(sample[0][0] == "Column")
    own = [label for label, _ in sample[: lead if layout == "long" else None]]
    header = [*facts, chance.choice(["Player", "Name"]), *own]
    header += ["Category", "Score"] * (layout == "long") + ["Age"] * extra + ["Notes"] * remark
    lines = [[keys["name"]], []] * maybe()
    if layout != "long" and maybe():
        lines.append([*header[: len(facts) + 1], "Scores"])
        header = [""] * (len(facts) + 1) + header[len(facts) + 1 :]
    lines.append(header)
    if layout != "long" and not lead and maybe():
        best = {str(c["name"]): max(naive.legal_values(keys, c)) for c in keys["categories"]}
        label = chance.choice(["", "Max points", "Best possible"])
        lines.append([*[""] * len(facts), label, *(best.get(name, "") for name in own)])
    for number, (game, cards) in enumerate(day):
        lines += [[]] * gaps
        if titled:
            lines.append([", ".join(_title(fact, game[fact]) for fact in titled)])
        lines += [header] * (again and number > 0)
        start = [game[fact] for fact in facts]
        for name, columns in cards.items():
            for pairs in map(cells, columns):
                values = [value for _, value in pairs]
                rows = (
                    [[*values[:lead], *pair] for pair in pairs[lead:]]
                    if layout == "long"
                    else [values]
                )
                for row in rows:
                    tail = [chance.randint(21, 70)] * extra + [
                        chance.choice(["", "lucky"])
                    ] * remark
                    lines.append([*start, name, *row, *tail])
                    start = [""] * len(start) if once else start
    if layout != "long" and maybe():
        every = [cells(column) for _, cards in day for card in cards.values() for column in card]
        boxes = zip(*([value or 0 for _, value in pairs[lead:]] for pairs in every), strict=True)
        means = [f"{fmean(box):.1f}" for box in boxes]
        lines.append([*[""] * len(facts), "Average", *[""] * lead, *means])
    if layout == "columns":
        lines = [*map(list, zip_longest(*lines, fillvalue=""))]
    return (
        _workbook(lines, layout)
        if maybe(0.2)
        else write("day.csv", csv_of(lines, delimiter=chance.choice(",;\t")))
    )


def _title(fact, value):
    return str(value) if fact in ("Venue", "Date") else f"{fact} {value}"


def _workbook(lines, layout):
    """With "Scores" merged over the headings beneath it."""
    book = openpyxl.Workbook()
    for line in lines:
        book.active.append([None if cell == "" else cell for cell in line])
    for cell in [cell for row in book.active.iter_rows() for cell in row if cell.value == "Scores"]:
        down, across = (2, 0) if layout == "columns" else (0, 2)
        book.active.merge_cells(None, cell.row, cell.column, cell.row + down, cell.column + across)
    book.save("day.xlsx")
    return "day.xlsx"
