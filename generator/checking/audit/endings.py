"""Checks how each game with a target ended, which also tells running totals from points.

Someone must have reached the target. Those who reached it first have no later round, and nobody
has more than one. web/shared/endings.js and web/check/misplaced-totals.js repeat it for the page.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import accumulate, pairwise
from math import inf
from typing import NamedTuple

from generator.checking.audit.acceptances import Acceptances
from generator.checking.audit.answers import (
    asking_for_boxes,
    leave_out_cards,
    setting,
    skipping_cells,
)
from generator.checking.audit.concerns import (
    CardsByGame,
    Concern,
    Option,
    Rival,
    cards_of,
    game_label,
    grid_of,
    label,
    spots_of,
)
from generator.checking.audit.phone_exports import is_ending_accepted
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_names import CellPosition, cell_name
from generator.checking.doubt import VALUE_TO_COME, Flag, GivenOption
from generator.checking.refusal_errors import UnusableOptionError
from generator.checking.running_totals import RunningTotals
from generator.checking.verdicts import Verdict, judge_card, names_of
from generator.files.grouping import grouped
from generator.files.message_words import quoted
from generator.game.name_matching import name_key
from generator.wording.numbers_and_lists import listed

RISING_ROUNDS = "Rising rounds"
"""This is no heading, but what --map calls rounds that may hold running totals."""

_FEWEST_TELLING_RISES = 8
"""Points rise this many times and never fall in fewer than one game in ten thousand."""
_MOST_FALLS = 0.25
"""Running totals fall only by a slip, so in no more than this share of their rounds."""


class RoundsMeaning(Enum):
    """Says what the figures in the rounds' own boxes are."""

    POINTS = auto()
    RUNNING_TOTALS = auto()


class RoundsRead(NamedTuple):
    cards: Sequence[Card]
    notes: list[str]


class _Ending(NamedTuple):
    """Says when a game's target was reached, and who played on after the game was over."""

    round_index: int
    first_there: list[Card]
    played_on: list[Card]


def rounds_meaning(typed: str, plan: CardPlan) -> RoundsMeaning:
    """Return what --map says that rising rounds are, in any of the game's languages."""
    for game in plan.translations:
        so_far_words = [game.say("so_far"), *game.say.language.headings["so_far"]]
        if name_key(typed) in map(name_key, so_far_words):
            return RoundsMeaning.RUNNING_TOTALS
        points_words = [category.name for category in game.translated_ruleset.categories]
        if name_key(typed) in map(name_key, [*points_words, *game.say.language.headings["score"]]):
            return RoundsMeaning.POINTS
    raise UnusableOptionError(
        f'--map: {RISING_ROUNDS} are "So far" or "Points", not {quoted(typed)}.',
        GivenOption("--map", RISING_ROUNDS),
    )


def with_running_totals_read(
    cards: Sequence[Card], plan: CardPlan, told: RoundsMeaning | None
) -> RoundsRead:
    """Move running totals to the So far boxes, where --map or the game's ending says they are."""
    if not plan.rules.target or told is RoundsMeaning.POINTS:
        return RoundsRead(cards, [])
    running_games = set()
    notes = []
    for played, game in grouped(cards, lambda card: card.played).items():
        if told and _may_be_running_totals(game, plan):
            running_games.add(played)
        elif _are_plainly_running_totals(game, plan):
            running_games.add(played)
            notes.append(
                f"{played.source.name}: The rounds of {game_label(played)} were read as running "
                "totals. They never fall, and as points the game could not have been played."
            )
    moved = [_moved_to_so_far(c, plan) if c.played in running_games else c for c in cards]
    return RoundsRead(moved, notes)


def has_rising_rounds(cards: Sequence[Card], plan: CardPlan) -> bool:
    """Tell whether any game has rounds of which --map can say what they hold."""
    games = grouped(cards, lambda card: card.played).values()
    return bool(plan.rules.target) and any(_may_be_running_totals(game, plan) for game in games)


