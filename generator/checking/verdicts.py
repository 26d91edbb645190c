"""Defines the verdict on one card, and gives cards their verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from operator import attrgetter

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.finding_messages import message_of
from generator.checking.findings import Finding
from generator.checking.judging import CardArithmetic
from generator.checking.total_ranges import MeritRange, merit_range
from generator.game.name_matching import name_key
from generator.wording.numbers_and_lists import listed

_MEANINGS = attrgetter("meanings")
_MOST_NAMES_LISTED = 5
"""A longer list of players is cut short, to keep its sentence readable."""


class WhyRankedApart(Enum):
    """Says why a phone's card is ranked only within its game, and not for the day."""

    EARLIER = "of an earlier day"
    ON_SCREEN = "played on screen"


@dataclass(slots=True, eq=False)
class Verdict:
    """Holds a card together with its true total, its findings and its rank in its game."""

    card: Card = field(repr=False)
    total: int
    merit: int
    """This is the total, negated where the lowest wins, so that more is always better."""
    findings: list[Finding]
    rankable: bool
    """This is true if every score on the card is known and legal."""
    name_key: str
    """This is the key that all spellings of the player's name have in common."""
    rank: int | None = None
    """This is None until the game is ranked, and stays so for a card that cannot be."""
    apart: WhyRankedApart | None = None
    merits: MeritRange | None = None
    """This is the range that the card's merit lies in, or None if its total is certain."""

    @property
    def worst_merit(self) -> int:
        return self.merits.worst if self.merits else self.merit

    @property
    def best_merit(self) -> int:
        return self.merits.best if self.merits else self.merit

    @property
    def player(self) -> str:
        return self.card.player

    @property
    def game_id(self) -> str | None:
        """Return the number of the card's game, or else that of its table."""
        return self.card.played.game_id

    @property
    def venue(self) -> str | None:
        return self.card.played.venue

    @property
    def source(self) -> str:
        """Return the name of the file, and of the worksheet if it has several."""
        layout = self.card.layout
        return layout.table.grid.name if layout else self.card.played.source.name

    @property
    def place(self) -> str:
        """Say where the card stands in its file, such as "row 5"."""
        return self.card.place

    @property
    def remarks(self) -> Sequence[str]:
        """Return the texts around the card that only a person can judge."""
        return self.card.remarks

    @property
    def ok(self) -> bool:
        """Tell whether the card has no findings."""
        return not self.findings

    @property
    def corrected(self) -> bool:
        """Tell whether a figure on the card was wrong. A wrongly named winner does not count."""
        return any(finding.kind != "winner" for finding in self.findings)


def judge_cards(plan: CardPlan, cards: Sequence[Card]) -> list[Verdict]:
    """Return a verdict for each card. Once one reaches the target, its game is over for all."""
    target = plan.rules.target
    if not target:
        return [judge_card(plan, card) for card in cards]
    finished_games = {card.played for card in cards if _highest_total(plan, card) >= target}
    return [judge_card(plan, card, is_over=card.played in finished_games) for card in cards]


def judge_card(plan: CardPlan, card: Card, is_over: bool = False) -> Verdict:
    """Return a card's verdict, with no rank yet. `is_over` says its game has reached the target."""
    arithmetic = CardArithmetic(plan, card, is_over)
    for finding in arithmetic.findings:
        finding.message = message_of(finding, arithmetic)
    total = arithmetic.total
    merit = plan.rules.merit(total)
    player_key = name_key(card.player)
    verdict = Verdict(card, total, merit, arithmetic.findings, arithmetic.rankable, player_key)
    if arithmetic.findings or any(map(_MEANINGS, card.columns)):
        verdict.merits = merit_range(arithmetic)
    return verdict


def names_of(verdicts: list[Verdict]) -> str:
    """List the cards' players in words. A long list ends in "and 12 others"."""
    names = [verdict.player for verdict in verdicts[:_MOST_NAMES_LISTED]]
    if len(verdicts) > _MOST_NAMES_LISTED:
        names.pop()
        names.append(f"{len(verdicts) - len(names):,} others")
    return listed(names)


def _highest_total(plan: CardPlan, card: Card) -> int:
    """Return the highest of a card's true total and every total or running total written on it.

    The players stopped at what the paper said, right or wrong.
    """
    cells = card.columns[0].cells
    written_sums = [cells[slot] for slot in (*plan.so_far_slots, plan.total_slot)]
    totals = [written for written in written_sums if isinstance(written, int)]
    totals.append(CardArithmetic(plan, card).total)
    return max(totals)
