"""These functions tell which headings are the same to someone who types them in a spreadsheet."""

import re
import unicodedata

_NOT_A_LETTER_OR_DIGIT = re.compile(r"[\W_]")
# The combining accents all come before this character. Most later marks are parts of words.
_FIRST_CHARACTER_AFTER_ACCENTS = "\u0370"
# A variation selector only chooses how the character before it looks.
_FIRST_VARIATION_SELECTOR = "\ufe00"
_LAST_VARIATION_SELECTOR = "\ufe0f"

_SUBTOTAL_SPELLINGS = (
    "{} subtotal",
    "{} total",
    "{} section",
    "{} section total",
    "{} section subtotal",
    "{} sum",
    "{} score",
    "Total {}",
    "Subtotal {}",
    "Total of {} section",
    "{}",
    "{} total with bonus",
    "{} with bonus",
    "{} total before bonus",
    "{} total score",
)


def name_key(text: str) -> str:
    """Return a heading or a name without case, spacing, punctuation or accents, for comparing.

    Vowel signs and the like stay. `nameKey` in web/shared/game.js repeats this function.
    """
    folded = text.lower() if text.isascii() else _fold_case_and_split_accents(text)
    folded = folded.replace(" ", "")
    if folded.isalnum():
        return folded
    without_punctuation = _NOT_A_LETTER_OR_DIGIT.sub(_keep_if_part_of_word, folded)
    # A name that is all punctuation, such as "+", keeps it.
    return without_punctuation or folded


def _fold_case_and_split_accents(text: str) -> str:
    """Return the text in lower case, with each accent as a character of its own."""
    decomposed = unicodedata.normalize("NFKD", text)
    # The trip through upper case turns letters such as ß into ss.
    folded = decomposed.lower().upper().lower()
    # Greek has a second lower-case sigma, for the end of a word.
    return folded.replace("ς", "σ")


def _keep_if_part_of_word(match: re.Match[str]) -> str:
    """Return the matched character if it is a mark such as a vowel sign, and otherwise nothing."""
    character = match[0]
    if character < _FIRST_CHARACTER_AFTER_ACCENTS:
        return ""
    if _FIRST_VARIATION_SELECTOR <= character <= _LAST_VARIATION_SELECTOR:
        return ""
    is_mark = unicodedata.category(character).startswith("M")
    return character if is_mark else ""


def subtotal_headings(section: str) -> tuple[str, ...]:
    """Return the headings that people give to the subtotal of this section."""
    return tuple(spelling.format(section) for spelling in _SUBTOTAL_SPELLINGS)
