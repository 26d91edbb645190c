"""Builds the fields of `check --json`. Each is documented, and other programs rely on it."""

from collections.abc import Mapping, Sequence
from typing import Any

from generator.checking.day import Day
from generator.checking.doubt import Doubt
from generator.checking.findings import Finding
from generator.checking.player_records import PlayerRecord
from generator.checking.ranking import Standings
from generator.checking.verdicts import Verdict


def result_json(
    cards: list[Verdict], games: list[Standings], day: Day, doubts: Sequence[Doubt]
) -> dict[str, Any]:
    """Return the JSON fields for the cards, standings, doubts, players and champions.

    The long lists are iterators, so that a large day is printed without being held in memory.
    """
    positions = {verdict: index for index, verdict in enumerate(cards)}
    return {
        "cards": map(_card_json, cards),
        "standings": (_standings_json(game, positions) for game in games),
        "best": [positions[score.verdict] for score in day.best],
        "doubts": [_doubt_json(doubt) for doubt in doubts],
        "players": map(_player_json, day.players),
        "champions": [positions[verdict] for verdict in day.champions],
        "champion_open": bool(day.open_because),
        "ranked_by": day.ranked_by,
        "champion_names": day.champion_names,
    }


def _card_json(verdict: Verdict) -> dict[str, Any]:
    card = verdict.card
    return {
        "player": card.player,
        "game_id": card.played.game_id,
        "venue": card.played.venue,
        "source": verdict.source,
        "place": card.place,
        "remarks": card.remarks,
        "ok": not verdict.findings,
        "total": verdict.total,
        "rank": verdict.rank,
        "findings": [_finding_json(finding) for finding in verdict.findings],
    }


def _finding_json(finding: Finding) -> dict[str, Any]:
    return {
        "kind": finding.kind,
        "field": finding.field,
        "column": finding.column,
        "written": finding.written,
        "message": finding.message,
    }


def _standings_json(game: Standings, positions: Mapping[Verdict, int]) -> dict[str, Any]:
    """Return one game's fields, in which each card is given by its position in "cards"."""
    return {
        "source": game.played.source.name,
        "game_id": game.played.game_id,
        "venue": game.played.venue,
        "cards": [positions[verdict] for verdict in game.cards],
        "winners": game.winners,
        "note": game.note,
    }


def _doubt_json(doubt: Doubt) -> dict[str, Any]:
    return {
        "source": doubt.source,
        "place": doubt.place,
        "message": doubt.message,
        "opens_champion": doubt.opens_champion,
        "answers": [{"label": each.label, "flags": list(each.flags)} for each in doubt.answers],
    }


def _player_json(record: PlayerRecord) -> dict[str, Any]:
    return {
        "player": record.player,
        "venue": record.venue,
        "games": record.games,
        "wins": record.wins,
        "best": record.best,
        "mean": record.mean,
        "total": record.total,
    }
