"""A chapter can be set more or less tightly, which gives it several possible lengths."""

from enum import Enum


class Density(Enum):
    """A density says how tightly a chapter is set. The playbook picks one for each chapter."""

    TIGHT = "tight"
    SNUG = "snug"
    """This lies halfway between the tight and the usual."""
    USUAL = "usual"
    ROOMY = "roomy"

    def tighter_ones(self) -> list["Density"]:
        """Return the densities that are tighter than this, with the nearest first."""
        densities = list(Density)
        return list(reversed(densities[: densities.index(self)]))

    def choose(self, tight: float, usual: float, roomy: float) -> float:
        """Return the size or the space that goes with this density.

        Even at its tightest, type must be 10 pt or more, and a box large enough for a child.
        """
        by_density = {
            Density.TIGHT: tight,
            Density.SNUG: (tight + usual) / 2,
            Density.USUAL: usual,
            Density.ROOMY: roomy,
        }
        return by_density[self]
