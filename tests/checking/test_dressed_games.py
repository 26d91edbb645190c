import random

import pytest

import generator
from tests.support.dressing import dressed, played_day
from tests.support.files import EXAMPLES, game_of, keys_of

GAMES = ["odzee", "odzee", "dizee", "dizee-joker", "yatzy", "balut", "dizee-triple", EXAMPLES[2]]


def best_of(keys, cards):
    totals = [(name, own[0].get("Grand total", own[0]["Total"])) for name, own in cards]
    best = (min if "wins" in keys else max)(total for _, total in totals)
    return [name for name, total in totals if total == best]


@pytest.mark.parametrize("batch", range(4))
def test_what_is_not_in_doubt_is_right(batch):
    settled = whole = 0
    for seed in range(batch * 100, batch * 100 + 100):
        chance = random.Random(seed)
        name = chance.choice(GAMES)
        day = played_day(chance, keys := keys_of(name))
        report = generator.check(game_of(name), dressed(chance, keys, day))
        assert report.ok, seed
        champions = best_of(keys, [card for _, cards in day for card in cards.items()])
        assert [card.player for card in report.day.champions] == champions, seed
        winners = [best_of(keys, cards.items()) for _, cards in day]
        if not any(game.is_open for game in report.standings):
            assert [game.winners for game in report.standings] == winners, seed
            whole += 1
        settled += not report.day.open_because
    assert (settled > 90, whole >= 75) == (True, True), "doubting everything would be no answer"
