"""Finds which figures on a card are wrong, and works out the card's true total.

A sum is right if it follows from the categories or from the written figures that feed it, so that
a slip is reported once, where it was made. Each step therefore hands on the set of figures that
the player may *fairly* have carried to the next sum: the true one, or those that the card shows.

web/shared/judge.js repeats it; tests/web/test_same_as_python.py compares the two.
"""

import operator
from collections.abc import Container, Iterable
from typing import cast

from generator.checking.card_plan import CardPlan, SectionSlots
from generator.checking.cards import Card
from generator.checking.cell_text import Cell
from generator.checking.findings import Finding, FindingKind
from generator.checking.running_totals import RunningTotals


class CardArithmetic:
    """Adds up a whole card, and collects a finding for each wrong figure on it."""

    def __init__(self, plan: CardPlan, card: Card, is_over: bool = False) -> None:
        """Judge the card. `is_over` says that some card of its game has reached the target."""
        self.plan = plan
        self.card = card
        self.is_over = is_over
        self.findings: list[Finding] = []
        """Each column adds its findings here. They have no messages yet."""
        self.columns: list[ColumnArithmetic] = []
        self.total = 0
        """This is the true total, whatever the card says."""
        for index in range(len(card.columns)):
            column = ColumnArithmetic(self, index)
            self.columns.append(column)
            self.total += column.total * column.multiplier

        # So far only the categories have been judged. A wrong sum never stops a card being ranked.
        self.rankable = not self.findings or all(map(self.is_proven_zero, self.findings))
        """This is true if every score is known and legal."""

        fair_column_totals = list(map(ColumnArithmetic.judge_sums, self.columns))
        if plan.rules.has_columns:
            self._judge_grand_total(fair_column_totals)
        if len(self.findings) > 1:
            self.findings.sort(key=self._reading_order)

    def is_proven_zero(self, finding: Finding) -> bool:
        """Tell whether a finding is about a blank box that a sum written by hand shows is zero."""
        plan = self.plan
        category = plan.rows[finding.slot].category
        if finding.kind != "blank" or category is None or 0 not in plan.legal_scores[category]:
            return False
        column = self.columns[finding.column_index]
        is_formula = column.card_column.is_formula
        rounds_proven = column.running_totals.rounds_proven if column.running_totals else 0
        if category < rounds_proven and not is_formula(plan.so_far_slots[rounds_proven - 1]):
            return True
        if column.cells[plan.total_slot] == column.total and not is_formula(plan.total_slot):
            return True
        return any(
            card_column.cells[plan.card_total_slot] == self.total
            and not card_column.is_formula(plan.card_total_slot)
            for card_column in self.card.columns
        )

    def _judge_grand_total(self, fair_column_totals: list[set[int]]) -> None:
        """Judge each column's multiplied total, and then the grand total that adds them up."""
        fair_grand_totals = {0}
        for column, fair_totals in zip(self.columns, fair_column_totals, strict=True):
            fair_products = column.judge_multiplied_total(fair_totals)
            fair_grand_totals = _all_sums(fair_grand_totals, fair_products)

        slot = self.plan.card_total_slot
        is_known = not any(column.unknown_categories for column in self.columns)
        # The same grand total may stand in several columns, and is judged only in the first.
        column_by_figure = {column.cells[slot]: column for column in reversed(self.columns)}
        for column in column_by_figure.values():
            column.judge_figure("total", slot, self.total, fair_grand_totals, is_known)

    def _reading_order(self, finding: Finding) -> tuple[bool, int, int]:
        """Return a sort key that goes down each column in turn, with the card's total last."""
        return (finding.slot == self.plan.card_total_slot, finding.column_index, finding.slot)


