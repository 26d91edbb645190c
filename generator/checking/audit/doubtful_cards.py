"""Asks about cards that may not be real: hidden, struck out, nameless, or shaped like a summary."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.checking.audit.answers import (
    asking_for_player,
    describe_cards,
    leave_out_cards,
)
from generator.checking.audit.concerns import (
    CardsByGame,
    Concern,
    Option,
    cards_of,
    grid_of,
    label,
    spots_of,
)
from generator.checking.audit.trial_names import is_trial_name
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.layout import TableLayout
from generator.checking.summary_lines import STATISTICS, SUMMARY_LABEL, SUMMARY_WORD, sums_up
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.wording.numbers_and_lists import counted

CardsByTable = Mapping[TableLayout | None, list[Verdict]]


class _Sign(NamedTuple):
    """Describes one sign that a card may not be real."""

    topic: str
    applies_to: Callable[[Card], bool]
    words: str
    """These follow the words 'The card of "Ana"'."""


def doubtful_cards(
    tables: CardsByTable, games: CardsByGame, leaders: Sequence[Verdict], plan: CardPlan
) -> Iterator[Concern]:
    """Yield a concern for each sign in each file or worksheet, about the best card that has it."""
    card_count = sum(map(len, tables.values()))
    for grid, in_grid in grouped(tables.values(), lambda cards: grid_of(cards[0].card)).items():
        signs = [
            _Sign(
                "perfect",
                lambda card: _has_only_maxima(card, plan),
                "has the best possible score in every filled box, so it may only list those.",
            ),
            _Sign("label", _has_label_for_a_name, "is labeled like a summary or an example."),
            _Sign("trial", _has_trial_name, "is named like a test, and not like a player."),
        ]
        if card_count > 1:  # A card that stands alone needs no name to tell it from others.
            signs.append(_Sign("nameless", lambda card: card.is_nameless, "has no name."))
        if grid.is_hidden or grid.hidden_rows or grid.hidden_columns:
            hidden = "is hidden, perhaps only by a filter."
            signs.append(_Sign("hidden", lambda card: card.is_hidden, hidden))
        if grid.struck_cells:
            signs.append(_Sign("struck", lambda card: card.is_struck, "is struck out."))
        for sign in signs:
            found = [each for cards in in_grid for each in cards if sign.applies_to(each.card)]
            if found:
                yield _concern_about(found, sign.topic, sign.words)

    could_be_champion = set(leaders)
    summaries: list[Verdict] = []
    for cards in [*games.values(), *tables.values()]:
        summaries += _summaries_of_the_others(cards, could_be_champion, plan)
    for verdict in dict.fromkeys(summaries):
        words = "may only sum up the others, since each box has their sum, best or average."
        yield _concern_about([verdict], "summary", words)


def _has_only_maxima(card: Card, plan: CardPlan) -> bool:
    if card.played.export:  # The phone has asked already.
        return False
    first_slot, first_maxima = plan.maxima[0]
    # Nearly every card fails at its first box, which saves looking at the rest.
    if card.columns[0].cells[first_slot] not in (None, *first_maxima):
        return False
    return all(plan.has_maxima(column.cells) for column in card.columns)


def _has_label_for_a_name(card: Card) -> bool:
    """Tell whether a card is called "Best" or the like, and has no game number of its own."""
    if not SUMMARY_LABEL.fullmatch(card.player) or card.played.export or card.layout is None:
        return False
    number = card.records[0].text(card.layout.field_by_role.get("number"))
    return not number or bool(SUMMARY_LABEL.fullmatch(number))


def _has_trial_name(card: Card) -> bool:
    return is_trial_name(card.player) and not _has_label_for_a_name(card)


def _summaries_of_the_others(
    cards: list[Verdict], leaders: set[Verdict], plan: CardPlan
) -> Iterator[Verdict]:
    """Yield the first and the last of some cards, if it matters and the others add up to it."""
    if len(cards) <= 2 or cards[0].card.played.export:
        return
    for verdict in (cards[0], cards[-1]):
        has_label = SUMMARY_WORD.search(verdict.player)
        if verdict in leaders or has_label:
            # A real card is often the median of a few others, by chance.
            statistics = STATISTICS if has_label else (sum, max, min)
            others = [other.card for other in cards if other is not verdict]
            is_a_tie = plan.scores_of(verdict.card) in map(plan.scores_of, others)
            if not is_a_tie and sums_up(verdict.card, others, plan, statistics):
                yield verdict


def _concern_about(verdicts: list[Verdict], topic: str, words: str) -> Concern:
    """Ask about the best of some cards. If that one is real, the rest cannot take the title."""
    best = max(verdicts, key=lambda verdict: verdict.best_merit).card
    cards = cards_of(verdicts)
    subject = "This card" if best.is_nameless else f"The card of {label(best.player)}"
    others = f" The same goes for {counted(len(cards) - 1, 'more card')}." if len(cards) > 1 else ""
    naming = asking_for_player(best) if best.is_nameless else []
    options = [Option("Count the card, under its player's name", naming), leave_out_cards([best])]
    if len(cards) > 1:
        options.append(leave_out_cards(cards))
    return Concern(
        topic=topic,
        grid=grid_of(best),
        place=best.place,
        question=f"{subject} {words}{others} Does it count?",
        accepting=f"Count {describe_cards(cards)}",
        options=options,
        spots=spots_of(cards),
        unsure=verdicts,
    )
