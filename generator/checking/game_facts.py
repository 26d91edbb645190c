"""Reads what tells games apart, such as a number, a date or a venue, from cells and titles."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache

from generator.checking.cards import PlayedGame
from generator.checking.cell_text import read_name
from generator.game.name_matching import name_key
from generator.wording.languages import language_codes, language_of
from generator.wording.numbers_and_lists import spelled

Venues = Mapping[str, str]
"""This gives each of the event's venues, under its own name and under any that --map gives it."""

LONGEST_LABEL = 200
"""A longer text is no heading or title, and is not searched as one."""
NO_YEAR = 4
"""A date that names no year gets this one. It is a leap year in which nobody played."""
DIGITS_BY_NUMBER_WORD = {spelled(number): str(number) for number in range(1, 13)}

_DITTO_MARKS = {"", '"', "''", "“", "”", "„", "〃", '-"-', "ditto", "same", "^"}
_WORDS_THAT_NAME_NO_VENUE = ("the", "and")

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DAY_OR_MONTH_NUMBER = r"(?:[0-2]?\d|3[01])"
DATE_PATTERN = "|".join(
    [
        r"\d{4}-\d\d?-\d\d?",
        r"\d\d?[/.]\d\d?[/.]\d{2,4}",
        rf"{_DAY_OR_MONTH_NUMBER}/{_DAY_OR_MONTH_NUMBER}",
        rf"(?:{_MONTH} {_DAY}|{_DAY} {_MONTH})(?:,? \d{{4}})?",
    ]
)
"""This only finds a date among words. `day_of` reads it."""

_FACT_BY_WORD = {"pad": "number", "match": "number"} | {
    language_of(code).headings[fact][0].lower(): fact
    for code in language_codes()
    for fact in ("number", "round", "table")
}
GAME_WORD_PATTERN = "|".join(map(re.escape, _FACT_BY_WORD))
"""This matches a word that comes before a number in a title, such as "game" or "table"."""

_NUMBER_SIGN = r"(?:#|no\.?|number)"
_LETTER_FOR_A_NUMBER = "(?:(?<=game )|(?<=pad )|(?<=match )|(?<=round )|(?<=table ))[a-z]"
"""A letter counts only after an English word, since "Ronda B" is more likely a player."""
_NUMBER = rf"\d{{1,9}}[a-z]?|{'|'.join(DIGITS_BY_NUMBER_WORD)}|{_LETTER_FOR_A_NUMBER}"
_NUMBERED_FACT = (
    rf"(?P<word>{GAME_WORD_PATTERN}) *{_NUMBER_SIGN}?:? *(?P<number>{_NUMBER})(?: of \d+)?"
)
_END_OF_FACT = rf"(?= *(?:$|[^\w ]|(?:{GAME_WORD_PATTERN}|at)\b))"
_FACT_IN_TITLE = re.compile(
    rf"\b(?:{_NUMBERED_FACT}|(?P<date>{DATE_PATTERN})|venue:? +(?P<venue>[^,;|]+)){_END_OF_FACT}",
    re.IGNORECASE,
)
_ORDINAL_BEFORE_WORD = re.compile(rf"\b(\d+)(?:st|nd|rd|th) ({GAME_WORD_PATTERN})\b", re.IGNORECASE)
_WORDS_BEFORE_A_NUMBER = re.compile(
    rf"^(?:{GAME_WORD_PATTERN})?[ :]*{_NUMBER_SIGN}?[ :]*0*(?=\w)", re.IGNORECASE
)
_WHOLE_NUMBER_WITH_A_POINT = re.compile(r"^(\d+)[.,]0$")
_TIME_AFTER_A_DATE = re.compile(r"[ T,]+\d\d?:\d\d.*")
_MARKS_BETWEEN_DIGITS = re.compile(r"(?<=\d)\W+(?=\d)")


def is_written(text: str) -> bool:
    """Tell whether a cell says anything new. A blank or a ditto mark repeats the cell above."""
    return text.strip().lower() not in _DITTO_MARKS


def is_title(text: str) -> bool:
    """Tell whether a text says nothing but which game this is, as "Round 2, table 4" does."""
    if len(text) >= LONGEST_LABEL:
        return False
    rest = _FACT_IN_TITLE.sub("", _tidied_title(text))
    return not re.search(r"\w", rest)


def words_in(texts: Sequence[str]) -> list[str]:
    """Return the texts that are not blank, each only once, since a merged cell repeats its text."""
    names = map(read_name, texts)
    return list(dict.fromkeys(name for name in names if name))


def written(played: PlayedGame, fact: str, text: str) -> PlayedGame:
    """Return the game with one fact as a cell gives it. A blank or a ditto mark changes nothing."""
    # This is by far the most common case, and needs none of the slower steps below.
    if fact == "number" and text.isdecimal() and text.isascii():
        return played._replace(number=text)
    if not is_written(text):
        return played
    text = read_name(unicodedata.normalize("NFKC", text))
    text = _WHOLE_NUMBER_WITH_A_POINT.sub(r"\1", text)
    if fact == "date":
        text = _TIME_AFTER_A_DATE.sub("", text)
    return played._replace(**{fact: text})  # type: ignore[arg-type]


