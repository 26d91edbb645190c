"""Reads the tables of one grid into cards, handing on from each what the next needs to know."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import PurePath

from generator.checking.cards import CardSource, GapBeforeCard, PlayedGame
from generator.checking.game_facts import Venues, venue_in
from generator.checking.layout import TableLayout
from generator.checking.proposal import TableReading
from generator.checking.reading.card_columns import cards_of_columns
from generator.checking.reading.card_lines import read_lines
from generator.checking.reading.game_titles import TableStart
from generator.checking.reading.grand_total_lines import with_grand_total_lines_joined
from generator.checking.reading.headings import Headings
from generator.checking.reading.player_names import owner_of, with_names


def read_tables(
    layouts: Sequence[TableLayout], headings: Headings, venues: Venues, file_venue: str | None
) -> list[TableReading]:
    """Read a grid's tables. Those that follow on share their games, and any other is a pad.

    `file_venue` is where the user has said that the grid's file is from.
    """
    if not layouts:
        return []
    grid = layouts[0].table.grid
    pads = [list(pad) for _, pad in groupby(layouts, _extent_of_fields)]
    venue = venue_in(grid.title, venues) or file_venue or venue_in(PurePath(grid.file).stem, venues)
    played = PlayedGame(CardSource(grid.file), venue=venue)
    readings = []
    for number, pad in enumerate(pads, 1):
        part_names = [grid.title] if grid.is_one_of_several else []
        if len(pads) > 1:
            part_names.append(f"pad {number}")
        source = CardSource(grid.file, ", ".join(part_names))
        # A title above an earlier pad still holds, apart from its number.
        start = TableStart(played._replace(source=source, number=None))
        for layout in pad:
            reading = _read_table(layout, start, headings, venues)
            readings.append(reading)
            if reading.cards:
                played = reading.cards[-1].played
                start = _start_after(reading)
    return readings


def _extent_of_fields(layout: TableLayout) -> object:
    table = layout.table
    return table.is_turned, table.start, table.end


def _start_after(reading: TableReading) -> TableStart:
    """Return what a table's last card hands on to the table that follows it."""
    last_card = reading.cards[-1]
    played = last_card.played
    # A number in a title goes on to the next table, and one in a field does not.
    if "number" in reading.layout.field_by_role:
        played = played._replace(number=None)
    return TableStart(played, last_card.titles, GapBeforeCard.HEADINGS)


def _read_table(
    layout: TableLayout, start: TableStart, headings: Headings, venues: Venues
) -> TableReading:
    plan = headings.plan
    if plan.rules.has_columns:
        layout = with_grand_total_lines_joined(layout, headings)
    cards, set_aside = read_lines(layout, start, headings, venues)
    if plan.rules.has_columns:
        cards = list(cards_of_columns(cards, layout, headings))
    owner = owner_of(layout, cards, headings)
    if owner:
        cards = [replace(card, player=card.player or owner) for card in cards]
    elif not all(card.player for card in cards):
        cards = with_names(cards, layout, plan)
    return TableReading(layout, cards, set_aside, owner)
