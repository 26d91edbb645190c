"""Someone who has the paper cards, and answers a check's doubts with what it offers."""

from collections import deque
from dataclasses import dataclass
from pathlib import Path

from generator import ScorepadError

TO_COME = "…"
_MOST_TRIES = 80


@dataclass
class Person:
    cards: dict
    """What each player's paper card says, by name."""
    missing_card: dict | None = None
    missing_file: Path | None = None

    def filled_in(self, answer):
        """Returns an answer's flags with its values given, or None if this person lacks one."""
        card = next((c for name, c in self.cards.items() if f'"{name}' in answer.label), None)
        if "Add" in answer.label:
            card = self.missing_card
        values = (card or {}) | ({"File": self.missing_file} if self.missing_file else {})
        prompts = iter(answer.prompts)
        try:
            return [
                flag.replace(TO_COME, str(values[next(prompts)])) if TO_COME in flag else flag
                for flag in answer.flags
            ]
        except KeyError:
            return None


def options_of(flags):
    """Returns the arguments of the command as those of the Python function."""
    options = {"files": [], "skip": [], "accept": [], "headings": {}, "cells": {}}
    words = iter(flags)
    for word in words:
        if word in ("--skip", "--accept"):
            options[word[2:]].append(next(words))
        elif word in ("--map", "--set"):
            name, _, value = next(words).rpartition("=")
            options["headings" if word == "--map" else "cells"][name] = value
        else:
            options["files"].append(word)
    return options


def reaches(check, person, champion):
    """Tells whether the champion is right, or open with some answers that lead to the right one.

    The person answers the first doubt each time, and the fewest answers are tried first.
    """
    report = check()
    if not report.day.open_because:
        return report.day.champion_names == [champion]
    waiting = deque([([], report)])
    tries = 0
    while waiting and tries < _MOST_TRIES:
        flags, report = waiting.popleft()
        for more in filter(None, map(person.filled_in, report.doubts[0].answers)):
            tries += 1
            try:
                answered = check(**options_of([*flags, *more]))
            except ScorepadError as refusal:
                raise AssertionError(f"{more} was offered, and then refused: {refusal}") from None
            if answered.day.champion_names == [champion]:
                return True
            if answered.day.open_because:
                waiting.append(([*flags, *more], answered))
    return False
