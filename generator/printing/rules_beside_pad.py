"""This module sets a game's rules and its pad side by side on one sheet."""

from itertools import zip_longest

from generator.drawing.blocks import Block, gap
from generator.drawing.look import Look
from generator.drawing.paper import Sheet
from generator.game.game import Game
from generator.printing.pad.layout import pad_pages
from generator.printing.pad.seats import Seats
from generator.printing.rules_page import rules_pages


def rules_beside_pad(game: Game, look: Look, paper: str, seats: Seats) -> list[Block]:
    """Return sheets with the rules on the left half and the pad on the right.

    Rules that run on have a one-page pad beside each of their pages.
    """
    sheet = Sheet(paper, shares=2)
    rules = rules_pages(game, look, sheet)
    pad = pad_pages(game, look, sheet, seats)
    filler = pad[0] if len(pad) == 1 else gap(0)
    return [sheet.filled_with(halves) for halves in zip_longest(rules, pad, fillvalue=filler)]
