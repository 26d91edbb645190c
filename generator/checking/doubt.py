"""Defines a doubt, which is a question that only a person can answer, and its answers."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.checking.cards import PlayedGame
from generator.checking.cell_names import CellPosition
from generator.checking.layout import CellGrid
from generator.checking.verdicts import Verdict

VALUE_TO_COME = "…"
"""This stands in an answer's flags wherever the person has to give a value."""

_LONGEST_FLAGS = 300
"""Past this many characters, editing the file is less work than typing the flags."""


class Answer(NamedTuple):
    """Describes one answer to a doubt, and the arguments of `check` that give it."""

    label: str
    """This says what the answer does to which cards, as in "Leave out the card of Zed"."""
    flags: Sequence[str]
    prompts: Sequence[str] = ()
    """This names each value that the person has to give, in the order of the flags."""

    @property
    def advice(self) -> str:
        """Return a sentence that tells someone at a terminal how to give this answer."""
        command = " ".join(map(_as_typed, self.flags))
        means = f"use {command}" if len(command) < _LONGEST_FLAGS else "edit the file"
        return f"To {self.label[0].lower()}{self.label[1:]}, {means}."


class Doubt(NamedTuple):
    """Describes something that stops the proof of a winner, or that could hide a slip."""

    source: str
    place: str
    question: str
    """This says what was found and asks about it, and names no flag."""
    answers: Sequence[Answer]
    opens_champion: bool
    """This is true if no champion can be named until the doubt is settled."""
    games: Collection[PlayedGame]
    """The winners of these games are open until the doubt is settled."""
    spots: Sequence[tuple[CellGrid, CellPosition]]
    uncertain_cards: Collection[Verdict] = ()
    """The totals of these cards are not known until the doubt is settled."""

    @property
    def message(self) -> str:
        """Return the question, and under it a line for each answer with its flags."""
        return "\n  ".join([self.question, *(answer.advice for answer in self.answers)])

    @property
    def until_settled(self) -> str:
        """Return the end of a sentence that starts "The winner is open", naming this doubt."""
        return f" until the doubt at {self.source}, {self.place} is settled."


def _as_typed(argument: str) -> str:
    """Return one of an answer's arguments as it is shown in a command."""
    if argument == VALUE_TO_COME:
        return "FILE"
    return argument if argument.startswith("--") else f'"{argument}"'
