"""Which sum a "Total" is: that of the section that it follows or, at the foot, of the column."""

from generator.checking.cards import read_cell
from generator.checking.form import Form, Section
from generator.checking.reading.headings import Meaning
from generator.checking.reading.tables import text_at


class Sums:
    """`bare` are the fields whose headings say only that they are sums."""

    def __init__(
        self, form: Form, roles: dict[int, Meaning], bare: dict[int, str], lines: list[list[str]]
    ) -> None:
        self.form, self.roles, self.bare, self.lines = form, roles, bare, lines
        self.scores = [index for index, role in roles.items() if role in form.categories]
        if form.rules.has_columns and form.last not in roles.values():
            self._find_grand_total()
        between = range(self.scores[0], self.scores[-1])
        outer = [
            index for index in self.bare if roles[index] != "subtotal" and index not in between
        ]
        is_named = any(role == form.total and i not in self.bare for i, role in roles.items())
        # Of several, the last is the total. "Score" may be anything, unless its figures agree.
        outer.sort(key=lambda index: roles[index] != "score" or self._adds(index, self.scores) > 0)
        self.total = outer[-1] if outer and not is_named else None
        self.words_between = {word for index, word in self.bare.items() if index in between}

    def place(self) -> None:
        for index in self.roles:
            if index in self.bare:
                self.roles[index] = self._role_of(index)
            for section in self.form.sections:
                if self.roles[index] == section.subtotal:
                    self.roles[index] = self._which_total(section, index)

    def _find_grand_total(self) -> None:
        """It is written once for all of a player's columns."""
        last = max(self.bare, default=None)
        written = sum(bool(text_at(cells, last)) for cells in self.lines)
        if last and 0 < written * 2 <= len(self.lines) and not self._adds(last, self.scores):
            self.roles[last] = self.form.last
            del self.bare[last]

    def _role_of(self, index: int) -> Meaning:
        form, taken = self.form, self.roles.values()
        before = next((i for i in self.scores[::-1] if i < index), None)
        closed = next((s for s in form.sections if self._fields(s)[-1] == before), None)
        if index < self.scores[-1] and index != self.total:
            return closed.subtotal if closed else "unknown"
        if closed:
            # At the foot, the figures say whether it is a section's sum, and which one's.
            fits = {s: self._adds(index, self._fields(s)) for s in (closed, *form.sections)}
            section = closed if index == self.total else max(fits, key=fits.__getitem__)
            lead = fits[section] - self._adds(index, self.scores)
            if index == self.total:
                # The same word may have closed each section in turn, with no total after them.
                in_turn = self.bare[index] in self.words_between and section.subtotal not in taken
                return section.subtotal if lead > 0 and in_turn else form.total
            is_expected = form.rows[section.subtotal].section or self.words_between
            if lead > 0 or (lead == 0 and is_expected and self.roles[index] != "score"):
                return section.subtotal
        if index == self.total:
            return form.total
        if self.roles[index] == "score" or form.first_total in taken:
            return "unknown"
        return form.first_total

    def _which_total(self, section: Section, index: int) -> int:
        """A section's second total includes its bonus, and one after later scores is a copy."""
        slots = section.subtotal, section.second_total, section.copy
        earlier = [i for i, role in self.roles.items() if i < index and role in slots]
        is_copy = earlier and any(earlier[0] < score < index for score in self.scores)
        return section.copy if is_copy else slots[min(len(earlier), 2)]

    def _fields(self, section: Section) -> list[int]:
        slots = [self.form.categories[category] for category in section.categories]
        return [index for index in self.scores if self.roles[index] in slots]

    def _adds(self, index: int, fields: list[int]) -> int:
        """On how many lines a field is the sum of some others, give or take bonuses."""
        extras = {0}
        for slot in self.form.bonuses:
            extras = {a + b for a in extras for b in self.form.rows[slot].values}
        count = 0
        for cells in self.lines:
            *parts, own = (read_cell(text_at(cells, i)) for i in [*fields, index])
            plain = sum(part for part in parts if isinstance(part, int))
            count += isinstance(own, int) and own - plain in extras
        return count
