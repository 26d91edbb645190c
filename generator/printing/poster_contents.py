"""Chooses and words what the poster says. It names no file, and nobody's slips."""

from collections.abc import Callable, Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple, TypeVar

from generator.checking.cards import PlayedGame
from generator.checking.open_results import contest_among
from generator.checking.player_records import PlayerRecord, Season
from generator.checking.report import Report
from generator.checking.results.proved_totals import (
    ProvedTotal,
    proved_by_each,
    proved_sums,
)
from generator.checking.results.titles import title_of_game
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.wording.numbers_and_lists import capitalized, with_minus_signs
from generator.wording.page_phrases import Phrases

_PLACES = 10
_MOST_RANKING_LINES = 14
"""A tie that would make a ranking longer than this takes one line, so that it is never cut."""
_MOST_NAMES_IN_THE_BAND = 3
_MOST_NAMES_ON_A_LINE = 2
_MOST_GAMES = 40
"""The winners of more games than this never fit, and so are not worded."""
_SIGNS_BY_BOUND = {"": "", "at least": "≥ ", "at most": "≤ "}
_WORST_MERIT = attrgetter("worst_merit")

_Entry = TypeVar("_Entry", Verdict, PlayerRecord)


class PosterLine(NamedTuple):
    """Holds one line of a list on the poster."""

    name: str
    total: str = ""
    detail: str = ""
    """This says where to find the card, or how many games the player had."""
    place: int | None = None


class PosterList(NamedTuple):
    """Holds one of the lists under the champion."""

    heading: str
    lines: Sequence[PosterLine]
    leads_with_detail: bool = False
    """This is true if a reader looks a line up by its venue or its game."""


class Headline(NamedTuple):
    """Holds what the champion's band says."""

    heading: str
    champions: Sequence[PosterLine]
    claim: str
    """This says what the title is for, as in "59, the day's best single total"."""


