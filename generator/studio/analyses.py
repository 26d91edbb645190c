"""Analyzes games for the studio's Balance view, and remembers the results by how a game plays."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any

from generator.files.errors import ScorepadError
from generator.game.game import Game
from generator.game.uncounted_rules import uncounted_rules_notice
from generator.solving.analysis import analyze_with_progress

_MOST_ANALYSES_KEPT = 12
"""Keeping a few lets the user undo a change of rules without waiting for the solver again."""


class Analyses:
    """Runs and remembers analyses. One that is no longer wanted stops at its next step."""

    def __init__(self) -> None:
        self._analyses: dict[Hashable, dict[str, Any]] = {}
        """The analyses are kept by `_key_of_play`, and the oldest comes first."""
        self._wanted_by_file: dict[Path, list[Hashable]] = {}

    def want_only(self, *versions: Game) -> None:
        """Ask for these versions of one file, and stop the analysis of any earlier version."""
        path = versions[0].path
        self._wanted_by_file[path] = [_key_of_play(game) for game in versions]

    def stop_all(self) -> None:
        """Make every analysis that is running or waiting stop at its next step."""
        self._wanted_by_file = {}

    def analysis_json(self, game: Game) -> dict[str, Any]:
        """Return a game's analysis as JSON, or raise ScorepadError once it is no longer wanted."""
        key = _key_of_play(game)
        if key not in self._analyses:
            self._analyses[key] = self._analyze_while_wanted(game, key)
            if len(self._analyses) > _MOST_ANALYSES_KEPT:
                oldest_key = next(iter(self._analyses))
                del self._analyses[oldest_key]
        return _with_current_words(self._analyses[key], game)

    def _analyze_while_wanted(self, game: Game, key: Hashable) -> dict[str, Any]:
        """Solve a game, looking before each step whether its analysis is still wanted."""

        def stop_if_unwanted(*_progress: object) -> None:
            if key not in self._wanted_by_file.get(game.path, ()):
                raise ScorepadError("The rules have changed since.")

        stop_if_unwanted()
        return analyze_with_progress(game, stop_if_unwanted).as_json()


def _key_of_play(game: Game) -> Hashable:
    """Return a key that two games share if their analyses differ in nothing but names."""
    # The rules code does not tell the order of the bonuses.
    bonuses = tuple((bonus.categories, *bonus.terms) for bonus in game.rules.bonuses)
    return (game.code, bonuses)


def _with_current_words(analysis: dict[str, Any], game: Game) -> dict[str, Any]:
    """Return a remembered analysis with the names, and the house rules, that the game has now."""
    bonus_names = [bonus.name for bonus in game.rules.bonuses]
    if game.rules.joker:
        bonus_names.append(game.rules.joker.name)
    return analysis | {
        "categories": _renamed_rows(analysis["categories"], game.categories),
        "bonuses": _renamed_rows(analysis["bonuses"], bonus_names),
        "game": game.name,
        "uncounted": uncounted_rules_notice(game),
    }


def _renamed_rows(rows: list[dict[str, Any]], names: Sequence[str]) -> list[dict[str, Any]]:
    """Give each row of an analysis the name at its position. Spare names are ignored."""
    return [row | {"name": name} for row, name in zip(rows, names, strict=False)]
