"""These functions find the highest and the lowest total that a card can reach.

The search fills one column, a category at a time. It multiplies points by a `sign`, which is 1 to
find the highest total and -1 to find the lowest, so that it can always look for the most. Points
multiplied in that way are called a gain.
"""

from functools import lru_cache

from generator.rules.bonuses import Bonus
from generator.rules.compiled_rules import Rules, scores_of_all_alike_rolls

# The search gives up beyond this, so that no ruleset can make it slow.
_MAX_PARTIAL_CARDS = 200_000

BonusSums = tuple[int, ...]
"""This holds, for each bonus, the tally of those of its categories that are filled so far."""


def best_total(rules: Rules) -> int | None:
    """Return the best total that a card can reach, or None if it would take too long to find.

    That is the lowest total in a game where the lowest wins.
    """
    return lowest_total(rules) if rules.lowest_wins else highest_total(rules)


def highest_total(rules: Rules) -> int | None:
    """Return the highest total that a card can reach, or None if finding it would take too long."""
    return _extreme_total(rules, sign=1)


def lowest_total(rules: Rules) -> int | None:
    """Return the lowest total that a card can reach, or None if finding it would take too long."""
    return _extreme_total(rules, sign=-1)


@lru_cache(maxsize=16)
def _extreme_total(rules: Rules, sign: int) -> int | None:
    """Return the highest total that a card can reach if `sign` is 1, or the lowest if it is -1.

    Return None if the search would be slow, as it can be where a tier pays less for a higher sum.
    """
    sum_caps = [_sum_that_secures_top_tier(bonus, rules) for bonus in rules.bonuses]
    nothing_filled = (0,) * len(rules.bonuses)
    best_gains = {nothing_filled: 0}
    for category in range(len(rules.legal_values)):
        gain_by_score = _gains_worth_trying(rules, category, sign)
        if len(best_gains) * len(gain_by_score) > _MAX_PARTIAL_CARDS:
            return None
        best_gains = _fill_one_category(best_gains, gain_by_score, category, rules, sum_caps)

    best_column_gain = max(
        gain + sign * _bonus_points(rules, sums) for sums, gain in best_gains.items()
    )
    column_total = sign * best_column_gain
    return column_total * sum(column.times for column in rules.columns)


def _fill_one_category(
    best_gains: dict[BonusSums, int],
    gain_by_score: dict[int, int],
    category: int,
    rules: Rules,
    sum_caps: list[int],
) -> dict[BonusSums, int]:
    """Try each score on each partial card, and return the best gain for each set of bonus sums.

    The sums stop at `sum_caps`, so that cards that differ only above a cap become one.
    """
    new_best_gains: dict[BonusSums, int] = {}
    for score, gain in gain_by_score.items():
        additions = [
            bonus.share_of(score) if category in bonus.categories else 0 for bonus in rules.bonuses
        ]
        for sums, gain_so_far in best_gains.items():
            new_sums = tuple(
                min(bonus_sum + addition, cap)
                for bonus_sum, addition, cap in zip(sums, additions, sum_caps, strict=True)
            )
            new_gain = gain_so_far + gain
            if new_sums not in new_best_gains or new_gain > new_best_gains[new_sums]:
                new_best_gains[new_sums] = new_gain
    return new_best_gains


def _bonus_points(rules: Rules, sums: BonusSums) -> int:
    """Return what all the bonuses together pay for these sums."""
    return sum(bonus.pays(total) for bonus, total in zip(rules.bonuses, sums, strict=True))


def _sum_that_secures_top_tier(bonus: Bonus, rules: Rules) -> int:
    """Return the sum from which no negative scores can bring a bonus back under its top tier."""
    lowest_shares = [bonus.share_of(rules.legal_values[each][0]) for each in bonus.categories]
    greatest_loss = -sum(share for share in lowest_shares if share < 0)
    return bonus.tiers[-1].at_least + greatest_loss


def _gains_worth_trying(rules: Rules, category: int, sign: int) -> dict[int, int]:
    """Return the scores of a category that the extreme card might hold, each with its gain."""
    bonuses = [bonus for bonus in rules.bonuses if category in bonus.categories]
    scores = rules.legal_values[category]
    if not bonuses:
        scores = (scores[0], scores[-1])
    gain_by_score = {score: sign * score for score in scores}
    # A joker bonus only ever adds points, so the lowest card earns none.
    if rules.joker and sign > 0:
        for score in scores_of_all_alike_rolls(rules, rules.joker, category):
            gain_by_score[score] = score + rules.joker.bonus
    if any(_pays_less_for_more(bonus) for bonus in bonuses):
        return gain_by_score

    # Here a score can beat the one with the most gain only by doing more for a bonus's sum.
    top_score = max(gain_by_score, key=lambda score: (gain_by_score[score], sign * score))
    return {
        score: gain for score, gain in gain_by_score.items() if sign * score >= sign * top_score
    }


def _pays_less_for_more(bonus: Bonus) -> bool:
    """Tell whether a higher score may ever get less from the bonus than a lower one."""
    if bonus.kind == "no_zeros":
        # A score of 0 is higher than a negative one.
        return True
    return any(tier.points < bonus.pays(tier.at_least - 1) for tier in bonus.tiers)
