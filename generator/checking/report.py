"""All cards judged, explained and ranked."""

from collections.abc import Iterable, Sequence
from typing import Any

from generator.checking.cards import Card, Doubt, PlayedGame
from generator.checking.day import Day
from generator.checking.explaining import explain
from generator.checking.form import Form
from generator.checking.judging import Tally
from generator.checking.results.json_fields import result_json
from generator.checking.standings import Verdict, rank


class Report:
    def __init__(
        self,
        form: Form,
        cards: Iterable[Card],
        notes: Sequence[str] = (),
        doubts: Sequence[Doubt] = (),
    ) -> None:
        self.game, self.doubts = form.game, doubts
        self.notes = notes
        """What was left unread and can change nothing, such as a column of remarks."""
        self.cards = [_verdict(form, card) for card in cards]
        """In the files' order."""
        games: dict[PlayedGame, list[Verdict]] = {}
        for verdict in self.cards:
            games.setdefault(verdict.card.played, []).append(verdict)
        self.standings = [rank(form, verdicts) for verdicts in games.values()]
        self.ok = all(verdict.ok for verdict in self.cards)
        self.day = Day(form, self.cards, self.standings, doubts)

    def as_json(self) -> dict[str, Any]:
        head = {"game": self.game.name, "code": self.game.code, "ok": self.ok}
        return head | result_json(self.cards, self.standings, self.day, self.doubts)


def _verdict(form: Form, card: Card) -> Verdict:
    tally = Tally(form, card)
    for finding in tally.findings:
        finding.message = explain(finding, tally)
    return Verdict(card, tally.total, form.rules.merit(tally.total), tally.findings, tally.rankable)
