import random

import pytest

import generator
from tests.support.dressing import dressed, played_day
from tests.support.files import EXAMPLES, game_of, keys_of

GAMES = ["odzee", "odzee", "dizee", "dizee-joker", "yatzy", "balut", "dizee-triple", EXAMPLES[2]]


def true_winners(keys, cards):
    totals = {name: own[0].get("Grand total", own[0]["Total"]) for name, own in cards.items()}
    best = (min if "wins" in keys else max)(totals.values())
    return [name for name, total in totals.items() if total == best]


@pytest.mark.parametrize("batch", range(4))
def test_there_is_never_a_confident_wrong_winner(batch):
    confident = 0
    for seed in range(batch * 100, batch * 100 + 100):
        chance = random.Random(seed)
        name = chance.choice(GAMES)
        day = played_day(chance, keys := keys_of(name))
        report = generator.check(game_of(name), dressed(chance, keys, day))
        assert report.ok, seed
        if not report.doubts:
            winners = [true_winners(keys, cards) for _, cards in day]
            assert [game.winners for game in report.standings] == winners, seed
            confident += 1
    assert confident > 45, "doubting everything would be no answer"
