"""The page's scripts and the Python code must never disagree."""

import csv
import json
import random

import pytest

import generator
from generator.checking.cell_text import read_cell
from generator.checking.report import Report
from generator.game.name_matching import name_key
from tests.support import naive
from tests.support.files import EXAMPLES, FULL_BOAT, SHIPPED, keys_of, ruleset, write
from tests.support.random_games import played_columns, random_roll, random_ruleset, slipped

MODULES = [
    *("day/day-results", "day/export", "shared/moves", "shared/cells", "shared/outcome"),
    *("shared/save", "shared/versions"),
]
JUDGE = """(text) => {
  const cardOf = (lines, index) => ({
    player: `P${index}`,
    cells: Object.fromEntries(
      GAME.rows.flatMap((row) => lines.map((line, n) => [keyOf(row, n), line[row.label] ?? ""])),
    ),
  });
  const gameOf = (cards, n) =>
    ({ id: `g${n}`, phone: "p1", number: n, date: "", cards: cards.map(cardOf) });
  const save = { ...emptySave(), games: JSON.parse(text).map(gameOf) };
  raiseChangedVersions(save, new Map());
  const { games, contest, records } = judgeDay(save, "").paper;
  const brief = ({ kind, row, column, written }) => [kind, boxName(row, column), written];
  const judged = games.flatMap((game) => game.verdicts)
    .map((v) => [v.total, v.rank, v.arithmetic.findings.map(brief)]);
  const names = (verdicts) => verdicts.map((v) => v.player);
  const winners = games.map(({ verdicts }) => names(outcomeOf(verdicts, true).winners));
  const day = [names(contest.leaders), records.map((r) => [r.player, r.games, r.wins])];
  return [exportText(save), JSON.stringify([judged, winners, day])];
}"""
MOVES = """(text) => JSON.stringify(JSON.parse(text).map(([filled, dice, isFirstRoll]) => {
  const { scores, bonus } = legalMoves(filled, dice, isFirstRoll);
  return [[...scores].sort((a, b) => a[0] - b[0]), bonus];
}))"""


def judged_by_python(path, file):
    def brief(found):
        return [found.kind, found.field + f" ({found.column})" * bool(found.column), found.written]

    # Of the audit's doubts, only those about endings: in a small game, many a card is perfect.
    checked = generator.check(generator.load(path), file)
    endings = [doubt for doubt in checked.doubts if " reached " in doubt.question]
    report = Report(checked.plan, checked.cards, doubts=endings)
    cards = [[card.total, card.rank, [*map(brief, card.findings)]] for card in report.cards]
    champions = [card.player for card in report.day.champions]
    players = [[record.player, record.games, record.wins] for record in report.day.players]
    return [cards, [game.winners for game in report.standings], [champions, players]]


def assert_same_judging(page, path, keys, games):
    def card():
        lines, at = chance.choice(legal), chance.randrange(len(legal[0]))
        return [slipped(chance, line, n == at) for n, line in enumerate(lines)]

    chance = random.Random(1)
    legal = [played_columns(chance, keys) for _ in range(30)]
    played = [[card() for _ in range(3)] for _ in range(games)]
    return assert_judged_alike(page, path, played, naive.has_columns(keys))


def assert_judged_alike(page, path, played, has_columns=False, later_labels=()):
    labels = ["Column"] * has_columns + [row.label for row in generator.load(path).rows]
    labels[-1:-1] = later_labels
    with open("typed.csv", "w", encoding="utf-8", newline="") as file:  # noqa: PTH123
        table = csv.DictWriter(file, ["Game", "Player", *labels], extrasaction="ignore")
        table.writeheader()
        for number, cards in enumerate(played):
            for n, lines in enumerate(cards):
                table.writerows({"Game": number, "Player": f"P{n}", **line} for line in lines)
    exported, verdicts = page.evaluate(JUDGE, json.dumps(played))
    assert json.loads(verdicts) == judged_by_python(path, "typed.csv")
    assert json.loads(verdicts) == judged_by_python(path, write("exported.csv", exported))
    return {finding[0] for _, _, findings in json.loads(verdicts)[0] for finding in findings}


@pytest.mark.parametrize("game", [*SHIPPED, *EXAMPLES])
def test_cards_are_judged_alike(visit, game):
    kinds = assert_same_judging(visit(game, modules=MODULES), game, keys_of(game), games=60)
    assert kinds >= {"impossible", "blank", "unreadable", "total"}


def test_marks_are_settled_by_subtotals_alike(visit):
    chance = random.Random(2)
    made = dict.fromkeys(["Full house", "Small straight", "Large straight", "Dizee"], "x")
    lines = [played_columns(chance, keys_of("dizee"))[0] for _ in range(12)]
    cards = [[{row: str(n) for row, n in line.items()} | made | {"Total": ""}] for line in lines]
    assert assert_judged_alike(visit("dizee", modules=MODULES), "dizee", [cards]) == set()


