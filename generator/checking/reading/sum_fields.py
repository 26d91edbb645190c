"""Tells which sum a "Total" is: that of the section that it follows or, at the foot, the card's."""

import re
from collections.abc import Collection, Iterable, Sequence

from generator.checking.card_plan import CardPlan, SectionSlots
from generator.checking.cell_text import is_figure, read_cell
from generator.checking.layout import FieldMeaning, TableLine
from generator.game.name_matching import name_key

SUM_IN_OTHER_WORDS = re.compile(r"total|\bsum", re.IGNORECASE)


def with_sums_placed(
    roles: dict[int, FieldMeaning],
    header: TableLine,
    sample: Sequence[TableLine],
    mapped_fields: Collection[int],
    plan: CardPlan,
) -> dict[int, FieldMeaning]:
    """Return the roles with a slot for each sum. --map has settled the `mapped_fields` already."""
    placer = _SumPlacer(roles, header, sample, plan)
    placer.find_sums_under_unknown_headings()
    bare_sums = placer.bare_sums(mapped_fields)
    if bare_sums and placer.is_grand_total(max(bare_sums)):
        placer.roles[max(bare_sums)] = plan.card_total_slot
        del bare_sums[max(bare_sums)]
    placer.place(bare_sums)
    return placer.roles


class _SumPlacer:
    """Settles the roles of one table's sums, by their place and by a sample of their figures."""

    def __init__(
        self,
        roles: dict[int, FieldMeaning],
        header: TableLine,
        sample: Sequence[TableLine],
        plan: CardPlan,
    ) -> None:
        self.roles = dict(roles)
        self.header = header
        self.sample = sample
        self.plan = plan
        self.score_fields = {
            index: role for index, role in roles.items() if role in plan.category_slots
        }
        self.first_score = min(self.score_fields)
        self.last_score = max(self.score_fields)
        self.bonus_sums = {0}
        """The bonuses of one card may add up to any of these."""
        for slot in plan.bonus_slots:
            values = plan.rows[slot].legal_values
            self.bonus_sums = {so_far + value for so_far in self.bonus_sums for value in values}
        self.placed_slots = set(roles.values())

    def find_sums_under_unknown_headings(self) -> None:
        """Give roles to sums and bonuses under other words, such as "Bonus for 63 or more"."""
        has_total = any(
            role in (self.plan.total_slot, "sum") and index > self.last_score
            for index, role in self.roles.items()
        )
        free_bonuses = [slot for slot in self.plan.bonus_slots if slot not in self.placed_slots]
        for index, role in self.roles.items():
            if role != "unknown" or index < self.first_score:
                continue
            texts = [text for record in self.sample if (text := record.text(index))]
            if not texts or not all(map(is_figure, texts)):
                continue
            heading = self.header.text(index)
            bonus = self._bonus_described_by(heading, texts, free_bonuses)
            if bonus is not None:
                if bonus not in self.placed_slots:
                    self.roles[index] = bonus
                    self.placed_slots.add(bonus)
            elif index < self.last_score:
                if SUM_IN_OTHER_WORDS.search(heading):
                    self.roles[index] = "subtotal"
            elif not has_total and self._lines_that_add_up(index) * 2 >= len(texts):
                self.roles[index] = "sum"
                has_total = True

    def _bonus_described_by(self, heading: str, texts: list[str], slots: list[int]) -> int | None:
        """Return a bonus that a heading mentions, in any order of words, and that pays the texts.

        The longest label is tried first, since "Extra bonus" also mentions "Bonus".
        """
        for slot in sorted(slots, key=lambda slot: -len(self.plan.rows[slot].label)):
            row = self.plan.rows[slot]
            is_mentioned = all(name_key(word) in name_key(heading) for word in row.label.split())
            if is_mentioned and all(read_cell(text) in row.legal_values for text in texts):
                return slot
        return None

    def bare_sums(self, mapped_fields: Collection[int]) -> dict[int, str]:
        """Return the name key of each heading that says only that its field is a sum."""
        total_slot = self.plan.total_slot
        plain_totals = ("total", name_key(self.plan.rows[total_slot].label))
        bare_sums = {}
        for index, role in self.roles.items():
            key = name_key(self.header.text(index))
            is_plain_total = role == total_slot and key in plain_totals
            if role in ("sum", "subtotal", "score") or (
                is_plain_total and index not in mapped_fields
            ):
                bare_sums[index] = key
        return bare_sums

    def is_grand_total(self, index: int) -> bool:
        """Tell whether a sum is written once for all of a player's columns, and not on each."""
        plan = self.plan
        if not plan.rules.has_columns or plan.card_total_slot in self.roles.values():
            return False
        filled_count = sum(bool(record.text(index)) for record in self.sample)
        is_rare = 0 < filled_count * 2 <= len(self.sample)
        return index > 0 and is_rare and not self._lines_that_add_up(index)

    def place(self, bare_sums: dict[int, str]) -> None:
        """Give each bare sum its slot, and tell a section's later sums from its first."""
        total_field = self._total_among(bare_sums)
        words_among_scores = {
            key for index, key in bare_sums.items() if self.first_score <= index < self.last_score
        }
        section_by_subtotal: dict[FieldMeaning, SectionSlots] = {
            section.subtotal: section for section in self.plan.sections
        }
        earlier_sums: dict[SectionSlots, list[int]] = {each: [] for each in self.plan.sections}
        for index in self.roles:
            if index == total_field:
                closes_sections = bare_sums[index] in words_among_scores
                self.roles[index] = self._role_of_last_sum(index, closes_sections)
            elif index in bare_sums:
                self.roles[index] = self._role_of_earlier_sum(index, bool(words_among_scores))
            if section := section_by_subtotal.get(self.roles[index]):
                self.roles[index] = self._slot_in_section(index, section, earlier_sums[section])
                earlier_sums[section].append(index)
            self.placed_slots.add(self.roles[index])

    def _total_among(self, bare_sums: dict[int, str]) -> int | None:
        """Return the bare sum that is the card's total, unless another heading names that."""
        for index, role in self.roles.items():
            if role == self.plan.total_slot and index not in bare_sums:
                return None
        outside_scores = [
            index
            for index in bare_sums
            if self.roles[index] != "subtotal" and not self.first_score <= index < self.last_score
        ]
        # Of several, the last is the total. "Score" may be anything, unless its figures agree.
        likely = [
            index
            for index in outside_scores
            if self.roles[index] != "score" or self._lines_that_add_up(index)
        ]
        return max(likely or outside_scores, default=None)

    def _role_of_last_sum(self, index: int, closes_sections: bool) -> FieldMeaning:
        """Return the role of the sum that should be the total.

        The same word may instead have closed each section in turn, with no total after them.
        """
        section = self._section_that_ends_before(index)
        if section and closes_sections and section.subtotal not in self.placed_slots:
            as_section_sum = self._lines_that_add_up(index, self._fields_of(section))
            if as_section_sum > self._lines_that_add_up(index):
                return section.subtotal
        return self.plan.total_slot

    def _role_of_earlier_sum(self, index: int, has_sums_among_scores: bool) -> FieldMeaning:
        """Return the role of a bare sum that is not the card's total."""
        plan = self.plan
        closed_section = self._section_that_ends_before(index)
        if index < self.last_score:
            return closed_section.subtotal if closed_section else "unknown"
        is_called_score = self.roles[index] == "score"
        if closed_section:
            # At the foot, the figures say whether it is a section's sum, and which one's.
            fits = {
                section: self._lines_that_add_up(index, self._fields_of(section))
                for section in (closed_section, *plan.sections)
            }
            section = max(fits, key=fits.__getitem__)
            lead = fits[section] - self._lines_that_add_up(index)
            is_printed = bool(plan.rows[section.subtotal].section)
            is_expected = (is_printed or has_sums_among_scores) and not is_called_score
            if lead > 0 or (lead == 0 and is_expected):
                return section.subtotal
        if is_called_score or plan.first_total_slot in self.placed_slots:
            return "unknown"
        return plan.first_total_slot

    def _slot_in_section(self, index: int, section: SectionSlots, earlier: list[int]) -> int:
        """Return which of a section's sums a field is, given the fields of its earlier ones.

        The second includes the section's bonus, and one that comes after later scores is a copy.
        """
        if not earlier:
            return section.subtotal
        follows_later_scores = any(earlier[0] < field < index for field in self.score_fields)
        if follows_later_scores or len(earlier) > 1:
            return section.repeated_total
        return section.second_total

    def _section_that_ends_before(self, index: int) -> SectionSlots | None:
        """Return the section whose last category is the nearest score before a field."""
        nearest = max((field for field in self.score_fields if field < index), default=None)
        for section in self.plan.sections:
            if self._fields_of(section)[-1] == nearest:
                return section
        return None

    def _fields_of(self, section: SectionSlots) -> list[int]:
        slots = [self.plan.category_slots[category] for category in section.categories]
        return [index for index, slot in self.score_fields.items() if slot in slots]

    def _lines_that_add_up(self, index: int, score_fields: Iterable[int] = ()) -> int:
        """Count the lines on which a field is the sum of some scores, or all, with any bonuses."""
        score_fields = list(score_fields or self.score_fields)
        count = 0
        for record in self.sample:
            written = read_cell(record.text(index))
            if not isinstance(written, int):
                continue
            scores = [read_cell(record.text(field)) for field in score_fields]
            plain_sum = sum(score for score in scores if isinstance(score, int))
            if written - plain_sum in self.bonus_sums:
                count += 1
        return count
