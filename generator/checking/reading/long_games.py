"""Counts the rounds that a grid needs, where a game with a target has gone on past its pad."""

import re
from collections.abc import Iterable

from generator.checking.layout import CellGrid
from generator.checking.reading.heading_lines import HeadingLine, heading_lines_in
from generator.checking.reading.headings import Headings
from generator.checking.reading.unnumbered_rounds import find_unnumbered_rounds
from generator.files.errors import ScorepadError
from generator.rules.limits import ROUNDS_PLAYED

_NUMBER_IN_HEADING = re.compile(r"(?<![\d.,])\d{1,3}(?!\d)")
_LARGEST_STEP = 2
"""One round's heading may be missing or misspelled. It is then asked for, and no round is lost."""


def rounds_needed_by(grid: CellGrid, headings: Headings) -> int:
    """Return the last round under which anything is written, or 0 if the pad has rows enough."""
    heading_lines = heading_lines_in(grid, headings)
    needed = max((_last_round_used(each, grid, headings) for each in heading_lines), default=0)
    if not heading_lines and (unnumbered := find_unnumbered_rounds(grid, headings)):
        needed = len(unnumbered.round_fields)
    require_within_round_limit(needed, grid)
    return needed


def require_within_round_limit(rounds: int, grid: CellGrid) -> None:
    if rounds > ROUNDS_PLAYED:
        raise ScorepadError(
            f"{grid.name}: A game has {rounds:,} rounds, which is more than the limit of "
            f"{ROUNDS_PLAYED}. If these are several games, start each again at round 1."
        )


def round_named_by(text: str, headings: Headings) -> int | None:
    """Return the number in a heading such as "R23" or "So far 23", whatever the plan's length."""
    plan = headings.plan
    number = _NUMBER_IN_HEADING.search(text)
    if not number:
        return None
    as_first_round = f"{text[: number.start()]}1{text[number.end() :]}"
    meaning = headings.spellings.meanings.get
    first_slots = (plan.category_slots[0], plan.so_far_slots[0])
    is_round = any(meaning(key) in first_slots for key in headings.keys_of(as_first_round))
    return int(number[0]) if is_round else None


def _last_round_used(heading_line: HeadingLine, grid: CellGrid, headings: Headings) -> int:
    """Return the last round past the pad's end that one table has and uses, or else 0."""
    if heading_line.heads_category_rows:
        return _last_round_in_rows(heading_line, grid, headings)
    rounds_on_pad = headings.plan.rounds_on_pad
    latest = 0
    last_used = 0
    for index in range(min(heading_line.categories), len(heading_line.texts)):
        number = round_named_by(heading_line.texts[index], headings)
        if number == 1 and latest > 1 and index not in heading_line.categories:
            break  # Another table starts here.
        if number is None or not latest <= number <= latest + _LARGEST_STEP:
            continue
        latest = number
        if number > rounds_on_pad and _has_text_under(heading_line, index, grid):
            last_used = number
    return last_used


def _has_text_under(heading_line: HeadingLine, index: int, grid: CellGrid) -> bool:
    """Tell whether a heading has anything under it, besides the same heading of another pad."""
    line = heading_line.line
    texts: Iterable[str]
    if line.is_last_column(grid):
        texts = grid.rows[index][: line.position]
    elif line.is_turned:
        texts = grid.rows[index][line.position + 1 :]
    else:
        texts = (grid.text(row, index) for row in range(line.position + 1, len(grid.rows)))
    heading = heading_line.texts[index]
    return any(text.strip() and text != heading for text in texts)


def _last_round_in_rows(heading_line: HeadingLine, grid: CellGrid, headings: Headings) -> int:
    """Return the last round with a figure, in a table that has a row for each round."""
    label_field = list(map(headings.meaning, heading_line.texts)).index("category")
    labels = set()
    used_labels = set()
    for row in range(heading_line.line.position + 1, len(grid.rows)):
        label = grid.text(row, label_field)
        labels.add(label)
        if any(grid.text(row, index).strip() for index in heading_line.categories):
            used_labels.add(label)
    numbers = {label: round_named_by(label, headings) or 0 for label in labels}
    # A stray number far past the others is no round.
    latest = headings.plan.rounds_on_pad
    for number in sorted(numbers.values()):
        if latest < number <= latest + _LARGEST_STEP:
            latest = number
    return max((numbers[label] for label in used_labels if numbers[label] <= latest), default=0)
