"""Words the notes of a check, which say what was skipped or ignored and can change no result."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.checking.audit.proof import AuditOutcome
from generator.checking.cell_names import cell_name
from generator.checking.doubt import GivenOption
from generator.checking.proposal import Proposal, TableReading, WhySetAside
from generator.checking.verdicts import Verdict, names_of
from generator.files.grouping import grouped
from generator.files.message_words import quoted
from generator.files.messages import Message, in_file_or_form
from generator.wording.numbers_and_lists import counted

_MOST_NOTES = 12
"""More notes than this would crowd out the findings and the standings."""
_LONGEST_LABEL = 30
"""A heading or a name is cut to this many characters, so that its note stays short."""


class _NoteAtPlace(NamedTuple):
    """Pairs a note with the cell, row or column that it is about."""

    place: str
    note: str


def notes_on_reading(outcome: AuditOutcome, proposal: Proposal) -> list[str]:
    """Return the first few notes on what was skipped, ignored or counted only once."""
    notes = [f"{grid.file}: {grid.note}" for grid in proposal.grids if grid.note]
    notes += _notes_on_skipped_worksheets(proposal)
    notes += _notes_on_copies(outcome)
    notes += _notes_on_cards_ranked_apart(outcome.verdicts)
    notes += outcome.notes
    notes += _notes_on_unread_places(outcome, proposal)

    notes = list(dict.fromkeys(notes))
    if len(notes) <= _MOST_NOTES:
        return notes
    the_rest = counted(len(notes) - _MOST_NOTES, "more note")
    where_to_look = in_file_or_form("-o FILE.html shows every cell.", "Every cell is shown below.")
    return [*notes[:_MOST_NOTES], Message(f"And {the_rest}.", where_to_look)]


def note_on_unused(option: GivenOption) -> str:
    """Return the note that an --accept or a --map has changed nothing."""
    if option.name == "--accept":
        return f"--accept: There is no doubt at {quoted(option.subject)}."
    return f"--map: No heading is called {quoted(option.subject)}."


def quoted_label(text: str) -> str:
    """Return a heading or a name in quotes, cut short if it is long."""
    return quoted(text, _LONGEST_LABEL)


def _notes_on_skipped_worksheets(proposal: Proposal) -> Iterator[str]:
    """Yield a note for each worksheet that has some text, but no table of any game."""
    grids_with_tables = {part.layout.table.grid for part in proposal.tables}
    grids_with_tables.update(sheet.grid for sheet in proposal.unread_worksheets)
    for grid in proposal.grids:
        if grid not in grids_with_tables and any(grid.texts):
            yield f"{grid.name}: Skipped. It has no headings of this game."


def _notes_on_copies(outcome: AuditOutcome) -> Iterator[str]:
    """Yield a note for each pair of sources in which the same cards stand."""
    by_sources = grouped(outcome.copies, lambda copy: (copy.kept.source, copy.dropped[0].source))
    for (kept_source, dropped_source), copies in by_sources.items():
        names = names_of([verdict for copy in copies for verdict in copy.dropped])
        if kept_source == dropped_source:
            where = f"twice in {kept_source}"
        else:
            where = f"in both {kept_source} and {dropped_source}"
        yield f"The scores of {names} are {where}. Each card counts once."


def _notes_on_cards_ranked_apart(verdicts: list[Verdict]) -> Iterator[str]:
    """Yield a note for each reason that keeps some cards out of the running for champion."""
    reasons = [verdict.apart for verdict in verdicts if verdict.apart]
    for reason in dict.fromkeys(reasons):
        cards = counted(reasons.count(reason), "card")
        yield f"Checked, but not in the running for champion: {cards} {reason.value}."


def _notes_on_unread_places(outcome: AuditOutcome, proposal: Proposal) -> Iterator[str]:
    """Yield a note for each field or line that was not read, unless a doubt is about it."""
    doubted_places = {(doubt.source, doubt.place) for doubt in outcome.doubts}
    for part in proposal.tables:
        grid_name = part.layout.table.grid.name
        for place, note in _unread_places(part):
            if (grid_name, place) not in doubted_places:
                yield note


def _unread_places(part: TableReading) -> Iterator[_NoteAtPlace]:
    """Yield a note if a table has no cards, and one for each ignored field and skipped line."""
    table = part.layout.table
    if not part.cards and not table.grid.skipped:
        yield _NoteAtPlace("", f"{table.grid.name}: There are no cards under its headings.")

    for index, role in part.layout.roles.items():
        if role == "unknown" and _is_field_filled(part, index):
            cell = cell_name(table.heading_spot(index))
            heading = table.header.text(index)
            name = quoted_label(heading) if heading else cell
            yield _NoteAtPlace(
                cell, f"Ignored what stands under {name}, which is no part of a card."
            )

    for aside in part.asides:
        line = aside.card
        if aside.why in (WhySetAside.SUMMARY, WhySetAside.EMPTY) and line.player:
            skipped = f"{line.place} ({quoted_label(line.player)})"
            note = f"{table.grid.name}: Skipped {skipped}, which is no card."
            yield _NoteAtPlace(line.place, note)


def _is_field_filled(part: TableReading, index: int) -> bool:
    """Tell whether any card of a table has text in the field at `index`."""
    return any(record.text(index) for card in part.cards for record in card.records)