class ColumnArithmetic:
    """Adds up one column of a card. Its scores are judged at once, and its sums by `judge_sums`."""

    def __init__(self, card_arithmetic: CardArithmetic, index: int) -> None:
        plan = card_arithmetic.plan
        card_columns = card_arithmetic.card.columns
        self.plan = plan
        self.index = index
        self.findings = card_arithmetic.findings
        """The whole card shares this list."""
        self.multiplier = plan.rules.columns[index].times
        self.card_column = card_columns[index]
        self.cells = self.card_column.cells
        """These are as written, except that a round may be worked out from its running total."""

        self.running_totals: RunningTotals | None = None
        if plan.so_far_slots:
            self.running_totals = self._fill_in_rounds(card_arithmetic.is_over)

        # `map` keeps these loops in C. They run for every box of every card.
        self.scores = cast("list[int]", list(map(self.cells.__getitem__, plan.category_slots)))
        self.unknown_categories: set[int] = set()
        """These categories are blank or unreadable, and count as 0 in `scores`."""
        are_all_legal = all(map(operator.contains, plan.legal_scores, self.scores))
        if not are_all_legal:
            self._judge_categories()

        self.joker_category_cells: list[Cell] = []
        """These are what the joker's category holds, in every column of the card."""
        if joker := plan.rules.joker:
            joker_slot = plan.category_slots[joker.category]
            self.joker_category_cells = [
                card_column.cells[joker_slot] for card_column in card_columns
            ]

        self.earned_bonuses = {slot: self._earned_bonus(slot) for slot in plan.bonus_slots}
        """This gives the points that each bonus has truly earned, by the bonus's slot."""
        self.total = sum(self.scores) + sum(self.earned_bonuses.values())
        """This is the column's true total, before its multiplier."""

    def sum_of_scores(self, categories: tuple[int, ...]) -> int:
        return sum(map(self.scores.__getitem__, categories))

    def sum_of_earned_bonuses(self, slots: Iterable[int]) -> int:
        return sum(map(self.earned_bonuses.__getitem__, slots))

    def judge_sums(self) -> set[int]:
        """Judge the subtotals, bonuses and total. Return the totals that may fairly be carried."""
        if self.running_totals:
            self._judge_running_totals(self.running_totals)
            return {self.total}
        # Most cards add up, and need no search for where a slip was made.
        if self._is_plainly_right():
            return {self.total}

        fair_totals = self._judge_sections_and_bonuses()
        fair_totals |= self._judge_first_total(fair_totals)
        is_known = not self.unknown_categories
        self.judge_figure("total", self.plan.total_slot, self.total, fair_totals, is_known)
        return self._carried_from(self.plan.total_slot, if_blank={self.total, *fair_totals})

    def judge_multiplied_total(self, fair_totals: set[int]) -> set[int]:
        """Judge the total times the multiplier. Return what may fairly go into the grand total."""
        true_product = self.total * self.multiplier
        fair_products = {total * self.multiplier for total in fair_totals}
        if true_product in fair_totals:
            # The total was multiplied too early, which is a finding already.
            fair_products.add(true_product)
        slot = self.plan.multiplied_slot
        if slot is None:
            return fair_products
        is_known = not self.unknown_categories
        self.judge_figure("total", slot, true_product, fair_products, is_known)
        return self._carried_from(slot, if_blank=fair_products)

    def judge_figure(
        self,
        kind: FindingKind,
        slot: int,
        expected: int,
        also_fair: Container[Cell],
        is_known: bool,
    ) -> bool:
        """Add a finding if the sum or bonus in a slot is wrong, and tell whether it passed.

        A blank passes. So does any figure if `is_known` is false, because a score is missing.
        """
        written = self.cells[slot]
        if written is None or written == expected or written in also_fair or not is_known:
            return True
        self._add_finding(kind, slot, expected)
        return False

    def _fill_in_rounds(self, is_over: bool) -> RunningTotals:
        """Follow the running totals, and put what each round comes to in a copy of the cells."""
        plan = self.plan
        points = [self.cells[slot] for slot in plan.category_slots]
        so_far_boxes = [self.cells[slot] for slot in plan.so_far_slots]
        running_totals = RunningTotals(points, so_far_boxes, plan.legal_scores[0])

        self.cells = list(self.cells)
        for slot, score in zip(plan.category_slots, running_totals.scores, strict=True):
            self.cells[slot] = score
        # Rounds are not missing once the game has ended, or where the pad has no row for them.
        rounds_due = running_totals.rounds_played
        if not (is_over and running_totals.rounds_played):
            rounds_due = max(rounds_due, plan.rounds_on_pad)
        for slot in plan.category_slots[rounds_due:]:
            self.cells[slot] = 0
        return running_totals

    def _judge_categories(self) -> None:
        """Add a finding for each blank, unreadable or impossible score."""
        for category, slot in enumerate(self.plan.category_slots):
            written = self.cells[slot]
            if not isinstance(written, int):
                self.unknown_categories.add(category)
                self.scores[category] = 0
                self._add_finding("blank" if written is None else "unreadable", slot)
            elif written not in self.plan.legal_scores[category]:
                self._add_finding("impossible", slot)

    def _earned_bonus(self, slot: int) -> int:
        """Return the points that the bonus in a slot has truly earned.

        No score shows how many jokers were rolled, so a joker bonus counts as written if legal.
        """
        if bonus := self.plan.rows[slot].bonus:
            return bonus.pays(bonus.tally_of(map(self.scores.__getitem__, bonus.categories)))
        written = self.cells[slot]
        joker = self.plan.rules.joker
        if joker is None or not isinstance(written, int):
            return 0
        scores = [cell if isinstance(cell, int) else 0 for cell in self.joker_category_cells]
        return written if joker.allows_bonus(written, scores) else 0

    def _judge_running_totals(self, running_totals: RunningTotals) -> None:
        """Add a finding for each wrong So far, and judge the total that ends them."""
        for round_index, expected in running_totals.corrections.items():
            self._add_finding("subtotal", self.plan.so_far_slots[round_index], expected)
        is_known = not self.unknown_categories
        fair_totals = running_totals.fair_totals
        self.judge_figure("total", self.plan.total_slot, self.total, fair_totals, is_known)

    def _is_plainly_right(self) -> bool:
        """Tell whether each sum and bonus is blank or true, and no other pad's sum is filled."""
        cells = self.cells
        plan = self.plan
        for section in plan.sections:
            if cells[section.subtotal] not in (None, self.sum_of_scores(section.categories)):
                return False
        for slot, earned in self.earned_bonuses.items():
            if cells[slot] not in (None, earned):
                return False
        if cells[plan.total_slot] not in (None, self.total):
            return False
        sums_of_other_pads = cells[plan.card_total_slot + 1 :]
        return sums_of_other_pads.count(None) == len(sums_of_other_pads)

    def _judge_sections_and_bonuses(self) -> set[int]:
        """Judge every section and bonus. Return the totals that their written figures lead to."""
        fair_totals = {sum(self.scores)}
        bonuses_in_sections: set[int] = set()
        for section in self.plan.sections:
            section_scores = self.sum_of_scores(section.categories)
            fair_section_totals = self._judge_section(section, section_scores)
            # The section's scores are counted already, so only the difference is added.
            differences = {total - section_scores for total in fair_section_totals}
            fair_totals = _all_sums(fair_totals, differences)
            bonuses_in_sections.update(section.bonuses)
        for slot in self.plan.bonus_slots:
            if slot not in bonuses_in_sections:
                fair_totals = _all_sums(fair_totals, self._judge_bonus(slot))
        return fair_totals

    def _judge_first_total(self, fair_totals: set[int]) -> set[int]:
        """Judge the earlier of two totals. Return the further totals that a slip in it leads to."""
        slot = self.plan.first_total_slot
        written = self.cells[slot]
        if written is None:
            return set()
        without_bonuses = sum(self.scores)
        also_fair = {without_bonuses, *fair_totals}
        is_known = not self.unknown_categories
        is_right = self.judge_figure("total", slot, self.total, also_fair, is_known)
        if is_right or not isinstance(written, int):
            return set()
        bonus_points = self.total - without_bonuses
        return {written, written + bonus_points}

    def _judge_section(self, section: SectionSlots, section_scores: int) -> set[int]:
        """Judge a section's sums and bonuses. Return what may fairly be carried to the total."""
        is_known = self.unknown_categories.isdisjoint(section.categories)
        true_total = section_scores + self.sum_of_earned_bonuses(section.bonuses)
        has_second_total = self.card_column.has_field(section.second_total)
        subtotal = self.cells[section.subtotal]

        # Where the subtotal is the section's only sum, it may include the bonuses.
        with_bonuses = set()
        if not has_second_total:
            written_bonuses = sum(map(self._bonus_as_written, section.bonuses))
            with_bonuses = {true_total, section_scores + written_bonuses}
        is_subtotal_right = self.judge_figure(
            "subtotal", section.subtotal, section_scores, with_bonuses, is_known
        )

        carried = self._carried_from(section.subtotal, if_blank={section_scores})
        for slot in section.bonuses:
            # A right subtotal says nothing new, and one with the bonus in it must not earn it.
            is_misled = not is_subtotal_right and slot in self.plan.section_by_bonus
            fair_bonuses = self._judge_bonus(slot, wrong_subtotal=subtotal if is_misled else None)
            carried = _all_sums(carried, fair_bonuses)

        if has_second_total:
            self.judge_figure("subtotal", section.second_total, true_total, carried, is_known)
            carried = self._carried_from(section.second_total, if_blank=carried)
        elif isinstance(subtotal, int) and subtotal != section_scores:
            # If it passed, it has the bonuses in it. If it is wrong, it may have them or not.
            carried = {subtotal} if is_subtotal_right else {subtotal, *carried}

        copied_total = self.cells[section.repeated_total]
        if copied_total is None:
            return carried
        fair_copies = carried if has_second_total else {subtotal, *carried}
        if not self.judge_figure(
            "subtotal", section.repeated_total, true_total, fair_copies, is_known
        ):
            return carried | self._carried_from(section.repeated_total, if_blank=carried)
        if copied_total == true_total:
            return carried | {true_total}
        return carried

    def _judge_bonus(self, slot: int, wrong_subtotal: Cell = None) -> set[int]:
        """Judge a bonus. Return what may fairly be carried from it to the sums below.

        A bonus that follows from `wrong_subtotal` passes, since the slip was made in the subtotal.
        """
        bonus = self.plan.rows[slot].bonus
        earned = self.earned_bonuses[slot]
        fair_bonuses = {earned}
        if bonus and bonus.kind != "no_zeros" and isinstance(wrong_subtotal, int):
            fair_bonuses.add(bonus.pays(wrong_subtotal))
        if self.cells[slot] not in fair_bonuses:
            if bonus:
                is_known = self.unknown_categories.isdisjoint(bonus.categories)
            else:
                is_known = all(isinstance(cell, int) for cell in self.joker_category_cells)
            self.judge_figure("bonus", slot, earned, fair_bonuses, is_known)
        return self._carried_from(slot, if_blank=fair_bonuses)

    def _bonus_as_written(self, slot: int) -> int:
        """Return the number in a bonus's box, or what the bonus earned if the box has none."""
        written = self.cells[slot]
        return written if isinstance(written, int) else self.earned_bonuses[slot]

    def _carried_from(self, slot: int, if_blank: set[int]) -> set[int]:
        """Return what a player carries on from a slot: its number if it has one, or `if_blank`."""
        written = self.cells[slot]
        return {written} if isinstance(written, int) else if_blank

    def _add_finding(self, kind: FindingKind, slot: int, expected: int | None = None) -> None:
        row = self.plan.rows[slot]
        rules = self.plan.rules
        column_name = None
        if rules.has_columns and not row.spans_columns:
            column_name = rules.columns[self.index].name
        finding = Finding(
            kind,
            field=row.label,
            written=self.cells[slot],
            slot=slot,
            expected=expected,
            column=column_name,
            column_index=self.index,
        )
        self.findings.append(finding)


def _all_sums(firsts: set[int], seconds: set[int]) -> set[int]:
    """Return every sum of one number from each set."""
    return {first + second for first in firsts for second in seconds}
