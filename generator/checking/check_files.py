"""Checks files of cards from end to end: reads them, audits the reading and ranks the cards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.checking.audit.doubts import doubts_of
from generator.checking.audit.outcome import audit
from generator.checking.audit.rising import RISING
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.doubt import Doubt
from generator.checking.explain_option import explain_reading
from generator.checking.notes import notes_on_reading
from generator.checking.proposal import Proposal
from generator.checking.reading.headings import Headings
from generator.checking.reading.opening import CardData
from generator.checking.reading.read_files import ReadingOptions, propose
from generator.checking.report import Report
from generator.files.errors import ScorepadError
from generator.game.name_matching import name_key

_UNSAVED_FORMULAS = (
    "Not judged: sums written as a formula with no saved result. "
    "Open the file in a spreadsheet and save it."
)


class EventFacts(NamedTuple):
    """Holds what an event file tells about its cards: where and when they were played."""

    venues: Sequence[str]
    date: str


def check_files(
    plan: CardPlan,
    files: Iterable[CardData],
    mapping: Mapping[str, str],
    skips: Iterable[str] = (),
    occasion: EventFacts | None = None,
    explain: bool = False,
) -> Report:
    """Read, judge and rank the cards in some files.

    `mapping`, `skips` and `explain` are the options --map, --skip and --explain.
    """
    venues = occasion.venues if occasion else ()
    event_date = occasion.date if occasion else None

    # --map can say what a heading means, or which venue a spelling stands for.
    venue_spellings = _maps_onto_venues(mapping, venues)
    heading_maps = {typed: row for typed, row in mapping.items() if typed not in venue_spellings}
    headings = Headings(plan, heading_maps)
    venue_by_spelling = {venue: venue for venue in venues} | venue_spellings
    proposal = propose(files, plan, ReadingOptions(heading_maps, venue_by_spelling, skips))
    plan = proposal.plan

    cards = _without_unsaved_sums(proposal, plan)
    rising_rounds = headings.mapped.get(name_key(RISING))
    cleared_proposal = proposal._replace(cards=cards)
    outcome = audit(cleared_proposal, plan, venue_by_spelling, event_date, rising_rounds)
    doubts = doubts_of(outcome, headings, is_one_grid=len(proposal.grids) == 1)
    if proposal.grids and not outcome.verdicts:
        raise _no_cards_error(proposal.grids[-1].file, doubts)

    notes: list[str] = []
    if explain:
        notes += explain_reading(outcome, proposal, plan)
    notes += notes_on_reading(outcome, proposal)
    if cards != proposal.cards:
        notes.append(_UNSAVED_FORMULAS)
    # The map that says what rising rounds are is not about a heading.
    unused = [typed for typed in proposal.unused_maps if name_key(typed) != name_key(RISING)]
    notes += [f'--map: No heading is called "{typed}".' for typed in unused]

    layouts = [part.layout for part in proposal.tables]
    return Report(plan, outcome.verdicts, notes, doubts, proposal.grids, layouts)


def _maps_onto_venues(mapping: Mapping[str, str], venues: Sequence[str]) -> dict[str, str]:
    """Return the entries of --map that lead to a venue, with the venue as the event spells it."""
    venue_by_key = {name_key(venue): venue for venue in venues}
    return {
        typed: venue_by_key[name_key(meant)]
        for typed, meant in mapping.items()
        if name_key(meant) in venue_by_key
    }


def _no_cards_error(file: str, doubts: Sequence[Doubt]) -> ScorepadError:
    """Return the error for a file with headings but no cards, pointing to the first doubt."""
    if doubts:
        advice = f"See {doubts[0].place}. {doubts[0].message}"
    else:
        advice = "Enter some scores, then check it again."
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
