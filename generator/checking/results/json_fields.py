"""The fields of `check --json`. Each is a promise."""

from typing import Any

from generator.checking.judging import Verdict
from generator.checking.standings import Standings


def result_json(
    cards: list[Verdict], games: list[Standings], best: list[tuple[int, Verdict]]
) -> dict[str, Any]:
    position = {id(verdict): index for index, verdict in enumerate(cards)}
    return {
        "cards": [_card(verdict) for verdict in cards],
        "standings": [
            {
                "source": game.source.name,
                "game_id": game.game_id,
                "cards": [position[id(verdict)] for verdict in game.cards],
                "winners": game.winners,
                "note": game.note,
            }
            for game in games
        ],
        "best": [position[id(verdict)] for _, verdict in best],
    }


def _card(verdict: Verdict) -> dict[str, Any]:
    return {
        "player": verdict.card.player,
        "game_id": verdict.card.game_id,
        "ok": not verdict.findings,
        "total": verdict.total,
        "rank": verdict.rank,
        "findings": [
            {"kind": f.kind, "field": f.field, "written": f.written, "message": f.message}
            for f in verdict.findings
        ],
    }