def concerns_about_endings(
    games: CardsByGame, plan: CardPlan, told: RoundsMeaning | None, acceptances: Acceptances
) -> list[Concern]:
    """Return a concern for each game that did not end properly, or may hold running totals.

    A game that nobody finished is ranked as it stands once its concern is accepted.
    """
    if not plan.rules.target:
        return []
    concerns = []
    for verdicts in games.values():
        cards = cards_of(verdicts)
        if is_ending_accepted(cards[0]):
            _judge_as_ended(verdicts, plan)
            continue
        ending = _ending_of(cards, plan)
        may_be_running = _may_be_running_totals(cards, plan)
        if may_be_running and told:
            continue
        if may_be_running:
            concerns.append(_about_rising_rounds(verdicts, ending, plan))
        elif ending and ending.played_on:
            concerns.append(_about_playing_on(verdicts, ending, plan))
        elif ending is None:
            concern = _about_unfinished_game(verdicts, plan)
            if acceptances.covers(concern):
                _judge_as_ended(verdicts, plan)
            else:
                concerns.append(concern)
    return concerns


def owed_a_turn_past_the_pad(game: list[Verdict], plan: CardPlan) -> list[Verdict]:
    """Return the cards that may lack a last turn, since the game ended in a pad's last row."""
    ending = _ending_of(cards_of(game), plan)
    if ending is None or (ending.round_index + 1) % plan.rounds_on_pad:
        return []
    return [
        verdict
        for verdict in game
        if verdict.card not in ending.first_there
        and plan.rounds_written(verdict.card.columns[0].cells) <= ending.round_index + 1
        and not verdict.card.played.export
    ]


def _ending_of(cards: Sequence[Card], plan: CardPlan) -> _Ending | None:
    """Return how a game ended, or None if nobody reached the target.

    The players stopped at what the paper said, so a proper ending on paper is enough.
    """
    rounds = {card: _rounds_of(card, plan) for card in cards}
    in_truth = {card: list(accumulate(rounds[card])) for card in cards}
    on_paper = {card: _totals_on_paper(card, rounds[card], plan) for card in cards}
    endings = [_ending_by(totals, rounds, plan) for totals in (in_truth, on_paper)]
    reached = [ending for ending in endings if ending]
    return min(reached, key=lambda ending: len(ending.played_on), default=None)


def _ending_by(
    totals: dict[Card, list[int]], rounds: dict[Card, list[int]], plan: CardPlan
) -> _Ending | None:
    """Return how a game ended if each card had these totals after each round."""
    target = plan.rules.target or 0
    for index in range(len(plan.category_slots)):
        first_there = [card for card in totals if totals[card][index] >= target]
        if first_there:
            # A 0 or a dash after the end only fills a box, and changes nothing.
            played_on = [
                card
                for card in totals
                if any(rounds[card][_rounds_allowed(card, index, first_there) :])
            ]
            return _Ending(index, first_there, played_on)
    return None


def _rounds_allowed(card: Card, round_index: int, first_there: Sequence[Card]) -> int:
    """Return how many rounds a card may have, if the target was reached in this round."""
    return round_index + 1 if card in first_there else round_index + 2


def _rounds_of(card: Card, plan: CardPlan) -> list[int]:
    """Return each round's points, with 0 for one that is blank or unreadable."""
    cells = card.columns[0].cells
    points = [cells[slot] for slot in plan.category_slots]
    so_far_boxes = [cells[slot] for slot in plan.so_far_slots]
    scores = RunningTotals(points, so_far_boxes, plan.legal_scores[0]).scores
    return [score if isinstance(score, int) else 0 for score in scores]


def _totals_on_paper(card: Card, rounds: list[int], plan: CardPlan) -> list[int]:
    """Return what the player took their total to be after each round."""
    cells = card.columns[0].cells
    so_far_boxes = [cells[slot] for slot in plan.so_far_slots]
    written_total = cells[plan.total_slot]
    total = 0
    if isinstance(written_total, int) and written_total and not any(so_far_boxes):
        # They added up in their head, and the total shows by how much they were off.
        total = written_total - sum(rounds)
    totals = []
    for points, so_far in zip(rounds, so_far_boxes, strict=True):
        total = so_far if isinstance(so_far, int) and so_far else total + points
        totals.append(total)
    if isinstance(written_total, int):
        last_scored = max((index for index, points in enumerate(rounds) if points), default=0)
        totals[last_scored] = max(totals[last_scored], written_total)
    return totals


