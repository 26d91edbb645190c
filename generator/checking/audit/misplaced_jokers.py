"""Asks about a joker bonus that may be in another box, because the table has none for it."""

import re
from collections.abc import Iterator, Sequence

from generator.checking.audit.answers import asking_for_boxes, setting
from generator.checking.audit.concerns import Concern, Option, Rival, grid_of, label
from generator.checking.audit.leftover_cells import LeftoverCell, Leftovers, LooseField, numbers_in
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_names import cell_name
from generator.checking.cell_text import is_words
from generator.checking.doubt import VALUE_TO_COME, Flag
from generator.checking.findings import Finding
from generator.checking.proposal import WhySetAside
from generator.checking.verdicts import Verdict
from generator.game.name_matching import name_key

_LINES_THAT_EXPLAIN_THE_PAD = (
    WhySetAside.HINTS,
    WhySetAside.HEADINGS,
    WhySetAside.MAXIMA,
    WhySetAside.SUMMARY,
)
_WORDS_FOR_YES = {"yes", "y", "yep", "yeah", "true", "si", "oui", "vrai", "ja", "j", "wahr"}
"""These are name keys, in the languages that cards are printed in."""


def may_have_joker_bonus(card: Card, plan: CardPlan) -> bool:
    """Tell whether a card could have earned a joker bonus for which its table has no box."""
    joker = plan.rules.joker
    if not joker or not card.layout or plan.joker_slot in card.layout.field_by_role:
        return False
    slot = plan.category_slots[joker.category]
    return any(column.cells[slot] for column in card.columns)


def misplaced_jokers(verdicts: Sequence[Verdict], plan: CardPlan) -> Iterator[Concern]:
    """Yield a concern for each faulty box that may hold a joker bonus, as "50+100" does."""
    if plan.joker_slot is None:
        return
    for verdict in verdicts:
        for finding in verdict.findings:
            if _may_hide_joker_bonus(finding, plan) and may_have_joker_bonus(verdict.card, plan):
                yield _concern_about(verdict, finding, plan)


def jokers_in_notes(
    verdicts: Sequence[Verdict], leftovers: Leftovers, plan: CardPlan
) -> Iterator[Concern]:
    """Yield a concern for each note that may give a joker bonus to a card with no written total."""
    if plan.joker_slot is None:
        return
    candidates = [
        verdict
        for verdict in verdicts
        if may_have_joker_bonus(verdict.card, plan)
        and not _has_total_added_by_hand(verdict.card, plan)
    ]
    if not candidates:
        return
    joker_row = plan.rows[plan.joker_slot]
    best = max(candidates, key=lambda verdict: verdict.best_merit)
    by_card = {verdict.card: verdict for verdict in candidates}
    notes = [cell for cell in leftovers.cells if cell.why not in _LINES_THAT_EXPLAIN_THE_PAD]
    notes = [cell for cell in notes if _tells_of_a_joker(cell, "", plan)]
    for field in leftovers.fields:
        affirming = {cell.spot for cell in _affirming_a_joker(field, plan)}
        notes += [
            cell
            for cell in field.cells
            if cell.card in by_card
            and (cell.spot in affirming or _tells_of_a_joker(cell, field.heading, plan))
        ]
    for note in notes:
        verdict = by_card.get(note.card, best) if note.card else best
        flags = _adding_joker_box(verdict.card, 0, joker_row.label)
        yield Concern(
            topic="joker note",
            grid=note.grid,
            place=cell_name(note.spot),
            question=f"Does {label(note.text)} give someone a {joker_row.label}?",
            accepting="Count the cards as they are",
            options=[Option(f"Give {label(verdict.player)} a {joker_row.label}", flags)],
            spots=[(note.grid, note.spot)],
            rivals=[Rival(verdict.best_merit + max(joker_row.legal_values), verdict.card.played)],
        )


def _has_total_added_by_hand(card: Card, plan: CardPlan) -> bool:
    """Tell whether a card has a total that would show a bonus. A formula adds only the boxes."""
    slot = plan.total_slot
    return any(
        column.cells[slot] is not None and not column.is_formula(slot) for column in card.columns
    )


