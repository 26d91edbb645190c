"""Defines a doubt, which is a question that only a person can answer, and its answers."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.checking.cards import PlayedGame
from generator.checking.cell_names import CellPosition
from generator.checking.layout import CellGrid
from generator.checking.verdicts import Verdict
from generator.wording.numbers_and_lists import listed

VALUE_TO_COME = "…"
"""This stands in an answer's flags wherever the person has to give a value."""

_FLAG_NAMES = ("--map", "--skip", "--set", "--accept")
_LONGEST_FLAGS = 300
"""Past this many characters, editing the file is less work than typing the flags."""


class Flag(NamedTuple):
    """Describes one argument of `check`, before it is known whether it must name its file."""

    name: str
    """This is --map, --skip, --set or --accept. It is empty for another file to check."""
    value: str
    grid: CellGrid | None = None
    """The value is a place in this file or worksheet. An empty value means all of it."""
    prompt: str = ""
    """This says what the person has to fill in, if the value is not complete."""
    topics: tuple[str, ...] = ()
    """For --accept, these are the kinds of concern that the person was asked about."""


class GivenOption(NamedTuple):
    """Identifies one of the person's decisions by its option, and the place or heading it names."""

    name: str
    subject: str
    topics: tuple[str, ...] = ()
    """An --accept that has these answers only those kinds of concern, and else all at its place."""


class Answer(NamedTuple):
    """Describes one answer to a doubt, and the arguments of `check` that give it."""

    label: str
    """This says what the answer does to which cards, as in "Leave out the card of Zed"."""
    flags: Sequence[str]
    prompts: Sequence[str] = ()
    """This names each value that the person has to give, in the order of the flags."""
    steps: Sequence[Flag] = ()
    """These are the flags before they were put into words, so each still knows its worksheet."""

    @property
    def typed_flags(self) -> list[str]:
        """Return each flag with its value as it is typed, or none if they are too long to type."""
        typed: list[str] = []
        for previous, argument in pairwise(["", *self.flags]):
            if previous in _FLAG_NAMES:
                typed[-1] += f' "{argument}"'
            else:
                typed.append("FILE" if argument == VALUE_TO_COME else argument)
        return typed if len(" ".join(typed)) < _LONGEST_FLAGS else []

    @property
    def hint(self) -> str:
        """Return a sentence on what to put into the typed flags, or "" if they are complete."""
        if not self.typed_flags:
            return "That is too much to type. Edit the file, or take the flags from --json."
        if VALUE_TO_COME in self.flags:
            return "In place of FILE, name that file."
        if not self.prompts:
            return ""
        each = "each " if len(self.prompts) > 1 else ""
        return f"In place of {each}{VALUE_TO_COME}, give: {listed(self.prompts)}."

    @property
    def advice(self) -> str:
        """Return a sentence that tells someone at a terminal how to give this answer."""
        means = f"use {' '.join(self.typed_flags)}" if self.typed_flags else "edit the file"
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


def answer_from(label: str, steps: Sequence[Flag], names_files: bool = True) -> Answer:
    """Return the answer that takes these steps. `names_files` puts the source in each flag."""
    arguments = []
    for flag in steps:
        value = flag.value
        if flag.grid and not value:
            value = flag.grid.name
        elif flag.grid and names_files:
            value = f"{flag.grid.name}, {value}"
        arguments += [flag.name, value] if flag.name else [value]
    prompts = [flag.prompt for flag in steps if flag.prompt]
    return Answer(label, arguments, prompts, steps)
