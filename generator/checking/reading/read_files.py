"""The cards that some files seem to hold, and all that was set aside to find them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby
from operator import attrgetter
from pathlib import PurePath
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.cards import CardSource, GapBeforeCard, PlayedGame
from generator.checking.cell_text import is_words
from generator.checking.game_facts import Venues, venue_in
from generator.checking.layout import CardTable, CellGrid
from generator.checking.proposal import Proposal, TableReading, UnreadWorksheet
from generator.checking.reading import card_columns, section_tables
from generator.checking.reading.card_lines import Reader, Under, read_lines
from generator.checking.reading.cutting_tables import tables_in
from generator.checking.reading.field_meanings import layout_of
from generator.checking.reading.games_across_tables import with_opponents, with_owners
from generator.checking.reading.headings import Headings
from generator.checking.reading.opening import CardData, grids_in
from generator.checking.reading.refusals import no_headings
from generator.checking.reading.skip_and_set import without
from generator.checking.reading.so_far_fields import missing_from
from generator.files.errors import ScorepadError
from generator.files.grouping import grouped
from generator.game.name_matching import name_key

MAX_CARDS = 250_000


class ReadingOptions(NamedTuple):
    """Holds what the person and the event say about how the files are to be read."""

    headings: Mapping[str, str] = {}
    """This is --map: the row that each heading stands for."""
    venues: Venues = {}
    skips: Iterable[str] = ()
    """This is --skip: the places to leave out."""
    cells: Mapping[str, str] = {}
    """This is --set: the text to read at each place."""


def propose(files: Iterable[CardData], plan: CardPlan, options: ReadingOptions) -> Proposal:
    reader, skips = Reader(Headings(plan, options.headings), options.venues), options.skips
    grids = reduce(without, skips, [grid for file in files for grid in grids_in(*file)])
    parts, others = list[TableReading](), dict[CellGrid, CardTable]()
    for name, sheets in grouped(grids, lambda grid: grid.file).items():
        tables, lacking = _tables_of(name, sheets, reader.headings)
        read = [part for some in tables for part in _parts_of(some, reader)]
        parts += with_owners([*with_opponents(read)])
        others |= lacking
    cards = [card for part in parts for card in part.cards]
    if len(cards) > MAX_CARDS:
        raise ScorepadError(f"There are more than the limit of {MAX_CARDS:,} cards. Split them.")
    unread = [
        UnreadWorksheet(grid, table.heading_spot(0) or (0, 0), [], {}, len(table.records), [])
        for grid, table in others.items()
    ]
    unused = _unused_maps(options.headings, parts, reader.headings)
    cards = card_columns.spelled_alike(cards, reader.venues)
    return Proposal(plan, grids, parts, cards, unread, unused)


def _unused_maps(
    mapped_headings: Iterable[str], tables: Sequence[TableReading], headings: Headings
) -> list[str]:
    """Return the headings given to --map that none of the files has."""
    keys_in_files: set[str] = set()
    for part in tables if headings.mapped else ():
        # --map can also name a line that is to be set aside.
        keys_in_files.update(name_key(aside.card.player) for aside in part.asides)
        table = part.layout.table
        for index in {*part.layout.roles, *range(len(table.header.texts))}:
            keys_in_files.update(headings.keys_at(table, index))
    return [heading for heading in mapped_headings if name_key(heading) not in keys_in_files]


def _tables_of(
    name: str, sheets: list[CellGrid], headings: Headings
) -> tuple[list[list[CardTable]], dict[CellGrid, CardTable]]:
    """Those to read on each worksheet of a file, and the worksheets that are another game's."""
    found = [
        section_tables.with_sections_joined(tables_in(grid, headings), headings) for grid in sheets
    ]
    if not any(found) and not any(grid.skipped for grid in sheets):
        raise no_headings(name if sheets[1:] else sheets[0].name, sheets, headings)
    whole = [
        tables
        for tables in found
        if not all(
            missing_from(section_tables.categories_of(table, headings).values(), headings.plan)
            for table in tables
        )
    ]
    lacking = {
        table.grid: table
        for table, *_ in (tables for tables in found if tables and tables not in whole)
        if any(
            is_words(table.header.text(n)) for n in section_tables.categories_of(table, headings)
        )
    }
    return (whole, lacking) if whole else (found, {})


def _parts_of(tables: list[CardTable], reader: Reader) -> Iterator[TableReading]:
    """Tables that follow on from one another share their games. Any other is a pad of its own."""
    pads = [[*pad] for _, pad in groupby(tables, attrgetter("is_turned", "start", "end"))]
    played = None
    for number, pad in enumerate(pads, 1):
        grid, venues = pad[0].grid, reader.venues
        names = [grid.title if grid.is_one_of_several else "", f"pad {number}" if pads[1:] else ""]
        source = CardSource(grid.file, ", ".join(filter(None, names)))
        venue = venue_in(grid.title, venues) or venue_in(PurePath(grid.file).stem, venues)
        # A title above the earlier pad still holds.
        played = played or PlayedGame(source, venue=venue)
        under = Under(played._replace(source=source, number=None))
        for table in pad:
            yield (part := _part_of(table, under, reader))
            for last in part.cards[-1:]:
                played = last.played
                # A number in a title goes on to the next table, and one in a field does not.
                is_in_a_field = "number" in part.layout.field_by_role
                under = Under(
                    played._replace(number=None) if is_in_a_field else played,
                    last.titles,
                    GapBeforeCard.HEADINGS,
                )


def _part_of(table: CardTable, under: Under, reader: Reader) -> TableReading:
    plan, layout = reader.headings.plan, layout_of(table, reader.headings, reader.venues)
    if plan.rules.has_columns:
        layout = section_tables.with_grand_totals(layout, reader.headings)
    cards, asides = read_lines(layout, under, reader)
    if plan.rules.has_columns:
        cards = [*card_columns.with_columns_gathered(cards, layout, plan)]
    if owner := card_columns.owner_of(layout, cards, reader.headings):
        cards = [replace(card, player=owner) for card in cards]
    elif not all(card.player for card in cards):
        cards = [*card_columns.with_names(cards, layout, plan)]
    return TableReading(layout, cards, asides, owner)
