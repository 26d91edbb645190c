"""Builds the concern that something singles out the best card, and may mean that it is void."""

from collections.abc import Sequence

from generator.checking.audit.answers import leave_out_cards
from generator.checking.audit.concerns import Concern, label
from generator.checking.cell_names import CellPosition, cell_name
from generator.checking.doubt import Flag
from generator.checking.layout import CellGrid
from generator.checking.verdicts import Verdict

LONGEST_QUOTE = 200


def singled_out(
    verdict: Verdict, grid: CellGrid, spot: CellPosition, what: str, also_skip: Sequence[Flag] = ()
) -> Concern:
    """Return the concern that something at `spot` may mean that a card does not count.

    `what` is a sentence that describes it. `also_skip` takes it away together with the card.
    """
    player = label(verdict.player)
    return Concern(
        topic=("singled out", verdict.card.played.source),
        grid=grid,
        place=cell_name(spot),
        question=f"{what} Does the card of {player}, with {verdict.total}, count?",
        accepting=f"Count the card of {player}",
        options=[leave_out_cards([verdict.card], also_skip)],
        spots=[(grid, spot)],
        unsure=[verdict],
    )


def is_rare(marked_count: int, card_count: int) -> bool:
    """Tell whether most cards lack something. One card of two is singled out as well."""
    return marked_count * 2 < card_count or (marked_count == 1 and card_count > 1)
