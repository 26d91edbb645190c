"""Gathers the lines of a game with columns into cards, one line for each of a player's columns."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.checking.cards import Card, PlayedGame
from generator.checking.cell_text import read_name
from generator.checking.layout import TableLayout
from generator.checking.reading.headings import Headings
from generator.checking.summary_lines import SUMMARY_WORD
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted, suggestion_for
from generator.game.name_matching import name_key

_LinesByColumn = dict[int, Card]


def cards_of_columns(
    lines: Sequence[Card], layout: TableLayout, headings: Headings
) -> Iterator[Card]:
    """Yield a card for each player's lines. A column that has no line is blank."""
    plan = headings.plan
    blank_column = replace(plan.blank_column(), layout=layout)
    for lines_by_column in _group_lines(lines, layout, headings):
        columns = [
            lines_by_column[index].columns[0] if index in lines_by_column else blank_column
            for index in range(len(plan.rules.columns))
        ]
        first_line = next(iter(lines_by_column.values()))
        is_unused_seat = not first_line.player and not any(any(each.cells) for each in columns)
        if not is_unused_seat:
            winner = max(line.winner for line in lines_by_column.values())
            yield replace(first_line, columns=columns, winner=winner)


def _group_lines(
    lines: Sequence[Card], layout: TableLayout, headings: Headings
) -> list[_LinesByColumn]:
    """Return each card's lines. One with no name belongs to the card above, if that lacks it."""
    cards: list[_LinesByColumn] = []
    latest_by_player: dict[tuple[PlayedGame, str], _LinesByColumn] = {}
    card: _LinesByColumn = {}
    for line in lines:
        column = _column_of(line, layout, headings)
        if column is None:
            cards.append({0: line})
            continue
        player = (line.played, name_key(line.player))
        if line.player:
            card = latest_by_player.get(player, {})
        is_same_game = bool(card) and next(iter(card.values())).played == line.played
        if not is_same_game or column in card:
            card = latest_by_player[player] = {}
            cards.append(card)
        card[column] = line
    return cards


def _column_of(line: Card, layout: TableLayout, headings: Headings) -> int | None:
    """Return the index of the column that a line names, or raise ScorepadError.

    A line that is labeled as a summary or has no figures need name none, and then gives None.
    """
    plan = headings.plan
    text = line.columns[0].record.text(layout.field_by_role.get("column"))
    column = headings.column_named(read_name(text))
    if column is not None:
        return column
    has_figures = any(isinstance(cell, int) for cell in plan.scores_of(line))
    if not has_figures or SUMMARY_WORD.search(f"{line.player} {text}"):
        return None
    names = [each.name for each in plan.rules.columns]
    raise ScorepadError(
        f"{layout.table.grid.name}, {line.place}: {plan.game.name} has no column {quoted(text)}. "
        f"{suggestion_for(text, names)}"
    )
