"""Proposes the cards that some files seem to hold, with all that was set aside to find them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.game_facts import Venues
from generator.checking.layout import CellGrid
from generator.checking.proposal import Proposal, TableReading, UnreadWorksheet
from generator.checking.reading.field_meanings import layout_of
from generator.checking.reading.finding_tables import GridTables, tables_in
from generator.checking.reading.game_spellings import with_games_spelled_alike
from generator.checking.reading.games_across_tables import with_opponents_paired, with_owners_paired
from generator.checking.reading.headings import Headings
from generator.checking.reading.joining_pads import with_pads_joined
from generator.checking.reading.long_games import (
    require_within_round_limit,
    round_named_by,
    rounds_needed_by,
)
from generator.checking.reading.opening import CardData, grids_in
from generator.checking.reading.reading_tables import read_tables
from generator.checking.reading.refusals import no_headings_error
from generator.checking.reading.second_pads import games_on_several_pads
from generator.checking.reading.skip_and_set import with_cells_set, with_place_skipped
from generator.checking.reading.unread_worksheets import (
    describe_unread_worksheet,
    names_a_category_in_words,
)
from generator.files.errors import ScorepadError
from generator.files.grouping import grouped
from generator.game.name_matching import name_key
from generator.rules.limits import ROUNDS_PLAYED

MAX_CARDS = 250_000
_NOTHING: Mapping[str, str] = MappingProxyType({})
_BLANK_ERROR_OR_FORMULA = re.compile(r"\s*(?:#\S+|Err:\d+|=.*)?\s*", re.DOTALL)


class ReadingOptions(NamedTuple):
    """Holds what the person and the event say about how the files are to be read."""

    headings: Mapping[str, str] = _NOTHING
    """This is --map: the row that each heading stands for."""
    venues: Venues = _NOTHING
    skips: Iterable[str] = ()
    """This is --skip: the places to leave out."""
    cells: Mapping[str, str] = _NOTHING
    """This is --set: the text to read at each place."""
    venue_by_file: Mapping[str, str] = _NOTHING
    """This is --map for a file's name: where that file's cards are from, unless they say."""


def propose(files: Iterable[CardData], plan: CardPlan, options: ReadingOptions) -> Proposal:
    """Read the cards in some files. Raise ScorepadError for a file that could be misread."""
    grids = [grid for file in files for grid in grids_in(file.name, file.data)]
    for place, text in options.cells.items():
        grids = with_cells_set(grids, place, text)
    for place in options.skips:
        grids = with_place_skipped(grids, place)

    if plan.rules.target:
        plan = plan.with_rounds(_rounds_needed(grids, plan, options.headings))
    reader = _FileReader(plan, options)
    reader.read(grids)
    # That a game went on with a second pad shows only once its cards have been read.
    while reader.rounds_needed > reader.plan.round_count:
        reader = _FileReader(plan.with_rounds(reader.rounds_needed), options)
        reader.read(grids)

    cards = [card for table in reader.tables for card in table.cards]
    if len(cards) > MAX_CARDS:
        raise ScorepadError(
            f"The files have more than the limit of {MAX_CARDS:,} cards. Check fewer at a time."
        )
    return Proposal(
        plan=reader.plan,
        grids=grids,
        tables=reader.tables,
        cards=with_games_spelled_alike(cards, options.venues),
        unread_worksheets=reader.unread_worksheets,
        unused_maps=_unused_maps(reader.tables, reader.headings),
    )


def _rounds_needed(grids: Sequence[CellGrid], plan: CardPlan, mapping: Mapping[str, str]) -> int:
    """Return the last round that the grids or --map name, in a game with a target."""
    plain_headings = Headings(plan, {})
    mapped_rounds = [round_named_by(row, plain_headings) or 0 for row in mapping.values()]
    needed = max((rounds for rounds in mapped_rounds if rounds <= ROUNDS_PLAYED), default=0)
    headings = Headings(plan.with_rounds(needed), mapping)
    return max([needed, *(rounds_needed_by(grid, headings) for grid in grids)])


class _FileReader:
    """Reads the grids of some files by one plan."""

    def __init__(self, plan: CardPlan, options: ReadingOptions) -> None:
        self.plan = plan
        self.headings = Headings(plan, options.headings)
        self.venues = options.venues
        self.venue_by_file = options.venue_by_file
        self.tables: list[TableReading] = []
        self.unread_worksheets: list[UnreadWorksheet] = []
        self.rounds_needed = 0
        """If this is more than the plan has, the files must be read again with a longer one."""

    def read(self, grids: Sequence[CellGrid]) -> None:
        blank_files = []
        for sheets in grouped(grids, lambda grid: grid.file).values():
            found = [tables_in(grid, self.headings) for grid in sheets]
            if any(each.tables for each in found):
                self._read_file(found)
            elif any(grid.skipped for grid in sheets):
                continue
            elif all(map(_is_blank_or_broken, sheets)):
                blank_files.append(sheets)
            else:
                raise no_headings_error(sheets, self.headings)
        # Beside other files, a blank one is left for the audit to ask about.
        if blank_files and not self.tables:
            raise no_headings_error(blank_files[0], self.headings)

    def _read_file(self, sheets: Sequence[GridTables]) -> None:
        """Read a file's worksheets. One that lacks categories is set aside, if another has all."""
        has_a_whole_sheet = any(sheet.has_a_whole_table for sheet in sheets)
        readings = []
        for sheet in sheets:
            if sheet.has_a_whole_table or not has_a_whole_sheet:
                readings += self._read_sheet(sheet)
            elif sheet.tables and names_a_category_in_words(sheet.tables[0], sheet.headings):
                unread = describe_unread_worksheet(sheet.tables, sheet.headings)
                self.unread_worksheets.append(unread)
        self.tables += with_owners_paired(list(with_opponents_paired(readings)))

    def _read_sheet(self, sheet: GridTables) -> list[TableReading]:
        layouts = [layout_of(table, sheet.headings, self.venues) for table in sheet.tables]
        file_venue = self.venue_by_file.get(layouts[0].table.grid.file) if layouts else None
        readings = read_tables(layouts, sheet.headings, self.venues, file_venue)
        long_games = games_on_several_pads(readings, self.plan) if self.plan.rules.target else []
        if not long_games:
            return readings
        rounds = max(game.round_count(self.plan) for game in long_games)
        require_within_round_limit(rounds, sheet.tables[0].grid)
        self.rounds_needed = max(self.rounds_needed, rounds)
        if rounds > self.plan.round_count:
            return readings
        joined_layouts = with_pads_joined(readings, long_games, self.plan)
        return read_tables(joined_layouts, sheet.headings, self.venues, file_venue)


def _is_blank_or_broken(grid: CellGrid) -> bool:
    """Tell whether a grid holds nothing, or only errors and formulas that have no result."""
    return all(map(_BLANK_ERROR_OR_FORMULA.fullmatch, grid.texts))


def _unused_maps(tables: Sequence[TableReading], headings: Headings) -> list[str]:
    """Return the headings given to --map that none of the files has."""
    if not headings.mapping:
        return []
    keys_in_files: set[str] = set()
    for reading in tables:
        # --map can also name a line that is to be set aside.
        keys_in_files.update(name_key(aside.card.player) for aside in reading.asides)
        table = reading.layout.table
        for index in {*reading.layout.roles, *range(len(table.header.texts))}:
            keys_in_files.update(headings.keys_at(table, index))
    return [heading for heading in headings.mapping if name_key(heading) not in keys_in_files]
