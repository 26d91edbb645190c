"""What a spreadsheet's headings mean by their words alone."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, product

from generator.checking.form import Form
from generator.files.errors import ScorepadError, quoted, suggest
from generator.game.game import Game
from generator.game.headings import GENERAL_HEADINGS, key_of, subtotal_headings
from generator.wording.numbers_and_lists import spelled

Meaning = int | str
"""A slot of the form; one of the keys of `_WORDS`; or `ignored`."""

PRINTED_CODE = re.compile(r"\brules(?: code)?:? *(\w{3}-\w{3})\b", re.IGNORECASE)
_WORDS = {
    **{fact: GENERAL_HEADINGS[fact] for fact in ("player", "winner", "code")},
    "number": (*GENERAL_HEADINGS["game"], "Match"),
    "venue": ("Venue", "Location", "Site"),
    "date": ("Date", "Day", "Date played", "Played on", "Game date"),
    "round": ("Round", "Round no", "Round number"),
    "table": ("Table", "Table no", "Table number"),
    "export": ("Export id",),
    "surname": ("Last name", "Surname", "Family name"),
    "column": ("Column", "Col"),
    "category": ("Category", "Category name", "Row", "Box"),
    "score": ("Score", "Points", "Value"),
    "sum": ("Sum", "Total score", "Total points", "Totals"),
    "subtotal": ("Subtotal", "Section total"),
    "remark": (
        *("Note", "Notes", "Remark", "Remarks", "Comment", "Comments", "Hint", "Hints", "Rule"),
        *("Rules", "Description", "How to score", "Scoring", "Values", "Legal values"),
        *("Timestamp", "Submitted", "Submitted at", "Start time", "Completion time"),
        *("Email", "Email address"),
    ),
}
_COLUMN_SPELLINGS = (
    *("{0.name}", "{0.name} x{0.times}", "Column {0.name}"),
    *("x{0.times}", "{1}", "Column {1}"),
)
_FILLERS = ("a", "of", "the")
_REMINDER = re.compile(r"[.,]0+\s*$|\s*[(\[].*[)\]]\s*$|\s*(?:[:=]| [-–—] ).*", re.DOTALL)
"""A number may come back as 135.0, and a heading may end in a reminder: "Bonus (35)"."""
_GRID_ROW = re.compile(r".*\[(.+)\]\s*")
"""A form's grid question exports as "Scores [Ones]"."""
_LONGEST = 200


