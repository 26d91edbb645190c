"""A bonus pays extra points, or takes some away, for what some categories come to together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

BonusKind = Literal["at_least", "at_most", "no_zeros"]


class Tier(NamedTuple):
    """A tier of a bonus pays `points` for a tally of `at_least` or more."""

    at_least: int
    points: int


@dataclass(frozen=True)
class Bonus:
    """A bonus pays by the tally of some categories in one column.

    The tally is the sum of their scores or, for `no_zeros`, how many of them are not 0. A bonus
    with `at_most` pays its `base_points` until the tally reaches its one tier, which pays nothing.
    """

    name: str
    aliases: tuple[str, ...]
    categories: tuple[int, ...]
    """These are the indexes of the categories that count toward it."""
    kind: BonusKind
    tiers: tuple[Tier, ...]
    """The tiers are sorted by the tally that they need."""
    base_points: int = 0
    """A tally below every tier pays this."""

    @property
    def at_most(self) -> int:
        """Return the highest tally that is below every tier."""
        return self.tiers[0].at_least - 1

    @property
    def payouts(self) -> tuple[int, ...]:
        """Return all that the bonus may pay, 0 among it, in rising order."""
        return tuple(sorted({0, self.base_points, *(tier.points for tier in self.tiers)}))

    @property
    def tiers_that_change_pay(self) -> list[Tier]:
        """Return the tiers that pay something other than the tier below them."""
        return [tier for tier in self.tiers if tier.points != self.pays(tier.at_least - 1)]

    @property
    def terms(self) -> list[str]:
        """Return what the bonus needs and pays, as the rules code and the saves spell it."""
        if self.kind == "at_most":
            return [f"at-most:{self.at_most}:{self.base_points}"]
        if self.kind == "no_zeros":
            return [f"no-zeros:{self.tiers[0].points}"]
        return [f"{tier.at_least}:{tier.points}" for tier in self.tiers_that_change_pay]

    def share_of(self, score: int) -> int:
        """Return what one category's score adds to the tally."""
        return int(score != 0) if self.kind == "no_zeros" else score

    def tally_of(self, scores: Iterable[int]) -> int:
        """Return the tally of its categories' scores."""
        return sum(map(bool, scores)) if self.kind == "no_zeros" else sum(scores)

    def pays(self, tally: int) -> int:
        """Return the points of the highest tier that this tally reaches, or else the base."""
        paid = self.base_points
        for tier in self.tiers:
            if tally >= tier.at_least:
                paid = tier.points
        return paid

    def tally_range(self, possible_scores: Sequence[Iterable[int]]) -> range:
        """Return the tallies from the lowest to the highest, given each category's scores."""
        shares = [set(map(self.share_of, scores)) for scores in possible_scores]
        return range(sum(map(min, shares)), sum(map(max, shares)) + 1)

    def payouts_within(self, tallies: range) -> list[int]:
        """Return all that the bonus pays for the tallies in a range."""
        in_range = [tier.points for tier in self.tiers if tier.at_least in tallies]
        return [self.pays(tallies.start), *in_range]
