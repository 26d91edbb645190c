"""Phones' exports, combined as a phone that imported them would. web/day/ repeats it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, CardSource
from generator.checking.proposal import Proposal, TableReading
from generator.checking.verdicts import Verdict, WhyRankedApart
from generator.files.errors import ScorepadError
from generator.files.grouping import grouped


class _Copy(NamedTuple):
    """One file's word on a game."""

    version: dict[str, int]
    """For each phone that has changed it, a count that only rises."""
    is_deleted: bool

    def has_seen(self, other: "_Copy") -> bool:
        return all(self.version.get(phone, 0) >= count for phone, count in other.version.items())


def latest_cards(proposal: Proposal) -> tuple[Sequence[Card], set[str]]:
    """Without those since changed or deleted. And the ids of games that were both."""
    parts = [part for part in proposal.tables if "kind" in part.layout.field_by_role]
    if not parts:
        return proposal.cards, set()
    copies: dict[str, list[_Copy]] = {}
    for part in parts:
        _require_its_end(part)
        for line in [*part.cards, *(aside.card for aside in part.asides)]:
            copies.setdefault(_text(line, "export"), []).append(_copy_of(line))
    cards, contested = [], set[str]()
    for card in proposal.cards:
        ours, others = _copy_of(card), copies.get(card.played.export or "", ())
        if card.played.export and any(c.has_seen(ours) and not ours.has_seen(c) for c in others):
            continue
        cards.append(card)
        if any(other.is_deleted and not ours.has_seen(other) for other in others):
            contested.add(card.played.export or "")
    return cards, contested


def _require_its_end(part: TableReading) -> None:
    grid = part.layout.table.grid
    if not grid.skipped and not any(_text(aside.card, "kind") == "end" for aside in part.asides):
        raise ScorepadError(
            f"{grid.name}: This export is cut short. Export it again, and send it whole."
        )


def as_a_phone_has_them(verdicts: list[Verdict], plan: CardPlan) -> list[Verdict]:
    """Each phone's players are its own, and the title goes to the latest day's paper cards."""
    exported = [verdict for verdict in verdicts if verdict.card.played.export]
    if not exported:
        return verdicts
    paper = [verdict for verdict in verdicts if _text(verdict.card, "kind") != "screen"]
    running = {*paper} or {*verdicts}
    latest = max((_text(v.card, "date") for v in exported if v in running), default="")
    phones = grouped(exported, lambda v: (v.card.played.source, _text(v.card, "phone")))
    changed = {}
    for (source, phone), some in phones.items():
        others = sorted(other for at, other in phones if at is source)
        part = CardSource(source.file, f"phone {others.index(phone) + 1}") if others[1:] else source
        for verdict in some:
            card, played = verdict.card, verdict.card.played
            venue, date = (
                getattr(played, f) if _text(card, f) else None for f in ("venue", "date")
            )
            if not _text(card, "kind"):  # from an earlier release, and perhaps edited since
                venue, date = played.venue, played.date
            card = replace(card, played=played._replace(source=part, venue=venue, date=date))
            number = "".join(filter(str.isdecimal, card.player))
            unnamed = (game.say("unnamed", number=number) for game in plan.translations)
            who = played.export if number and card.player in unnamed else phone
            apart = None if _text(card, "date") == latest else WhyRankedApart.EARLIER
            apart = apart if verdict in running else WhyRankedApart.ON_SCREEN
            changed[verdict] = replace(
                verdict, card=card, name_key=f"{verdict.name_key} {who}".strip(), apart=apart
            )
    return [changed.get(verdict, verdict) for verdict in verdicts]


def _text(card: Card, role: str) -> str:
    return card.records[0].text(card.layout.field_by_role.get(role)) if card.layout else ""


def _copy_of(line: Card) -> _Copy:
    pairs = re.findall(r"([a-z\d]+)\.([a-z\d]{1,10})\b", _text(line, "version"))
    return _Copy(
        {phone: int(count, 36) for phone, count in pairs}, _text(line, "kind") == "deleted"
    )
