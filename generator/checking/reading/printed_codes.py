"""Recognizes the two things that a pad's foot prints: its rules code and its serial number."""

import re
from functools import cache

from generator.wording.languages import language_codes, language_of


@cache
def printed_code() -> re.Pattern[str]:
    """Return the pattern of a rules code after its words, as a pad or an entry sheet has it."""
    headings = [language_of(code).headings["code"][0] for code in language_codes()]
    words = "|".join(map(re.escape, [*headings, *_words_that_open("rules_code")]))
    return re.compile(rf"\b(?:{words}):?\s*(\w{{3}}-\w{{3}})\b", re.IGNORECASE)


def is_serial_number(text: str) -> bool:
    """Tell whether a text is a number such as "0042", "#42" or "No. 0042", and nothing else."""
    text = text.strip()
    return text.isdecimal() or bool(_labeled_serial_number().fullmatch(text))


def without_serial_number(text: str) -> str:
    """Return what a cell for the rules code holds besides any serial number."""
    if is_serial_number(text):
        return ""
    return _labeled_serial_number().sub("", text).strip(" ,;/·")


@cache
def _labeled_serial_number() -> re.Pattern[str]:
    """Return the pattern of a serial number after a word or a sign for "number"."""
    printed = [word.rstrip(".") for word in _words_that_open("serial")]
    words = "|".join(map(re.escape, [*printed, "Nº", "№", "#", "Number"]))
    number = r"[.:]? ?\d{1,9}(?![\w-])"
    return re.compile(
        rf"(?<![\w-])(?:(?:pad|card|serial)(?: ?(?:{words}))?|{words}){number}", re.IGNORECASE
    )


def _words_that_open(phrase: str) -> list[str]:
    """Return what comes before the first blank of a printed phrase, in each language."""
    phrases = [language_of(code).phrases[phrase] for code in language_codes()]
    return [text.partition("{{")[0].strip() for text in phrases]
