"""Gives a name to each card that has none beside it."""

import calendar
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_text import read_name
from generator.checking.game_facts import is_title
from generator.checking.layout import TableLayout
from generator.checking.reading.headings import Headings
from generator.game.name_matching import name_key
from generator.wording.numbers_and_lists import capitalized

_DAYS_AND_MONTHS = {
    name_key(name) for name in (*calendar.day_name, *calendar.day_abbr, *calendar.month_name)
}


def owner_of(layout: TableLayout, cards: Sequence[Card], headings: Headings) -> str:
    """Name the player whose games a table with no names holds, or else return "".

    The name comes from a cell such as "Name: Ana", or from the worksheet.
    """
    if "player" in layout.field_by_role or not cards:
        return ""
    has_one_card_a_game = len({card.played for card in cards}) == len(cards)
    if not has_one_card_a_game:
        return ""
    for title in cards[0].titles:
        label, _, name = title.partition(":")
        if name.strip() and headings.meaning(label) == "player":
            return name.strip()
    grid = layout.table.grid
    return read_name(grid.title) if grid.is_one_of_several and _may_be_a_name(grid.title) else ""


def _may_be_a_name(title: str) -> bool:
    """Tell whether a worksheet may be called after a player, unlike "Sheet1" or "Monday"."""
    if any(map(str.isdigit, title)) or is_title(title):
        return False
    return name_key(title) not in _DAYS_AND_MONTHS


def with_names(cards: Sequence[Card], layout: TableLayout, plan: CardPlan) -> list[Card]:
    """Return the cards, each with a name. Where none can be told, it says where the card stands.

    Where one player's games stand side by side, the name is written once, or not at all.
    """
    has_name_field = "player" in layout.field_by_role
    cards_in_game = Counter(card.played for card in cards)
    named: list[Card] = []
    for index, card in enumerate(cards):
        follows_a_name = has_name_field and bool(named) and not named[-1].is_nameless
        if card.player:
            named.append(card)
        elif follows_a_name and _stands_among_single_cards(cards, index):
            named.append(replace(card, player=named[-1].player))
        elif not has_name_field and cards_in_game[card.played] == 1:
            is_nameless = not card.played.facts
            named.append(replace(card, player=plan.game.say("player"), is_nameless=is_nameless))
        else:
            named.append(replace(card, player=capitalized(card.place), is_nameless=True))
    return named


def _stands_among_single_cards(cards: Sequence[Card], index: int) -> bool:
    """Tell whether a card, the two before it and the one after it are each of another game."""
    nearby = cards[max(index - 2, 0) : index + 2]
    return all(card.played != following.played for card, following in pairwise(nearby))
