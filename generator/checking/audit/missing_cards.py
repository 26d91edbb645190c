"""Asks about cards that should be there and are not: a file's, a venue's or a named player's."""

import re
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import PurePath

from generator.checking.audit.answers import (
    asking_for_scores,
    describe_grid,
    leave_out_grid,
)
from generator.checking.audit.concerns import (
    Concern,
    Option,
    Rival,
    grid_of,
    label,
    spots_of,
)
from generator.checking.audit.harmless_words import HarmlessWords
from generator.checking.audit.leftover_cells import LeftoverCell, Leftovers
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_names import cell_name
from generator.checking.cell_text import is_words
from generator.checking.doubt import VALUE_TO_COME, Flag
from generator.checking.event_facts import EventFacts
from generator.checking.game_facts import Venues, is_file_name, venue_in
from generator.checking.layout import CellGrid
from generator.checking.proposal import Proposal, TableReading, UnreadWorksheet, WhySetAside
from generator.checking.summary_lines import SUMMARY_LABEL
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.files.message_words import quoted
from generator.wording.numbers_and_lists import capitalized, counted, listed

_ANYONE = (Rival(inf),)
_MOST_FILES_OFFERED = 5
_SPARE_WORKSHEET = re.compile(
    r"(?:sheet|tabelle|hoja|feuil+e?) ?\d*|.*\b(?:template|blank|master|spare|empty)\b.*", re.I
)
"""A worksheet with such a name is there to be copied or was never used, and is no venue's."""
_ERROR = re.compile(r"#(?:REF!|N/A|NAME\?|VALUE!|ERROR!|SPILL!|NULL!|CALC!|BLOCKED!)|Err:\d+|=.+")
"""This matches a spreadsheet's errors, and a formula whose result was not saved."""
_SEAT = re.compile(
    r"(?:player|name|team|seat|guest|p|spieler|jugador|joueur)\W*(?:\d*|[a-z])", re.I
)
_GAME_NUMBER = re.compile(r"\w|\D*\d+\w?")
_NAME = re.compile(r"[^\W\d_][\w'’.-]*(?: [^\W\d_][\w'’.-]*)*")


def missing_cards(
    proposal: Proposal,
    verdicts: Sequence[Verdict],
    leftovers: Leftovers,
    harmless: HarmlessWords,
    event: EventFacts | None,
    venues: Venues,
) -> Iterator[Concern]:
    """Yield a concern for each file, worksheet, venue and named player that has no cards."""
    broken = _errors_in_place_of_cards(leftovers)
    yield from map(_about_error, broken.values())
    yield from map(_about_unread_worksheet, proposal.unread_worksheets)
    asked_about = leftovers.unread_grids | broken.keys()
    empty_grids = [grid for grid in _empty_grids(proposal, venues) if grid not in asked_about]
    yield from map(_about_empty_grid, empty_grids)

    if event and any(verdict.venue for verdict in verdicts):
        present = {verdict.venue for verdict in verdicts}
        for grid in [*asked_about, *empty_grids]:
            present.add(venue_in(grid.title, venues) or venue_in(PurePath(grid.file).stem, venues))
        for venue in event.venues_with_pads:
            if venue not in present:
                yield _about_missing_venue(venue, event, _files_without_venue(verdicts))

    for table in proposal.tables:
        for line in _players_without_scores(table, harmless, proposal.plan):
            yield _about_player_without_scores(line, proposal.plan)


def _empty_grids(proposal: Proposal, venues: Venues) -> Iterator[CellGrid]:
    """Yield each file with no cards, and each such worksheet with headings or a venue's name."""
    tables_by_grid = grouped(proposal.tables, lambda table: table.layout.table.grid)
    for grids in grouped(proposal.grids, lambda grid: grid.file).values():
        # What someone has left out on purpose is not missing.
        filled = [
            grid
            for grid in grids
            if grid.skipped or any(table.cards for table in tables_by_grid.get(grid, ()))
        ]
        expected = [
            grid
            for grid in grids
            if grid not in filled and (grid in tables_by_grid or venue_in(grid.title, venues))
        ]
        if filled:
            yield from (grid for grid in expected if not _SPARE_WORKSHEET.fullmatch(grid.title))
        else:
            yield (expected or grids)[0]


def _errors_in_place_of_cards(leftovers: Leftovers) -> dict[CellGrid, LeftoverCell]:
    """Return the first error of each grid that stands alone on its line, with no label."""
    errors: dict[CellGrid, LeftoverCell] = {}
    cells = [cell for cell in leftovers.cells if not cell.is_comment]
    if not any(_ERROR.fullmatch(cell.text) for cell in cells):
        return errors
    for line in grouped(cells, lambda cell: cell.line).values():
        if all(_ERROR.fullmatch(cell.text) for cell in line) and not _is_labeled_formula(line[0]):
            errors.setdefault(line[0].grid, line[0])
    return errors


def _is_labeled_formula(cell: LeftoverCell) -> bool:
    """Tell whether a cell only lacks a saved result, and works out a sum or a labeled figure."""
    if not cell.text.startswith("="):
        return False
    row, column = cell.spot
    is_in_a_table = cell.card is not None and "!" not in cell.text
    return is_in_a_table or (cell.card is None and is_words(cell.grid.text(row - 1, column)))


