"""What each of a table's fields stands for, by its heading, its place and the figures under it."""

import re
from collections import Counter
from itertools import compress, islice

from generator.checking.cards import read_cell
from generator.checking.reading.account import Account
from generator.checking.reading.facts import GAME_FACTS, is_title, is_written
from generator.checking.reading.headings import Meaning, column_named
from generator.checking.reading.refusals import (
    refuse_missing_categories,
    refuse_twins,
    role_in_words,
)
from generator.checking.reading.sums import Sums
from generator.checking.reading.tables import Table, has_figure, text_at
from generator.files.errors import ScorepadError, quoted
from generator.game.headings import key_of
from generator.wording.numbers_and_lists import listed

_SAMPLE = 200
"""The lines of scores that are looked at to settle a role."""
_NAMES_A_GAME = re.compile("game|round|match", re.IGNORECASE)


def roles_of(table: Table, account: Account) -> dict[int, Meaning]:
    """For each field that holds anything: a meaning, `title` or `unknown`."""
    form, headings = account.form, account.headings
    below = [line for at, line in table.records if at > table.at]
    width = max(map(len, [table.header, *below]))
    header = [text_at(table.header, index) for index in range(width)]
    cells = [*map(table.heading_cell, range(width))]
    named = [*map(headings.meaning_at, header, cells)]
    scores = [index for index, role in enumerate(named) if headings.is_category(role)]
    scored = (line for line in below if sum(has_figure(line, i) for i in scores) * 2 >= len(scores))
    sample, uses, filled = [*islice(scored, _SAMPLE)], Counter(named), _filled(below, width)

    roles: dict[int, Meaning] = {}
    for index, role in enumerate(named):
        # The corner may hold the game's name or a section's, over the players' names.
        is_spare = isinstance(role, int) and (uses[role] > 1 or index < min(scores, default=0))
        if is_spare and not any(has_figure(line, index) for line in sample):
            uses[role] -= 1
            role = None
        if headings.is_category(role) or index in filled:
            roles[index] = "unknown" if role is None or role == "category" else role
    refuse_missing_categories(table, roles.values(), account)
    _pass_over_copies(roles, below, scores)
    _read_unknowns(roles, header, sample, account)
    if form.rules.has_columns and "column" not in roles.values() and sample:
        choices = listed((column.name for column in form.rules.columns), "or")
        raise ScorepadError(
            f"{table.source.name}: There is no Column heading. {form.game.name} needs a line for "
            f"each of a player's columns, with {choices} under that heading."
        )
    known = [index for index, role in roles.items() if role not in ("unknown", "player")]
    bare = {i: key_of(header[i]) for i in known if headings.is_bare_sum(header[i], cells[i])}
    Sums(form, roles, bare, sample).place()
    refuse_twins(table.source, header, cells, [*map(roles.get, range(width))], account)
    for i, role in roles.items():
        account.explain(f"  {cells[i]} {quoted(header[i], 30)}: {role_in_words(role, form)}")
    return roles


def _filled(lines: list[list[str]], width: int) -> set[int]:
    filled: set[int] = set()
    for line in lines:
        filled.update(compress(range(width), map(str.strip, line)))
        if len(filled) == width:
            break
    return filled


def _pass_over_copies(roles: dict[int, Meaning], lines: list[list[str]], scores: list[int]) -> None:
    """A boxed card has the names or the games' numbers again over each section."""
    first: dict[Meaning, int] = {}
    for index, role in roles.items():
        earlier = first.setdefault(role, index)
        is_twin = earlier < index and role in ("player", "column", *GAME_FACTS)
        cards = (line for line in lines if any(has_figure(line, i) for i in scores))
        if is_twin and all(text_at(own, index) in ("", text_at(own, earlier)) for own in cards):
            roles[index] = "remark"


def _read_unknowns(
    roles: dict[int, Meaning], header: list[str], lines: list[list[str]], account: Account
) -> None:
    """Titles, venues, the columns' names and the players' names often have no heading."""
    form = account.form
    first_score = min(index for index, role in roles.items() if role in form.categories)
    like_names: dict[int, tuple[bool, bool, int, int]] = {}
    for index, role in roles.items():
        values = [text for line in lines if is_written(text := text_at(line, index))]
        # Teams may be called "Table 4", but nobody is called "Game 4".
        holds_games = role == "player" and all(map(_NAMES_A_GAME.search, values))
        if not values or not (role == "unknown" or holds_games):
            continue
        lacks_columns = form.rules.has_columns and "column" not in roles.values()
        if all(map(is_title, values)):
            roles[index] = "title"
        elif role == "unknown" and "venue" not in roles.values() and _are_venues(values, account):
            roles[index] = "venue"
        elif lacks_columns and all(column_named(text, form) is not None for text in values):
            roles[index] = "column"
        elif role == "unknown" and index < first_score:
            is_corner = is_title(header[index]) or account.headings.knows(header[index])
            is_text = any(isinstance(read_cell(text), str) for text in values)
            if is_text or is_corner:
                like_names[index] = is_text, is_corner, len({*values}), index
    if like_names and "player" not in roles.values():
        roles[max(like_names, key=like_names.__getitem__)] = "player"


def _are_venues(values: list[str], account: Account) -> bool:
    spellings = account.spellings
    return all(spellings.venue_called(text) and spellings.venue_in(text) for text in values)
