"""This module chooses which boxes of a hunt's answers spell its secret.

Printed hunts must come out the same in every release, so the order of the draws must not change.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.chapters.puzzle_chance import PuzzleChance


class AnswerBox(NamedTuple):
    """A box holds one letter of one clue's answer. Both indexes count from 0."""

    clue_index: int
    letter_index: int


def choose_secret_boxes(
    secret: str, answers: Sequence[str], chance: PuzzleChance
) -> list[AnswerBox]:
    """Choose a box for each letter of the secret, from as many different clues as can give one.

    Every letter of the secret must stand in at least one of the answers.
    """
    positions = chance.shuffled(range(len(secret)))
    clue_order = chance.shuffled(range(len(answers)))
    clues_with_letter = {
        letter: [clue for clue in clue_order if letter in answers[clue]] for letter in set(secret)
    }
    possible_clues = {position: clues_with_letter[secret[position]] for position in positions}
    matched_clue = _match_positions_to_clues(possible_clues)
    matched = [position for position in positions if position in matched_clue]
    unmatched = [position for position in positions if position not in matched_clue]

    boxes: dict[int, AnswerBox] = {}
    letters_taken: dict[int, list[int]] = defaultdict(list)
    for position in [*matched, *unmatched]:
        clues = [matched_clue[position]] if position in matched_clue else possible_clues[position]
        candidates = _boxes_holding(secret[position], answers, clues)
        box = _least_used_box(chance.shuffled(candidates), letters_taken)
        letters_taken[box.clue_index].append(box.letter_index)
        boxes[position] = box
    return [boxes[position] for position in range(len(secret))]


def _match_positions_to_clues(possible_clues: Mapping[int, Sequence[int]]) -> dict[int, int]:
    """Give as many of the secret's positions as possible a clue of their own.

    `possible_clues` lists, for each position, the clues whose answers have its letter. The result
    maps positions to clues. It is a maximum bipartite matching, found by augmenting paths.
    """
    position_of_clue: dict[int, int] = {}

    def try_to_match(position: int, tried: set[int]) -> bool:
        """Give the position a clue, moving others to make room, and tell whether that worked."""
        free_clues_first = sorted(
            possible_clues[position], key=lambda clue: clue in position_of_clue
        )
        for clue in free_clues_first:
            if clue in tried:
                continue
            tried.add(clue)
            is_free = clue not in position_of_clue
            if is_free or try_to_match(position_of_clue[clue], tried):
                position_of_clue[clue] = position
                return True
        return False

    for position in possible_clues:
        try_to_match(position, set())
    return {position: clue for clue, position in position_of_clue.items()}


def _boxes_holding(letter: str, answers: Sequence[str], clues: Sequence[int]) -> list[AnswerBox]:
    """Return every box in these clues' answers that holds the letter."""
    return [
        AnswerBox(clue, index)
        for clue in clues
        for index, held in enumerate(answers[clue])
        if held == letter
    ]


def _least_used_box(
    boxes: Sequence[AnswerBox], letters_taken: Mapping[int, Sequence[int]]
) -> AnswerBox:
    """Return the box that the secret has used least, and among those one of the least used clue.

    A box therefore serves twice only when every other box with its letter is taken.
    `letters_taken` lists, for each clue, the indexes of the letters that the secret has so far.
    """

    def uses_of_box_and_clue(box: AnswerBox) -> tuple[int, int]:
        taken_from_clue = letters_taken.get(box.clue_index, ())
        return taken_from_clue.count(box.letter_index), len(taken_from_clue)

    return min(boxes, key=uses_of_box_and_clue)
