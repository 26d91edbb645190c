"""Running totals that were written in the rounds' own boxes.

web/check/misplaced-totals.js repeats it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.checking.audit.cards import unsure
from generator.checking.audit.concerns import Cause, Concern, Games
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.files.grouping import grouped

RISING = "Rising rounds"
"""No heading, but what --map calls them."""


def _telling_card(game: Sequence[Card], plan: CardPlan) -> Card | None:
    """Where no card's rounds ever fall, one that ends at the target or at its own total."""
    if not plan.rules.target or game[0].played.export:  # a phone has asked already
        return None
    lines = [card.columns[0].cells for card in game]
    rounds = [
        [n for slot in plan.category_slots if isinstance(n := c[slot], int) and n] for c in lines
    ]
    has_so_far = any(cells[slot] is not None for cells in lines for slot in plan.so_far_slots)
    if has_so_far or any(figures != sorted(figures) for figures in rounds):
        return None
    for card, cells, figures in zip(game, lines, rounds, strict=True):
        if figures[1:] and (
            figures[-1] >= plan.rules.target or figures[-1] == cells[plan.total_slot]
        ):
            return card
    return None


def rising_games(games: Games, plan: CardPlan) -> Iterator[Concern]:
    for played, verdicts in games.items() if plan.so_far_slots else ():
        if card := _telling_card([verdict.card for verdict in verdicts], plan):
            ordered = sorted(verdicts, key=lambda verdict: verdict.card is not card)
            concern = unsure(Cause.RUNNING, ordered, key=RISING)
            yield concern._replace(games=[played])


def as_running_totals(cards: Sequence[Card], plan: CardPlan) -> list[Card]:
    games = grouped(cards, lambda card: card.played)
    rising = {played for played, game in games.items() if _telling_card(game, plan)}

    def moved(card: Card) -> Card:
        cells = list(card.columns[0].cells)
        for points, so_far in zip(plan.category_slots, plan.so_far_slots, strict=True):
            cells[points], cells[so_far] = None, cells[points]
        return replace(card, columns=[replace(card.columns[0], cells=cells)])

    return [moved(card) if card.played in rising else card for card in cards]