@pytest.mark.parametrize("seed", range(10))
def test_cards_of_random_rulesets_are_judged_alike(visit, seed):
    chance = random.Random(seed)
    keys = random_ruleset(chance, 4, 4, joker=seed % 2, share=0.6)
    while len(keys["bonuses"]) < 2 or len(keys["categories"]) < 5:
        keys = random_ruleset(chance, 4, 4, joker=seed % 2, share=0.6)
    path = ruleset(**keys)
    assert "bonus" in assert_same_judging(visit(path, modules=MODULES), path, keys, games=50)


def card_of_rounds(chance, rounds, most, step, has_so_far):
    """With its points, its So far or both, and now and then a slip."""
    line, total, kept = {}, 0, chance.choice(["points", "so far", "both"])
    for number in range(1, rounds + 1):
        points = chance.choice([0, chance.randrange(2 * step, most + 1, step)])
        total += points + chance.choice([0] * 20 + [100, -50, 5])
        if kept != "so far" or not has_so_far:
            line[f"Round {number}"] = str(points)
        if kept != "points" and has_so_far:
            line[f"So far {number}"] = str(total)
    line["Total"] = str(total)
    if chance.random() < 0.4:
        line[chance.choice([*line])] = chance.choice(["", "", "-", "?", "1", "10000", "Bust", "f"])
    return [line]


@pytest.mark.parametrize(
    ("game", "rounds", "most", "step"),
    [("ten-thousand", 7, 4000, 50), ("ship-captain-crew", 5, 12, 1), (FULL_BOAT, 6, 24, 4)],
)
def test_games_of_rounds_are_judged_alike(visit, game, rounds, most, step):
    chance, has_target = random.Random(1), "target" in keys_of(game)
    played = [
        [
            card_of_rounds(chance, rounds - chance.randint(0, has_target), most, step, has_target)
            for _ in range(3)
        ]
        for _ in range(120)
    ]
    kinds = assert_judged_alike(visit(game, modules=MODULES), game, played)
    assert kinds >= {"impossible", "blank", "unreadable", "subtotal" if has_target else "total"}


def test_games_that_outgrow_the_pad_are_judged_alike(visit):
    chance = random.Random(1)
    played = [
        [card_of_rounds(chance, rounds - chance.randint(0, 1), 1600, 50, True) for _ in range(2)]
        for rounds in chance.choices(range(19, 27), k=100)
    ]
    # In a typed file, a full pad short of the target would be joined to the next game.
    totals = {str(total) for total in range(10_500, 20_000)}
    played = [cards for cards in played if any(line["Total"] in totals for [line] in cards)]
    later = [f"{row} {number}" for number in range(21, 27) for row in ("Round", "So far")]
    page = visit("ten-thousand", modules=MODULES)
    assert_judged_alike(page, "ten-thousand", played, later_labels=later)


@pytest.mark.parametrize("game", ["dizee-triple", "generala", "yatzy-forced", *range(8)])
def test_legal_moves_are_alike(visit, game):
    chance = random.Random(game)
    if isinstance(game, int):
        game = ruleset(**random_ruleset(chance, 3, 4, 4, joker=game % 2, share=0.7))
    keys, positions, expected = keys_of(game), [], []
    boxes = naive.boxes_of(keys)
    for _ in range(30):
        filled = {}
        for _ in boxes:
            dice, first = random_roll(chance, keys), chance.random() < 0.5
            scores, bonus = naive.moves(keys, filled, dice, first)
            positions.append([[filled.get(box) for box in boxes], dice[::-1], first])
            expected.append([sorted([boxes.index(box), n] for box, n in scores.items()), bonus])
            filled.update([max(scores.items(), key=lambda move: move[1] * chance.random())])
    assert (
        json.loads(visit(game, modules=MODULES).evaluate(MOVES, json.dumps(positions))) == expected
    )


def test_names_are_told_apart_alike(visit):
    players = [
        *(["Strauß", "STRAUSS", "strauss", "STRAUẞ"], ["Zoë", "zoe", "Zoe\u0308", " Z.O.E. "]),
        *(
            ["सुनील"],
            ["सोनल"],
            ["Οδυσσέας", "ΟΔΥΣΣΕΑΣ"],
            ["はな"],
            ["ばな"],
            ["🎲"],
            ["🍺"],
            ["Ann 2"],
        ),
    ]
    names = [name for spellings in players for name in spellings]
    expected = [names.index(spellings[0]) for spellings in players for _ in spellings]
    for keys in (
        visit("odzee", modules=MODULES).evaluate("(all) => all.map(nameKey)", names),
        [*map(name_key, names)],
    ):
        assert [*map(keys.index, keys)] == expected


def test_cells_are_read_alike(visit):
    cells = {
        "–4": -4,
        "\u202d59\u202c": 59,
        '="59"': 59,
        "—": 0,
        "1 200": 1200,
        "4-": "4-",
        " ": None,
    }
    on_the_page = visit("odzee", modules=MODULES).evaluate(
        "(all) => all.map((text) => readCell(text))", [*cells]
    )
    assert on_the_page == [*map(read_cell, cells)] == [*cells.values()]
