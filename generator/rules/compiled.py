"""The compiled rules: all that decides play, and nothing of how it is worded."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.rules.dice import Roll
from generator.rules.format import Ruleset
from generator.rules.joker import Joker
from generator.rules.odds import best_turn
from generator.rules.table import Table


@dataclass(frozen=True)
class Bonus:
    name: str
    aliases: tuple[str, ...]
    categories: tuple[int, ...]
    tiers: tuple[tuple[int, int], ...]
    """The sum needed and what it pays, by rising sum."""

    @property
    def steps(self) -> list[tuple[int, int]]:
        """The tiers that change what is paid."""
        return [(needed, paid) for needed, paid in self.tiers if paid != self.pays(needed - 1)]

    def pays(self, total: int) -> int:
        paid = 0
        for needed, points in self.tiers:
            if total >= needed:
                paid = points
        return paid


_MAX_PARTIAL_CARDS = 200_000


class Rules:
    def __init__(
        self, ruleset: Ruleset, table: Table, bonuses: Iterable[Bonus], joker: Joker | None
    ) -> None:
        self.dice, self.sides, self.rolls = ruleset.dice, ruleset.sides, ruleset.rolls
        self.table, self.bonuses, self.joker = table, tuple(bonuses), joker
        self.spare_turns = ruleset.spare_turns
        self.turns = len(table.scores) + self.spare_turns

    @cached_property
    def values(self) -> tuple[tuple[int, ...], ...]:
        """Each category's legal values, jokers included, in rising order."""
        jokers = self.joker.scores if self.joker else ()
        return tuple(
            tuple(sorted({*scores, *(joker[index] for joker in jokers)}))
            for index, scores in enumerate(self.table.scores)
        )

    def moves(self, filled: Mapping[int, int], roll: Roll) -> tuple[dict[int, int], int]:
        """Where a roll may go and for how much, and the joker bonus that comes with it."""
        if self.joker and (moves := self.joker.moves(filled, roll)):
            return moves
        return {
            c: score for c, score in enumerate(self.table.scores_of(roll)) if c not in filled
        }, 0

    def merit(self, total: int) -> int:
        """Of two totals, the one with more merit is the better."""
        return total

    def turn_chance(self, category: int) -> float:
        """The best chance of scoring above 0 in one turn."""
        scoring = [float(score > 0) for score in self.table.scores[category]]
        return best_turn(scoring, self.dice, self.sides, self.rolls)

    @cached_property
    def best_total(self) -> int | None:
        """The highest total. None if tiers that pay less for more make it too slow to find."""
        falling = {
            category
            for bonus in self.bonuses
            if any(paid < bonus.pays(needed - 1) for needed, paid in bonus.tiers)
            for category in bonus.categories
        }
        # The best points so far, for each set of sums towards the bonuses.
        cards = {(0,) * len(self.bonuses): 0}
        for category in range(len(self.values)):
            gains = self._gains(category)
            if category not in falling:
                top = max(gains, key=lambda score: (gains[score], score))
                gains = {score: gain for score, gain in gains.items() if score >= top}
            if len(cards) * len(gains) > _MAX_PARTIAL_CARDS:
                return None
            earlier, cards = cards, {}
            for sums, points in earlier.items():
                for score, gain in gains.items():
                    after = tuple(
                        min(total + score * (category in bonus.categories), bonus.tiers[-1][0])
                        for total, bonus in zip(sums, self.bonuses, strict=True)
                    )
                    cards[after] = max(cards.get(after, 0), points + gain)
        return max(
            points + sum(map(Bonus.pays, self.bonuses, sums)) for sums, points in cards.items()
        )

    def _gains(self, category: int) -> dict[int, int]:
        """The most that each score can add to the total, with its joker bonus."""
        gains = {score: score for score in self.values[category]}
        if self.joker and category != self.joker.category:
            gains |= {row[category]: row[category] + self.joker.bonus for row in self.joker.scores}
        return gains
