"""Which sum a "Total" is: that of the section that it follows or, at the foot, of the column."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from generator.checking.card_plan import CardPlan, SectionSlots
from generator.checking.cell_text import is_figure, read_cell
from generator.checking.layout import FieldMeaning, TableLine
from generator.checking.reading.headings import Headings
from generator.game.name_matching import name_key

_SUM_WORD = re.compile(r"total|\bsum", re.IGNORECASE)


def with_sums_placed(
    roles: dict[int, FieldMeaning],
    header: TableLine,
    sample: Sequence[TableLine],
    told: Collection[int],
    headings: Headings,
) -> dict[int, FieldMeaning]:
    """`told` are the fields that --map has settled."""
    plan = headings.plan
    figures = _Figures(
        plan, {n: role for n, role in roles.items() if role in plan.category_slots}, sample
    )
    roles = roles | _unknown_sums(roles, header, figures)
    totals = ("total", name_key(plan.rows[plan.total_slot].label))
    bare = {
        index: name_key(header.text(index))
        for index, role in roles.items()
        if role in ("sum", "subtotal", "score")
        or (
            role == plan.total_slot and index not in told and name_key(header.text(index)) in totals
        )
    }
    last = max(bare, default=None)
    # A grand total is written once for all of a player's columns.
    is_rare = 0 < sum(bool(record.text(last)) for record in sample) * 2 <= len(sample)
    if (
        plan.rules.has_columns
        and plan.card_total_slot not in roles.values()
        and last
        and is_rare
        and not figures.adds(last)
    ):
        roles[last] = plan.card_total_slot
        del bare[last]
    return _placed(roles, bare, figures)


@dataclass(frozen=True)
class _Figures:
    plan: CardPlan
    scores: dict[int, FieldMeaning]
    sample: Sequence[TableLine]

    def fields(self, section: SectionSlots) -> list[int]:
        slots = [self.plan.category_slots[category] for category in section.categories]
        return [index for index, slot in self.scores.items() if slot in slots]

    def adds(self, index: int, fields: Iterable[int] | None = None) -> int:
        """On how many lines a field is the sum of some scores, give or take bonuses."""
        extras, count, fields = {0}, 0, [*(fields or self.scores)]
        for slot in self.plan.bonus_slots:
            extras = {a + b for a in extras for b in self.plan.rows[slot].legal_values}
        for record in self.sample:
            *parts, written = (read_cell(record.text(n)) for n in [*fields, index])
            plain = sum(part for part in parts if isinstance(part, int))
            count += isinstance(written, int) and written - plain in extras
        return count


def _unknown_sums(
    roles: dict[int, FieldMeaning], header: TableLine, figures: _Figures
) -> dict[int, FieldMeaning]:
    """A heading in other words, such as "Bonus for 63 or more", or in another language."""
    plan, found = figures.plan, dict[int, FieldMeaning]()
    has_total = any(
        role in (plan.total_slot, "sum") and n > max(figures.scores) for n, role in roles.items()
    )
    for index in (n for n, role in roles.items() if role == "unknown" and n > min(figures.scores)):
        heading, cells = (
            header.text(index),
            [r.text(index) for r in figures.sample if r.text(index)],
        )
        if not cells or not all(map(is_figure, cells)):
            continue
        named = [
            s
            for s in plan.bonus_slots
            if s not in roles.values() and name_key(plan.rows[s].label) in name_key(heading)
        ]
        fitting = [
            s for s in named if all(read_cell(cell) in plan.rows[s].legal_values for cell in cells)
        ]
        is_inside = index < max(figures.scores)
        if fitting:
            found[index] = fitting[0] if fitting[0] not in found.values() else "unknown"
        elif is_inside and _SUM_WORD.search(heading):
            found[index] = "subtotal"
        elif not (is_inside or has_total) and figures.adds(index) * 2 >= len(cells):
            found[index], has_total = "sum", True
    return found


def _placed(
    roles: dict[int, FieldMeaning], bare: dict[int, str], figures: _Figures
) -> dict[int, FieldMeaning]:
    """`bare` are the fields whose headings say only that they are sums."""
    plan, between = figures.plan, range(min(figures.scores), max(figures.scores))
    outer = [index for index in bare if roles[index] != "subtotal" and index not in between]
    is_named = any(role == plan.total_slot and index not in bare for index, role in roles.items())
    # Of several, the last is the total. "Score" may be anything, unless its figures agree.
    outer.sort(key=lambda index: roles[index] != "score" or figures.adds(index) > 0)
    total = outer[-1] if outer and not is_named else None
    words_between = {word for index, word in bare.items() if index in between}
    placed = dict(roles)
    for index in roles:
        if index in bare:
            placed[index] = _sum_at(
                index, index == total, bare[index], words_between, placed, figures
            )
        for section in (s for s in plan.sections if placed[index] == s.subtotal):
            # A section's second total includes its bonus, and one after later scores is a copy.
            slots = section.subtotal, section.second_total, section.repeated_total
            earlier = [n for n, role in placed.items() if n < index and role in slots]
            is_copy = earlier and any(earlier[0] < score < index for score in figures.scores)
            placed[index] = section.repeated_total if is_copy else slots[min(len(earlier), 2)]
    return placed


def _sum_at(
    index: int,
    is_total: bool,
    word: str,
    words_between: set[str],
    roles: dict[int, FieldMeaning],
    figures: _Figures,
) -> FieldMeaning:
    plan, taken = figures.plan, roles.values()
    before = max((n for n in figures.scores if n < index), default=None)
    closed = next((s for s in plan.sections if figures.fields(s)[-1] == before), None)
    if index < max(figures.scores) and not is_total:
        return closed.subtotal if closed else "unknown"
    if closed:
        # At the foot, the figures say whether it is a section's sum, and which one's.
        fits = {s: figures.adds(index, figures.fields(s)) for s in (closed, *plan.sections)}
        section = closed if is_total else max(fits, key=fits.__getitem__)
        lead = fits[section] - figures.adds(index)
        # The same word may have closed each section in turn, with no total after them.
        in_turn = word in words_between and section.subtotal not in taken
        is_expected = (plan.rows[section.subtotal].section or words_between) and roles[
            index
        ] != "score"
        if (lead > 0 and in_turn) if is_total else (lead > 0 or (lead == 0 and is_expected)):
            return section.subtotal
    if is_total:
        return plan.total_slot
    return (
        "unknown"
        if roles[index] == "score" or plan.first_total_slot in taken
        else plan.first_total_slot
    )
