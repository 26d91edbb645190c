"""Best play by plain recursion over raw YAML keys: slow, and easy to believe."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from tests.support import naive


class PlainSolver:
    """`filled` maps a category's index to its score. Values are the points still to come."""

    def __init__(self, keys):
        self.keys, self.known = keys, {}
        self.members = [naive.members(keys, bonus) for bonus in keys.get("bonuses", [])]

    def future(self, filled, spares):
        if len(filled) == len(self.keys["categories"]):
            return 0
        sums = tuple(sum(filled.get(index, 0) for index in members) for members in self.members)
        _, joker_bonus = naive.moves(self.keys, filled, (1,) * self.keys["dice"])
        state = frozenset(filled), sums, joker_bonus, spares
        if state not in self.known:
            after_keeping, _ = self.turn(filled, spares)
            self.known[state] = after_keeping((), self.keys.get("rolls", 3))
        return self.known[state]

    def turn(self, filled, spares):
        keys = self.keys

        @cache
        def after_filling(index, score):
            card = filled | {index: score}
            return naive.total(keys, card) - naive.total(keys, filled) + self.future(card, spares)

        def endings(roll):
            scores, bonus = naive.moves(keys, filled, roll)
            values = {i: after_filling(i, score) + bonus for i, score in scores.items()}
            return values | ({"spare": self.future(filled, spares - 1)} if spares else {})

        @cache
        def best(roll, rolls_left):
            keeps = {keep for size in range(len(roll)) for keep in combinations(roll, size)}
            rerolls = [after_keeping(keep, rolls_left) for keep in keeps if rolls_left]
            return max([*endings(roll).values(), *rerolls])

        @cache
        def after_keeping(keep, rolls_left):
            ways = _ways(keep, keys["dice"], keys.get("sides", 6))
            return sum(n * best(roll, rolls_left - 1) for roll, n in ways.items()) / ways.total()

        return after_keeping, endings


@cache
def _ways(keep, dice, sides):
    throws = product(range(1, sides + 1), repeat=dice - len(keep))
    return Counter(tuple(sorted(keep + throw)) for throw in throws)
