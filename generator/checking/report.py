"""Gathers the whole result of a check: every verdict, each game's standings, and the day's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any

from generator.checking.accounting import Accounts
from generator.checking.card_plan import CardPlan
from generator.checking.cards import PlayedGame
from generator.checking.day import Day
from generator.checking.doubt import Doubt
from generator.checking.layout import CellGrid, TableLayout
from generator.checking.player_records import RankBy
from generator.checking.ranking import Standings, rank_game
from generator.checking.results.json_fields import result_json
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped

_NO_ACCOUNTS = Accounts()


class Report:
    """Ranks judged cards within their games and over the day, and holds all that a check found."""

    def __init__(
        self,
        plan: CardPlan,
        cards: list[Verdict],
        notes: Sequence[str] = (),
        doubts: Sequence[Doubt] = (),
        grids: Sequence[CellGrid] = (),
        layouts: Sequence[TableLayout] = (),
        accounts: Accounts = _NO_ACCOUNTS,
        rank_by: RankBy = "best",
    ) -> None:
        self.plan = plan
        self.game = plan.game
        self.cards = cards
        """The cards are in the order of their files."""
        self.notes = notes
        """These say what was left unread and can change nothing, such as a column of remarks."""
        self.grids = grids
        self.layouts = layouts
        self.accounts = accounts

        cards_by_game = grouped(cards, attrgetter("card.played"))
        standings = [rank_game(plan, verdicts) for verdicts in cards_by_game.values()]
        self.standings = _with_doubtful_winners_open(standings, doubts)
        # Ranking may add a finding, so this comes after it.
        self.ok = all(verdict.ok for verdict in cards)
        """This is true if no card has a finding."""
        cards_of_the_day = [verdict for verdict in cards if not verdict.apart]
        self.day = Day(plan, cards_of_the_day, self.standings, doubts, rank_by)
        self.doubts = _champion_first(doubts, self.day.contenders)

    def as_json(self) -> dict[str, Any]:
        """Return what `check --json` prints, as plain lists and dicts."""
        return {
            name: list(value) if isinstance(value, Iterator) else value
            for name, value in self.json_fields().items()
        }

    def json_fields(self) -> dict[str, Any]:
        """Return what `check --json` prints, with iterators in place of the long lists."""
        return {
            "game": self.game.name,
            "code": self.game.code,
            "ok": self.ok,
            **result_json(self.cards, self.standings, self.day, self.doubts),
            "counted": [count._asdict() for count in self.accounts.counted],
        }


def _champion_first(doubts: Sequence[Doubt], contenders: list[Verdict]) -> list[Doubt]:
    """Mark the doubts about cards that could take the title, and put all that hold it up first."""
    could_take_title = set(contenders)
    marked = []
    for doubt in doubts:
        if not could_take_title.isdisjoint(doubt.uncertain_cards):
            doubt = doubt._replace(opens_champion=True)
        marked.append(doubt)
    return sorted(marked, key=lambda doubt: not doubt.opens_champion)


def _with_doubtful_winners_open(games: list[Standings], doubts: Sequence[Doubt]) -> list[Standings]:
    """Return the games' standings, with no winner named for a game that a doubt holds up."""
    first_doubts: dict[PlayedGame, Doubt] = {}
    for doubt in doubts:
        for played in doubt.games:
            first_doubts.setdefault(played, doubt)
    if not first_doubts:
        return games
    return [_held_up_by(first_doubts.get(game.played), game) for game in games]


def _held_up_by(doubt: Doubt | None, game: Standings) -> Standings:
    """Return a game's standings with its winner open until the doubt, if any, is settled."""
    if doubt is None or not game.winners:
        return game
    # Someone who played alone has beaten nobody, so naming them takes nothing from anyone.
    winners = game.winners if len(game.cards) == 1 else []
    note = f"The winner is open{doubt.until_settled}"
    return replace(game, winners=winners, note=note, doubt=doubt)
