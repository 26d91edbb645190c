"""A table's layout: what each field stands for, by its heading, its place and what it holds."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import compress, islice

from generator.checking.cell_text import is_figure, is_words
from generator.checking.game_facts import Venues, is_title, is_written, venue_called, venue_in
from generator.checking.layout import GAME_FACTS, CardTable, FieldMeaning, TableLayout, TableLine
from generator.checking.reading.headings import Headings, column_named
from generator.checking.reading.refusals import (
    refuse_missing,
    refuse_misspelled_round,
    refuse_twins,
)
from generator.checking.reading.so_far_fields import with_so_far_placed
from generator.checking.reading.sum_fields import with_sums_placed
from generator.files.grouping import grouped
from generator.game.name_matching import name_key

_SAMPLE = 200
"""The lines of scores that are looked at to settle a role."""
_NAMES_A_GAME = re.compile("game|round|match", re.IGNORECASE)

Roles = dict[int, FieldMeaning]
"""A heading's meaning; or `title`, `caption`, `copy` or `unknown`. An empty field has none."""


def layout_of(table: CardTable, headings: Headings, venues: Venues) -> TableLayout:
    below = [record for record in table.records if record.position > table.header.position]
    width = max(len(record.texts) for record in [table.header, *below])
    told = {n: m for n in range(width) if (m := _told(table, n, headings)) is not None}
    named = [told.get(n, headings.meaning(table.header.text(n))) for n in range(width)]
    scores = [index for index, meaning in enumerate(named) if headings.is_category(meaning)]
    least = 1 if headings.plan.so_far_slots else len(scores) / 2
    sample = _lines_of_scores(below, scores, least) or _lines_of_scores(below, scores, 1)
    roles = _by_headings(named, scores, sample, below)
    refuse_missing(table, roles.values(), headings)
    roles |= {n: "remark" for n in _other_lists(roles, table.header, scores) if n not in told}
    for index in roles:
        roles[index] = _by_values(index, roles, sample, headings, venues)
    roles |= _players(roles, table.header, sample, headings)
    roles |= _copies(roles, sample)
    if headings.plan.so_far_slots:
        layout = TableLayout(table, with_so_far_placed(roles, headings.plan))
        refuse_misspelled_round(layout, sample, headings)
    else:
        layout = TableLayout(table, with_sums_placed(roles, table.header, sample, told, headings))
    refuse_twins(layout, headings.plan, has_cards=bool(sample))
    return layout


def _told(table: CardTable, index: int, headings: Headings) -> FieldMeaning | None:
    """What --map says of a heading, by its cell or its words."""
    keys = headings.keys_at(table, index) if headings.mapped else ()
    return next((headings.mapped[key] for key in keys if key in headings.mapped), None)


def _lines_of_scores(records: list[TableLine], scores: list[int], least: float) -> list[TableLine]:
    scored = (r for r in records if sum(is_figure(r.text(n)) for n in scores) >= least)
    return [*islice(scored, _SAMPLE)]


def _by_headings(
    named: list[FieldMeaning | None],
    scores: list[int],
    sample: list[TableLine],
    lines: list[TableLine],
) -> Roles:
    roles: Roles = {}
    uses, empty = Counter(named), {*range(len(named))}
    for record in lines:
        empty.difference_update(compress(range(len(named)), map(str.strip, record.texts)))
        if not empty:
            break
    for index, role in enumerate(named):
        # The corner may hold the game's name or a section's, over the players' names.
        is_spare = isinstance(role, int) and (uses[role] > 1 or index < min(scores, default=0))
        if is_spare and not any(is_figure(record.text(index)) for record in sample):
            uses[role] -= 1
            role = None
        if role == "category" and index in empty:  # its labels were folded into headings
            roles[index] = "copy"
        elif index not in empty or (role is not None and index in scores):
            roles[index] = "unknown" if role is None or role == "category" else role
    return roles


def _other_lists(roles: Roles, header: TableLine, scores: list[int]) -> list[int]:
    """Beyond an empty field, one with names of its own, such as a leaderboard, is no card's."""
    used = sorted({*roles, *(n for n, text in enumerate(header.texts) if text.strip())})
    blocks = grouped(used, lambda index: index - bisect_left(used, index)).values()
    named = [block for block in blocks if "player" in map(roles.get, block)]
    apart = [block for block in named if {*block}.isdisjoint(scores)]
    return [index for block in apart for index in block] if len(apart) < len(named) else []


def _values(index: int, sample: Sequence[TableLine]) -> list[str]:
    return [text for record in sample if is_written(text := record.text(index))]


def _by_values(
    index: int, roles: Roles, sample: list[TableLine], headings: Headings, venues: Venues
) -> FieldMeaning:
    """Titles, venues and the columns' names often have no heading."""
    role, values, plan = roles[index], _values(index, sample), headings.plan
    # Teams may be called "Table 4", but nobody is called "Game 4".
    if not values or not (
        role == "unknown" or (role == "player" and all(map(_NAMES_A_GAME.search, values)))
    ):
        return role
    if all(map(is_title, values)):
        return "title"
    known = [text for text in values if venue_called(text, venues) and venue_in(text, venues)]
    has_names = "player" in roles.values() or len(known) == len(values)
    if role == "unknown" and "venue" not in roles.values() and values[0] in known and has_names:
        return "venue"
    lacks_columns = plan.rules.has_columns and "column" not in roles.values()
    are_columns = lacks_columns and all(column_named(text, plan) is not None for text in values)
    return "column" if are_columns else role


def _players(roles: Roles, header: TableLine, sample: list[TableLine], headings: Headings) -> Roles:
    """Without their heading, the names are the most varied words before the scores."""
    first_score = min(index for index, role in roles.items() if headings.is_category(role))
    likely = []
    for index in (n for n, role in roles.items() if role == "unknown" and n < first_score):
        values, heading = _values(index, sample), header.text(index)
        is_corner = is_title(heading) or headings.meaning(heading) is not None
        if values and (is_corner or any(map(is_words, values))):
            likely.append((any(map(is_words, values)), is_corner, len({*values}), index))
    if not likely or "player" in roles.values():
        return {}
    # One card may be headed "Score", beside the most that each box can hold.
    *_, index = max(likely)
    is_one_card = len(sample) < 3 and headings.meaning(sample[-1].text(index)) == "score"
    return {index: "caption" if is_one_card else "player"}


def _copies(roles: Roles, sample: list[TableLine]) -> Roles:
    """A boxed card has the names or the games' numbers again over each section."""
    labels = [n for n, role in roles.items() if role in ("player", "column", "title", *GAME_FACTS)]
    return {
        index: "copy"
        for index, role in roles.items()
        for first in labels
        if first < index and (role == roles[first] or any(map(is_words, _values(index, sample))))
        if all(name_key(r.text(index)) in ("", name_key(r.text(first))) for r in sample)
        if role not in ("winner", "kind")
    }
