"""Asks about a best card whose worksheet has a name that may mean that it does not count."""

import calendar
from collections.abc import Iterator, Sequence
from statistics import median

from generator.checking.audit.answers import leave_out_grid
from generator.checking.audit.concerns import Concern, grid_of, label, spots_of
from generator.checking.audit.harmless_words import HarmlessWords, words_in
from generator.checking.audit.trial_names import is_trial_name
from generator.checking.layout import CellGrid
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped

_USUAL_WORDS = """
    tabelle hoja feuil feuille page tab pad pads form responses data entries log main final finals
    week night morning afternoon evening north south east west upstairs downstairs room hall
"""
_DAYS_AND_MONTHS = (*calendar.day_name, *calendar.day_abbr, *calendar.month_name)
_WORDS_IN_PLAIN_NAMES = set(words_in(" ".join([_USUAL_WORDS, *_DAYS_AND_MONTHS])))
"""Besides the harmless words, these say only where or when a worksheet's cards were played."""


def odd_worksheet_names(
    leaders: Sequence[Verdict], verdicts: Sequence[Verdict], harmless: HarmlessWords
) -> Iterator[Concern]:
    """Yield a concern for each leader's worksheet whose name is not plain, if it stands out.

    Where most worksheets have such names, they are those of venues or teams. Then only one with
    far fewer cards than the others stands out, or one with a name such as "Practice".
    """
    leaders_by_grid = grouped(leaders, lambda verdict: grid_of(verdict.card))
    odd_grids = [grid for grid in leaders_by_grid if not _has_plain_name(grid, harmless)]
    if not odd_grids:
        return
    cards_by_grid = grouped(verdicts, lambda verdict: grid_of(verdict.card))
    for grid in odd_grids:
        others = [other for other in cards_by_grid if other.file == grid.file and other is not grid]
        if not others:
            continue
        plain_count = sum(_has_plain_name(other, harmless) for other in others)
        usual_size = median(len(cards_by_grid[other]) for other in others)
        is_small = len(cards_by_grid[grid]) * 2 <= usual_size
        if plain_count * 2 >= len(others) or is_small or is_trial_name(grid.title):
            yield _concern_about(grid, leaders_by_grid[grid][0], cards_by_grid[grid])


def _has_plain_name(grid: CellGrid, harmless: HarmlessWords) -> bool:
    return not grid.is_one_of_several or harmless.has_only_harmless_words(
        grid.title, _WORDS_IN_PLAIN_NAMES
    )


def _concern_about(grid: CellGrid, leader: Verdict, cards: list[Verdict]) -> Concern:
    return Concern(
        topic="worksheet name",
        grid=grid,
        place=leader.place,
        question=(
            f"The card of {label(leader.player)}, with {leader.total}, is on a worksheet called "
            f"{label(grid.title)}. Do the cards on that worksheet count?"
        ),
        accepting=f"Count the cards on the worksheet {grid.title}",
        options=[leave_out_grid(grid, len(cards))],
        spots=spots_of([leader.card]),
        unsure=[leader],
    )
