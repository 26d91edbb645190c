"""Asks about a last turn that may stand apart, because the target was reached on a full pad."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.checking.audit.answers import setting, skipping_cards, skipping_cells
from generator.checking.audit.concerns import CardsByGame, Concern, Option, Rival, grid_of, label
from generator.checking.audit.endings import owed_a_turn_past_the_pad
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_names import CellPosition, cell_name
from generator.checking.cell_text import read_cell
from generator.checking.doubt import Flag
from generator.checking.layout import CellGrid
from generator.checking.proposal import Proposal
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.game.name_matching import name_key


class _LoneTurn(NamedTuple):
    """Holds the points of one turn that stand under a player's name, apart from any whole card."""

    name_key: str
    points: int
    grid: CellGrid
    spot: CellPosition
    leaving_out: Sequence[Flag]


def last_turns_apart(games: CardsByGame, proposal: Proposal) -> Iterator[Concern]:
    """Yield a concern for each lone turn of a player whose last turn had no room on the pad."""
    plan = proposal.plan
    if not plan.rules.target:
        return
    owed = [verdict for game in games.values() for verdict in owed_a_turn_past_the_pad(game, plan)]
    if not owed:
        return
    owed_by_name = grouped(owed, lambda verdict: verdict.name_key)
    for turn in [*_cards_of_one_round(games, plan), *_figures_beside_names(proposal)]:
        for verdict in owed_by_name.get(turn.name_key, ()):
            # A list of results only repeats the card's total.
            if turn.points not in (verdict.total, verdict.card.columns[0].cells[plan.total_slot]):
                yield _concern_about(turn, verdict, plan)


def _cards_of_one_round(games: CardsByGame, plan: CardPlan) -> Iterator[_LoneTurn]:
    first_round = plan.category_slots[0]
    for verdict in (verdict for game in games.values() for verdict in game):
        card = verdict.card
        spot = card.columns[0].spot(first_round)
        if spot and verdict.total and plan.rounds_written(card.columns[0].cells) == 1:
            flags = skipping_cards([card])
            yield _LoneTurn(verdict.name_key, verdict.total, grid_of(card), spot, flags)


def _figures_beside_names(proposal: Proposal) -> Iterator[_LoneTurn]:
    """Yield each legal score that is under a text or to its right, in a grid with no table."""
    grids_with_tables = {table.layout.table.grid for table in proposal.tables}
    for grid in (grid for grid in proposal.grids if grid not in grids_with_tables):
        for row, texts in enumerate(grid.rows):
            for column, points in enumerate(map(read_cell, texts)):
                if isinstance(points, int) and points and points in proposal.plan.all_legal_scores:
                    spot = (row, column)
                    for name in (grid.text(row - 1, column), grid.text(row, column - 1)):
                        flags = skipping_cells(grid, [spot])
                        yield _LoneTurn(name_key(name), points, grid, spot, flags)


def _concern_about(turn: _LoneTurn, verdict: Verdict, plan: CardPlan) -> Concern:
    card = verdict.card
    player = label(card.player)
    adding = _adding_to_last_round(card, turn.points, plan)
    return Concern(
        topic="last turn",
        grid=turn.grid,
        place=cell_name(turn.spot),
        question=(
            f"The game of {player} ended on a full pad, and {turn.points} stands by that name "
            "here. Is that the last turn, from a second pad?"
        ),
        accepting=f"Leave the card of {player} at {verdict.total}",
        options=[
            Option(f"Add {turn.points} to the last round of {player}", [*adding, *turn.leaving_out])
        ],
        spots=[(turn.grid, turn.spot)],
        rivals=[Rival(verdict.best_merit + turn.points, card.played, card)],
    )


def _adding_to_last_round(card: Card, points: int, plan: CardPlan) -> list[Flag]:
    """Return flags that add points to a card's last round, to its So far and to its total."""
    column = card.columns[0]
    last_round = max(plan.rounds_written(column.cells) - 1, 0)
    flags = []
    for slot in (plan.category_slots[last_round], plan.so_far_slots[last_round], plan.total_slot):
        written = column.cells[slot]
        spot = column.spot(slot)
        if spot and isinstance(written, int):
            flags.append(setting(grid_of(card), spot, written + points))
    return flags
