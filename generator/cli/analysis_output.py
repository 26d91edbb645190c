"""Print the figures of `analyze` as tables, with several games side by side."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.cli.console import print_result
from generator.cli.number_formats import NO_FIGURE, format_chance, format_points
from generator.cli.tables import print_table
from generator.cli.totals_chart import chart_rows
from generator.game.game import Game
from generator.game.uncounted_rules import uncounted_rules_notice
from generator.rules.extreme_totals import best_total
from generator.solving.analysis import Analysis, SimulatedFigures
from generator.solving.estimating.estimate import Estimate
from generator.solving.simulation import PERCENTILES, SIMULATED_GAMES
from generator.wording.numbers_and_lists import abbreviate_values

_NEARLY_ALWAYS = 0.9
"""A category that is zeroed in this share of games, or more, is pointed out to its designer."""
_MEDIAN = 50


class AnalyzedGame(NamedTuple):
    """This is a game with its analysis, and the title that heads its figures."""

    title: str
    game: Game
    analysis: Analysis


def print_analyses(games: Sequence[AnalyzedGame]) -> None:
    """Print the exact, estimated and simulated figures, each game's categories, and a legend."""
    titles = [each.title for each in games]
    _print_side_by_side("Best play, exact", titles, _exact_rows(games))

    estimates = {each.title: each.analysis.estimate for each in games if each.analysis.estimate}
    if estimates:
        print_result()
        rows = _estimated_rows(list(estimates.values()))
        _print_side_by_side("Good play, estimated", list(estimates), rows)

    for each in games:
        if notice := uncounted_rules_notice(each.game):
            print_result(notice)

    simulated = {each.title: each.analysis.simulated for each in games if each.analysis.simulated}
    if simulated:
        figures = list(simulated.values())
        print_result()
        heading = f"Simulated, {SIMULATED_GAMES:,} seeded games"
        _print_side_by_side(heading, list(simulated), _simulated_rows(figures))
        print_result()
        print_table(["Total (simulated)", *simulated], chart_rows(figures), right_aligned=[0])

    for each in games:
        print_result()
        _print_categories(each)
        _point_out_nearly_always_zero(each)
    print_result()
    _print_legend(games)


def _print_side_by_side(heading: str, titles: list[str], rows: Iterable[list[str]]) -> None:
    """Print a table with a column of labels, and then a column of figures for each titled game."""
    figure_columns = range(1, len(titles) + 1)
    print_table([heading, *titles], rows, right_aligned=figure_columns)


def _exact_rows(games: Sequence[AnalyzedGame]) -> Iterator[list[str]]:
    """Yield the table rows of the exact figures, each with a label and a cell for each game.

    If none of the games was solved, there are only the rules code and the best possible total.
    """
    analyses = [each.analysis for each in games]
    yield ["Rules code", *(analysis.code for analysis in analyses)]

    best_total_row = ["Best possible total"]
    for each in games:
        best = best_total(each.game.rules)
        best_total_row.append(NO_FIGURE if best is None else str(best))
    if all(analysis.mean is None for analysis in analyses):
        yield best_total_row
        return

    yield ["Mean total", *(format_points(analysis.mean) for analysis in analyses)]
    first, *others = analyses
    if others and first.mean is not None:
        gaps = [_format_gap(other.mean, first.mean) for other in others]
        yield ["Against the first", "", *gaps]
    yield ["Standard deviation", *(format_points(analysis.sd) for analysis in analyses)]
    yield best_total_row
    yield from _bonus_rows(analyses)


def _format_gap(mean: float | None, first_mean: float) -> str:
    """Return how far a mean is above or below the first game's, with its sign, or else a dash."""
    return NO_FIGURE if mean is None else f"{mean - first_mean:+,.2f}"


