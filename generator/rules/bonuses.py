"""A bonus pays extra points, in one or more tiers, when some categories add up to enough."""

from dataclasses import dataclass
from typing import NamedTuple


class Tier(NamedTuple):
    """A tier of a bonus pays `points` for a sum of `at_least` or more."""

    at_least: int
    points: int


@dataclass(frozen=True)
class Bonus:
    """A bonus pays extra points when some categories of a column add up to enough."""

    name: str
    aliases: tuple[str, ...]
    categories: tuple[int, ...]
    """These are the indexes of the categories that count toward it."""
    tiers: tuple[Tier, ...]
    """The tiers are sorted by the sum that they need."""

    @property
    def tiers_that_change_pay(self) -> list[Tier]:
        """Return the tiers that pay something other than the tier below them."""
        return [tier for tier in self.tiers if tier.points != self.pays(tier.at_least - 1)]

    def pays(self, total: int) -> int:
        """Return the points of the highest tier that this total reaches, or 0 if none."""
        paid = 0
        for tier in self.tiers:
            if total >= tier.at_least:
                paid = tier.points
        return paid
