"""Someone who has the paper cards, and answers a check's doubts with what it offers."""

from dataclasses import dataclass
from pathlib import Path

from generator import ScorepadError

TO_COME = "…"
_MOST_QUESTIONS = 4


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


def reaches(check, person, champion, flags=(), depth=0):
    """Tells whether the champion is right, or open with some answers that lead to the right one."""
    report = check(**options_of(flags))
    if not report.day.open_because:
        return report.day.champion_names == [champion]
    if depth == _MOST_QUESTIONS:
        return False
    for doubt in (doubt for doubt in report.doubts if doubt.opens_champion):
        for more in filter(None, map(person.filled_in, doubt.answers)):
            try:
                if reaches(check, person, champion, [*flags, *more], depth + 1):
                    return True
            except ScorepadError as refusal:
                raise AssertionError(f"{more} was offered, and then refused: {refusal}") from None
    return False