def _figures_of(card: Card, plan: CardPlan) -> list[int]:
    """Return the figures in a card's rounds, without the zeroes that may mean "no change"."""
    cells = [card.columns[0].cells[slot] for slot in plan.category_slots]
    return [cell for cell in cells if isinstance(cell, int) and cell]


def _changes_in(game: Sequence[Card], plan: CardPlan) -> list[int]:
    """Return by how much each figure in a game's rounds differs from the one before it."""
    pairs = (pair for card in game for pair in pairwise(_figures_of(card, plan)))
    return [later - earlier for earlier, later in pairs]


def _may_be_running_totals(game: Sequence[Card], plan: CardPlan) -> bool:
    """Tell whether a game's rounds keep rising, and its ending fits that or does not fit points."""
    if game[0].played.export:  # The phone has asked already.
        return False
    if any(card.columns[0].cells[slot] is not None for card in game for slot in plan.so_far_slots):
        return False
    changes = _changes_in(game, plan)
    falls = sum(1 for change in changes if change < 0)
    if not any(change > 0 for change in changes) or falls > len(changes) * _MOST_FALLS:
        return False
    if any(_ends_at_target_or_total(card, plan) for card in game):
        return True
    ending = _ending_of(game, plan)
    return not falls and ending is not None and bool(ending.played_on)


def _ends_at_target_or_total(card: Card, plan: CardPlan) -> bool:
    """Tell whether the last of a card's several figures reaches the target, or is its total."""
    figures = _figures_of(card, plan)
    if len(figures) <= 1:
        return False
    written_total = card.columns[0].cells[plan.total_slot]
    return figures[-1] >= (plan.rules.target or 0) or figures[-1] == written_total


def _are_plainly_running_totals(game: Sequence[Card], plan: CardPlan) -> bool:
    """Tell whether a long game never falls, and ends properly only as running totals."""
    if not _may_be_running_totals(game, plan):
        return False
    changes = _changes_in(game, plan)
    if min(changes) < 0 or sum(1 for change in changes if change) < _FEWEST_TELLING_RISES:
        return False
    as_points = _ending_of(game, plan)
    as_running = _ending_of([_moved_to_so_far(card, plan) for card in game], plan)
    return bool(as_points and as_points.played_on and as_running and not as_running.played_on)


def _moved_to_so_far(card: Card, plan: CardPlan) -> Card:
    """Return a copy of a card in which each round's figure stands in its So far box."""
    column = card.columns[0].copy()
    for points_slot, so_far_slot in zip(plan.category_slots, plan.so_far_slots, strict=True):
        column.cells[so_far_slot] = column.cells[points_slot]
        column.cells[points_slot] = None
    return replace(card, columns=[column])


def _about_rising_rounds(
    verdicts: list[Verdict], ending: _Ending | None, plan: CardPlan
) -> Concern:
    cards = cards_of(verdicts)
    players = names_of(verdicts)
    question = f"The rounds of {players} keep rising."
    options = [
        Option("Read rising rounds as running totals", [Flag("--map", f"{RISING_ROUNDS}=So far")]),
        Option("Add rising rounds up as points", [Flag("--map", f"{RISING_ROUNDS}=Points")]),
    ]
    if ending and ending.played_on:
        question += " If they are points, play went on after the game was won."
        options += _ways_to_end(cards, ending, plan)
    return Concern(
        topic="rising",
        grid=grid_of(cards[0]),
        place=cards[0].place,
        question=f"{question} Are they running totals?",
        options=[*options, leave_out_cards(cards)],
        spots=spots_of(cards),
        unsure=verdicts,
        games=[cards[0].played],
    )


def _about_playing_on(verdicts: list[Verdict], ending: _Ending, plan: CardPlan) -> Concern:
    cards = cards_of(verdicts)
    grid = grid_of(ending.played_on[0])
    late_spots = _spots_after_end(ending.played_on[:1], ending, ending.first_there, plan)
    first_there = listed(label(card.player) for card in ending.first_there)
    return Concern(
        topic="played on",
        grid=grid,
        place=cell_name(late_spots[0]) if late_spots else ending.played_on[0].place,
        question=(
            f"{first_there} reached {plan.rules.target:,} in round {ending.round_index + 1}, and "
            "play went on after the others' last turn. Do those rounds count?"
        ),
        accepting=f"Count every round of {names_of(verdicts)}",
        options=[*_ways_to_end(cards, ending, plan), leave_out_cards(cards)],
        spots=[(grid, spot) for spot in late_spots],
        unsure=verdicts,
        games=[cards[0].played],
    )


