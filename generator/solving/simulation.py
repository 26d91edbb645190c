"""Play seeded games of best play, for the figures that cannot be had exactly."""

import numpy as np

from generator.solving.arrays import Floats, Ints
from generator.solving.endings import Endings, SlotOutcomes
from generator.solving.states.state_space import Chunk

SIMULATED_GAMES = 50_000
PERCENTILES = (5, 25, 50, 75, 95)

_SEED = 1
_DRAW_MARGIN = 1e-9
"""A draw stays this far from 0 and 1, so that rounding cannot carry it into another state."""


def percentiles_of(totals: Ints) -> dict[str, int]:
    """Return the total at each reported percentile, keyed by the percentile as text."""
    marks = np.percentile(totals, PERCENTILES, method="inverted_cdf")
    return {str(percent): int(mark) for percent, mark in zip(PERCENTILES, marks, strict=True)}


class Simulation:
    """This plays many games a turn at a time, drawing each turn's ending from the exact chances."""

    def __init__(self, endings: Endings) -> None:
        self._endings = endings
        self._random = np.random.default_rng(_SEED)
        self._states = np.full(SIMULATED_GAMES, endings.states.start)
        """This gives the state of each game."""
        self.merits = np.zeros(SIMULATED_GAMES)
        """This gives the merit that each game has gained so far."""

    def start_turn(self) -> None:
        """Sort the games by state, so that those in one chunk stand together, and note where.

        So a game does not keep its index in `merits` from one turn to the next.
        """
        order = np.argsort(self._states, kind="stable")
        self._states = self._states[order]
        self.merits = self.merits[order]
        self._states_before_turn = self._states.copy()

    def play_turn(self, chunk: Chunk, ending_chances: Floats, outcomes: list[SlotOutcomes]) -> None:
        """Play one turn of each game that stands in a state of the chunk.

        The axes of `ending_chances` are (ending, chunk's state). `start_turn` must have been called
        for the chunk's layer.
        """
        games, columns = self._games_in(chunk)
        drawn = self._draw_endings(ending_chances, columns)
        self._settle_jokers(chunk, games, columns, drawn)
        for endings, next_states, merit in outcomes:
            rows = endings.rows
            in_slot = (rows.start <= drawn) & (drawn < rows.stop)
            games_in_slot = games[in_slot]
            cells = (drawn[in_slot] - rows.start, columns[in_slot])
            shape = ending_chances[rows].shape
            self._states[games_in_slot] = np.broadcast_to(next_states, shape)[cells]
            self.merits[games_in_slot] += np.broadcast_to(merit, shape)[cells]

    def _games_in(self, chunk: Chunk) -> tuple[Ints, Ints]:
        """Return the games that began this turn in the chunk, and the column of each."""
        states = chunk.states[: chunk.distinct_count]
        start, stop = np.searchsorted(self._states_before_turn, [states[0], states[-1] + 1])
        games = np.arange(start, stop)
        columns = np.searchsorted(states, self._states_before_turn[games])
        # A finished game may lie between two of the chunk's states.
        is_playing = states[columns] == self._states_before_turn[games]
        return games[is_playing], columns[is_playing]

    def _draw_endings(self, ending_chances: Floats, columns: Ints) -> Ints:
        """Return a random ending for each game, by the chances in that game's column of the table.

        Each column adds up to 1, so with the columns laid end to end, the nth spans n to n + 1.
        One search can then serve all the games.
        """
        used_columns, span_starts = np.unique(columns, return_inverse=True)
        running_chances = ending_chances[:, used_columns].T.cumsum()
        draws = span_starts + self._random.uniform(_DRAW_MARGIN, 1 - _DRAW_MARGIN, len(columns))
        return np.searchsorted(running_chances, draws) % len(ending_chances)

    def _settle_jokers(self, chunk: Chunk, games: Ints, columns: Ints, drawn: Ints) -> None:
        """Pay any joker bonus, and replace each joker ending in `drawn` with its plain ending.

        Each array has an entry for each game that is playing.
        """
        endings = self._endings
        is_joker = drawn >= endings.joker_rows.start
        joker_endings = drawn[is_joker] - endings.joker_rows.start
        is_paid = endings.states.joker_bonus_is_alive(chunk)[columns[is_joker]]
        bonus_merits = np.where(is_paid, endings.joker_bonus_merits[joker_endings], 0.0)
        self.merits[games[is_joker]] += bonus_merits
        drawn[is_joker] = endings.plain_rows_of_jokers[joker_endings]
