"""Telling a card from the other lines that people put among cards."""

import re
from collections.abc import Sequence
from operator import contains
from typing import NamedTuple

from generator.checking.cards import Cell
from generator.checking.reading.account import Account
from generator.checking.reading.facts import is_title

_WORDS = (
    "totals?|grand|sum|averages?|avg|mean|median|all|max|maximum|maxima|min|minimum|possible|best|"
    "top|perfect|record|high|highest|low|lowest|scores?|points|pts|values?|overall|example|sample"
)
SUMMARY_WORD = re.compile(rf"\b(?:{_WORDS})\b", re.IGNORECASE)
SUMMARY = re.compile(
    rf"(?!(?:max|min)$)\W*(?:(?:(?:{_WORDS})\W*){{1,4}}|(?:e\.g\.|example\b).*)", re.IGNORECASE
)
"""A whole label. Max and Min alone are names."""
TITLE, HEADINGS_AGAIN, SKIPPED = "a title", "the headings again", "skipped by --map"


class Evidence(NamedTuple):
    """What a line shows."""

    name: str
    words: list[str]
    """What its cells hold, each text once."""
    scores: Sequence[Cell]
    step: int
    """How far it stands after the headings."""
    repeats_headings: bool
    has_number: bool
    has_code: bool
    has_total: bool
    is_best: bool
    """Whether each score that it has is its category's best."""


class Aside(NamedTuple):
    why: str
    doubt: str = ""
    divides: bool = False
    """Whether it may stand between two games."""


def advice_to_remove(name: str) -> str:
    return f'delete it or skip it with --map "{name}="' if name else "delete it"


def why_no_card(line: Evidence, account: Account) -> Aside | None:
    count, legal = len(line.scores), sum(map(contains, account.form.legal, line.scores))
    numbers = sum(isinstance(cell, int) for cell in line.scores)
    label = line.name or "".join(line.words[:1])  # it may stand where the game's number goes
    # A line with a rules code is a card, whatever its player is called.
    is_label = not line.has_code and bool(
        SUMMARY.fullmatch(label) or account.headings.meaning(line.name) in ("remark", "player")
    )
    if line.name and account.headings.mapped(line.name) == "ignored":
        return Aside(SKIPPED)
    if line.step < 0:
        doubt = "It stands before the headings. If it is a card, move it after them."
        return Aside(TITLE, doubt if legal * 2 > count else "")
    if line.repeats_headings:
        return Aside(HEADINGS_AGAIN, divides=True)
    if numbers <= 1 and numbers < count and is_title(" ".join(line.words)):
        return Aside(TITLE, divides=True)
    if sum(map(_is_word, line.scores)) > numbers:
        return _of_words(line, is_label, has_figures=numbers > 0 or line.has_total)
    if not numbers and not (line.name and (line.has_total or any(line.scores))):
        return _without_scores(line, is_label)
    if line.has_number and legal == count and (line.name or not is_label):
        return None
    if is_label:
        looks_played = numbers == count and legal >= count * 0.75 and not line.is_best
        doubt = (
            "It is labeled as a summary, but its scores look like a card's. If it is one, give it "
            "a game number or another name."
        )
        return Aside("a summary", doubt if looks_played else "")
    if not line.name and line.is_best:
        doubt = "It has no name and only the best scores. If it is a card, name its player."
        return Aside("the best scores", doubt)
    if not (line.name or any(line.scores) or line.has_total or account.form.rules.has_columns):
        return Aside("an unused place")
    return None


def _of_words(line: Evidence, is_label: bool, has_figures: bool) -> Aside:
    why = "text where scores go"
    if is_label or not line.name or len(line.words) == 1:  # a title may be merged across the table
        return Aside(why, divides=not is_label)
    if line.step <= 1 and not has_figures:  # hints, right after the headings
        return Aside(why)
    return Aside(why, f"It has {why}. If it is a card, write them in digits.")


def _without_scores(line: Evidence, is_label: bool) -> Aside:
    if line.has_total and not is_label:
        return Aside("no scores", "It has only a total. If that is a card's, write it on the card.")
    is_empty_seat = line.name and line.has_number
    return Aside("no scores", divides=not (is_label or is_empty_seat))


def _is_word(cell: Cell) -> bool:
    """An error, a formula or "3 pts" is a score that went wrong."""
    return isinstance(cell, str) and cell[0] not in "#=0123456789" and any(map(str.isalpha, cell))
