"""Numbers the places in one column of a card: the pad's rows, then the further sums of other pads.

Such a number is a *slot*. It is an index both of `CardPlan.rows` and of a card column's cells.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import gcd

from generator.checking.cards import Card, CardColumn
from generator.checking.cell_text import Cell, read_cell
from generator.game.game import Game
from generator.game.name_matching import name_key
from generator.game.rows import Row
from generator.rules.extreme_totals import highest_total, lowest_total
from generator.wording.fact_lookups import BadLookupError
from generator.wording.languages import language_codes
from generator.wording.numbers_and_lists import capitalized

_BEYOND_ANY_TOTAL = 10**9
_MOST_MAXIMA_BY_LUCK = 2
"""A real card may well hold this many best scores and nothing else."""


@dataclass(frozen=True)
class SectionSlots:
    """Gives the slots of the sums and bonuses that belong to one section of a card."""

    categories: tuple[int, ...]
    """These are positions in the game's list of categories. Every other field holds slots."""
    subtotal: int
    second_total: int
    """Some pads have this row, for the subtotal plus the bonuses."""
    repeated_total: int
    """Some pads repeat the section's total in this row, at the foot of the card."""
    bonuses: tuple[int, ...]


class CardPlan:
    """Says which slot of a card's column holds each score, bonus and sum of a game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.rules = game.rules
        self.rows = list(game.rows)
        """Each slot has a row. Sums that only other pads have are added after the game's own."""

        self.typed_slots = [slot for slot, row in enumerate(game.rows) if not row.is_tally]
        """People copy these slots from a pad."""
        self.total_slot = self._slots_of_kind("total")[0]
        """This slot holds a column's total."""
        self.card_total_slot = len(game.rows) - 1
        """This slot holds the whole card's total. In most games it is the same as `total_slot`."""
        self.total_slots = (self.total_slot, self.card_total_slot)
        self.multiplied_slot = self._optional_slot("times")
        """This slot holds a column's total times its multiplier, if the game has multipliers."""
        self.joker_slot = self._optional_slot("joker")
        """This slot holds the joker bonus, if the game has one."""
        self.bonus_slots = self._slots_of_kind("bonus", "joker")
        """These slots hold the bonuses, the joker bonus among them."""
        slot_by_category = {row.category: slot for slot, row in enumerate(game.rows)}
        self.category_slots = [
            slot_by_category[category] for category in range(len(game.categories))
        ]
        """This gives the slot of each category."""
        self.so_far_slots = self._slots_of_kind("sofar")
        """This gives the slot of each round's running total, in a game with a target."""
        self.rounds_on_pad = game.as_written.rounds or 0
        """A card of a game with a target may go on past these rounds, and its plan with it."""
        self.score_slots = [*self.category_slots, *self.so_far_slots]
        """These slots give a card's scores."""
        word_keys = [name_key(word) for word in game.as_written.zero_words]
        initials = [key[:1] for key in word_keys if key[:1].isalpha()]
        self.zero_words = frozenset([*word_keys, *initials])
        """These are the name keys of the game's words for a lost turn, and their first letters."""

        # Categories with the same values share one set, as all the rounds of a game do.
        value_sets = {values: frozenset(values) for values in set(self.rules.legal_values)}
        self.legal_scores = [value_sets[values] for values in self.rules.legal_values]
        """This gives the scores that each category allows."""
        self.all_legal_scores = frozenset[int]().union(*value_sets.values())
        """Each of these scores is allowed in at least one category."""
        self.maxima = [
            (slot, self._best_scores(category)) for category, slot in enumerate(self.category_slots)
        ]
        """This pairs each category's slot with what a list of best scores might give for it."""

        self.sections = self._add_printed_sections()
        if not self.sections and not self._slots_of_kind("bonus"):
            self.sections = self._add_unprinted_sections()
        self.first_total_slot = self._add_slot(self.rows[self.total_slot])
        """Where a pad has two totals, this slot holds the earlier, with the bonuses or without."""
        self.section_by_bonus = {
            bonus: section
            for section in self.sections
            for bonus in section.bonuses
            if self.rows[bonus].summed_categories == section.categories
        }
        """This maps the slot of each bonus that counts a whole section to that section."""

    @cached_property
    def translations(self) -> list[Game]:
        """Return the game in each language, English first. A faulty translation is left out."""
        without_event = self.game.in_own_words()
        wordings = [self.game]
        if self.game.event_labels:
            wordings.append(without_event)
        for code in language_codes()[1:]:
            with suppress(BadLookupError):
                translated = replace(without_event, language=code)
                # Working out the rows is what shows a translation to be faulty.
                if translated.rows:
                    wordings.append(translated)
        return wordings

    @cached_property
    def possible_totals(self) -> range:
        """Return a range that holds every total that a card can have."""
        lowest = lowest_total(self.rules)
        highest = highest_total(self.rules)
        if lowest is None or highest is None:
            return range(-_BEYOND_ANY_TOTAL, _BEYOND_ANY_TOTAL)
        step = gcd(*(value for row in self.rows for value in row.legal_values))
        return range(lowest, highest + 1, step or 1)

    @property
    def round_count(self) -> int:
        """Return how many rounds, or else categories, a column of this plan has."""
        return len(self.category_slots)

    def with_rounds(self, rounds: int) -> "CardPlan":
        """Return the plan of a game with a target for so many rounds, but no fewer than its pad's.

        The plan of any other game is returned as it is.
        """
        extra_rounds = max(rounds - self.rounds_on_pad, 0)
        if not self.rules.target or extra_rounds == self.game.extra_rounds:
            return self
        return CardPlan(replace(self.game, extra_rounds=extra_rounds))

    def card_from(self, other: "CardPlan", card: Card) -> Card:
        """Return a card of the same game's `other` plan, with this plan's number of rounds."""
        if other.round_count == self.round_count:
            return card
        [column] = card.columns
        # The rounds and their So fars fill the first slots of both plans.
        size = len(self.score_slots)
        scores = column.cells[: min(size, len(other.score_slots))]
        unplayed: list[Cell] = [None] * (size - len(scores))
        sums = column.cells[len(other.score_slots) :]
        return replace(card, columns=[CardColumn([*scores, *unplayed, *sums])])

    def rounds_written(self, cells: Sequence[Cell]) -> int:
        """Count the rounds up to the last that has points or a So far, in a game with a target."""
        for index in reversed(range(len(self.so_far_slots))):
            has_points = cells[self.category_slots[index]] is not None
            if has_points or cells[self.so_far_slots[index]] is not None:
                return index + 1
        return 0

    def reaches_target(self, cells: Sequence[Cell], within_rounds: int) -> bool:
        """Tell whether a card's first rounds reach the target, by their points or by a So far."""
        points = [cells[slot] for slot in self.category_slots[:within_rounds]]
        totals = [cells[slot] for slot in self.so_far_slots[:within_rounds]]
        totals.append(sum(cell for cell in points if isinstance(cell, int)))
        highest = max(total for total in totals if isinstance(total, int))
        return self.rules.target is not None and highest >= self.rules.target

    def read_score(self, text: str) -> Cell:
        """Read a score box as `read_cell` does, but with the game's words for a lost turn as 0."""
        cell = read_cell(text)
        if isinstance(cell, str) and name_key(cell) in self.zero_words:
            return 0
        return cell

    def blank_column(self) -> CardColumn:
        """Return a card column in which every slot is blank."""
        return CardColumn([None] * len(self.rows))

    def bonuses_in_sum(self, slot: int) -> tuple[int, ...]:
        """Return the slots of the bonuses that the sum in `slot` includes, or may include."""
        for section in self.sections:
            if slot in (section.subtotal, section.second_total, section.repeated_total):
                return section.bonuses
        return tuple(self.bonus_slots)

    def scores_of(self, card: Card) -> tuple[Cell, ...]:
        """Return what a card has in its categories and running totals, column after column."""
        return tuple([column.cells[slot] for column in card.columns for slot in self.score_slots])

    def has_maxima(self, cells: Sequence[Cell]) -> bool:
        """Tell whether each filled category holds its best score, in too many to be luck."""
        are_best = [cells[slot] in best for slot, best in self.maxima if cells[slot] is not None]
        return len(are_best) > _MOST_MAXIMA_BY_LUCK and all(are_best)

    def _best_scores(self, category: int) -> tuple[int, ...]:
        """Return the figures that someone might list as a category's best score.

        They are the highest without first rolls and jokers, the highest with them, and the one
        that does most to win, which is the lowest where the lowest total wins.
        """
        rules = self.rules
        plain_scores = rules.written_values.get(category, rules.table.scores[category])
        lowest = rules.legal_values[category][0]
        highest = rules.legal_values[category][-1]
        best_for_winning = max(lowest, highest, key=rules.merit)
        return (max(plain_scores), highest, best_for_winning)

    def _add_printed_sections(self) -> list[SectionSlots]:
        """Return the sections of the game's own pad, adding slots for their further totals."""
        sections = []
        for subtotal_slot in self._slots_of_kind("subtotal"):
            row = self.rows[subtotal_slot]
            total_row = replace(row, label=self.game.say("section_total", section=row.section))
            bonuses = [slot for slot in self.bonus_slots if self.rows[slot].section == row.section]
            section = SectionSlots(
                categories=row.summed_categories,
                subtotal=subtotal_slot,
                second_total=self._add_slot(total_row),
                repeated_total=self._add_slot(total_row),
                bonuses=tuple(bonuses),
            )
            sections.append(section)
        return sections

    def _add_unprinted_sections(self) -> list[SectionSlots]:
        """Return the two sections that other pads may have, adding slots for their sums.

        Such pads sum the opening categories, which any roll may fill, apart from the rest.
        """
        categories = self.game.ruleset.categories
        conditional = [index for index, each in enumerate(categories) if each.can_be_missed]
        opening_count = conditional[0] if conditional else 0
        if opening_count <= 1:
            return []
        label = capitalized(self.game.say("subtotal", section="").strip())
        sections = []
        for members in (range(opening_count), range(opening_count, len(categories))):
            row = Row("subtotal", label, "", summed_categories=tuple(members))
            section = SectionSlots(
                categories=row.summed_categories,
                subtotal=self._add_slot(row),
                second_total=self._add_slot(row),
                repeated_total=self._add_slot(row),
                bonuses=(),
            )
            sections.append(section)
        return sections

    def _slots_of_kind(self, *kinds: str) -> list[int]:
        """Return the slots of the game's own rows that are of any of these kinds."""
        return [slot for slot, row in enumerate(self.game.rows) if row.kind in kinds]

    def _optional_slot(self, kind: str) -> int | None:
        """Return the slot of the game's row of this kind, or None if it has no such row."""
        slots = self._slots_of_kind(kind)
        return slots[0] if slots else None

    def _add_slot(self, row: Row) -> int:
        """Add a row that the game's own pad does not have, and return its slot."""
        self.rows.append(row)
        return len(self.rows) - 1
