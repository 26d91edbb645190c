"""Weighs each concern by the results that it could change, and puts the concerns as doubts."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from generator.checking.audit.concerns import Concern, Option, Rival
from generator.checking.cards import PlayedGame
from generator.checking.doubt import Doubt, Flag, answer_from
from generator.checking.player_records import RankBy
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.wording.numbers_and_lists import counted


class _Stakes(NamedTuple):
    """Says which results the answer to a concern could change."""

    champion: bool
    games: set[PlayedGame]


class _Question(NamedTuple):
    """Holds the concerns at one place. --accept answers them all, so they are asked together."""

    concerns: list[Concern]
    stakes: _Stakes


def doubts_from(
    concerns: Sequence[Concern], verdicts: Sequence[Verdict], rank_by: RankBy, names_files: bool
) -> list[Doubt]:
    """Return a doubt for each topic in each source. `names_files` puts the source in each flag."""
    if not concerns:
        return []
    scales = _Scales(verdicts, rank_by)
    by_place = grouped(concerns, lambda concern: (concern.source_name, concern.place))
    questions = [_Question(at_place, scales.weigh(at_place)) for at_place in by_place.values()]
    by_topic = grouped(questions, _source_and_topic)
    return [_doubt_of(alike, len(verdicts), names_files) for alike in by_topic.values()]


def leading_cards(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """Return the cards that are best even at their worst."""
    merit_to_reach = max((verdict.worst_merit for verdict in verdicts), default=0)
    return [verdict for verdict in verdicts if verdict.worst_merit == merit_to_reach]


class _Scales:
    """Knows who leads the day and each game, and so what a concern could upset."""

    def __init__(self, verdicts: Sequence[Verdict], rank_by: RankBy) -> None:
        self.rank_by = rank_by
        self.day_leaders = leading_cards([verdict for verdict in verdicts if not verdict.apart])
        self.games_apart = {verdict.card.played for verdict in verdicts if verdict.apart}
        by_game = grouped(verdicts, lambda verdict: verdict.card.played)
        self.game_leaders = {played: leading_cards(cards) for played, cards in by_game.items()}

    def weigh(self, concerns: list[Concern]) -> _Stakes:
        """Return the results that any of these concerns could change."""
        upsets_champion = False
        upset_games: set[PlayedGame] = set()
        for concern in concerns:
            upset_games.update(concern.games)
            for rival in _rivals_of(concern):
                upsets_champion = upsets_champion or self._could_change_title(rival)
                if rival.played is None or concern.spares_games:
                    continue
                if _could_upset(rival, self.game_leaders.get(rival.played, [])):
                    upset_games.add(rival.played)
        if self.rank_by == "wins" and upset_games - self.games_apart:
            upsets_champion = True
        return _Stakes(upsets_champion, upset_games)

    def _could_change_title(self, rival: Rival) -> bool:
        if rival.played in self.games_apart:
            return False
        # Where cards are added up, any one of them may matter.
        return self.rank_by != "best" or _could_upset(rival, self.day_leaders)


def _rivals_of(concern: Concern) -> Iterator[Rival]:
    yield from (rival for rival in concern.rivals if rival.merit > -inf)
    for verdict in concern.unsure:
        yield Rival(verdict.best_merit, verdict.card.played)


def _could_upset(rival: Rival, leaders: list[Verdict]) -> bool:
    """Tell whether a rival could change who comes first."""
    reaches_leaders = not leaders or rival.merit >= leaders[0].worst_merit
    leads_alone = len(leaders) == 1 and leaders[0].card is rival.card
    # Whoever leads alone still does with a better card, and may not with a worse one.
    return not reaches_leaders if leads_alone else reaches_leaders


def _source_and_topic(question: _Question) -> object:
    first = question.concerns[0]
    return first.source_name, first.topic


def _doubt_of(alike: list[_Question], card_count: int, names_files: bool) -> Doubt:
    """Put some questions of one topic as one doubt, which asks the one that matters most."""
    asked = max(alike, key=lambda question: question.stakes.champion)
    concerns = [concern for question in alike for concern in question.concerns]
    text = _joined([concern.question for concern in asked.concerns])
    if len(alike) > 1:
        text += f" The same goes for {counted(len(alike) - 1, 'more place')}."
    # Leaving out every card would leave nothing to check.
    options = [option for option in _options_of(asked, alike) if option.cards_left_out < card_count]
    return Doubt(
        source=asked.concerns[0].source_name,
        place=asked.concerns[0].place,
        question=text,
        answers=[answer_from(option.label, option.flags, names_files) for option in options],
        opens_champion=asked.stakes.champion,
        games={played for question in alike for played in question.stakes.games},
        spots=[spot for concern in concerns for spot in concern.spots],
        uncertain_cards=[concern.uncertain for concern in concerns if concern.uncertain],
    )


def _joined(questions: list[str]) -> str:
    """Join some questions. Of those that end in the same sentence, only the last keeps it."""
    parts = []
    for question, following in pairwise([*questions, ""]):
        statement, period, ending = question.rpartition(". ")
        is_repeated = period and following.endswith(f". {ending}")
        parts.append(f"{statement}." if is_repeated else question)
    return " ".join(parts)


def _options_of(asked: _Question, alike: list[_Question]) -> list[Option]:
    """Return the ways to answer a question: accepting it first, and then the concerns' own."""
    options = []
    accepting = [concern.accepting for concern in asked.concerns if concern.accepting]
    if accepting:
        options.append(Option(accepting[0], [_accepting(asked)]))
        if len(alike) > 1:
            every_place = [_accepting(question) for question in alike]
            places = "both places" if len(alike) == 2 else f"all {len(alike):,} places"
            options.append(Option(f"Take {places} as they were read", every_place))
    options += [option for concern in asked.concerns for option in concern.options if option.flags]
    # Two concerns at one place may offer the same answer.
    return list({tuple(option.flags): option for option in options}.values())


def _accepting(question: _Question) -> Flag:
    concern = question.concerns[0]
    kinds = tuple(dict.fromkeys(each.kind for each in question.concerns))
    return Flag("--accept", concern.place, concern.grid, topics=kinds)
