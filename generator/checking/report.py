"""All cards judged, explained and ranked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import nlargest
from pathlib import Path
from typing import Any

from generator.checking.cards import Card, Source
from generator.checking.explaining import explain
from generator.checking.form import Form
from generator.checking.judging import Tally, Verdict
from generator.checking.result_json import result_json
from generator.checking.standings import Standings, rank
from generator.game.game import Game

BEST_SCORES = 10


@dataclass(frozen=True)
class Report:
    game: Game
    cards: list[Verdict]
    """In the files' order."""
    standings: list[Standings]
    notes: Sequence[str] = ()
    """What was left unread, such as columns that mean nothing here."""

    @property
    def ok(self) -> bool:
        return all(verdict.ok for verdict in self.cards)

    @property
    def best(self) -> list[tuple[int, Verdict]]:
        """The day's best ranked cards with their places. A tie for the last place is kept."""
        ranked = [verdict for verdict in self.cards if verdict.rank]
        top = nlargest(BEST_SCORES * 2, ranked, key=lambda verdict: verdict.merit)
        totals = [verdict.total for verdict in top]
        places = [(totals.index(verdict.total) + 1, verdict) for verdict in top]
        return [(place, verdict) for place, verdict in places if place <= BEST_SCORES]

    def titles(self) -> dict[tuple[Source, str | None], str]:
        """What to call each game: by its number, and by its source if there are several."""
        sources = {game.source for game in self.standings}
        files = {source.file for source in sources}
        short = {file: Path(file).name for file in files}
        if len({*short.values()}) < len(files):
            short = {file: file for file in files}
        titles = {}
        for game in self.standings:
            number = game.game_id and self.game.say("game_number", number=game.game_id)
            source = game.source
            parts = short[source.file] * (len(files) > 1), source.part * (len(sources) > 1), number
            titles[game.source, game.game_id] = ", ".join(filter(None, parts))
        return titles

    def as_json(self) -> dict[str, Any]:
        return {"game": self.game.name, "code": self.game.code, "ok": self.ok} | result_json(
            self.cards, self.standings, self.best
        )


def report_on(form: Form, cards: Iterable[Card], notes: Sequence[str] = ()) -> Report:
    verdicts = []
    games: dict[tuple[Source, str | None], list[Verdict]] = {}
    for card in cards:
        tally = Tally(form, card)
        verdict = tally.verdict()
        for finding in verdict.findings:
            finding.message = explain(finding, tally)
        verdicts.append(verdict)
        games.setdefault((card.source, card.game_id), []).append(verdict)
    return Report(form.game, verdicts, [rank(form, game) for game in games.values()], notes)
