"""Bonuses: extra points when some categories add up to enough."""

from dataclasses import dataclass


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
