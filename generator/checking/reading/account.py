"""What became of everything that was read: notes, doubts and the explanation."""

from collections.abc import Mapping, Sequence
from math import inf

from generator.checking.cards import Card, Doubt, Source
from generator.checking.form import Form
from generator.checking.reading.facts import Spellings
from generator.checking.reading.headings import Headings
from generator.checking.reading.other_games import require_code
from generator.files.errors import quoted
from generator.wording.numbers_and_lists import counted

_MOST_NOTES = 12


class Account:
    def __init__(
        self,
        form: Form,
        mapping: Mapping[str, str] | None = None,
        venues: Sequence[str] = (),
        explains: bool = False,
    ) -> None:
        self.form, self.headings = form, Headings(form, mapping or {})
        self.spellings = Spellings(venues)
        self.doubts: list[Doubt] = []
        self.explains = explains
        self.explanation: list[str] = []
        self._notes: dict[str, None] = {}
        self._good_codes = {""}

    def note(self, text: str) -> None:
        self._notes[text] = None

    def doubt(
        self, source: Source, place: str, message: str, *cards: Card, reach: float = -inf
    ) -> None:
        self.doubts.append(Doubt(source.name, place, message, cards, reach))

    def explain(self, text: str) -> None:
        if self.explains:
            self.explanation.append(text)

    def check_code(self, typed: str, place: str) -> None:
        if typed not in self._good_codes and typed.strip():
            require_code(typed, self.form.game, place)
        self._good_codes.add(typed)

    @property
    def notes(self) -> list[str]:
        notes = list(self._notes)
        if len(notes) > _MOST_NOTES:
            more = counted(len(notes) - _MOST_NOTES, "more note")
            notes[_MOST_NOTES:] = [f"And {more}. --explain shows what became of everything."]
        notes += [
            f"--map: No heading is called {quoted(h)}." for h in self.headings.unseen.values()
        ]
        strangers = self.spellings.other_venues[:_MOST_NOTES]
        return notes + [f"{quoted(name)} is not one of the event's venues." for name in strangers]