class Headings:
    def __init__(self, form: Form, mapping: Mapping[str, str]) -> None:
        self.form, self.meaning = form, lru_cache(maxsize=10_000)(self._meaning)
        self._known: dict[str, Meaning] = {}
        names = [*self._names(form.game), *self._names(form.game.without_event_labels())]
        for spellings in (lambda name: [name]), _loose_spellings:
            for meaning, headings in names:
                for spelling in chain.from_iterable(map(spellings, headings)):
                    self._known.setdefault(key_of(spelling), meaning)
        self._mapped = {key_of(heading): self._target(row) for heading, row in mapping.items()}
        self.maps_some = bool(mapping)
        self.unseen = {key_of(heading): heading for heading in mapping}
        """The mapped headings that no file has had yet."""

    def _names(self, game: Game) -> Iterator[tuple[Meaning, Iterable[str]]]:
        """The ruleset's own names come first."""
        form = self.form
        yield from ((slot, [row.label, *row.aliases]) for slot, row in enumerate(game.rows))
        yield from ((fact, [game.say(fact)]) for fact in ("player", "winner", "column"))
        yield from _WORDS.items()
        yield form.total, ["Total", "Column total"]
        yield form.last, GENERAL_HEADINGS["total"]
        yield "player", ["Names", "First name", "Your name", "Full name"]
        for slot, row in enumerate(game.rows):
            if row.kind == "spare":
                yield slot, GENERAL_HEADINGS["spare"]
            elif row.kind == "subtotal" and row.section:
                yield slot, [game.say("section_total", section=row.section)]
                yield slot, subtotal_headings(row.section)
            elif row.kind == "bonus" and slot in form.fed_by:
                yield slot, [f"{row.section} {row.label}"]

    def _target(self, row: str) -> Meaning:
        if not row.strip():
            return "ignored"
        if key_of(row) not in self._known:
            choices = [*(row.label for row in self.form.game.rows), "Player", "Game", "Venue"]
            choices += ["Date", "Round", "Table", "Winner", "Rules code"]
            raise ScorepadError(
                f"--map: {self.form.game.name} has no row {quoted(row)}. {suggest(row, choices)}"
            )
        return self._known[key_of(row)]

    def mapped(self, *names: str) -> Meaning | None:
        """What --map says of a heading, a player or a cell."""
        for key in map(key_of, names if self._mapped else ()):
            if key in self._mapped:
                self.unseen.pop(key, None)
                return self._mapped[key]
        return None

    def _meaning(self, heading: str) -> Meaning | None:
        if len(heading) > _LONGEST:
            return None
        if PRINTED_CODE.fullmatch(heading.strip()):
            return "code"
        spellings = [heading, _REMINDER.sub("", heading)]
        grid_row = _GRID_ROW.fullmatch(heading)
        if grid_row and not self.is_category(self._known.get(key_of(spellings[1]))):
            spellings.insert(1, grid_row[1])
        for text in spellings:
            if (meaning := self.mapped(text)) is not None:
                return meaning
            if (meaning := self._known.get(key_of(text))) is not None:
                return meaning
        return None

    def knows(self, heading: str) -> bool:
        return self.meaning(heading) is not None

    def meaning_at(self, heading: str, cell: str) -> Meaning | None:
        """--map may name a heading by its cell."""
        mapped = self.mapped(cell, cell.removeprefix("cell "))
        return self.meaning(heading) if mapped is None else mapped

    def is_bare_sum(self, heading: str, cell: str) -> bool:
        """Whether it says that it is a sum, but not of what."""
        meaning, total = self.meaning_at(heading, cell), self.form.total
        if meaning == total and self.mapped(heading, cell, cell.removeprefix("cell ")) is None:
            return key_of(heading) in ("total", key_of(self.form.rows[total].label))
        return meaning in ("sum", "subtotal", "score")

    def is_category(self, meaning: Meaning | None) -> bool:
        return isinstance(meaning, int) and self.form.rows[meaning].kind == "category"

    def categories_in(self, cells: Iterable[str]) -> set[Meaning | None]:
        return {meaning for meaning in map(self.meaning, cells) if self.is_category(meaning)}

    def names_every_category(self, cells: Iterable[str]) -> bool:
        return len(self.categories_in(cells)) == len(self.form.categories)

    def likeness(self, cells: Iterable[str]) -> float:
        """How much these cells look like a line of headings. A bare number may be a score."""
        weights: dict[Meaning, float] = {}
        for cell in cells:
            if (meaning := self.meaning(cell)) is not None:
                has_letters = any(map(str.isalpha, cell))
                weight = (1 if has_letters else 0.3) if self.is_category(meaning) else 0.5
                weights[meaning] = max(weights.get(meaning, 0), weight)
        return sum(weights.values())


def _loose_spellings(name: str) -> Iterator[str]:
    """With its little words left out, and with its numbers in digits."""
    digits = {spelled(number): str(number) for number in range(1, 13)}
    words = name.lower().split()
    choices = [{word, "" if word in _FILLERS else digits.get(word, word)} for word in words]
    return map("".join, product(*choices)) if 1 < len(words) < 8 else iter(())


def column_named(text: str, form: Form) -> int | None:
    """By its name, with or without the marks that the pad prints, or else by those alone."""
    key, columns = key_of(text.replace("×", "x").removesuffix(".0")), form.rules.columns
    for spelling in _COLUMN_SPELLINGS:
        keys = [key_of(spelling.format(own, n)) for n, own in enumerate(columns, 1)]
        if keys.count(key) == 1:
            return keys.index(key)
    return None
