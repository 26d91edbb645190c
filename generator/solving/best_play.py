"""Best play followed from the first turn on, carrying the exact chance of every state."""

import sys

import numpy as np
from numpy.typing import NDArray

from generator.files.progress import Progress
from generator.solving.arrays import Floats
from generator.solving.endings import Outcome
from generator.solving.simulation import Simulation
from generator.solving.solver import Solution
from generator.solving.states.space import Chunk


class BestPlay:
    def __init__(self, solution: Solution, progress: Progress) -> None:
        self.solution, self.endings, states = solution, solution.endings, solution.states
        self.variance = 0.0
        self.endings_taken = np.zeros(self.endings.count)
        """How often a game has each ending, on average."""
        position, columns = states.position, range(len(solution.rules.columns))
        self.bonuses_reached = [
            float(sum(bonus.pays(position.assured(bonus, column)) > 0 for column in columns))
            for bonus in solution.rules.bonuses
        ]
        """In how many columns, on average."""
        self.joker_chance = 0.0
        """Of at least one bonus on the card."""
        self.simulation = Simulation(self.endings)
        self._ending_chances = np.zeros_like(solution.bench.worth)
        self._chance = np.zeros(states.size)
        self._chance[states.start] = 1
        # The same, for games that have had no joker bonus yet.
        self._chance_unpaid = self._chance.copy() if self.endings.jokers else None
        done = 0
        for layer in reversed([*states.layers()]):
            self.simulation.start_turn()
            reached, width = layer[self._chance[layer] > 0], solution.bench.width
            for part in (reached[first : first + width] for first in range(0, len(reached), width)):
                self._take_turn(chunk := solution.bench.chunk_of(part), len(part))
                passed = done + int(np.searchsorted(layer, chunk.states[0]))
                progress("Following best play", passed / states.count)
            done += len(layer)

    def _take_turn(self, chunk: Chunk, count: int) -> None:
        endings, solution, chances = self.endings, self.solution, self._ending_chances
        _write_ending_chances(solution, chunk, chances)
        chances[:, count:] = 0
        outcomes = list(endings.outcomes(chunk))
        self.simulation.play(chunk, count, chances, outcomes)
        here = self._chance[chunk.states]

        # One turn's change in the expected total says nothing of another's, so variances add.
        change = solution.bench.worth
        change -= solution.future[chunk.states]
        self.variance += float(np.einsum("es,es,es->s", chances, change, change) @ here)

        if self._chance_unpaid is not None:
            paid = chances[endings.joker_rows] * solution.states.joker_pays(chunk)
            unpaid = self._chance_unpaid[chunk.states]
            self.joker_chance += float(paid.sum(axis=0) @ unpaid)
            chances[endings.originals] += chances[endings.joker_rows] - paid
            _pour(unpaid, chances, outcomes, self._chance_unpaid)
            chances[endings.originals] += paid
        _pour(here, chances, outcomes, self._chance)
        self.endings_taken += np.einsum("es,s->e", chances, here)
        self._count_bonuses(chunk, here)

    def _count_bonuses(self, chunk: Chunk, here: Floats) -> None:
        for group in self.endings.groups:
            if not group.slot.ledger:
                continue
            effects, ledgers = group.slot.ledger
            reaches = effects.reaches.take(ledgers.take(chunk.phases[group.part]), axis=1)
            flow = self._ending_chances[group.rows] * here
            for index in range(len(self.bonuses_reached)):
                self.bonuses_reached[index] += float((flow * (reaches >> index & 1)).sum())


def _pour(here: Floats, chances: Floats, outcomes: list[Outcome], into: Floats) -> None:
    """Pass the chance of being in each state on to the states that follow."""
    for group, after, _ in outcomes:
        of_group = chances[group.rows] if len(after) > 1 else chances[group.rows].sum(axis=0)
        np.add.at(into, after.ravel(), (of_group * here).ravel())


Labels = NDArray[np.uint16]

_BAND = 12
"""Rolls sent on at a time, so that their indexes stay in the processor's cache."""


def _write_ending_chances(solution: Solution, chunk: Chunk, out: Floats) -> None:
    """Replays the solver's turn, noting each choice, and then sends the dice through them."""
    keeps, last_roll = solution.bench.keeps, solution.bench.last_roll
    solution.endings.write_worth(chunk, solution.future, solution.bench.worth)
    _label_rows(solution.bench.worth)
    last_roll.write_best(chunk)
    ending = _labels(keeps.rolls).copy()
    kept, first_ending = [], None
    for rolls_made in range(solution.rules.rolls - 1, 0, -1):
        keeps.average()
        if solution.bench.first_roll and rolls_made == 1:
            solution.bench.first_roll.write_best(chunk)
            first_ending = _labels(keeps.rolls).copy()
        _label_rows(keeps.table)
        keeps.choose()
        kept.append(_labels(keeps.rolls).copy())

    out[:] = 0
    keeps.rolls[:] = keeps.chances[:, None]
    for choices in reversed(kept):
        keeps.table[: -len(keeps.rolls)] = 0
        _send(keeps.rolls, choices, keeps.table)
        if first_ending is not None and choices is kept[-1]:
            _send(keeps.rolls, first_ending, out)
        keeps.reroll()
    _send(keeps.rolls, ending, out)


def _labels(table: Floats) -> Labels:
    """The last 16 bits of each value."""
    return table.view(np.uint16)[:, 0 if sys.byteorder == "little" else 3 :: 4]


def _label_rows(table: Floats) -> None:
    """Write each row's number into its values, so that a maximum tells where it came from.

    That moves a value by a part in 70 billion at most, and costs far less than tracking indexes.
    """
    _labels(table)[:] = np.arange(len(table), dtype=np.uint16)[:, None]


def _send(rolls: Floats, choices: Labels, table: Floats) -> None:
    """Move each roll's chance to the row that it chose, which may be the roll's own."""
    width = table.shape[1]
    columns = np.arange(width)
    for first in range(0, len(rolls), _BAND):
        band = slice(first, first + _BAND)
        cells = np.multiply(choices[band], width, dtype=np.intp)
        cells += columns
        chances = rolls[band].flatten()
        rolls[band] = 0
        np.add.at(table.ravel(), cells.ravel(), chances)
