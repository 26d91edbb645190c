"""Number everything that a card can be between two turns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from generator.rules.columns import Box
from generator.rules.compiled_rules import Rules
from generator.solving.arrays import Flags, Ints
from generator.solving.position import Position
from generator.solving.solvability import MAX_STATES, MAX_STEPS, require_at_most
from generator.solving.states.counters import box_counter, spare_turn_counter
from generator.solving.states.ledgers import ledgers_of
from generator.solving.states.parts import CardPart
from generator.solving.states.pools import LedgerPool


class Chunk(NamedTuple):
    """A chunk is some states that are solved together, one in each column of the tables."""

    states: Ints
    substates: list[Ints]
    """This gives, for each part of the card, its substate in each of the states."""
    distinct_count: int
    """This is how many states were asked for. Any after them are repeats, to fill the tables."""


class StateSpace:
    """This numbers the states that can follow a position, with each part's substate as a digit."""

    def __init__(self, position: Position, steps_per_state: int) -> None:
        """Build the parts of the card, or raise TooLargeToSolveError if they would be too large."""
        self.position = position
        counters, pools = _counters_and_pools(position)
        most_states = prod(counter.substate_count for counter in counters)
        most_states *= prod(pool.most_substates for pool in pools)
        require_at_most(most_states, MAX_STATES, "states")
        require_at_most(most_states * steps_per_state, MAX_STEPS, "steps")

        self.parts = counters + [pool.build_part() for pool in pools]
        # The largest is the last digit, so that its many moves stay close by in memory.
        self.parts.sort(key=lambda part: part.substate_count)
        sizes = [part.substate_count for part in self.parts]
        self.strides = [prod(sizes[index + 1 :]) for index in range(len(sizes))]
        """This gives, for each part, what a step of 1 in its substate adds to a state's number."""
        self.start = prod(sizes) - 1
        self.nowhere = self.start + 1
        """This number is not a state. Moves that cannot be made lead to it."""
        self.array_length = self.nowhere + 1
        """An array of this length has an entry for every state, and one for `nowhere`."""

        boxes_left = _sum_over_parts([part.boxes_left for part in self.parts])
        self._turns_left = _sum_over_parts([part.spares_left for part in self.parts])
        self._turns_left += boxes_left
        # With every box filled the game is over, spare turns or not.
        self._turns_left[boxes_left == 0] = 0
        self.unfinished_count = int(np.count_nonzero(self._turns_left))
        """This is how many states have a turn left to play."""

    def layers(self) -> Iterator[Ints]:
        """Yield the states with one turn left, then those with two, and so on up to the start."""
        turns_at_start = int(self._turns_left[self.start])
        for turns_left in range(1, turns_at_start + 1):
            yield np.flatnonzero(self._turns_left == turns_left)

    def chunk_of(self, states: Ints, width: int) -> Chunk:
        """Return the states as a chunk of exactly this width, repeating them if they are fewer."""
        repeated = np.resize(states, width)
        # Dividing by hand is several times as fast as `np.unravel_index`.
        substates = []
        remainder = repeated
        for stride in self.strides:
            digit = remainder // stride
            substates.append(digit)
            remainder = remainder - digit * stride
        return Chunk(repeated, substates, distinct_count=len(states))

    def joker_bonus_is_alive(self, chunk: Chunk) -> Flags:
        """Tell, for each state of the chunk, whether the joker bonus can still be earned.

        It is alive until the joker's category gets a score of 0 or less, so also while that is
        open.
        """
        is_alive = np.full(len(chunk.states), self.position.paying_joker is not None)
        for part, substates in zip(self.parts, chunk.substates, strict=True):
            if part.joker_lost.any():
                is_alive &= ~part.joker_lost[substates]
        return is_alive


def _counters_and_pools(position: Position) -> tuple[list[CardPart], list[LedgerPool]]:
    """Divide what is left of a card into counters for what is untied, and pools for the rest."""
    rules = position.rules
    counters = []
    pools = []
    if position.spares_left:
        counters.append(spare_turn_counter(position.spares_left))

    for columns in _sets_of_alike_columns(rules):
        tied_categories = set()
        for ledgers in ledgers_of(position, columns):
            pools.append(LedgerPool(ledgers))
            tied_categories.update(ledgers.categories)

        merit_per_point = rules.merit(rules.columns[columns[0]].times)
        for category in position.open_categories(*columns):
            if category not in tied_categories:
                boxes = [Box(column, category) for column in columns]
                open_boxes = [box for box in boxes if box not in position.filled]
                counters.append(
                    box_counter(open_boxes, rules.legal_values[category], merit_per_point)
                )
    return counters, pools


def _sets_of_alike_columns(rules: Rules) -> list[list[int]]:
    """Group the columns that have the same multiplier and are filled in the same order."""
    alike: dict[object, list[int]] = defaultdict(list)
    for index, column in enumerate(rules.columns):
        alike[column.times, column.fill_order].append(index)
    return list(alike.values())


def _sum_over_parts(counts_by_part: Sequence[Ints]) -> Ints:
    """Return, for each state, the sum of a count that each part gives for each of its substates."""
    # The limits on a ruleset keep a game under 256 turns, so one byte for each state will do.
    sums = counts_by_part[-1].astype(np.uint8)
    for counts in reversed(counts_by_part[:-1]):
        sums = np.add.outer(counts.astype(np.uint8), sums).ravel()
    return sums
