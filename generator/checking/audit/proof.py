"""Runs the audit from end to end: decides which cards count, and finds all that is still open."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from generator.checking.audit import endings, phone_exports, whole_games
from generator.checking.audit.acceptances import Acceptances
from generator.checking.audit.added_up_players import AddedUpPlayers
from generator.checking.audit.concerns import Concern
from generator.checking.audit.days import cards_of_several_days, reopen_earlier_days
from generator.checking.audit.doubtful_cards import doubtful_cards
from generator.checking.audit.explained_figures import ExplainedFigures
from generator.checking.audit.harmless_words import HarmlessWords
from generator.checking.audit.last_turns import last_turns_apart
from generator.checking.audit.leftover_cells import leftovers_of
from generator.checking.audit.leftover_concerns import concerns_about_leftovers
from generator.checking.audit.marks import marks_on_cards
from generator.checking.audit.mentions import lone_copies_of_cards, mentions_of_cards
from generator.checking.audit.misplaced_jokers import jokers_in_notes, misplaced_jokers
from generator.checking.audit.missing_cards import missing_cards
from generator.checking.audit.repeated_cards import CountedCards, RepeatedCards, count_each_once
from generator.checking.audit.uncertain_cards import concerns_about_totals
from generator.checking.audit.weighing import doubts_from, leading_cards
from generator.checking.audit.worksheet_names import odd_worksheet_names
from generator.checking.doubt import Doubt, GivenOption
from generator.checking.event_facts import EventFacts
from generator.checking.game_facts import Venues
from generator.checking.player_records import RankBy
from generator.checking.proposal import Proposal
from generator.checking.verdicts import Verdict, judge_cards
from generator.files.grouping import grouped


class AuditOptions(NamedTuple):
    """Holds what the event and the person tell the audit."""

    event: EventFacts | None
    venues: Venues
    accepts: Sequence[GivenOption]
    rising_rounds: endings.RoundsMeaning | None
    """This is what --map says that rounds which keep rising hold."""
    rank_by: RankBy


class AuditOutcome(NamedTuple):
    """Holds the cards that count, and the doubts that stop the proof."""

    verdicts: list[Verdict]
    doubts: list[Doubt]
    copies: list[RepeatedCards]
    accepted: list[str]
    """This gives the source and place of each doubt that --accept has answered."""
    unused_accepts: list[GivenOption]
    notes: list[str]


def audit(proposal: Proposal, options: AuditOptions) -> AuditOutcome:
    """Judge the proposed cards, and check them against everything else in their files."""
    plan = proposal.plan
    adds_up_players = options.rank_by != "best"
    latest = phone_exports.latest_cards(proposal)
    rounds = endings.with_running_totals_read(latest.cards, plan, options.rising_rounds)
    judged = judge_cards(plan, rounds.cards)
    judged = phone_exports.as_on_a_phone(judged, plan, adds_up_players)
    event_date = options.event.date if options.event else None
    reopen_earlier_days(judged, event_date)
    counted = count_each_once(judged, plan, adds_up_players)

    # Accepting one of these two kinds changes a card's verdict, so they come before the rest.
    acceptances = Acceptances(options.accepts)
    concerns = endings.concerns_about_endings(
        counted.games, plan, options.rising_rounds, acceptances
    )
    unfinished_games = {played for concern in concerns for played in concern.games}
    # Adding a last turn to its card may settle the other questions about it, so it is asked first.
    concerns = [*last_turns_apart(counted.games, proposal), *concerns]
    concerns += concerns_about_totals(counted.games, unfinished_games, plan, acceptances)

    concerns += misplaced_jokers(counted.verdicts, plan)
    concerns += counted.concerns
    concerns += phone_exports.deleted_and_changed(counted.games, latest.contested_ids)
    concerns += _concerns_about_files(proposal, counted, options)
    if not adds_up_players:
        concerns += cards_of_several_days(counted.verdicts, proposal.cards, event_date)
    concerns += whole_games.strange_venues(counted.games, options.venues)
    concerns += whole_games.merged_games(counted.games, counted.verdicts, plan)
    games_in_doubt = {played for concern in concerns for played in concern.games}
    concerns += whole_games.short_games(counted.games, games_in_doubt, plan)

    unanswered = [concern for concern in concerns if not acceptances.covers(concern)]
    names_files = len(proposal.grids) > 1
    doubts = doubts_from(unanswered, counted.verdicts, options.rank_by, names_files)
    return AuditOutcome(
        verdicts=counted.verdicts,
        doubts=doubts,
        copies=counted.copies,
        accepted=acceptances.answered,
        unused_accepts=acceptances.unused,
        notes=rounds.notes,
    )


def _concerns_about_files(
    proposal: Proposal, counted: CountedCards, options: AuditOptions
) -> Iterator[Concern]:
    """Yield the concerns about cards that may be missing, and about the best cards' standing."""
    plan = proposal.plan
    verdicts = counted.verdicts
    games = counted.games
    by_layout = grouped(verdicts, attrgetter("card.layout"))
    leftovers = leftovers_of(proposal, by_layout)
    explained = ExplainedFigures(verdicts, plan)
    harmless = HarmlessWords(verdicts, plan, explained)
    adds_up_players = options.rank_by != "best"
    yield from missing_cards(proposal, verdicts, leftovers, harmless, options.event, options.venues)
    yield from concerns_about_leftovers(leftovers, explained, adds_up_players)
    yield from jokers_in_notes(verdicts, leftovers, plan)

    if adds_up_players:
        players = AddedUpPlayers(verdicts, games, options.rank_by)
        leaders = players.leaders_cards
        yield from players.misspelled_names(proposal.grids)
        if plan.rules.lowest_wins and options.rank_by == "total":
            yield from players.leaders_by_absence()
    else:
        leaders = leading_cards([verdict for verdict in verdicts if not verdict.apart])
    yield from doubtful_cards(by_layout, games, leaders, plan)
    yield from marks_on_cards(leaders, by_layout, games, leftovers, harmless)
    yield from mentions_of_cards(leaders, verdicts, leftovers, harmless)
    yield from odd_worksheet_names(leaders, verdicts, harmless)
    yield from lone_copies_of_cards(leaders, counted.copies, harmless)
