"""A row for each category (`game,player,category,score`), folded into a line for each card."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from generator.checking.cards import CardSource, PlayedGame
from generator.checking.cell_text import read_cell, read_name
from generator.checking.game_facts import is_written, spelling_key, with_title_facts
from generator.checking.layout import GAME_FACTS, CardTable, CellRun, FieldMeaning, TableLine
from generator.checking.reading.heading_lines import NEAR
from generator.checking.reading.headings import Headings
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.game.name_matching import name_key

_KEYS = (*GAME_FACTS, "player", "surname", "column")
"""What tells one card's rows from another's."""
_UNTITLED = PlayedGame(CardSource(""))
_Rows = dict[tuple[object, int], TableLine]
"""A card's rows, by what each is labeled and how many such came before it."""


def folded(table: CardTable, headings: Headings) -> CardTable:
    """Each label becomes one more heading."""
    width = max(len(row.texts) for row in [table.header, *table.records])
    texts = [*map(table.header.text, range(width))]
    table = replace(table, header=table.header._replace(texts=[*texts]))
    meanings = [*map(headings.meaning, texts)]
    label = meanings.index("category")
    figures = {meanings.index(kind): kind for kind in ("score", "sofar") if kind in meanings}
    score = next(iter(figures))
    keys = {
        n: str(meaning)
        for n, meaning in enumerate(meanings)
        if meaning in _KEYS and meanings.index(meaning) == n
    }
    for index in [
        n for n in keys if keys[n] == "round" and _counts_turns(table, n, keys, label, score)
    ]:
        del keys[index]
        texts[index] = "Notes"
    cards, records = _rows_by_card(table, keys, label, score, headings)
    sums = [
        n
        for n, meaning in enumerate(meanings)
        if isinstance(meaning, int) or meaning in ("code", "sum")
    ]
    fields: dict[object, int] = {}
    pieces = list(table.pieces(table.header))

    so_far = dict(zip(headings.plan.category_slots, headings.plan.so_far_slots, strict=False))

    def field_of(name: tuple[object, int], index: int, row: TableLine) -> int:
        """A So far is a field of its own, beside its round."""
        slot = (
            so_far.get(name[0]) if figures[index] == "sofar" and isinstance(name[0], int) else None
        )
        if fields.setdefault((name, slot), len(texts)) == len(texts):
            texts.append(row.text(label) if slot is None else headings.plan.rows[slot].label)
            pieces.append(CellRun(row.position, table.start + label, [len(texts) - 1]))
        return fields[name, slot]

    @cache
    def fields_with(moved: tuple[int, ...], length: int) -> list[int]:
        places = dict(zip(figures, moved, strict=True))
        return [places.get(n, n) for n in range(length)]

    for rows in cards:
        moves = [tuple([field_of(name, n, row) for n in figures]) for name, row in rows.items()]
        cells = _shared(rows.values(), sums, table) + [""] * (len(texts) - width)
        for index in label, *figures:
            cells[index] = ""
        parts = []
        for row, moved in zip(rows.values(), moves, strict=True):
            for index, field in zip(figures, moved, strict=True):
                cells[field] = cells[field] or row.text(index)
            parts.append(CellRun(row.position, table.start, fields_with(moved, len(row.texts))))
        records.append(TableLine(parts[0].position, cells, parts))
    for index in figures:
        texts[index] = ""
    return replace(
        table, header=TableLine(table.header.position, texts, pieces), records=sorted(records)
    )


def _rows_by_card(
    table: CardTable, keys: dict[int, str], label: int, score: int, headings: Headings
) -> tuple[list[_Rows], list[TableLine]]:
    """And the other rows. A category that comes twice starts a namesake's card."""
    namesakes: dict[object, list[_Rows]] = {}
    others, above, titles = [], dict.fromkeys(keys, ""), 0
    key_of_fact = cache(lambda fact, text: spelling_key(fact, read_name(text)))
    for row in table.records:
        if (meaning := headings.meaning(row.text(label))) == "category":  # the headings again
            continue
        is_score = isinstance(meaning, int) or (row.text(score) and meaning not in GAME_FACTS)
        is_title = (
            not is_score and with_title_facts(_UNTITLED, " ".join(row.texts), {}) != _UNTITLED
        )
        # These are often written on their first row only.
        above |= {
            n: row.texts[n]
            for n in keys
            if is_written(row.text(n)) and (is_score or not (is_title or row.text(label)))
        }
        if row.position < table.header.position or not is_score:
            others.append(row)
            titles += is_title
            continue
        cards = namesakes.setdefault((titles, *map(key_of_fact, keys.values(), above.values())), [])
        if any(text != row.text(n) for n, text in above.items()):
            row = row._replace(
                texts=[
                    above.get(n) or row.text(n)
                    for n in range(max(len(row.texts), len(table.header.texts)))
                ]
            )
        _place(row, meaning if headings.is_category(meaning) else name_key(row.text(label)), cards)
    for first, *later in namesakes.values():
        for rows in later:
            if any(isinstance(name[0], int) and name not in rows for name in first):
                row = next(iter(rows.values()))
                raise ScorepadError(
                    f"{table.grid.name}:{row.position + 1}: This player has "
                    f"{quoted(row.text(label))} twice in one game. Remove one row, or give it its "
                    "own game or player."
                )
    return [rows for cards in namesakes.values() for rows in cards], others


def _place(row: TableLine, name: FieldMeaning | None, cards: list[_Rows]) -> None:
    """On the first card that lacks it. A sum may also come several times on the last."""
    vacancies = [(rows, 0) for rows in cards[-NEAR:]]
    vacancies += [(cards[-1], nth) for nth in (1, 2, 3)] if cards and isinstance(name, str) else []
    for rows, nth in vacancies:
        if (name, nth) not in rows:
            rows[name, nth] = row
            return
    cards.append({(name, 0): row})


def _shared(rows: Iterable[TableLine], sums: Sequence[int], table: CardTable) -> list[str]:
    """What may be repeated on each row of a card. A first 0 must not hide a figure."""
    cells = [""] * len(table.header.texts)
    for row in rows:
        for index, text in enumerate(row.texts[: len(cells)]):
            if index in sums and len({read_cell(text), read_cell(cells[index])} - {None}) > 1:
                raise ScorepadError(
                    f"{table.grid.name}:{row.position + 1}: {table.header.text(index)} is {text} "
                    f"here, but {cells[index]} on another row of the same card. Make them agree."
                )
            if text and not read_cell(cells[index]):
                cells[index] = text
    return cells


def _counts_turns(
    table: CardTable, index: int, keys: Iterable[int], label: int, score: int
) -> bool:
    """A "Round" that is new on most rows of a card is the turn, not the game."""
    titles, by_round, by_label, count = 0, set(), set(), 0
    for row in table.records[:NEAR]:
        titles += not row.text(score)
        card = titles, *(name_key(row.text(n)) for n in keys if n != index)
        by_round.add((card, row.text(index)))
        by_label.add((card, row.text(label)))
        count += 1
    return min(len(by_round), len(by_label)) * 5 > count * 3
