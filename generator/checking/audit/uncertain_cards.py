"""Asks about each card whose total is not known, because a box is faulty or has two meanings."""

from collections.abc import Collection, Sequence
from math import inf

from generator.checking.audit.acceptances import Acceptances
from generator.checking.audit.answers import (
    asking_for_boxes,
    asking_for_player,
    asking_for_scores,
    leave_out_cards,
    setting,
)
from generator.checking.audit.concerns import (
    CardsByGame,
    Concern,
    Option,
    Rival,
    grid_of,
    label,
    spots_of,
)
from generator.checking.audit.weighing import leading_cards
from generator.checking.card_plan import CardPlan
from generator.checking.cards import PlayedGame
from generator.checking.cell_names import cell_name
from generator.checking.cell_text import is_figure
from generator.checking.open_results import contest_among
from generator.checking.total_ranges import UncertainBox, uncertain_boxes
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.wording.numbers_and_lists import counted, listed

_MOST_ASKED_ALONE = 10
"""Past the best of the uncertain cards, the rest of a file's are asked as one doubt."""
_MOST_VALUES_OFFERED = 6
"""A box that allows more values than this has one answer, in which the person gives the value."""
_MOST_BOXES_NAMED = 4
_MOST_SLIPS = 2
"""A player may make this many slips, or slips in a quarter of the boxes, but no more."""


def concerns_about_totals(
    games: CardsByGame,
    unfinished_games: Collection[PlayedGame],
    plan: CardPlan,
    acceptances: Acceptances,
) -> list[Concern]:
    """Return a concern for each uncertain card. One that was accepted counts as it was read.

    The cards of `unfinished_games` are passed over, since those have been asked about as a whole.
    """
    uncertain = []
    for played, game in games.items():
        if played not in unfinished_games:
            uncertain += _worth_asking(game)
    uncertain.sort(key=lambda verdict: verdict.best_merit, reverse=True)
    concerns: list[Concern] = []
    for verdict in uncertain:
        concern = _concern_about(verdict, plan)
        if acceptances.covers(concern):
            verdict.rankable = True
            verdict.merits = None
            continue
        if len(concerns) < _MOST_ASKED_ALONE:
            concern.topic = (concern.topic, verdict)
        concerns.append(concern)
    _offer_to_leave_out_all_faulty(concerns, plan)
    return concerns


def _offer_to_leave_out_all_faulty(concerns: list[Concern], plan: CardPlan) -> None:
    """Add one answer for all of a grid's mostly faulty cards, which may be another table."""
    faulty = [
        each for each in concerns if each.uncertain and _is_mostly_faulty(each.uncertain, plan)
    ]
    for in_grid in grouped(faulty, lambda concern: concern.grid).values():
        if len(in_grid) > 1:
            option = leave_out_cards([each.uncertain.card for each in in_grid if each.uncertain])
            for concern in in_grid:
                concern.options = [*concern.options, option]


def _is_mostly_faulty(verdict: Verdict, plan: CardPlan) -> bool:
    """Tell whether most of a card's boxes are blank, unreadable or impossible."""
    faulty_count = sum(1 for finding in verdict.findings if finding.slot in plan.category_slots)
    return faulty_count * 2 > len(plan.category_slots) * len(verdict.card.columns)


def _worth_asking(game: list[Verdict]) -> list[Verdict]:
    """Return a game's uncertain cards that cannot be ranked, or that could be its best.

    Many players strike a box out with an x, which is not worth a question on a losing card.
    """
    uncertain = [verdict for verdict in game if verdict.merits]
    if not uncertain:
        return []
    could_be_best = {*leading_cards(game), *contest_among(game).contenders}
    return [verdict for verdict in uncertain if not verdict.rankable or verdict in could_be_best]


