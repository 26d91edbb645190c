"""Best play by plain recursion over raw YAML keys: slow, and easy to believe."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from tests.support import naive


class PlainSolver:
    """`filled` maps a box to its score. Values are what is still to be added to `naive.total`."""

    def __init__(self, keys):
        self.keys, self.known = keys, {}
        self.boxes, self.rolls = naive.boxes_of(keys), keys.get("rolls", 3)
        self.times = [column["times"] for column in naive.columns_of(keys)]
        self.better = min if keys.get("wins") == "lowest" else max
        self.counted = [
            [(column, index) for index in naive.members(keys, bonus)]
            for bonus in keys.get("bonuses", [])
            for column in range(len(self.times))
        ]
        self.unzeroed = [
            [(column, index) for index in naive.members(keys, bonus)]
            for bonus in keys.get("bonuses", [])
            if bonus.get("no_zeros")
            for column in range(len(self.times))
        ]
        alike = keys.get("joker", {}).get("category")
        self.alike = [box for box in self.boxes if keys["categories"][box[1]]["name"] == alike]

    def mean(self):
        return naive.total(self.keys, {}) + self.future({}, self.keys.get("spare_turns", 0))

    def future(self, filled, spares):
        if len(filled) == len(self.boxes):
            return 0
        sums = tuple(sum(filled.get(box, 0) for box in boxes) for boxes in self.counted)
        zeros = tuple(any(filled.get(box) == 0 for box in boxes) for boxes in self.unzeroed)
        jokers = tuple(filled.get(box, 0) > 0 for box in self.alike)
        state = frozenset(filled), sums, zeros, jokers, spares
        if state not in self.known:
            after_keeping, _ = self.turn(filled, spares)
            self.known[state] = after_keeping((), self.rolls)
        return self.known[state]

    def turn(self, filled, spares):
        keys, so_far = self.keys, naive.total(self.keys, filled)

        @cache
        def after_filling(box, score):
            card = filled | {box: score}
            return naive.total(keys, card) - so_far + self.future(card, spares)

        @cache
        def endings(roll, first_roll):
            scores, bonus = naive.moves(keys, filled, roll, first_roll)
            values = {
                box: after_filling(box, score) + bonus * self.times[box[0]]
                for box, score in scores.items()
            }
            return values | ({"spare": self.future(filled, spares - 1)} if spares else {})

        @cache
        def best(roll, rolls_left):
            rerolls = [after_keeping(keep, rolls_left) for keep in keeps_of(roll) if rolls_left]
            return self.better([*endings(roll, rolls_left == self.rolls - 1).values(), *rerolls])

        @cache
        def after_keeping(keep, rolls_left):
            ways = _ways(keep, keys["dice"], keys.get("sides", 6))
            return sum(n * best(roll, rolls_left - 1) for roll, n in ways.items()) / ways.total()

        return after_keeping, endings


def keeps_of(roll):
    """A reroll throws at least one die."""
    return {keep for size in range(len(roll)) for keep in combinations(roll, size)}


@cache
def _ways(keep, dice, sides):
    throws = product(range(1, sides + 1), repeat=dice - len(keep))
    return Counter(tuple(sorted(keep + throw)) for throw in throws)
