"""Best play followed from the first turn on, carrying the exact chance of every state."""

import numpy as np

from generator.files.progress import Progress
from generator.solving.arrays import Floats
from generator.solving.choices import write_ending_chances
from generator.solving.endings import Outcome
from generator.solving.simulation import Simulation
from generator.solving.solver import Solution
from generator.solving.states import Chunk


class BestPlay:
    def __init__(self, solution: Solution, progress: Progress) -> None:
        self.solution, self.endings, states = solution, solution.endings, solution.states
        self.variance = 0.0
        self.endings_taken = np.zeros(self.endings.count)
        """How often a game has each ending, on average."""
        self.bonus_chances = [0.0] * len(solution.rules.bonuses)
        self.joker_chance = 0.0
        self.simulation = Simulation(self.endings)
        self._ending_chances = np.zeros_like(solution.last_roll.worth)
        self._chance = np.zeros(states.size)
        self._chance[states.start] = 1
        # The same, for games that have had no joker bonus yet.
        self._chance_unpaid = self._chance.copy() if self.endings.jokers else None
        done = 0
        for layer in reversed([*states.layers()]):
            self.simulation.start_turn()
            for chunk, count in solution.chunks(layer[self._chance[layer] > 0]):
                self._take_turn(chunk, count)
                passed = done + int(np.searchsorted(layer, chunk.states[0]))
                progress("Following best play", passed / states.count)
            done += len(layer)

    def _take_turn(self, chunk: Chunk, count: int) -> None:
        endings, solution, chances = self.endings, self.solution, self._ending_chances
        write_ending_chances(solution, chunk, chances)
        chances[:, count:] = 0
        outcomes = list(endings.outcomes(chunk))
        self.simulation.play(chunk, count, chances, outcomes)
        here = self._chance[chunk.states]

        # One turn's change in the expected total says nothing of another's, so variances add.
        change = solution.last_roll.worth
        change -= solution.future[chunk.states]
        self.variance += float(np.einsum("es,es,es->s", chances, change, change) @ here)

        if self._chance_unpaid is not None:
            paid = chances[endings.joker_rows] * (endings.joker_points(chunk) > 0)
            unpaid = self._chance_unpaid[chunk.states]
            self.joker_chance += float(paid.sum(axis=0) @ unpaid)
            chances[endings.originals] += chances[endings.joker_rows] - paid
            _pour(unpaid, chances, outcomes, self._chance_unpaid)
            chances[endings.originals] += paid
        _pour(here, chances, outcomes, self._chance)
        self.endings_taken += np.einsum("es,s->e", chances, here)
        self._count_bonuses(chunk, here)

    def _count_bonuses(self, chunk: Chunk, here: Floats) -> None:
        ledgers = self.solution.states.ledgers
        for category, entry in ledgers.entries.items():
            reaches = entry.reaches.take(chunk.ledger, axis=1)
            flow = self._ending_chances[self.endings.plain[category].rows] * here
            for index in ledgers.bonuses:
                self.bonus_chances[index] += float((flow * (reaches >> index & 1)).sum())


def _pour(here: Floats, chances: Floats, outcomes: list[Outcome], into: Floats) -> None:
    """Pass the chance of being in each state on to the states that follow."""
    for group, after, _ in outcomes:
        own = chances[group.rows] if len(after) > 1 else chances[group.rows].sum(axis=0)
        np.add.at(into, after.ravel(), (own * here).ravel())