def _players_without_scores(
    table: TableReading, harmless: HarmlessWords, plan: CardPlan
) -> Iterator[Card]:
    """Yield the lines under a table's headings that seem to name a player, and have no scores."""
    layout = table.layout
    lines = [
        line
        for why, line in table.asides
        if why in (WhySetAside.EMPTY, WhySetAside.TITLE)
        and line.records[0].position > layout.table.header.position
        and any(map(str.isalpha, line.player))
        and not any(plan.scores_of(line))
        and not (_SEAT.fullmatch(line.player) or SUMMARY_LABEL.fullmatch(line.player))
    ]
    if not lines:
        return
    filled_positions = {layout.table.header.position}
    for card in table.cards:
        for record in card.records:
            filled_positions.update(piece.position for piece in layout.table.pieces(record))
    names = [card.player for card in table.cards]
    most_words = max((len(name.split()) for name in names), default=1)
    letter_cases = set(map(_letter_case_of, names))
    for line in lines:
        record = line.records[0]
        game_number = record.text(layout.field_by_role.get("number"))
        has_game_number = game_number != line.player and _GAME_NUMBER.fullmatch(game_number)
        has_boxes_of_its_own = bool(record.pieces) or plan.rules.has_columns
        follows_a_card = record.position - 1 in filled_positions
        is_like_the_names = (
            _NAME.fullmatch(line.player)
            and len(line.player.split()) <= most_words
            and _letter_case_of(line.player) in letter_cases
            and not harmless.has_only_harmless_words(line.player)
        )
        if has_game_number or (is_like_the_names and (follows_a_card or has_boxes_of_its_own)):
            filled_positions.add(record.position)
            yield line


def _letter_case_of(name: str) -> tuple[bool, bool]:
    """Return whether a name is all in capitals, and whether its last word starts with one."""
    last_word = name.rpartition(" ")[2]
    return name.isupper() and len(name) > 1, last_word[:1].isupper()


def _about_empty_grid(grid: CellGrid) -> Concern:
    name = describe_grid(grid)
    return Concern(
        topic="empty",
        grid=grid,
        place=cell_name((0, 0)),
        question=f"{capitalized(name)} has no cards. Did nobody play there, or are they missing?",
        accepting=f"Go on without any cards from {name}",
        options=[_sending_again(grid, cell_name((0, 0)))],
        rivals=_ANYONE,
    )


def _about_error(cell: LeftoverCell) -> Concern:
    name = describe_grid(cell.grid)
    return Concern(
        topic="error",
        grid=cell.grid,
        place=cell_name(cell.spot),
        question=(
            f"{capitalized(name)} shows {quoted(cell.text)} where cards may belong, as a broken "
            "link or an unsaved formula does. Are cards missing?"
        ),
        accepting=f"Go on without any more cards from {name}",
        options=[_sending_again(cell.grid, cell_name(cell.spot))],
        spots=[(cell.grid, cell.spot)],
        rivals=_ANYONE,
    )


def _sending_again(grid: CellGrid, place: str) -> Option:
    """Return the answer that checks another file, in place of the cards that this grid lacks."""
    another_file = Flag("", VALUE_TO_COME, prompt="File")
    return Option("Add a file that has those cards", [another_file, Flag("--accept", place, grid)])


def _files_without_venue(verdicts: Sequence[Verdict]) -> list[str]:
    """Return the last few files that have a card with no venue."""
    cards = [verdict.card for verdict in verdicts if verdict.card.layout and not verdict.venue]
    names = dict.fromkeys(grid_of(card).file for card in cards)
    return list(filter(is_file_name, names))[-_MOST_FILES_OFFERED:]


def _about_missing_venue(venue: str, event: EventFacts, files: Sequence[str]) -> Concern:
    """Ask about a venue that has no cards. They may be in one of these `files`."""
    options = [
        Option(f"Count the cards in {file} as from {venue}", [Flag("--map", f"{file}={venue}")])
        for file in files
    ]
    another_file = Flag("", VALUE_TO_COME, prompt="File")
    options.append(Option(f"Add a file with the cards of {venue}", [another_file]))
    return Concern(
        topic=("venue", venue),
        grid=None,
        source=event.name,
        place=f"venue {venue}",
        question=f"No card is from {venue}. Did nobody play there, or are its cards missing?",
        accepting=f"Go on without any cards from {venue}",
        options=options,
        rivals=_ANYONE,
    )


def _about_unread_worksheet(worksheet: UnreadWorksheet) -> Concern:
    grid = worksheet.grid
    missing = listed(map(label, worksheet.missing_categories))
    question = f"{capitalized(describe_grid(grid))} has no heading for {missing}, and was not read."
    options = []
    if worksheet.other_games:
        question += f" Its headings fit {listed(worksheet.other_games, 'or')}."
    maps = dict(worksheet.guessed_maps)
    unguessed = [row for row in worksheet.missing_categories if row not in maps.values()]
    cards = counted(worksheet.line_count, "card")
    flags = [Flag("--map", f"{heading}={row}") for heading, row in maps.items()]
    flags += [
        Flag("--map", f"{VALUE_TO_COME}={row}", prompt=f"Heading of {row}") for row in unguessed
    ]
    readings = listed(f"{label(heading)} as {row}" for heading, row in maps.items())
    action = "Say which headings those are" if unguessed else f"Read {readings}"
    options.append(Option(f"{action}, and count its {cards}", flags))
    options.append(leave_out_grid(grid, worksheet.line_count))
    return Concern(
        topic="unread",
        grid=grid,
        place=cell_name(worksheet.spot),
        question=f"{question} Are its cards of this game?",
        options=options,
        spots=[(grid, worksheet.spot)],
        rivals=_ANYONE if worksheet.line_count and not worksheet.other_games else (),
    )


def _about_player_without_scores(line: Card, plan: CardPlan) -> Concern:
    player = label(line.player)
    return Concern(
        topic="no scores",
        grid=grid_of(line),
        place=line.place,
        question=f"{player} stands among the cards, with no scores. Is that a player's card?",
        accepting=f"Go on without a card for {player}",
        options=[Option(f"Give the scores of {player}", asking_for_scores(line, plan))],
        spots=spots_of([line]),
        rivals=[Rival(inf, line.played)],
    )
