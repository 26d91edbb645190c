"""The page's scripts and the Python code must never disagree."""

import csv
import json
import random

import pytest

import generator
from tests.support import naive
from tests.support.files import EXAMPLES, SHIPPED, edited, keys_of, ruleset, write
from tests.support.random_games import played_card, random_roll, random_ruleset, slipped

JUDGE = """(text) => {
  const cardOf = (cells, index) => ({
    player: `P${index}`,
    cells: Object.fromEntries(GAME.rows.map((row) => [row.key, cells[row.label] ?? ""])),
  });
  const games = JSON.parse(text).map((cards, number) => ({ number, cards: cards.map(cardOf) }));
  const verdicts = games.flatMap(({ cards }) => judgeGame(cards)).filter(({ used }) => used);
  const brief = ({ kind, row, written }) => [kind, row.label, written];
  const judged = verdicts.map((v) => [v.total, v.rank, v.tally.findings.map(brief)]);
  const winners = games
    .map(({ cards }) => judgeGame(cards))
    .filter((game) => game.some(({ used }) => used))
    .map((game) => outcomeOf(game, true))
    .map((outcome) => (/wins|tie/.test(outcome) ? outcome.match(/P\\d/g) : []));
  return [csvOf(games), JSON.stringify([judged, winners])];
}"""
MOVES = """(text) => JSON.stringify(JSON.parse(text).map(([filled, dice]) => {
  const { scores, bonus } = legalMoves(filled, dice);
  return [[...scores], bonus];
}))"""


def judged_by_python(path, file):
    report = generator.check(generator.load(path), file)
    cards = [
        [card.total, card.rank, [[f.kind, f.field, f.written] for f in card.findings]]
        for card in report.cards
    ]
    return [cards, [game.winners for game in report.standings]]


def assert_same_judging(page, path, keys, games):
    chance = random.Random(1)
    labels = [row.label for row in generator.load(path).rows]
    legal = [played_card(chance, keys) for _ in range(150)]
    played = [[slipped(chance, chance.choice(legal)) for _ in range(3)] for _ in range(games)]
    with open("typed.csv", "w", encoding="utf-8", newline="") as file:  # noqa: PTH123
        table = csv.DictWriter(file, ["Game", "Player", *labels], extrasaction="ignore")
        table.writeheader()
        for number, cards in enumerate(played):
            table.writerows(
                {"Game": number, "Player": f"P{n}", **card} for n, card in enumerate(cards)
            )
    exported, verdicts = page.evaluate(JUDGE, json.dumps(played))
    assert json.loads(verdicts) == judged_by_python(path, "typed.csv")
    assert json.loads(verdicts) == judged_by_python(path, write("exported.csv", exported))
    return {finding[0] for _, _, findings in json.loads(verdicts)[0] for finding in findings}


@pytest.mark.parametrize("game", [*SHIPPED, *EXAMPLES])
def test_cards_are_judged_alike(visit, game):
    kinds = assert_same_judging(visit(game), game, keys_of(game), games=700)
    assert kinds >= {"impossible", "blank", "unreadable", "total"}


@pytest.mark.parametrize("seed", range(6))
def test_cards_of_random_rulesets_are_judged_alike(visit, seed):
    chance = random.Random(seed)
    keys = random_ruleset(chance, most_sides=5, joker=seed % 2)
    while len(keys["bonuses"]) < 2 or len(keys["categories"]) < 5:
        keys = random_ruleset(chance, most_sides=5, joker=seed % 2)
    path = ruleset(**keys)
    assert "bonus" in assert_same_judging(visit(path), path, keys, games=200)


@pytest.mark.parametrize("game", [*SHIPPED, "free joker"])
def test_legal_moves_are_alike(visit, game):
    if game == "free joker":
        game = edited("dizee-joker", ("forced: true", "forced: false"))
    chance, keys, rules = random.Random(2), keys_of(game), generator.load(game).rules
    positions, expected = [], []
    for _ in range(2000):
        count = len(rules.values)
        taken = chance.sample(range(count), chance.randrange(count))
        filled = {index: chance.choice(rules.values[index]) for index in taken}
        dice = random_roll(chance, keys)
        scores, bonus = naive.moves(keys, filled, dice)
        assert rules.moves(filled, dice) == (scores, bonus)
        positions.append([[filled.get(index) for index in range(count)], dice[::-1]])
        expected.append([sorted(map(list, scores.items())), bonus])
    assert json.loads(visit(game).evaluate(MOVES, json.dumps(positions))) == expected
