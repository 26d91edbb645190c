"""Telling a card from the other lines that people put among cards."""

import re
from collections.abc import Sequence
from operator import contains
from typing import NamedTuple

from generator.checking.cards import Cell
from generator.checking.reading.account import Account
from generator.checking.reading.facts import is_title

_SUMMARY_WORDS = (
    "totals?|grand|sum|averages?|avg|mean|median|all|max|maximum|maxima|min|minimum|possible|best|"
    "top|perfect|record|high|highest|low|lowest|scores?|points|pts|values?|overall|example|sample"
)
# Max and Min alone are names.
SUMMARY = re.compile(rf"(?!(?:max|min)$)\W*(?:(?:{_SUMMARY_WORDS})\W*){{1,4}}", re.IGNORECASE)
TITLE, HEADINGS_AGAIN = "a title", "the headings again"


class Evidence(NamedTuple):
    """What a line shows."""

    name: str
    text: str
    """All of its cells."""
    scores: Sequence[Cell]
    step: int
    """How far it stands after the headings."""
    repeats_headings: bool
    has_number: bool
    has_code: bool
    has_total: bool
    is_best: bool


class Aside(NamedTuple):
    why: str
    doubt: str = ""
    divides: bool = False
    """Whether it may stand between two games."""


def why_no_card(line: Evidence, account: Account) -> Aside | None:
    form, count = account.form, len(line.scores)
    numbers = sum(isinstance(cell, int) for cell in line.scores)
    words = sum(_is_word(cell) for cell in line.scores)
    legal = sum(map(contains, form.legal, line.scores))
    # A line with a rules code is a card, whatever its player is called.
    is_label = not line.has_code and bool(
        SUMMARY.fullmatch(line.name) or account.headings.meaning(line.name) in ("remark", "player")
    )
    if line.step < 0:
        doubt = "It stands before the headings. If it is a card, move it after them."
        return Aside(TITLE, doubt * (legal * 2 > count))
    if line.repeats_headings:
        return Aside(HEADINGS_AGAIN, divides=True)
    if numbers <= 1 and numbers < count and is_title(line.text):
        return Aside(TITLE, divides=True)
    if words > numbers:
        is_hint = is_label or not line.name or not (line.step > 1 or numbers or line.has_total)
        doubt = "It has text where scores go. If it is a card, write them in digits."
        return Aside(
            "text where scores go", doubt * (not is_hint), divides=not (is_label or line.name)
        )
    if not numbers and not (line.name and (line.has_total or any(line.scores))):
        is_seat = line.name and line.has_number
        return Aside("no scores", divides=not (is_label or is_seat or line.has_total))
    if line.has_number and legal == count:
        return None
    if is_label:
        doubt = (
            "It is labeled as a summary, but its scores look like a card's. If it is one, give it "
            "a game number or another name."
        )
        return Aside("a summary", doubt * (numbers == count <= legal * 4 / 3 and not line.is_best))
    if not line.name and line.is_best:
        doubt = "It has no name and only the best scores. If it is a card, name its player."
        return Aside("the best scores", doubt)
    if not (line.name or any(line.scores) or line.has_total or form.rules.has_columns):
        return Aside("an unused place")
    return None


def _is_word(cell: Cell) -> bool:
    """An error or a formula is a score that went wrong."""
    return isinstance(cell, str) and cell[0] not in "#=" and any(map(str.isalpha, cell))
