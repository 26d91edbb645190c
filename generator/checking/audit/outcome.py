"""The audit from end to end: the cards that count, and all that is still open."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from generator.checking.audit import cards, copies, exports, games, rising
from generator.checking.audit.concerns import Cause, Concern, Games
from generator.checking.audit.harmless import Harmless
from generator.checking.audit.strays import left_over
from generator.checking.card_plan import CardPlan
from generator.checking.game_facts import Venues
from generator.checking.layout import FieldMeaning
from generator.checking.proposal import Proposal
from generator.checking.verdicts import Verdict, judge_cards
from generator.files.grouping import grouped

_GAME, _LAYOUT = attrgetter("card.played"), attrgetter("card.layout")


class Outcome(NamedTuple):
    verdicts: list[Verdict]
    concerns: list[Concern]
    copies: list[copies.Copy]
    sums: list[Verdict]
    """Lines that were read as cards, and only add up the others."""


def audit(
    proposal: Proposal,
    plan: CardPlan,
    venues: Venues,
    event_date: str | None,
    rising_rounds: FieldMeaning | None,
) -> Outcome:
    """`event_date` is None where there is no event, and a log of many days is ordinary.

    `rising_rounds` is what --map says that rounds which never fall are.
    """
    latest, contested = exports.latest_cards(proposal)
    latest = rising.as_running_totals(latest, plan) if rising_rounds == "sofar" else latest
    ticked = [cards.with_ticks_read(card, plan) for card in latest if plan.joker_slot]
    concerns = [concern for _, concern in ticked if concern]
    verdicts = judge_cards(plan, [card for card, _ in ticked] or latest)
    verdicts = exports.as_a_phone_has_them(verdicts, plan)
    by_game: Games = grouped(verdicts, _GAME)
    by_layout = grouped(verdicts, _LAYOUT)
    sums, picks = cards.summaries([*by_game.values(), *by_layout.values()], plan)
    twins = [*copies.copies_within(by_game, plan), *copies.lists_of_others(by_game, plan)]
    verdicts, by_game = _without([sums, *(copy.dropped for copy in twins)], verdicts, by_game)
    others, versions = copies.compare_sources(by_game, plan)
    verdicts, by_game = _without((copy.dropped for copy in others), verdicts, by_game)

    by_layout = grouped(verdicts, _LAYOUT) if sums or twins or others else by_layout
    for grid, layouts in grouped(by_layout, attrgetter("table.grid")).items():
        some = [verdict for layout in layouts for verdict in by_layout[layout]]
        concerns += cards.unsure_cards(grid, some, plan, alone=len(verdicts) == 1)
        concerns += cards.thousands(grid, some, plan)
    concerns += (cards.unsure(Cause.PICKS, [verdict]) for verdict in picks)
    concerns += rising.rising_games(by_game, plan) if rising_rounds is None else ()
    concerns += cards.other_days(verdicts, event_date) if event_date is not None else ()
    for played in (played for played in by_game if contested and played.export in contested):
        concerns.append(cards.unsure(Cause.DELETED, by_game[played], game=played))
    concerns += left_over(proposal, by_layout, Harmless(verdicts, plan))
    concerns += [*versions, *games.strange_venues(by_game, venues)]
    concerns += games.broken_games(by_game, verdicts, plan)
    in_doubt = {played for concern in concerns for played in concern.games}
    concerns += games.short_games(by_game, in_doubt, plan)
    return Outcome(verdicts, concerns, twins + others, sums)


def _without(
    dropped: Iterable[Iterable[Verdict]], verdicts: list[Verdict], by_game: Games
) -> tuple[list[Verdict], Games]:
    if gone := {verdict for some in dropped for verdict in some}:
        verdicts = [verdict for verdict in verdicts if verdict not in gone]
        by_game = grouped(verdicts, _GAME)
    return verdicts, by_game
