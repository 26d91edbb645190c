"""The places on a card: the pad's rows, and a second total for each section."""

from dataclasses import dataclass

from generator.game.game import Game
from generator.game.rows import Row


@dataclass(frozen=True)
class Section:
    """Everything but `categories` is a slot: a position in `Form.rows`."""

    categories: tuple[int, ...]
    subtotal: int
    second_total: int
    """Not on our pad, but on many others: the subtotal plus the bonuses."""
    bonuses: tuple[int, ...]


class Form:
    def __init__(self, game: Game) -> None:
        self.game, self.merit = game, game.rules.merit
        self.rows = list(game.rows)
        self.total = len(game.rows) - 1
        slots = {row.category: slot for slot, row in enumerate(self.rows)}
        self.categories = [slots[category] for category in range(len(game.categories))]
        """The slot of each category."""
        self.legal = [frozenset(self.rows[slot].values) for slot in self.categories]
        self.bonuses = self._slots("bonus", "joker")
        self.joker = next(iter(self._slots("joker")), None)
        self.sections: list[Section] = []
        for slot in self._slots("subtotal"):
            row = self.rows[slot]
            own = tuple(bonus for bonus in self.bonuses if self.rows[bonus].section == row.section)
            self.sections.append(Section(row.sums, slot, len(self.rows), own))
            label = game.say("section_total", section=row.section)
            self.rows.append(Row("subtotal", label, "", row.section, sums=row.sums))
        self.fed_by = {
            bonus: section
            for section in self.sections
            for bonus in section.bonuses
            if self.rows[bonus].sums == section.categories
        }
        """For a bonus that counts a whole section, that section."""

    def _slots(self, *kinds: str) -> list[int]:
        return [slot for slot, row in enumerate(self.game.rows) if row.kind in kinds]