def _estimated_rows(estimates: Sequence[Estimate]) -> Iterator[list[str]]:
    """Yield the table rows of the estimated figures, each with a label and a cell for each game."""
    yield ["Seeded games", *(f"{estimate.games:,}" for estimate in estimates)]
    yield ["Mean total", *(f"{estimate.mean:,.1f}" for estimate in estimates)]
    yield ["Standard deviation", *(f"{estimate.sd:,.1f}" for estimate in estimates)]
    yield from _percentile_rows(estimates)
    yield from _bonus_rows(estimates)


def _simulated_rows(games: Sequence[SimulatedFigures]) -> Iterator[list[str]]:
    """Yield the table rows of the simulated figures, each with a label and a cell for each game."""
    yield from _percentile_rows(games)
    yield ["Chance that two players tie", *(format_chance(game.tie_chance) for game in games)]


def _bonus_rows(games: Sequence[Analysis | Estimate]) -> Iterator[list[str]]:
    """Yield a table row for each bonus that any of the games has, with its chance in each game."""
    chances_by_game = [{bonus.name: bonus.chance for bonus in game.bonuses} for game in games]
    names = dict.fromkeys(name for chances in chances_by_game for name in chances)
    for name in names:
        cells = [format_chance(chances.get(name)) for chances in chances_by_game]
        yield [f"Chance of {name}", *cells]


def _percentile_rows(games: Sequence[SimulatedFigures | Estimate]) -> Iterator[list[str]]:
    """Yield a table row for each percentile, with each game's total there."""
    for percent in PERCENTILES:
        label = "Median" if percent == _MEDIAN else f"{percent}th percentile"
        yield [label, *(f"{game.percentiles[str(percent)]:,}" for game in games)]


def _print_categories(analyzed: AnalyzedGame) -> None:
    """Print a table of how each category of one game scores, in one turn and in whole games."""
    analysis = analyzed.analysis
    rows = []
    for index, category in enumerate(analysis.categories):
        chased = [format_chance(category.turn_chance), format_points(category.turn_mean)]
        if analysis.estimate:
            estimated = analysis.estimate.categories[index]
            in_games = [f"~{estimated.game_mean:,.1f}", f"~{estimated.zero_chance:.0%}"]
        else:
            in_games = [format_points(category.game_mean), format_chance(category.zero_chance)]
        rows.append([category.name, *chased, *in_games, abbreviate_values(category.possible)])
    headings = ["Chased\nodds", "Chased\nmean", "Game\nmean", "Game\nzeroed", "Possible"]
    print_table([analyzed.title, *headings], rows, right_aligned=[1, 2, 3, 4])


def _point_out_nearly_always_zero(analyzed: AnalyzedGame) -> None:
    """Print a line for each category whose worst score is 0, if it nearly always gets that."""
    analysis = analyzed.analysis
    whole_games = analysis.estimate or analysis
    for index, category in enumerate(analysis.categories):
        worst_score = min(category.possible, key=analyzed.game.rules.merit)
        zero_chance = whole_games.categories[index].zero_chance or 0
        if worst_score == 0 and zero_chance >= _NEARLY_ALWAYS:
            print_result(
                f"{category.name} is nearly always zero ({format_chance(zero_chance)} of "
                "games). Make it easier, or let it pay more."
            )


def _print_legend(games: Sequence[AnalyzedGame]) -> None:
    """Print the lines that explain the tables, as far as they apply to these games."""
    all_rules = [each.game.rules for each in games]
    any_was_solved = any(each.analysis.simulated for each in games)
    play = "best play" if any_was_solved else "good play"
    print_result("Chased: the odds of scoring, and the mean, in one turn played for that alone.")
    print_result(f"Game: the mean, and how often it is zeroed, in whole games of {play}.")
    if any(each.analysis.estimate for each in games):
        print_result("~ is an estimate of good play, which scores a few percent below best play.")
    if any(rules.lowest_wins or rules.has_negatives for rules in all_rules):
        print_result("The odds are of a score above 0, whether or not that is good.")
    if any(rules.has_columns for rules in all_rules):
        print_result("Categories and bonuses are for an average column, before it is multiplied.")
