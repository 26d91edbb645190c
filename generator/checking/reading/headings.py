"""What a spreadsheet's headings mean."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from generator.checking.form import Form
from generator.files.errors import ScorepadError, quoted, suggest
from generator.game.headings import CARD_FACTS, GENERAL_HEADINGS, key_of, subtotal_headings

Meaning = int | str
"""A slot of the form; or `player`, `game`, `winner`, `code`, `category`, `score` or `ignored`."""

PRINTED_CODE = re.compile(r"\brules(?: code)?:? *(\w{3}-\w{3})\b", re.IGNORECASE)
_LIST_HEADINGS = {
    "category": ("Category", "Category name", "Row", "Box"),
    "score": ("Score", "Points", "Value"),
}
_LONGEST = 200


class Headings:
    def __init__(self, form: Form, mapping: Mapping[str, str]) -> None:
        self.form = form
        self.meaning = cache(self._meaning)
        names: list[tuple[Meaning, Iterable[str]]] = [
            *((slot, [row.label, *row.aliases]) for slot, row in enumerate(form.game.rows)),
            *((fact, [form.game.say(fact)]) for fact in ("player", "winner")),
            *((fact, GENERAL_HEADINGS[fact]) for fact in CARD_FACTS),
            (form.total, GENERAL_HEADINGS["total"]),
            *_LIST_HEADINGS.items(),
        ]
        for slot, row in enumerate(form.game.rows):
            if row.kind == "spare":
                names.append((slot, GENERAL_HEADINGS["spare"]))
            elif row.kind == "subtotal" and row.section:
                second = form.game.say("section_total", section=row.section)
                names.append((slot, [second, *subtotal_headings(row.section)]))
            elif row.kind == "bonus" and row.section and slot in form.fed_by:
                names.append((slot, [f"{row.section} {row.label}"]))
        self._known: dict[str, Meaning] = {}
        for meaning, headings in names:
            for heading in headings:
                self._known.setdefault(key_of(heading), meaning)
        self._known |= {key_of(heading): self._target(row) for heading, row in mapping.items()}
        self.skips_some = "ignored" in self._known.values()
        self.unseen = {key_of(heading): heading for heading in mapping}
        """The mapped headings that no file has had yet."""

    def _target(self, row: str) -> Meaning:
        if not row.strip():
            return "ignored"
        if key_of(row) not in self._known:
            choices = [row.label for row in self.form.game.rows]
            choices += [GENERAL_HEADINGS[fact][0] for fact in CARD_FACTS]
            raise ScorepadError(
                f"--map: {self.form.game.name} has no row {quoted(row)}. {suggest(row, choices)}"
            )
        return self._known[key_of(row)]

    def _meaning(self, heading: str) -> Meaning | None:
        if len(heading) > _LONGEST:
            return None
        # A number may come back as 135.0, and a heading may end in a reminder: "Bonus (35)".
        for text in (heading, re.sub(r"[.,]0+\s*$|\s*\(.*\)\s*$", "", heading)):
            if (key := key_of(text)) in self._known:
                self.unseen.pop(key, None)
                return self._known[key]
        return "code" if PRINTED_CODE.fullmatch(heading.strip()) else None

    def is_category(self, meaning: Meaning | None) -> bool:
        return isinstance(meaning, int) and self.form.rows[meaning].kind == "category"

    def categories_in(self, cells: Iterable[str]) -> set[Meaning | None]:
        return {meaning for meaning in map(self.meaning, cells) if self.is_category(meaning)}

    def likeness(self, cells: Iterable[str]) -> float:
        """How much these cells look like a line of headings. A bare number may be a score."""
        weights: dict[Meaning, float] = {}
        for cell in cells:
            if (meaning := self.meaning(cell)) is not None:
                has_letters = any(map(str.isalpha, cell))
                weight = (1 if has_letters else 0.3) if self.is_category(meaning) else 0.5
                weights[meaning] = max(weights.get(meaning, 0), weight)
        return sum(weights.values())
