"""Follow best play from the first turn on, carrying the exact chance of every state."""

import numpy as np

from generator.files.progress import Progress
from generator.solving.arrays import Floats, Ints
from generator.solving.ending_chances import write_ending_chances
from generator.solving.endings import SlotOutcomes
from generator.solving.position import Position
from generator.solving.simulation import Simulation
from generator.solving.solver import Solution, in_batches
from generator.solving.states.state_space import Chunk


class BestPlay:
    """This holds the figures of whole games under best play, apart from the mean total."""

    def __init__(self, solution: Solution, progress: Progress) -> None:
        """Follow best play through every turn of a solved game, and gather its figures.

        The simulated games are played along the way, and are finished when this returns.
        """
        self.solution = solution
        self.endings = solution.endings
        states = solution.states

        self.variance = 0.0
        """This is the variance of the final total."""
        self.times_taken = np.zeros(self.endings.count)
        """This gives, for each ending, how often a game has it on average."""
        self._columns_at_a_tier = _columns_already_at_a_tier(states.position)
        """This gives, for each bonus, how many columns reach its first tier on average."""
        self.joker_bonus_chance = 0.0
        """This is the chance of at least one joker bonus on the card."""
        self.simulation = Simulation(self.endings)

        self._ending_chances = np.zeros_like(solution.chunk_solver.ending_worth)
        """This gives each ending's chance in the chunk at hand. Its axes are (ending, state)."""
        self._reach_chances = np.zeros(states.array_length)
        """This gives, for each state, the chance that a game passes through it."""
        self._reach_chances[states.start] = 1
        self._unpaid_reach_chances = self._reach_chances.copy() if self.endings.jokers else None
        """This gives the chance of passing through each state with no joker bonus paid so far."""

        states_passed = 0
        for layer in reversed(list(states.layers())):
            self._play_layer(layer, states_passed, progress)
            states_passed += len(layer)

    def chance_of_bonus(self, index: int) -> float:
        """Return the chance that the bonus at `index` applies, in an average column."""
        rules = self.solution.states.position.rules
        chance_of_a_tier = self._columns_at_a_tier[index] / len(rules.columns)
        if rules.bonuses[index].kind == "at_most":
            # Such a bonus applies until its tier is reached. Rounding must not take it below 0.
            return max(1 - chance_of_a_tier, 0.0)
        return chance_of_a_tier

    def _play_layer(self, layer: Ints, states_passed: int, progress: Progress) -> None:
        """Play one turn from each state of a layer that best play can reach."""
        chunk_solver = self.solution.chunk_solver
        self.simulation.start_turn()
        reached = layer[self._reach_chances[layer] > 0]
        for states in in_batches(reached, chunk_solver.width):
            self._play_turn(chunk_solver.chunk_of(states))
            passed_in_layer = int(np.searchsorted(layer, states[0]))
            share_done = (states_passed + passed_in_layer) / self.solution.states.unfinished_count
            progress("Following best play", share_done)

    def _play_turn(self, chunk: Chunk) -> None:
        """Add a chunk's turn to every figure, and pass its chances on to the states that follow."""
        ending_chances = self._ending_chances
        write_ending_chances(self.solution, chunk, ending_chances)
        ending_chances[:, chunk.distinct_count :] = 0  # A repeated state must count only once.
        outcomes = list(self.endings.outcomes(chunk))
        self.simulation.play_turn(chunk, ending_chances, outcomes)

        reach_chances = self._reach_chances[chunk.states]
        self._add_variance(chunk, reach_chances)
        if self._unpaid_reach_chances is not None:
            self._count_and_fold_jokers(chunk, outcomes, self._unpaid_reach_chances)
        _pass_chances_on(reach_chances, ending_chances, outcomes, self._reach_chances)
        self.times_taken += np.einsum("es,s->e", ending_chances, reach_chances)
        self._count_bonuses(chunk, reach_chances)

    def _add_variance(self, chunk: Chunk, reach_chances: Floats) -> None:
        """Add the variance of how much this turn changes the expected total.

        One turn's change says nothing of another's, so their variances add up to the game's.
        This overwrites the chunk solver's worth of each ending, to save making another table.
        """
        change = self.solution.chunk_solver.ending_worth  # The axes are (ending, state).
        change -= self.solution.merit_to_come[chunk.states]
        variance_by_state = np.einsum("es,es,es->s", self._ending_chances, change, change)
        self.variance += float(variance_by_state @ reach_chances)

    def _count_and_fold_jokers(
        self, chunk: Chunk, outcomes: list[SlotOutcomes], unpaid_reach_chances: Floats
    ) -> None:
        """Count the games whose first joker bonus comes now, and pass on those still without one.

        This also adds each joker ending's chance to that of the plain ending which it copies.
        """
        ending_chances = self._ending_chances
        plain_rows = self.endings.plain_rows_of_jokers
        joker_chances = ending_chances[self.endings.joker_rows]  # The axes are (ending, state).
        bonus_is_alive = self.solution.states.joker_bonus_is_alive(chunk)
        paid_chances = np.where(bonus_is_alive, joker_chances, 0.0)
        unpaid_so_far = unpaid_reach_chances[chunk.states]
        self.joker_bonus_chance += float(paid_chances.sum(axis=0) @ unpaid_so_far)

        ending_chances[plain_rows] += joker_chances - paid_chances
        _pass_chances_on(unpaid_so_far, ending_chances, outcomes, unpaid_reach_chances)
        ending_chances[plain_rows] += paid_chances

    def _count_bonuses(self, chunk: Chunk, reach_chances: Floats) -> None:
        """Add, for each bonus, the chance that a column reaches its first tier during this turn."""
        for endings in self.endings.plain:
            ledger = endings.slot.ledger
            if not ledger:
                continue
            # The axes of both are (score, state).
            bonus_bits = ledger.bonuses_reached_in(chunk.substates[endings.part_index])
            chances = self._ending_chances[endings.rows] * reach_chances
            for bonus in range(len(self._columns_at_a_tier)):
                times_reached = (bonus_bits >> bonus) & 1
                self._columns_at_a_tier[bonus] += float((chances * times_reached).sum())


def _columns_already_at_a_tier(position: Position) -> list[float]:
    """Return, for each bonus, how many columns are sure of a tier before any more is played."""
    columns = range(len(position.rules.columns))
    counts = []
    for bonus in position.rules.bonuses:
        needed = bonus.tiers[0].at_least
        at_a_tier = [each for each in columns if position.assured_sum(bonus, each) >= needed]
        counts.append(float(len(at_a_tier)))
    return counts


def _pass_chances_on(
    chunk_chances: Floats, ending_chances: Floats, outcomes: list[SlotOutcomes], into: Floats
) -> None:
    """Share out the chance of being in each state of a chunk among the states that follow it.

    The axes of `ending_chances` are (ending, chunk's state). `into` has an entry for every state.
    """
    for outcome in outcomes:
        slot_chances = ending_chances[outcome.endings.rows]
        if len(outcome.next_states) == 1:  # Every score leads to the same state.
            slot_chances = slot_chances.sum(axis=0)
        np.add.at(into, outcome.next_states.ravel(), (slot_chances * chunk_chances).ravel())
