"""What tells games apart, as people write it in columns and titles."""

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

LONGEST_LABEL = 200
"""Longer text is no heading or title, and is not searched as one."""
NO_YEAR = 4
"""The year of a date that names none: a leap year in which nobody played."""
_DITTO = {"", '"', "''", "“", "”", "„", "〃", '-"-', "ditto", "same", "^"}
_NUMBER_WORDS = {spelled(number): str(number) for number in range(1, 13)}
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DATE_PATTERN = (
    rf"\d{{4}}-\d\d?-\d\d?|\d\d?[/.]\d\d?[/.]\d{{2,4}}|(?:[0-2]?\d|3[01])/(?:[0-2]?\d|3[01])"
    rf"|(?:{_MONTH} \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)? {_MONTH})(?:,? \d{{4}})?"
)
"""Only to find one among words. dateutil reads it."""
_KINDS = {"pad": "number", "match": "number"} | {
    language_of(code).headings[fact][0].lower(): fact
    for code in language_codes()
    for fact in ("number", "round", "table")
}
GAME_WORD_PATTERN = "|".join(map(re.escape, _KINDS))
_LETTER = "(?:(?<=game )|(?<=pad )|(?<=match )|(?<=round )|(?<=table ))[a-z]"
"""In place of a number, only after an English word: "Ronda B" is more likely a player."""
_TITLE = re.compile(
    rf"\b(?:(?P<kind>{GAME_WORD_PATTERN}) *(?:#|no\.?|number)?:? *"
    rf"(?P<number>\d{{1,9}}[a-z]?|{'|'.join(_NUMBER_WORDS)}|{_LETTER})(?: of \d+)?"
    rf"|(?P<date>{DATE_PATTERN})|venue:? +(?P<venue>[^,;|]+))(?= *(?:$|[^\w ]|(?:{GAME_WORD_PATTERN}|at)\b))",
    re.IGNORECASE,
)
_ORDINAL = re.compile(rf"\b(\d+)(?:st|nd|rd|th) ({GAME_WORD_PATTERN})\b", re.IGNORECASE)
_LABEL = re.compile(
    rf"^(?:{GAME_WORD_PATTERN})?[ :]*(?:#|no\.?|number)?[ :]*0*(?=\w)", re.IGNORECASE
)

Venues = Mapping[str, str]
"""The event's venues, each under its own name and under any that --map gives it."""


def is_written(text: str) -> bool:
    """A blank or a ditto mark repeats what stands above it."""
    return text.strip().lower() not in _DITTO


def is_title(text: str) -> bool:
    """Whether it says nothing but which game this is."""
    return len(text) < LONGEST_LABEL and not re.search(r"\w", _TITLE.sub("", _as_title(text)))


def words_in(texts: Sequence[str]) -> list[str]:
    """Each once, since a merged cell repeats its text."""
    return [*dict.fromkeys(filter(None, map(read_name, texts)))]


def written(played: PlayedGame, fact: str, text: str) -> PlayedGame:
    if fact == "number" and text.isdecimal() and text.isascii():  # by far the most common
        return played._replace(number=text)
    if not is_written(text):
        return played
    text = re.sub(r"^(\d+)[.,]0$", r"\1", read_name(unicodedata.normalize("NFKC", text)))
    if fact == "date":  # the time of day is no part of it
        text = re.sub(r"[ T,]+\d\d?:\d\d.*", "", text)
    return played._replace(**{fact: text})  # type: ignore[arg-type]


def with_title_facts(played: PlayedGame, title: str, venues: Venues) -> PlayedGame:
    """With whatever a title such as "Round 2, table 4" says."""
    for match in _TITLE.finditer(title := _as_title(title)):
        fact = _KINDS[match["kind"].lower()] if match["kind"] else str(match.lastgroup)
        played = written(played, fact, match[str(match.lastgroup)])
    return played._replace(venue=venue_in(title, venues) or played.venue)


def venue_in(name: str, venues: Venues) -> str | None:
    """The venue that a file, a worksheet or a title names, by its first word of its own."""
    words, found = _words(name), []
    for venue in venues:
        parts = _words(venue)
        shared = {
            word for other in venues if venues[other] != venues[venue] for word in _words(other)
        }
        first = next((word for word in parts if word not in shared), None)
        if first in words or "".join(parts[:2]) in words or _has(words, parts):
            found.append(venue)
    whole = [venue for venue in found if _has(words, _words(venue))]
    return venues[max(whole, key=len)] if whole else venues[found[0]] if len(found) == 1 else None


def venue_called(text: str, venues: Venues) -> str | None:
    """The one venue of the event that this spells, in full or in part."""
    words, known = _words(text), [(venue, _words(name)) for name, venue in venues.items()]
    found = {venue for venue, parts in known if words == parts} or {
        venue
        for venue, parts in known
        if {*words} <= {*parts} or "".join(parts).startswith("".join(words)) or _has(words, parts)
    }
    return found.pop() if len(found) == 1 else None


@lru_cache(maxsize=4096)
def day_of(text: str) -> datetime | None:
    from dateutil.parser import parse  # slow to import

    try:
        is_dotted = bool(re.match(r"\d\d?\.", text))
        day = parse(
            text[:LONGEST_LABEL], default=datetime(NO_YEAR, 1, 1), dayfirst=is_dotted, ignoretz=True
        )
    except (ValueError, ArithmeticError):
        return None
    return day.replace(hour=0, minute=0, second=0, microsecond=0)


def spelling_key(fact: str, text: str) -> object:
    """What all spellings of one number, date or name have in common."""
    if fact == "date":
        return day_of(text) or name_key(text)
    if text.isdecimal():
        return text.lstrip("0") or "0"
    if fact == "venue":
        return "".join(_words(text))
    # 1.1 and 11 are two games.
    key = " ".join(map(name_key, re.split(r"(?<=\d)\W+(?=\d)", _LABEL.sub("", text))))
    return _NUMBER_WORDS.get(key, key)


def _as_title(text: str) -> str:
    return _ORDINAL.sub(r"\2 \1", read_name(text[:LONGEST_LABEL]))


@lru_cache(maxsize=4096)
def _words(name: str) -> list[str]:
    words = [name_key(word) for word in re.findall(r"(?:[^\W_]|['’])+", name)]
    return [word for word in words if word not in ("the", "and")] or [name_key(name)]


def _has(words: list[str], part: list[str]) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(words)} "
