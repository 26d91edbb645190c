"""Draw the simulated totals of some games as bar charts in text, side by side."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.solving.analysis import SimulatedFigures
from generator.solving.simulation import SIMULATED_GAMES

_MOST_LINES = 16
_CHART_WIDTH = 64
"""The games share so many characters, which with the labels suits a terminal of 80."""
_WIDTH_BESIDE_A_BAR = 12
"""So much of each game's share is left for its percentage and the space around it."""
_LEAST_BAR_WIDTH = 8
_RARE_SHARE = 0.002
"""So much of one game's totals is gathered at each end, into the first or last line."""
_ROUND_DIGITS = (1, 2, 3, 5)
"""A line covers one of these numbers of totals, times a power of ten."""


def chart_rows(games: Sequence[SimulatedFigures]) -> Iterator[list[str]]:
    """Yield a table row for each range of totals: its label, and each game's share and bar."""
    totals = [total for game in games for total, times in game.totals for _ in range(times)]
    totals.sort()
    rare_count = int(SIMULATED_GAMES * _RARE_SHARE)
    lowest_usual = totals[rare_count]
    highest_usual = totals[-rare_count]
    span = _totals_per_line(lowest_usual, highest_usual)
    # Line n covers the totals from n * span up to the next line's.
    lines = range(lowest_usual // span, highest_usual // span + 1)

    counts_by_game = [_count_games_by_line(game, lines, span) for game in games]
    longest_bar = max(_CHART_WIDTH // len(games) - _WIDTH_BESIDE_A_BAR, _LEAST_BAR_WIDTH)
    largest_count = max(max(counts.values()) for counts in counts_by_game)
    blocks_per_game = longest_bar / largest_count

    for line in lines:
        first = line * span
        last = first + span - 1
        if line == lines[0] and totals[0] < first:
            label = f"up to {last}"
        elif line == lines[-1] and totals[-1] > last:
            label = f"{first} and up"
        else:
            label = _range_label(first, last)
        row = [label]
        for counts in counts_by_game:
            bar = "█" * round(counts[line] * blocks_per_game)
            row.append(f"{counts[line] / SIMULATED_GAMES:5.1%} {bar}")
        yield row


def _totals_per_line(lowest: int, highest: int) -> int:
    """Return the smallest round number of totals to a line with which the range fits the chart."""
    power_of_ten = 1
    while True:
        for digit in _ROUND_DIGITS:
            span = digit * power_of_ten
            line_count = highest // span - lowest // span + 1
            if line_count <= _MOST_LINES:
                return span
        power_of_ten *= 10


def _count_games_by_line(game: SimulatedFigures, lines: range, span: int) -> Counter[int]:
    """Count the games whose totals fall on each line. One beyond the chart counts at its end."""
    counts: Counter[int] = Counter()
    for total, times in game.totals:
        line = total // span
        nearest_line = min(max(line, lines[0]), lines[-1])
        counts[nearest_line] += times
    return counts


def _range_label(first: int, last: int) -> str:
    """Return a range of totals as text, such as "7", "50–54" or "-10 to -6"."""
    if first == last:
        return str(first)
    if first < 0:  # A dash would look like another minus sign.
        return f"{first} to {last}"
    return f"{first}–{last}"
