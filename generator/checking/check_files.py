"""Checks files of cards from end to end: reads them, audits the reading and ranks the cards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.checking.accounting import accounts_of
from generator.checking.audit.endings import RISING_ROUNDS, has_rising_rounds, rounds_meaning
from generator.checking.audit.proof import AuditOptions, audit
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_meanings import with_meanings_settled
from generator.checking.cell_text import is_words
from generator.checking.doubt import Answer, Doubt, GivenOption
from generator.checking.event_facts import EventFacts
from generator.checking.explain_option import explain_reading
from generator.checking.game_facts import is_file_name, venue_called
from generator.checking.layout import CellGrid
from generator.checking.notes import notes_on_reading
from generator.checking.player_records import RankBy
from generator.checking.proposal import Proposal
from generator.checking.reading.opening import CardData
from generator.checking.reading.read_files import ReadingOptions, propose
from generator.checking.refusal_errors import UnclearFileError
from generator.checking.report import Report
from generator.files.errors import ScorepadError
from generator.game.name_matching import name_key

_UNSAVED_FORMULAS = (
    "Some sums were not checked, because they are formulas with no saved result. "
    "Open the file in a spreadsheet and save it."
)


class Decisions(NamedTuple):
    """Holds what the person has decided, with --map, --skip, --set, --accept and --rank-by."""

    maps: Mapping[str, str]
    skips: Sequence[str]
    cells: Mapping[str, str]
    accepts: Sequence[GivenOption]
    rank_by: RankBy
    doubts: Sequence[Doubt] = ()
    """These are questions about the decisions themselves, which the report asks first."""


def check_files(
    plan: CardPlan,
    files: Iterable[CardData],
    decisions: Decisions,
    event: EventFacts | None = None,
    explain: bool = False,
) -> Report:
    """Read, judge and rank the cards in some files. `explain` is the option --explain."""
    # --map can say what a heading means, which venue a spelling or a file stands for, or what
    # rounds hold.
    venues = event.venues if event else ()
    venue_maps = _maps_onto_venues(decisions.maps, venues)
    # A spelling also matches in part, which would give a file's venue to others of a like name.
    venue_by_file = {typed: venue for typed, venue in venue_maps.items() if is_file_name(typed)}
    venue_spellings = {
        typed: venue for typed, venue in venue_maps.items() if not is_file_name(typed)
    }
    venue_by_spelling = {venue: venue for venue in venues} | venue_spellings
    heading_maps = {}
    rising_rounds = None
    for typed, meant in decisions.maps.items():
        if _means_rising_rounds(typed):
            rising_rounds = rounds_meaning(meant, plan)
        elif typed not in venue_maps:
            heading_maps[typed] = meant

    options = ReadingOptions(
        heading_maps, venue_by_spelling, decisions.skips, decisions.cells, venue_by_file
    )
    proposal = propose(files, plan, options)
    saved_cards = _without_unsaved_sums(proposal, proposal.plan)
    cards = with_meanings_settled(saved_cards, proposal.grids, proposal.plan)
    audit_options = AuditOptions(
        event, venue_by_spelling, decisions.accepts, rising_rounds, decisions.rank_by
    )
    outcome = audit(proposal._replace(cards=cards), audit_options)
    if proposal.grids and not outcome.verdicts:
        raise _no_cards_error(proposal, outcome.doubts)

    notes = list(explain_reading(outcome, proposal, proposal.plan)) if explain else []
    notes += notes_on_reading(outcome, proposal)
    if saved_cards != proposal.cards:
        notes.append(_UNSAVED_FORMULAS)

    layouts = [table.layout for table in proposal.tables]
    unused_maps = [*proposal.unused_maps]
    unused_maps += [typed for typed in venue_spellings if not _is_written(typed, proposal.grids)]
    file_names = {grid.file for grid in proposal.grids}
    unused_maps += [typed for typed in venue_by_file if typed not in file_names]
    if rising_rounds and not has_rising_rounds(cards, proposal.plan):
        unused_maps += [typed for typed in decisions.maps if _means_rising_rounds(typed)]
    maps = {typed: row for typed, row in decisions.maps.items() if typed not in unused_maps}
    unused = [*outcome.unused_accepts, *(GivenOption("--map", typed) for typed in unused_maps)]
    accounts = accounts_of(proposal.grids, outcome.verdicts, maps, outcome.accepted, unused)
    return Report(
        proposal.plan,
        outcome.verdicts,
        notes,
        [*decisions.doubts, *outcome.doubts],
        proposal.grids,
        layouts,
        accounts,
        decisions.rank_by,
    )


def _means_rising_rounds(typed: str) -> bool:
    return name_key(typed) == name_key(RISING_ROUNDS)


def _maps_onto_venues(mapping: Mapping[str, str], venues: Sequence[str]) -> dict[str, str]:
    """Return the entries of --map that lead to a venue, with the venue as the event spells it."""
    venue_by_key = {name_key(venue): venue for venue in venues}
    return {
        typed: venue_by_key[name_key(meant)]
        for typed, meant in mapping.items()
        if name_key(meant) in venue_by_key
    }


def _is_written(spelling: str, grids: Sequence[CellGrid]) -> bool:
    """Tell whether a venue's spelling stands in a cell, or in the name of a file or worksheet."""
    texts = (text for grid in grids for text in (grid.file, grid.title, *grid.texts))
    return any(venue_called(text, {spelling: spelling}) for text in texts if is_words(text))


def _no_cards_error(proposal: Proposal, doubts: Sequence[Doubt]) -> ScorepadError:
    """Return the error for files with headings but no cards, pointing to what was set aside."""
    advice = "Enter some scores, then check it again."
    if any(grid.skipped for grid in proposal.grids):
        advice = "Every card was left out. Put at least one back."
    answers: Sequence[Answer] = ()
    for doubt in reversed(doubts):
        if doubt.spots:
            advice = f"See {doubt.place}. {doubt.question}"
            answers = doubt.answers
    file = proposal.grids[-1].file
    return UnclearFileError(f"{file}: There are no cards under its headings. {advice}", answers)


def _without_unsaved_sums(proposal: Proposal, plan: CardPlan) -> Sequence[Card]:
    """Return the cards with a blank for each sum that is a formula with no saved result.

    Nobody added these up by hand, so there is nothing to judge.
    """
    has_formulas = any(text[:1] == "=" for grid in proposal.grids for text in grid.texts)
    if not has_formulas:
        return proposal.cards
    sum_slots = [
        slot for slot, row in enumerate(plan.rows) if row.kind not in ("category", "joker")
    ]
    return [_without_formulas(card, sum_slots) for card in proposal.cards]


def _without_formulas(card: Card, slots: list[int]) -> Card:
    """Return a copy of a card with the formulas in these slots blank, or the card if none is."""
    columns = [column.copy() for column in card.columns]
    for column in columns:
        for slot in slots:
            cell = column.cells[slot]
            if isinstance(cell, str) and cell.startswith("="):
                column.cells[slot] = None
    return card if columns == card.columns else replace(card, columns=columns)