def _affirming_a_joker(field: LooseField, plan: CardPlan) -> list[LeftoverCell]:
    """Return a field's cells that say yes, if each is beside a card that may have a joker bonus.

    A yes beside any other card shows that the field is about something else, such as who has paid.
    """
    cells = [cell for cell in field.cells if name_key(cell.text) in _WORDS_FOR_YES]
    fit_the_bonus = all(cell.card and may_have_joker_bonus(cell.card, plan) for cell in cells)
    return cells if fit_the_bonus else []


def _tells_of_a_joker(cell: LeftoverCell, heading: str, plan: CardPlan) -> bool:
    """Tell whether a note has a joker bonus's figure or, beside a card, its category's name."""
    assert plan.rules.joker and plan.joker_slot is not None
    bonuses = plan.rows[plan.joker_slot].legal_values
    if any(number and number in bonuses for number in numbers_in(cell.text)):
        return True
    category = plan.game.categories[plan.rules.joker.category]
    names_it = re.search(f"joker|{re.escape(category)}", f"{heading} {cell.text}", re.IGNORECASE)
    return cell.is_beside_a_card and bool(names_it) and is_words(cell.text)


def _may_hide_joker_bonus(finding: Finding, plan: CardPlan) -> bool:
    """Tell whether a total, a bonus or the joker's category may have a joker bonus added in."""
    assert plan.rules.joker and plan.joker_slot is not None
    written = finding.written
    joker_bonuses = plan.rows[plan.joker_slot].legal_values
    if finding.slot == plan.total_slot and isinstance(written, int) and finding.expected:
        return written - finding.expected in joker_bonuses
    joker_category_slot = plan.category_slots[plan.rules.joker.category]
    if finding.slot != joker_category_slot and finding.slot not in plan.bonus_slots:
        return False
    if not isinstance(written, int):
        return bool(written and numbers_in(written))
    legal_values = plan.rows[finding.slot].legal_values
    return any(written - bonus in legal_values for bonus in joker_bonuses if bonus)


def _concern_about(verdict: Verdict, finding: Finding, plan: CardPlan) -> Concern:
    assert plan.joker_slot is not None
    card = verdict.card
    grid = grid_of(card)
    joker_row = plan.rows[plan.joker_slot]
    box = plan.game.box_name(plan.rows[finding.slot].label, finding.column_index)
    spot = card.columns[finding.column_index].spot(finding.slot)
    flags = asking_for_boxes(card, [(finding.column_index, finding.slot)], plan)
    flags += _adding_joker_box(card, finding.column_index, joker_row.label)
    largest_multiplier = max(column.times for column in plan.rules.columns)
    most_points = max(joker_row.legal_values) * largest_multiplier
    is_score = finding.slot in plan.category_slots
    return Concern(
        topic="joker bonus",
        grid=grid,
        place=cell_name(spot) if spot else card.place,
        question=f"Does what {label(card.player)} has in {box} include a {joker_row.label}?",
        accepting="" if is_score else f"Count no {joker_row.label} on that card",
        options=[Option(f"Give {box} and {joker_row.label} each a box of its own", flags)],
        spots=[(grid, spot)] if spot else [],
        rivals=[Rival(verdict.best_merit + most_points, card.played, card)],
    )


def _adding_joker_box(card: Card, column_index: int, heading: str) -> list[Flag]:
    """Return flags that add a field after a table's last, with a value to come for one card."""
    assert card.layout is not None
    table = card.layout.table
    index = max(card.layout.roles) + 1
    heading_spot = table.heading_spot(index)
    spot = table.spot(card.columns[column_index].record, index)
    if not heading_spot or not spot or table.grid.text(*heading_spot) or table.grid.text(*spot):
        return []
    return [
        setting(table.grid, heading_spot, heading),
        setting(table.grid, spot, VALUE_TO_COME, heading),
    ]