def _ways_to_end(cards: list[Card], ending: _Ending, plan: CardPlan) -> list[Option]:
    """Return answers that leave out the late rounds, with or without one more turn for the rest.

    Those who sit after the first to reach the target have their last turn in the same round.
    """
    last_round = ending.round_index + 1
    first_name = label(ending.first_there[0].player)
    first_seat = cards.index(ending.first_there[0])
    ending_there = f"End the game at round {last_round}"
    seated_later = cards[first_seat:]
    endings = {
        f"{ending_there}, and give everyone else one last turn": ending.first_there,
        f"{ending_there}, and give a last turn to those listed before {first_name}": seated_later,
        f"{ending_there} for everyone": cards,
    }
    options: dict[tuple[Flag, ...], Option] = {}
    for text, stopping_at_once in endings.items():
        flags: list[Flag] = []
        for grid, in_grid in grouped(cards, grid_of).items():
            flags += skipping_cells(grid, _spots_after_end(in_grid, ending, stopping_at_once, plan))
        options.setdefault(tuple(flags), Option(text, flags))
    return list(options.values())


def _spots_after_end(
    cards: list[Card], ending: _Ending, stopping_at_once: Sequence[Card], plan: CardPlan
) -> list[CellPosition]:
    """Return the filled cells of the rounds that came too late, and of the totals that add them."""
    spots = []
    for card in cards:
        allowed = _rounds_allowed(card, ending.round_index, stopping_at_once)
        slots = [*plan.category_slots[allowed:], *plan.so_far_slots[allowed:]]
        if any(_rounds_of(card, plan)[allowed:]):
            slots.append(plan.total_slot)
        spots += [spot for spot in map(card.columns[0].spot, slots) if spot]
    return [spot for spot in spots if grid_of(cards[0]).text(*spot)]


def _about_unfinished_game(verdicts: list[Verdict], plan: CardPlan) -> Concern:
    cards = cards_of(verdicts)
    played = cards[0].played
    more_points = [flag for card in cards for flag in _asking_for_more_points(card, plan)]
    return Concern(
        topic="unfinished",
        grid=grid_of(cards[0]),
        place=cards[0].place,
        question=(
            f"Nobody reached {plan.rules.target:,} in the game of {names_of(verdicts)}. "
            "Did it stop there, or are rounds missing? "
            "A second pad belongs under the first, on the same worksheet."
        ),
        accepting=f"Rank the cards of {names_of(verdicts)} as they stand",
        options=[
            Option("Give each player's sum for the missing rounds", more_points),
            leave_out_cards(cards),
        ],
        spots=spots_of(cards),
        rivals=[Rival(inf, played)],
        games=[played],
    )


def _asking_for_more_points(card: Card, plan: CardPlan) -> list[Flag]:
    """Return the flag that fills a card's next round or, if the file has none, sets its last."""
    column = card.columns[0]
    filled = [n for n, slot in enumerate(plan.category_slots) if column.cells[slot] is not None]
    next_round = filled[-1] + 1 if filled else 0
    for slot in plan.category_slots[next_round : next_round + 1]:
        if spot := column.spot(slot):
            return [setting(grid_of(card), spot, VALUE_TO_COME, f"{card.player}, missing rounds")]
    if not filled:
        return []
    flags = asking_for_boxes(card, [(0, plan.category_slots[filled[-1]])], plan)
    return [flag._replace(prompt=f"{card.player}, {flag.prompt} and all later") for flag in flags]


def _judge_as_ended(verdicts: list[Verdict], plan: CardPlan) -> None:
    """Judge some cards again, this time without counting the rounds after their last as missing."""
    for verdict in verdicts:
        ended = judge_card(plan, verdict.card, is_over=True)
        verdict.findings = ended.findings
        verdict.rankable = ended.rankable
        verdict.merits = ended.merits
