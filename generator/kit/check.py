"""Checks files of cards, with the options of `scorepad check`."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from generator.checking.card_plan import CardPlan
from generator.checking.check_files import Decisions, check_files
from generator.checking.doubt import GivenOption
from generator.checking.event_facts import EventFacts
from generator.checking.notes import note_on_unused
from generator.checking.player_records import RankBy
from generator.checking.reading.opening import CardData, data_at
from generator.checking.reading.other_games import require_code
from generator.checking.report import Report
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.shipped import is_litter, stem_of
from generator.game.game import Game

if TYPE_CHECKING:
    from generator.event.event import Event


_GivenFile = str | Path | tuple[str, bytes]
"""A file of cards is given as its path, or as its name with its bytes."""


def check(
    game: Game,
    *files: str | Path | tuple[str, bytes],
    code: str | None = None,
    headings: Mapping[str, str] | None = None,
    skip: str | Iterable[str] = (),
    event: "str | Path | Event | None" = None,
    explain: bool = False,
    cells: Mapping[str, str] | None = None,
    accept: str | Iterable[str] = (),
    rank_by: str = "best",
) -> Report:
    """Judge and rank the cards in CSV, TSV, xlsx, xls or ods files: paths, or names with bytes.

    The options are those of `scorepad check`; `headings` is --map, and `cells` is --set. The
    explanation joins `notes`.
    """
    if isinstance(event, str | Path):
        from generator.event.loading import load_event  # slow to import

        event = load_event(event)
    if code is not None:
        require_code(code, game, "--code")
    decisions = Decisions(
        maps=headings or {},
        skips=_as_list(skip),
        cells={place: str(text) for place, text in (cells or {}).items()},
        accepts=[GivenOption("--accept", place) for place in _as_list(accept)],
        rank_by=_way_to_rank(rank_by),
    )
    report = check_as_decided(game, files, decisions, event, explain)
    report.notes = [*report.notes, *dict.fromkeys(map(note_on_unused, report.accounts.unused))]
    if event and all(played.code != game.code for played in event.games):
        note = f"{event.path}: Its playbook has no game with {game.stem}'s rules, {game.code}."
        report.notes = [note, *report.notes]
    return report


def check_as_decided(
    game: Game,
    files: Sequence[_GivenFile],
    decisions: Decisions,
    event: "Event | None",
    explain: bool = False,
) -> Report:
    """Check the files. The caller tells the person of any decision in `accounts.unused`."""
    occasion = None
    if event:
        game = replace(game, event_stem=stem_of(event.path), event_labels=event.keys.labels)
        occasion = _facts_of(event)
    return check_files(CardPlan(game), _read_each_once(files), decisions, occasion, explain)


def split_cell_setting(setting: str) -> tuple[str, str]:
    """Split what --set was given at the "=" that follows a cell. Either side may have others."""
    match = re.fullmatch(r"(.*?[A-Za-z]\d+) *=(.*)", setting, re.DOTALL)
    if match is None:
        raise ScorepadError(
            f'--set {quoted(setting)} needs a cell and its text. Write it as --set "C4=15".'
        )
    return match[1].strip(), match[2].strip()


def _facts_of(event: "Event") -> EventFacts:
    venues = event.keys.venues
    return EventFacts(
        name=event.keys.name,
        venues=[venue.name for venue in venues],
        venues_with_pads=[venue.name for venue in venues if venue.pads or venue.playbooks],
        date=event.keys.date or "",
    )


def _as_list(places: str | Iterable[str]) -> list[str]:
    return [places] if isinstance(places, str) else list(places)


def _way_to_rank(typed: str) -> RankBy:
    """Return the way to rank that was typed, in any letter case, or raise ScorepadError."""
    ways: tuple[RankBy, ...] = get_args(RankBy)
    for way in ways:
        if typed.strip().lower() == way:
            return way
    raise ScorepadError(f"--rank-by must be best, total or wins, not {quoted(typed)}.")


def _read_each_once(files: Sequence[_GivenFile]) -> Iterator[CardData]:
    """Yield the data of each distinct file, leaving out litter unless there is nothing else.

    A pattern such as *.xlsx also matches the litter that Excel and macOS leave beside a file.
    """
    distinct_files = {_identity_of(file): file for file in files}.values()
    real_files = [file for file in distinct_files if not is_litter(_path_of(file))]
    for file in real_files or distinct_files:
        yield CardData(*file) if isinstance(file, tuple) else data_at(Path(file))


def _identity_of(file: _GivenFile) -> _GivenFile:
    """Return a value that is equal for two mentions of one file, even by different paths."""
    return file if isinstance(file, tuple) else os.path.realpath(file)


def _path_of(file: _GivenFile) -> Path:
    if isinstance(file, tuple):
        name, _ = file
        return Path(name)
    return Path(file)