def with_title_facts(played: PlayedGame, title: str, venues: Venues) -> PlayedGame:
    """Return the game with whatever a title such as "Round 2, table 4" says about it."""
    title = _tidied_title(title)
    for match in _FACT_IN_TITLE.finditer(title):
        if match["word"]:
            played = written(played, _FACT_BY_WORD[match["word"].lower()], match["number"])
        elif match["date"]:
            played = written(played, "date", match["date"])
        else:
            played = written(played, "venue", match["venue"])
    return played._replace(venue=venue_in(title, venues) or played.venue)


def is_file_name(text: str) -> bool:
    """Tell whether a text ends as the name of a file of cards does."""
    return text.lower().endswith((".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods"))


def venue_in(name: str, venues: Venues) -> str | None:
    """Return the venue that the name of a file, a worksheet or a title mentions, if just one.

    A venue's whole name wins. Otherwise its first word that no other venue has is enough.
    """
    if not venues:
        return None
    words = _venue_words(name)
    named_in_full = [spelling for spelling in venues if _has_run(words, _venue_words(spelling))]
    if named_in_full:
        return venues[max(named_in_full, key=len)]
    named_in_part = [spelling for spelling in venues if _names_in_part(words, spelling, venues)]
    return venues[named_in_part[0]] if len(named_in_part) == 1 else None


def _names_in_part(words: list[str], spelling: str, venues: Venues) -> bool:
    """Tell whether `words` has a venue's first word of its own, or its first two run together."""
    own_words = _venue_words(spelling)
    other_spellings = [other for other in venues if venues[other] != venues[spelling]]
    words_of_others = {word for other in other_spellings for word in _venue_words(other)}
    first_own_word = next((word for word in own_words if word not in words_of_others), None)
    return first_own_word in words or "".join(own_words[:2]) in words


def venue_called(text: str, venues: Venues) -> str | None:
    """Return the one venue of the event that a cell spells, in full or in part, or else None."""
    words = _venue_words(text)
    found = {venue for spelling, venue in venues.items() if words == _venue_words(spelling)}
    if not found:
        found = {venue for spelling, venue in venues.items() if _spells_loosely(words, spelling)}
    return found.pop() if len(found) == 1 else None


def _spells_loosely(words: list[str], spelling: str) -> bool:
    """Tell whether `words` are some of a venue's words, its beginning, or its name among others."""
    full_words = _venue_words(spelling)
    is_beginning = "".join(full_words).startswith("".join(words))
    return set(words) <= set(full_words) or is_beginning or _has_run(words, full_words)


@lru_cache(maxsize=4096)
def day_of(text: str) -> datetime | None:
    """Return the midnight that starts the date in a text, or None if it is no date."""
    from dateutil.parser import parse  # slow to import

    # Where dates are written with dots, the day comes first.
    is_dotted = bool(re.match(r"\d\d?\.", text))
    try:
        moment = parse(
            text[:LONGEST_LABEL], default=datetime(NO_YEAR, 1, 1), dayfirst=is_dotted, ignoretz=True
        )
    except (ValueError, ArithmeticError):
        return None
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)


def spelling_key(fact: str, text: str) -> object:
    """Return what all spellings of one number, date or name have in common."""
    if fact == "date":
        return day_of(text) or name_key(text)
    if text.isdecimal():
        return text.lstrip("0") or "0"
    if fact == "venue":
        return "".join(_venue_words(text))
    # The parts of a number stay apart, because 1.1 and 11 are two games.
    parts = _MARKS_BETWEEN_DIGITS.split(_WORDS_BEFORE_A_NUMBER.sub("", text))
    key = " ".join(map(name_key, parts))
    return DIGITS_BY_NUMBER_WORD.get(key, key)


def _tidied_title(text: str) -> str:
    """Return a title with single spaces, and with "1st game" turned into "game 1"."""
    return _ORDINAL_BEFORE_WORD.sub(r"\2 \1", read_name(text[:LONGEST_LABEL]))


@lru_cache(maxsize=4096)
def _venue_words(name: str) -> list[str]:
    """Return the name key of each word in a name, without "the" and "and"."""
    words = [name_key(word) for word in re.findall(r"(?:[^\W_]|['’])+", name)]
    telling_words = [word for word in words if word not in _WORDS_THAT_NAME_NO_VENUE]
    return telling_words or [name_key(name)]


def _has_run(words: list[str], run: list[str]) -> bool:
    """Tell whether the words of `run` stand one after another in `words`."""
    return f" {' '.join(run)} " in f" {' '.join(words)} "
