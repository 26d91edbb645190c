"""This module decides what stands side by side on a pad: how many players, or how many games."""

from typing import NamedTuple

from generator.drawing.paper import Sheet
from generator.game.game import Game
from generator.printing.pad.sizes import boxes_across, most_seats


class Seats(NamedTuple):
    """Seats are what stands side by side on a pad: players or, on one player's card, games."""

    across: int
    are_games: bool = False

    @property
    def setting(self) -> str:
        """Return the name of the print setting that gives the number of seats."""
        return "games" if self.are_games else "players"


def seats_for(game: Game, sheet: Sheet, players: int, games: int = 1) -> Seats:
    """Return a seat for each of several games, or else for about this many players.

    The players are the nearest number that the game allows and, with several boxes each, that fit.
    """
    if games > 1:
        return Seats(games, are_games=True)
    allowed = game.ruleset.players
    players = max(players, allowed.fewest)
    if allowed.most:
        players = min(players, allowed.most)
    if boxes_across(game) > 1:
        players_that_fit = most_seats(game, sheet.widest_content)
        players = max(min(players, players_that_fit), 1)
    return Seats(players)
