"""The solver's figures in the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from generator.cli import console
from generator.rules.compiled import Rules
from generator.rules.extremes import best_total
from generator.solving.advice import Advice, Move
from generator.solving.analysis import Analysis, Simulated
from generator.solving.estimating.figures import Estimate
from generator.solving.simulation import GAMES, PERCENTILES
from generator.wording.numbers_and_lists import value_list

_NEARLY_ALWAYS = 0.9
_CHART_LINES = 16
_CHART_WIDTH = 64
_RARE = 0.002
"""The share of games at each end that the chart gathers into one line."""


def show_analyses(
    titles: Sequence[str], rules: Sequence[Rules], analyses: Sequence[Analysis]
) -> None:
    columns = range(1, len(titles) + 1)
    console.table(["Best play, exact", *titles], _exact(rules, analyses), columns)
    if estimates := {t: a.estimate for t, a in zip(titles, analyses, strict=True) if a.estimate}:
        console.say()
        heading = "Good play, estimated"
        console.table([heading, *estimates], _estimated([*estimates.values()]), columns)
    simulated = {t: a.simulated for t, a in zip(titles, analyses, strict=True) if a.simulated}
    if simulated:
        console.say()
        heading = f"Simulated, {GAMES:,} seeded games"
        console.table([heading, *simulated], _sampled([*simulated.values()]), columns)
        console.say()
        console.table(["Total (simulated)", *simulated], _chart([*simulated.values()]), [0])
    for title, its_rules, analysis in zip(titles, rules, analyses, strict=True):
        console.say()
        _show_categories(title, its_rules, analysis)
    console.say()
    console.say("Chased: the odds of scoring, and the mean, in one turn played for that alone.")
    play = "best play" if simulated else "good play"
    console.say(f"Game: the mean, and how often it is zeroed, in whole games of {play}.")
    if estimates:
        console.say("~ is an estimate of good play, which scores a few percent below best play.")
    if any(each.lowest_wins or each.has_negatives for each in rules):
        console.say("The odds are of a score above 0, whether or not that is good.")
    if any(each.has_columns for each in rules):
        console.say("Categories and bonuses are for an average column, before it is multiplied.")


def _points(value: float | None) -> str:
    return "-" if value is None else f"{value:,.2f}"


def _percent(chance: float | None) -> str:
    """Only a certainty reads 100.0%, and only an impossibility 0.0%."""
    if chance is None:
        return "-"
    if 1e-12 < min(chance, 1 - chance) < 0.0005:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}"


def _exact(rules: Sequence[Rules], analyses: Sequence[Analysis]) -> Iterator[list[object]]:
    yield ["Rules code", *(analysis.code for analysis in analyses)]
    best = ["Best possible total", *("-" if n is None else n for n in map(best_total, rules))]
    if all(analysis.mean is None for analysis in analyses):
        yield [*best]
        return
    yield ["Mean total", *(_points(analysis.mean) for analysis in analyses)]
    if len(analyses) > 1 and (first := analyses[0].mean) is not None:
        gaps = ("-" if a.mean is None else f"{a.mean - first:+,.2f}" for a in analyses[1:])
        yield ["Against the first", "", *gaps]
    yield ["Standard deviation", *(_points(analysis.sd) for analysis in analyses)]
    yield [*best]
    yield from _bonus_chances(analyses)


def _estimated(estimates: Sequence[Estimate]) -> Iterator[list[object]]:
    yield ["Seeded games", *(f"{estimate.games:,}" for estimate in estimates)]
    yield ["Mean total", *(f"{estimate.mean:,.1f}" for estimate in estimates)]
    yield ["Standard deviation", *(f"{estimate.sd:,.1f}" for estimate in estimates)]
    yield from _percentiles(estimates)
    yield from _bonus_chances(estimates)


def _bonus_chances(games: Sequence[Analysis | Estimate]) -> Iterator[list[object]]:
    chances = [{bonus.name: bonus.chance for bonus in game.bonuses} for game in games]
    for name in dict.fromkeys(name for by_name in chances for name in by_name):
        yield [f"Chance of {name}", *(_percent(by_name.get(name)) for by_name in chances)]


def _percentiles(games: Sequence[Simulated | Estimate]) -> Iterator[list[object]]:
    for share in PERCENTILES:
        label = "Median" if share == 50 else f"{share}th percentile"
        yield [label, *(f"{game.percentiles[str(share)]:,}" for game in games)]


def _sampled(games: Sequence[Simulated]) -> Iterator[list[object]]:
    yield from _percentiles(games)
    yield ["Chance that two players tie", *(_percent(game.tie_chance) for game in games)]


def _chart(games: Sequence[Simulated]) -> Iterator[list[str]]:
    totals = [total for game in games for total, times in game.totals for _ in range(times)]
    totals.sort()
    rare = int(GAMES * _RARE)
    low, high = totals[rare], totals[-rare]
    steps = (digit * 10**power for power in count() for digit in (1, 2, 3, 5))
    step = next(step for step in steps if high // step - low // step < _CHART_LINES)
    lines = range(low // step, high // step + 1)
    bars: list[Counter[int]] = [Counter() for _ in games]
    for game, counts in zip(games, bars, strict=True):
        for total, times in game.totals:
            counts[min(max(total // step, lines[0]), lines[-1])] += times
    scale = max(_CHART_WIDTH // len(games) - 12, 8) / max(max(counts.values()) for counts in bars)
    for line in lines:
        first, last = line * step, line * step + step - 1
        label = f"{first}{' to ' if first < 0 else '–'}{last}" if step > 1 else f"{first}"
        if line == lines[0] and totals[0] < first:
            label = f"up to {last}"
        elif line == lines[-1] and totals[-1] > last:
            label = f"{first} and up"
        yield [
            label,
            *(
                f"{counts[line] / GAMES:5.1%} {'█' * round(counts[line] * scale)}"
                for counts in bars
            ),
        ]


def _show_categories(title: str, rules: Rules, analysis: Analysis) -> None:
    headings = [title, "Chased\nodds", "Chased\nmean", "Game\nmean", "Game\nzeroed", "Possible"]
    in_games = [(_points(c.game_mean), _percent(c.zero_chance)) for c in analysis.categories]
    if analysis.estimate:
        in_games = [
            (f"~{c.game_mean:,.1f}", f"~{c.zero_chance:.0%}") for c in analysis.estimate.categories
        ]
    rows = (
        [c.name, _percent(c.turn_chance), _points(c.turn_mean), *game, value_list(c.possible)]
        for c, game in zip(analysis.categories, in_games, strict=True)
    )
    console.table(headings, rows, [1, 2, 3, 4])
    zeroed = [category.zero_chance for category in (analysis.estimate or analysis).categories]
    for category, chance in zip(analysis.categories, zeroed, strict=True):
        if min(category.possible, key=rules.merit) == 0 and (chance or 0) >= _NEARLY_ALWAYS:
            console.say(
                f"{category.name} is nearly always zero ({_percent(chance)} of "
                "games). Make it easier, or let it pay more."
            )


def show_advice(advice: Advice) -> None:
    console.say(f"Best: {_in_words(advice.moves[0])}.")
    console.say()
    rows = (
        [_in_words(move), _points(move.mean), _points(move.cost) if move.cost else "best"]
        for move in advice.moves
    )
    console.table(["Move", "Mean final total", "Gives up"], rows, [1, 2])


def _in_words(move: Move) -> str:
    if move.action == "keep":
        return f"keep {' '.join(map(str, move.keep))}" if move.keep else "reroll all"
    box = f"{move.category} ({move.column})" if move.column else move.category
    return f"score {move.score} in {box}" if box else "use a spare turn"