def _concern_about(verdict: Verdict, plan: CardPlan) -> Concern:
    card = verdict.card
    grid = grid_of(card)
    boxes = uncertain_boxes(plan, card, verdict.findings, verdict.rankable)
    spots = [card.columns[box.column_index].spot(box.slot) for box in boxes]
    known_spots = [spot for spot in spots if spot]
    concern = Concern(
        topic="uncertain",
        grid=grid,
        place=cell_name(known_spots[0]) if known_spots else card.place,
        question=_question_about(verdict, boxes, plan),
        options=[*_ways_to_fill(verdict, boxes, plan), leave_out_cards([card])],
        spots=[(grid, spot) for spot in known_spots],
        uncertain=verdict,
    )
    if all(_may_be_zero(box) for box in boxes):
        outcome = f"which gives {label(card.player)} {verdict.total}"
        concern.accepting = f"Count {_name_boxes(boxes, plan)} as 0, {outcome}"
    elif not any(box.finding for box in boxes):
        concern.accepting = f"Count the card of {label(card.player)} as {verdict.total}"
    if _is_garbled(boxes, verdict, plan):
        # Even the scores that are legal may stand in the wrong boxes.
        concern.rivals = [Rival(inf, card.played)]
        concern.spots = spots_of([card])
        give_all = Option(
            f"Give all the scores of {label(card.player)}", asking_for_scores(card, plan)
        )
        concern.options = [give_all, leave_out_cards([card])]
    if _is_mostly_faulty(verdict, plan) or is_figure(card.player) or concern.rivals:
        # The line may have slipped sideways, or be something else, such as a note of a total.
        whole_card = [*asking_for_player(card), *asking_for_scores(card, plan)]
        adding = Option("Add the card anew, with its player and scores", whole_card)
        concern.options = [*concern.options[:-1], adding, concern.options[-1]]
    return concern


def _question_about(verdict: Verdict, boxes: list[UncertainBox], plan: CardPlan) -> str:
    player = label(verdict.player)
    names = _name_boxes(boxes, plan)
    totals = sorted(plan.rules.merit(merit) for merit in (verdict.worst_merit, verdict.best_merit))
    possible_totals = f"so its total may be from {totals[0]} to {totals[1]}"
    them = "they" if len(boxes) > 1 else "it"
    if any(box.finding for box in boxes):
        return (
            f"The card of {player} has no legal score in {names}, {possible_totals}. "
            f"What should {them} hold?"
        )
    return (
        f"The card of {player} can be read in two ways in {names}, {possible_totals}. "
        "No total that was added by hand says which. Which is meant?"
    )


def _ways_to_fill(verdict: Verdict, boxes: list[UncertainBox], plan: CardPlan) -> list[Option]:
    """Return an answer for each value of a lone box that has few, or one that asks for values."""
    card = verdict.card
    player = label(card.player)
    names = _name_boxes(boxes, plan)
    first = boxes[0]
    spot = card.columns[first.column_index].spot(first.slot)
    if len(boxes) == 1 and spot and len(first.values) <= _MOST_VALUES_OFFERED:
        # Accepting the card is the answer that it holds 0.
        values = [value for value in first.values if value or not _may_be_zero(first)]
        return [
            Option(f"Give {player} {value} in {names}", [setting(grid_of(card), spot, value)])
            for value in values
        ]
    flags = asking_for_boxes(card, [(box.column_index, box.slot) for box in boxes], plan)
    scores = "scores" if len(boxes) > 1 else "score"
    return [Option(f"Give the right {scores} of {player} in {names}", flags)]


def _name_boxes(boxes: Sequence[UncertainBox], plan: CardPlan) -> str:
    if len(boxes) > _MOST_BOXES_NAMED:
        return counted(len(boxes), "box", "boxes")
    return listed(plan.game.box_name(plan.rows[box.slot].label, box.column_index) for box in boxes)


def _may_be_zero(box: UncertainBox) -> bool:
    """Tell whether a box was counted as 0 and may rightly be: it is blank, or holds a mark."""
    is_blank_or_marked = box.finding is None or box.finding.written is None
    return is_blank_or_marked and box.values[0] == 0


def _is_garbled(boxes: list[UncertainBox], verdict: Verdict, plan: CardPlan) -> bool:
    """Tell whether a card has more impossible scores than a player makes by mistake."""
    slips = sum(1 for box in boxes if box.finding and box.finding.kind == "impossible")
    box_count = len(plan.category_slots) * len(verdict.card.columns)
    return slips > max(_MOST_SLIPS, box_count / 4)
