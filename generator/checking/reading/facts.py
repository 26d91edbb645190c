"""What tells games apart, as people write it in columns and titles."""

import re
import unicodedata
from collections.abc import Sequence

from generator.checking.cards import PlayedGame, read_name
from generator.game.headings import key_of
from generator.wording.numbers_and_lists import spelled

GAME_FACTS = PlayedGame._fields[1:]

_DITTO = {"", '"', "''", "“", "”", "„", "〃", '-"-', "ditto", "same", "^"}
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_NUMBER_WORDS = {spelled(number): str(number) for number in range(1, 13)}
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]*\.?"
_DATE = (
    rf"\d{{4}}-\d\d?-\d\d?|\d\d?[/.]\d\d?[/.]\d{{2,4}}|\d\d?/\d\d?"
    rf"|(?:{_MONTH} \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)? {_MONTH})(?:,? \d{{4}})?"
)
_KINDS = {"game": "number", "pad": "number", "match": "number", "round": "round", "table": "table"}
_KIND = "|".join(_KINDS)
_TITLE = re.compile(
    rf"\b(?:(?P<kind>{_KIND}) *(?:#|no\.?|number)?:? *"
    rf"(?P<number>\d{{1,9}}[a-z]?|{'|'.join(_NUMBER_WORDS)}|(?<= )[a-z])(?: of \d+)?"
    rf"|(?P<date>{_DATE})|venue:? +(?P<venue>[^,;|]+))(?= *(?:$|[^\w ]|(?:{_KIND}|at)\b))",
    re.IGNORECASE,
)
_ORDINAL = re.compile(rf"\b(\d+)(?:st|nd|rd|th) ({_KIND})\b", re.IGNORECASE)
_LABEL = re.compile(rf"^(?:{_KIND})?[ :]*(?:#|no\.?|number)?[ :]*0*(?=\w)", re.IGNORECASE)
_LONGEST_TITLE = 200


def is_written(text: str) -> bool:
    """A blank or a ditto mark repeats what stands above it."""
    return text.strip().lower() not in _DITTO


def is_title(text: str) -> bool:
    """Whether it says nothing but which game this is."""
    return len(text) < _LONGEST_TITLE and not re.search(r"\w", _TITLE.sub("", _as_title(text)))


def _as_title(text: str) -> str:
    return _ORDINAL.sub(r"\2 \1", read_name(text[:_LONGEST_TITLE]))


class Spellings:
    """Each fact as it was first written, and each of the event's venues as the event has it."""

    def __init__(self, venues: Sequence[str]) -> None:
        self.venues = {venue: _words(venue) for venue in venues}
        self.other_venues: list[str] = []
        self._first: dict[tuple[object, ...], str] = {}

    def written(self, played: PlayedGame, fact: str, text: str) -> PlayedGame:
        if not is_written(text):
            return played
        if fact == "number" and text.isascii() and text.isdigit():  # by far the most common
            first = self._first.setdefault((fact, text.lstrip("0") or "0", played.source), text)
            return PlayedGame(played.source, first, *played[2:])
        text = read_name(text if text.isascii() else unicodedata.normalize("NFKC", text))
        text = text[:-2] if text.endswith((".0", ",0")) and text[:-2].isdigit() else text
        if fact == "date":  # the time of day is no part of it
            text = re.sub(r"[ T,]+\d\d?:\d\d.*", "", text)
        key = (fact, spelling_key(fact, text), None if fact == "venue" else played.source)
        if fact == "venue" and key not in self._first and self.venues:
            if known := self.venue_called(text):
                text = known
            else:
                self.other_venues.append(text)
        return played._replace(**{fact: self._first.setdefault(key, text)})  # type: ignore[arg-type]

    def titled(self, played: PlayedGame, title: str) -> PlayedGame:
        """With whatever a title such as "Round 2, table 4" says."""
        title = _as_title(title)
        for match in _TITLE.finditer(title):
            fact = _KINDS[match["kind"].lower()] if match["kind"] else str(match.lastgroup)
            played = self.written(played, fact, match[str(match.lastgroup)])
        return played._replace(venue=self.venue_in(title) or played.venue)

    def venue_in(self, name: str) -> str | None:
        """The venue that a file, a worksheet or a title names, by its first word of its own."""
        words, found = _words(name), []
        for venue, own in self.venues.items():
            shared = {w for other in self.venues.values() if other is not own for w in other}
            word = next((word for word in own if word not in shared), None)
            if word in words or (len(own) > 1 and "".join(own[:2]) in words) or _has(words, own):
                found.append(venue)
        whole = [venue for venue in found if _has(words, self.venues[venue])]
        return max(whole, key=len) if whole else found[0] if len(found) == 1 else None

    def venue_called(self, text: str) -> str | None:
        """The one venue of the event that this spells, in full or in part."""
        words = _words(text)
        found = [venue for venue, own in self.venues.items() if words == own] or [
            venue
            for venue, own in self.venues.items()
            if {*words} <= {*own} or "".join(own).startswith("".join(words)) or _has(words, own)
        ]
        return found[0] if len(found) == 1 else None


def spelling_key(fact: str, text: str) -> object:
    """What all spellings of one number, date or name have in common."""
    if fact == "date":
        month = [n for n, name in enumerate(_MONTHS, 1) if name in text.lower()]
        numbers = [*month, *(int(digits) for digits in re.findall(r"\d{1,9}", text))]
        if re.match(r"\d{4}\D", text):
            numbers.append(numbers.pop(0))
        elif not month and numbers[1:] and (numbers[0] > 12 or re.match(r"\d+\.", text)):
            numbers[:2] = numbers[1::-1]  # the day comes first
        return tuple(number % 2000 for number in numbers) if len(numbers) > 1 else key_of(text)
    if fact == "venue":
        return "".join(_words(text))
    # 1.1 and 11 are two games.
    key = " ".join(map(key_of, re.split(r"(?<=\d)\W+(?=\d)", _LABEL.sub("", text))))
    return _NUMBER_WORDS.get(key, key)


def _words(name: str) -> list[str]:
    words = [key_of(word) for word in re.findall(r"(?:[^\W_]|['’])+", name)]
    return [word for word in words if word not in ("the", "and")] or [key_of(name)]


def _has(words: list[str], part: list[str]) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(words)} "
