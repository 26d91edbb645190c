"""A field that no heading explains: figures may be points, and words may tell games apart."""

import re
from collections import Counter
from collections.abc import Collection
from math import inf

from generator.checking.cards import PlayedGame, read_name
from generator.checking.reading.account import Account
from generator.checking.reading.gathering import Gathered
from generator.checking.reading.lines import Lines
from generator.checking.reading.tables import text_at
from generator.files.errors import quoted
from generator.game.headings import key_of

_FIGURE = re.compile(r"[+−-]?[\d.,]+%?")
_FACTS = {"table": "Table", "round": "Round", "number": "Game", "date": "Date", "venue": "Venue"}


def weigh_unknown_fields(gathered: Gathered, lines: Lines, account: Account) -> None:
    uses = Counter(map(key_of, lines.table.header))
    for index in lines.unknown:
        heading = read_name(text_at(lines.table.header, index))
        # --map takes a heading by its cell where its words would not do.
        is_usable = uses[key_of(heading)] == 1 and re.fullmatch(r'[^="]+', heading)
        key = heading if is_usable else lines.table.heading_cell(index).removeprefix("cell ")
        _weigh(index, key, gathered, lines, account)


def _weigh(index: int, key: str, gathered: Gathered, lines: Lines, account: Account) -> None:
    table, texts = lines.table, [text_at(e.texts, index) for _, own in gathered for e in own]
    if not (filled := [text for text in texts if text]):
        return
    heading, cell = read_name(text_at(table.header, index)), table.heading_cell(index)
    name = quoted(heading, 30) if heading else "This field with no heading"
    figures = [text for text in filled if _FIGURE.fullmatch(text)]
    if len(figures) * 2 > len(filled) and any(figure.strip("0.,") for figure in figures):
        message = (
            f'{name} holds figures, and was set aside. Say what it is with --map "{key}=ROW", or '
            f'skip it with --map "{key}=".'
        )
        account.doubt(table.source, cell, message, reach=inf)
    elif not _are_sentences(texts) and _splits_a_game(index, gathered):
        free = next((word for fact, word in _FACTS.items() if fact not in lines.fields), "Table")
        message = (
            f"{name} splits a game's players into groups, which were ranked together. If those "
            f'are separate games, use --map "{key}={free}"; if not, --map "{key}=".'
        )
        account.doubt(table.source, cell, message)
    else:
        what = name if heading else f"what is under {cell}, which has no heading"
        account.note(f"Ignored {what}, as remarks.")


def _are_sentences(texts: Collection[str]) -> bool:
    """A long name, such as a venue's, is written for everyone."""
    return "" in texts and any(len(text.split()) > 3 for text in texts)


def _splits_a_game(index: int, gathered: Gathered) -> bool:
    groups: dict[PlayedGame, list[str]] = {}
    for card, entries in gathered:
        own = groups.setdefault(card.played, [])
        group = key_of(text_at(entries[0].texts, index))
        if not (group or own):
            return False  # a blank repeats the group above, so the first card must have one
        own.append(group or own[-1])
    return any(1 < len({*own}) < len(own) for own in groups.values())