class PosterContents:
    """Words a report's results for the wall, in the language of `say`."""

    def __init__(self, report: Report, say: Phrases) -> None:
        self._report = report
        self._day = report.day
        self._say = say
        self._games = [game for game in report.standings if not game.cards[0].apart]
        self._cards = [verdict for verdict in report.cards if not verdict.apart]

    @cached_property
    def headline(self) -> Headline:
        """Return the champion, or only the number of them where too many tie."""
        champions = self._champions
        if not champions:
            return Headline(self._say("champion"), [PosterLine(self._say("still_open"))], "")
        if self._day.open_because:
            heading = self._say("champion_open")
        else:
            heading = self._say("champions" if len(champions) > 1 else "champion")
        if len(champions) > _MOST_NAMES_IN_THE_BAND:
            tie = "tied_players" if self._day.season else "tied_cards"
            champions = [PosterLine(self._count(tie, len(champions)))]
        return Headline(heading, champions, capitalized(self._claim()))

    @cached_property
    def ranking(self) -> PosterList | None:
        """Return the first ten places, or None if they would add nothing to the champions."""
        if len(self._champions) > _MOST_RANKING_LINES:
            return None
        season = self._day.season
        ranking = self._best_players(season) if season else self._best_cards()
        repeats_the_band = len(ranking.lines) <= min(len(self._champions), _MOST_NAMES_IN_THE_BAND)
        return None if repeats_the_band else ranking

    @cached_property
    def needed_lists(self) -> list[PosterList]:
        """Return the lists in smaller type that the poster must have: a large tie, and venues."""
        lists = []
        if len(self._champions) > _MOST_RANKING_LINES:
            lists.append(PosterList("", self._champions))
        cards_by_venue = grouped(self._cards, lambda verdict: verdict.venue or "")
        if len(cards_by_venue) > 1:
            venues = sorted(cards_by_venue, key=lambda venue: (not venue, venue.casefold()))
            lines = [self._best_at(venue, cards_by_venue[venue]) for venue in venues]
            lists.append(PosterList(self._say("best_by_venue"), lines, leads_with_detail=True))
        return lists

    @cached_property
    def game_winners(self) -> PosterList | None:
        """Return each game's winner, or None if there is only one game or there are too many."""
        games = [game for game in self._games if len(game.cards) > 1]
        if not 1 < len(games) <= _MOST_GAMES:
            return None
        lines = []
        for game in games:
            winners = [] if game.is_open else game.cards[: len(game.winners)]
            where = self._where(game.played, with_venue=self._has_several_venues)
            lines.append(self._line_of_winners(winners, where))
        return PosterList(self._say("game_winners"), lines, leads_with_detail=True)

    @cached_property
    def _champions(self) -> list[PosterLine]:
        """Return a line for each card that has the title, or for each player if they are ranked."""
        if self._day.season:
            return [PosterLine(record.player) for record in self._day.season.leaders]
        return [
            PosterLine(verdict.player, detail=self._where(verdict.card.played))
            for verdict in self._day.champions
        ]

    def _claim(self) -> str:
        """Say what the champion scored, and what the title is for."""
        season = self._day.season
        if season is None:
            total = proved_by_each(self._report, self._day.champions)
            if self._day.open_because:
                return self._with_bound(total, with_minus_signs(self._say.points(total.points)))
            return self._say("champion_total", points=self._in_words(total))
        if self._day.ranked_by == "wins":
            return self._count("champion_wins", season.leaders[0].wins)
        [total] = proved_sums(self._report, season.leaders[:1])
        return self._say("champion_sum", points=self._in_words(total))

    def _best_cards(self) -> PosterList:
        """Rank the best cards by what is proved of their totals, the champions first."""
        champions = self._day.champions
        others = [verdict for verdict in self._cards if verdict.rank and verdict not in champions]
        others.sort(key=_WORST_MERIT, reverse=True)
        ties = [champions, *grouped(others, _WORST_MERIT).values()]
        lines = self._first_places(ties, self._line_of_card, "tied_cards")
        return PosterList(self._say("best_scores"), lines)

    def _best_players(self, season: Season) -> PosterList:
        """Rank the players by their sums or their wins, the champions first."""
        others_by_place: dict[int, list[PlayerRecord]] = {}
        for place, record in zip(season.places, season.players, strict=True):
            if record not in season.leaders:
                others_by_place.setdefault(place, []).append(record)
        ties = [season.leaders, *others_by_place.values()]
        lines = self._first_places(ties, self._line_of_player, "tied_players")
        heading = "players_by_wins" if self._day.ranked_by == "wins" else "players_by_total"
        return PosterList(self._say(heading), lines)

    def _first_places(
        self, ties: list[list[_Entry]], line_of: Callable[[_Entry], PosterLine], tie_phrase: str
    ) -> list[PosterLine]:
        """Return the lines for the first ten places, given those who share each place in turn."""
        lines: list[PosterLine] = []
        place = 1
        for tied in ties:
            if place > _PLACES:
                break
            if len(lines) + len(tied) > _MOST_RANKING_LINES:
                whole_tie = self._count(tie_phrase, len(tied))
                lines.append(PosterLine(whole_tie, line_of(tied[0]).total, place=place))
            else:
                lines += [line_of(entry)._replace(place=place) for entry in tied]
            place += len(tied)
        return lines

    def _line_of_card(self, verdict: Verdict) -> PosterLine:
        where = self._where(verdict.card.played, with_venue=self._has_several_venues)
        return PosterLine(verdict.player, self._figure_of([verdict]), where)

    def _line_of_player(self, record: PlayerRecord) -> PosterLine:
        """Return a player's line, which ends in the figure that the players are ranked by."""
        [proved_sum] = proved_sums(self._report, [record])
        total = self._figure(proved_sum)
        games = f"{self._say('games')} {record.games}"
        if self._day.ranked_by == "wins":
            detail = f"{games} · {self._say('total')} {total}"
            return PosterLine(record.player, str(record.wins), detail)
        detail = f"{games} · {self._say('wins_count')} {record.wins}"
        return PosterLine(record.player, total, detail)

    def _best_at(self, venue: str, cards: list[Verdict]) -> PosterLine:
        """Return a venue's line, which is open if a doubt or a card could upset its best."""
        contest = contest_among(cards)
        leaders_games = {verdict.card.played for verdict in contest.leaders}
        is_in_doubt = not leaders_games.isdisjoint(self._games_in_doubt)
        winners = [] if contest.contenders or is_in_doubt else contest.leaders
        return self._line_of_winners(winners, venue or self._say("no_venue"))

    @cached_property
    def _games_in_doubt(self) -> set[PlayedGame]:
        return {game.played for game in self._games if game.doubt}

    def _line_of_winners(self, winners: list[Verdict], detail: str) -> PosterLine:
        """Return a line that names the winners or, given none, says that the result is open."""
        if not winners:
            return PosterLine(self._say("still_open"), detail=detail)
        if len(winners) > _MOST_NAMES_ON_A_LINE:
            names = self._count("tied_cards", len(winners))
        else:
            names = self._say.listed(verdict.player for verdict in winners)
        return PosterLine(names, self._figure_of(winners), detail)

    def _where(self, played: PlayedGame, *, with_venue: bool = True) -> str:
        """Return the game and the venue by which to find a card, such as "Game 4 · North Hall"."""
        if not self._has_several_days:
            played = played._replace(date=None)
        venue = played.venue if with_venue else None
        return " · ".join(filter(None, [title_of_game(played, self._say), venue]))

    @cached_property
    def _has_several_venues(self) -> bool:
        return len({game.played.venue for game in self._games}) > 1

    @cached_property
    def _has_several_days(self) -> bool:
        return len({game.played.date for game in self._games} - {None}) > 1

    def _count(self, phrase: str, count: int) -> str:
        return self._say(phrase, count=self._say.number(count))

    def _figure_of(self, tied_cards: list[Verdict]) -> str:
        return self._figure(proved_by_each(self._report, tied_cards))

    def _figure(self, total: ProvedTotal) -> str:
        """Write a total for a list: "10,500", or "≥ 44" for one that is uncertain."""
        return _SIGNS_BY_BOUND[total.bound] + with_minus_signs(self._say.number(total.points))

    def _in_words(self, total: ProvedTotal) -> str:
        """Write a total for a sentence: "10,500", or "at least 44" for one that is uncertain."""
        return self._with_bound(total, with_minus_signs(self._say.number(total.points)))

    def _with_bound(self, total: ProvedTotal, points: str) -> str:
        """Put "at least" or "at most" before a total's written points, if it is uncertain."""
        if not total.bound:
            return points
        phrase = "total_at_least" if total.bound == "at least" else "total_at_most"
        return self._say(phrase, points=points)
