"""Checks the files of cards that are dropped on the studio. They are never written to disk."""

from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from generator.checking.reading.opening import MAX_BYTES, CardData
from generator.checking.report import Report
from generator.event.event import Event
from generator.event.loading import load_event
from generator.files.digests import digest
from generator.files.errors import ScorepadError
from generator.game.game import Game
from generator.game.loading import load_game
from generator.kit.check import check, split_cell_setting
from generator.kit.output_files import PDF
from generator.kit.saving_results import WORKBOOK, results_file
from generator.web.marked_copy import marked_copy_values, without_control_characters
from generator.web.rendering import template_environment

_MOST_BYTES_HELD = 8 * MAX_BYTES
"""This bounds the studio's memory. The page sends a file again if it has been dropped from it."""

ResultsKind = Literal["poster", "workbook"]
FlagName = Literal["--map", "--skip", "--set", "--accept"]


class Settlement(BaseModel, frozen=True):
    """Says how the user settled a doubt, as options of `scorepad check`."""

    flags: list[tuple[FlagName, str]]
    """Each option is given by its name and its value."""


class CheckRequest(BaseModel, frozen=True):
    """Says which files the page wants checked, for which game, and with which doubts settled."""

    game: str
    event: str | None = None
    files: list[tuple[str, str]]
    """Each file is given by its name and by the key that `DroppedCardFiles.add` returned."""
    settled: list[Settlement] = []

    def values_of(self, wanted_name: FlagName) -> list[str]:
        """Return every value that the settled doubts give for one option, the oldest first."""
        flags = (flag for settlement in self.settled for flag in settlement.flags)
        return [value for name, value in flags if name == wanted_name]


class _CheckedCards(NamedTuple):
    """Holds the report of a check, and the event that its cards belong to."""

    report: Report
    event: Event | None


class DroppedCardFiles:
    """Holds dropped files of cards in memory, and checks them on request."""

    def __init__(self) -> None:
        self._data_by_key: dict[str, bytes] = {}
        """The oldest file comes first."""

    def add(self, data: bytes) -> str:
        """Hold a file's bytes and return their key. The oldest files are dropped to make room."""
        key = digest(data)
        # A copy is changed, because other threads may be reading the dict.
        held = dict(self._data_by_key)
        held.pop(key, None)
        held[key] = data
        while sum(map(len, held.values())) > _MOST_BYTES_HELD:
            oldest_key = next(iter(held))
            del held[oldest_key]
        self._data_by_key = held
        return key

    def lacks_files_of(self, wanted: CheckRequest) -> bool:
        """Tell whether any file that a check names is no longer held."""
        return any(key not in self._data_by_key for _, key in wanted.files)

    def verdict_json(self, wanted: CheckRequest) -> dict[str, Any]:
        """Check the files, and return the verdict and their marked copy under the key "html"."""
        report = self._check(wanted).report
        template = template_environment().get_template("studio/verdict.html")
        html = template.render(marked_copy_values(report))
        return {"html": without_control_characters(html)}

    def results_file(self, wanted: CheckRequest, kind: ResultsKind) -> bytes:
        """Check the files, and return the standings as a PDF poster or an xlsx workbook."""
        checked = self._check(wanted)
        file_kind = PDF if kind == "poster" else WORKBOOK
        return results_file(file_kind, checked.report, checked.event)

    def _check(self, wanted: CheckRequest) -> _CheckedCards:
        """Check the files, setting aside any that holds cards of another of the event's games."""
        if not wanted.files or self.lacks_files_of(wanted):
            raise ScorepadError("The studio no longer has these files. Add them again.")
        event = load_event(Path(wanted.event)) if wanted.event else None
        game = load_game(Path(wanted.game))
        files = [CardData(name, self._data_by_key[key]) for name, key in wanted.files]
        check_with_decisions = partial(
            check,
            game,
            headings=_headings_mapped(wanted.values_of("--map")),
            skip=wanted.values_of("--skip"),
            cells=dict(map(split_cell_setting, wanted.values_of("--set"))),
            accept=wanted.values_of("--accept"),
            event=event,
        )

        try:
            report = check_with_decisions(*files)
        except ScorepadError:
            other_games = _files_of_other_games(files, game, event)
            if not other_games:
                raise
        else:
            return _CheckedCards(report, event)

        notes = [
            f"{name} has cards of {other_game}, and was set aside."
            for name, other_game in other_games.items()
        ]
        if len(other_games) == len(files):
            raise ScorepadError(" ".join([*notes, "Choose that game, or add other files."]))
        own_files = [file for file in files if file.name not in other_games]
        report = check_with_decisions(*own_files)
        report.notes = [*notes, *report.notes]
        return _CheckedCards(report, event)


def _headings_mapped(map_values: list[str]) -> dict[str, str]:
    """Turn the values of --map, each written "heading=row", into a dict."""
    headings = {}
    for value in map_values:
        heading, _, row = value.rpartition("=")
        headings[heading.strip()] = row.strip()
    return headings


def _files_of_other_games(files: list[CardData], game: Game, event: Event | None) -> dict[str, str]:
    """Map the name of each file that only another of the event's games can read to that game's."""
    if event is None or len(event.games) <= 1:
        return {}
    game_names = {}
    for file in files:
        if _has_cards_of(game, file):
            continue
        for other_game in event.games:
            if _has_cards_of(other_game, file):
                game_names[file.name] = other_game.name
    return game_names


def _has_cards_of(game: Game, file: CardData) -> bool:
    """Tell whether a file can be read as cards of this game."""
    try:
        return bool(check(game, file).cards)
    except ScorepadError:
        return False
