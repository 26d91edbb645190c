"""Checks files of cards from end to end: reads them, audits the reading and ranks the cards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.checking.accounting import accounts_of
from generator.checking.audit.endings import RISING_ROUNDS, rounds_meaning
from generator.checking.audit.proof import AuditOptions, audit
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_meanings import with_meanings_settled
from generator.checking.doubt import Doubt
from generator.checking.event_facts import EventFacts
from generator.checking.explain_option import explain_reading
from generator.checking.notes import notes_on_reading
from generator.checking.player_records import RankBy
from generator.checking.proposal import Proposal
from generator.checking.reading.opening import CardData
from generator.checking.reading.read_files import ReadingOptions, propose
from generator.checking.report import Report
from generator.files.errors import ScorepadError
from generator.game.name_matching import name_key

_UNSAVED_FORMULAS = (
    "Not judged: sums written as a formula with no saved result. "
    "Open the file in a spreadsheet and save it."
)


class Decisions(NamedTuple):
    """Holds what the person has decided, with --map, --skip, --set, --accept and --rank-by."""

    maps: Mapping[str, str]
    skips: Sequence[str]
    cells: Mapping[str, str]
    accepts: Sequence[str]
    rank_by: RankBy


def check_files(
    plan: CardPlan,
    files: Iterable[CardData],
    decisions: Decisions,
    event: EventFacts | None = None,
    explain: bool = False,
) -> Report:
    """Read, judge and rank the cards in some files. `explain` is the option --explain."""
    # --map can say what a heading means, which venue a spelling stands for, or what rounds hold.
    venues = event.venues if event else ()
    venue_spellings = _maps_onto_venues(decisions.maps, venues)
    venue_by_spelling = {venue: venue for venue in venues} | venue_spellings
    heading_maps = {}
    rising_rounds = None
    for typed, meant in decisions.maps.items():
        if name_key(typed) == name_key(RISING_ROUNDS):
            rising_rounds = rounds_meaning(meant, plan)
        elif typed not in venue_spellings:
            heading_maps[typed] = meant

    options = ReadingOptions(heading_maps, venue_by_spelling, decisions.skips, decisions.cells)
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
    maps = {
        typed: row for typed, row in decisions.maps.items() if typed not in proposal.unused_maps
    }
    accounts = accounts_of(proposal.grids, outcome.verdicts, maps, outcome.accepted)
    return Report(
        proposal.plan,
        outcome.verdicts,
        notes,
        outcome.doubts,
        proposal.grids,
        layouts,
        accounts,
        decisions.rank_by,
    )


def _maps_onto_venues(mapping: Mapping[str, str], venues: Sequence[str]) -> dict[str, str]:
    """Return the entries of --map that lead to a venue, with the venue as the event spells it."""
    venue_by_key = {name_key(venue): venue for venue in venues}
    return {
        typed: venue_by_key[name_key(meant)]
        for typed, meant in mapping.items()
        if name_key(meant) in venue_by_key
    }


def _no_cards_error(proposal: Proposal, doubts: Sequence[Doubt]) -> ScorepadError:
    """Return the error for files with headings but no cards, pointing to what was set aside."""
    advice = "Enter some scores, then check it again."
    if any(grid.skipped for grid in proposal.grids):
        advice = "Everything was left out. Leave out less."
    for doubt in reversed(doubts):
        if doubt.spots:
            advice = f"See {doubt.place}. {doubt.question}"
    file = proposal.grids[-1].file
    return ScorepadError(f"{file}: There are no cards under its headings. {advice}")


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
