"""Combines phones' exports as a phone that imported them all would. web/day/ repeats it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.checking.audit.answers import leave_out_cards
from generator.checking.audit.concerns import (
    CardsByGame,
    Concern,
    cards_of,
    game_label,
    grid_of,
    spots_of,
)
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, CardSource
from generator.checking.proposal import Proposal, TableReading
from generator.checking.verdicts import Verdict, WhyRankedApart, names_of
from generator.files.errors import ScorepadError
from generator.files.grouping import grouped

_PHONE_AND_COUNT = re.compile(r"([a-z\d]+)\.([a-z\d]{1,10})\b")
_BASE_OF_COUNTS = 36


class LatestCards(NamedTuple):
    """Holds the cards that no phone has changed or deleted since."""

    cards: Sequence[Card]
    contested_ids: set[str]
    """Each of these games was changed on one phone and deleted on another."""


class _GameVersion(NamedTuple):
    """Holds what one file says about the history of one game."""

    changes: dict[str, int]
    """Each phone that has changed the game has a count here, which only rises."""
    is_deleted: bool

    def has_seen(self, other: "_GameVersion") -> bool:
        """Tell whether this version was made with every change that the other one has."""
        return all(self.changes.get(phone, 0) >= count for phone, count in other.changes.items())


def latest_cards(proposal: Proposal) -> LatestCards:
    """Return the proposed cards, without those of games that were later changed or deleted."""
    exports = [table for table in proposal.tables if "kind" in table.layout.field_by_role]
    if not exports:
        return LatestCards(proposal.cards, set())
    versions_by_id: dict[str, list[_GameVersion]] = {}
    for table in exports:
        _require_last_line(table)
        for line in [*table.cards, *(aside.card for aside in table.asides)]:
            versions_by_id.setdefault(_text_under("export", line), []).append(_version_of(line))

    cards = []
    contested_ids = set()
    for card in proposal.cards:
        game_id = card.played.export or ""
        ours = _version_of(card)
        unseen = [other for other in versions_by_id.get(game_id, ()) if not ours.has_seen(other)]
        if game_id and any(other.has_seen(ours) for other in unseen):
            continue
        cards.append(card)
        if any(other.is_deleted for other in unseen):
            contested_ids.add(game_id)
    return LatestCards(cards, contested_ids)


def deleted_and_changed(games: CardsByGame, contested_ids: set[str]) -> Iterator[Concern]:
    """Yield a concern for each game that one phone has changed and another has deleted."""
    if not contested_ids:
        return
    for played, verdicts in games.items():
        if played.export in contested_ids:
            cards = cards_of(verdicts)
            yield Concern(
                topic="deleted",
                grid=grid_of(cards[0]),
                place=cards[0].place,
                question=(
                    f"One phone has changed {game_label(played)}, and another has deleted it. "
                    "Does it count?"
                ),
                accepting=f"Count the cards of {names_of(verdicts)}",
                options=[leave_out_cards(cards)],
                spots=spots_of(cards),
                unsure=verdicts,
            )


def as_on_a_phone(verdicts: list[Verdict], plan: CardPlan, adds_up_players: bool) -> list[Verdict]:
    """Keep each phone's players its own, and only the latest day's paper cards in the running.

    Where players' cards are added up, a name is one person everywhere, and every day counts.
    """
    exported = [verdict for verdict in verdicts if verdict.card.played.export]
    if not exported:
        return verdicts
    on_paper = {verdict for verdict in verdicts if _text_under("kind", verdict.card) != "screen"}
    eligible = on_paper or set(verdicts)
    dates = [_text_under("date", verdict.card) for verdict in exported if verdict in eligible]
    latest_date = max(dates, default="")

    changed = {}
    for verdict, source in _sources_by_phone(exported):
        card = _with_own_facts(verdict.card, source)
        apart = None
        if verdict not in eligible:
            apart = WhyRankedApart.ON_SCREEN
        elif _text_under("date", card) != latest_date and not adds_up_players:
            apart = WhyRankedApart.EARLIER
        owner = "" if adds_up_players else _text_under("phone", card)
        if _is_unnamed(card, plan):
            owner = card.played.export or ""
        name_key = f"{verdict.name_key} {owner}".strip()
        changed[verdict] = replace(verdict, card=card, name_key=name_key, apart=apart)
    return [changed.get(verdict, verdict) for verdict in verdicts]


def is_ending_accepted(card: Card) -> bool:
    """Tell whether a phone was told to rank this card's game as it stands, however it ended."""
    return _text_under("kind", card) == "accepted"


def _sources_by_phone(exported: list[Verdict]) -> Iterator[tuple[Verdict, CardSource]]:
    """Yield each card with its source, which names its phone if its file holds several phones'."""
    for source, in_file in grouped(exported, lambda verdict: verdict.card.played.source).items():
        by_phone = grouped(in_file, lambda verdict: _text_under("phone", verdict.card))
        for number, phone in enumerate(sorted(by_phone), 1):
            own_source = CardSource(source.file, f"phone {number}") if len(by_phone) > 1 else source
            for verdict in by_phone[phone]:
                yield verdict, own_source


def _with_own_facts(card: Card, source: CardSource) -> Card:
    """Return a card in which a blank venue or date stays blank, and repeats none from above.

    An export from before there were kinds may have been edited, and is read as any table is.
    """
    played = card.played._replace(source=source)
    if _text_under("kind", card):
        if not _text_under("venue", card):
            played = played._replace(venue=None)
        if not _text_under("date", card):
            played = played._replace(date=None)
    return replace(card, played=played)


def _is_unnamed(card: Card, plan: CardPlan) -> bool:
    """Tell whether a card has only the name that the page gives a seat, such as "Player 2"."""
    number = "".join(filter(str.isdecimal, card.player))
    seat_names = (game.say("unnamed", number=number) for game in plan.translations)
    return bool(number) and card.player in seat_names


def _require_last_line(export: TableReading) -> None:
    """Raise ScorepadError unless an export has the line that marks its end."""
    grid = export.layout.table.grid
    kinds = (_text_under("kind", aside.card) for aside in export.asides)
    if not grid.skipped and "end" not in kinds:
        raise ScorepadError(
            f"{grid.name}: This export is cut short. Export it again, and send it whole."
        )


def _text_under(role: str, card: Card) -> str:
    """Return what a card's first line has under the heading with this role."""
    return card.records[0].text(card.layout.field_by_role.get(role)) if card.layout else ""


def _version_of(line: Card) -> _GameVersion:
    pairs = _PHONE_AND_COUNT.findall(_text_under("version", line))
    changes = {phone: int(count, _BASE_OF_COUNTS) for phone, count in pairs}
    return _GameVersion(changes, is_deleted=_text_under("kind", line) == "deleted")
