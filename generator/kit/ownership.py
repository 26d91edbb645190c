"""Holds the one rule for which files Scorepad may replace."""

import os
from collections.abc import Iterable
from pathlib import Path

from generator.files.digests import digest_at
from generator.files.errors import ScorepadError
from generator.files.messages import Message, in_file_or_form, path_name
from generator.files.reading import MB, read_bytes
from generator.files.writing import refuse_read_only
from generator.game.provenance import provenance_at
from generator.kit.damage import is_cut_short, is_edited
from generator.kit.manifest import listed_digest

_TABLE_ENDINGS = (".csv", ".xlsx")
_LARGEST_WORKER = 50 * MB


def refuse_to_replace(target: Path, inputs: Iterable[Path]) -> None:
    """Raise an error unless writing to `target` would lose nothing of anyone's."""
    refuse_inputs(target, inputs)
    if not is_replaceable(target):
        cause = (
            f"{path_name(target)}: Scorepad did not write this file, or it has been changed since, "
            "so it is not replaced."
        )
        mend = in_file_or_form(
            "Move or delete it, or name another place.",
            "Move it out of the kit's folder, then try again.",
        )
        raise ScorepadError(Message(cause, mend))
    refuse_read_only(target)


def refuse_inputs(target: Path, inputs: Iterable[Path]) -> None:
    """Raise an error if the target is one of the inputs, under any name."""
    if any(_is_same_file(target, path) for path in inputs):
        cause = f"{path_name(target)}: This file is an input, so writing over it would lose it."
        mend = in_file_or_form(
            "Name another place with -o.",
            "Copy it out of the kit's folder, and choose the copy in its place.",
        )
        raise ScorepadError(Message(cause, mend))


def _is_same_file(first: Path, second: Path) -> bool:
    """Tell whether two paths lead to one file, which may be yet to be made."""
    if os.path.normcase(os.path.realpath(first)) == os.path.normcase(os.path.realpath(second)):
        return True
    try:
        return first.samefile(second)
    except OSError:
        return False


def is_replaceable(path: Path) -> bool:
    """Tell whether a file is missing, empty or Scorepad's own.

    A file is Scorepad's own if a kit's manifest lists it, or if our record can be read from it.
    It stops being so when someone edits it, or saves another file under its name.
    """
    if not path.is_file() or not path.stat().st_size:
        return True
    digest_when_built = listed_digest(path)
    if digest_when_built and digest_when_built == digest_at(path):
        return True
    if path.suffix.lower() in _TABLE_ENDINGS:
        return holds_only_standings(path) or _is_blank_entry_sheet(path)
    if provenance_at(path):
        return not is_edited(path)
    if digest_when_built:
        return is_cut_short(path)
    return _is_part_of_a_site(path)


def holds_only_standings(path: Path) -> bool:
    """Tell whether a table has our standings' headings, and no column or worksheet besides.

    The headings serve as the record, since a CSV file has no room for another.
    """
    # These are slow to import.
    from generator.checking.reading.opening import data_at, grids_in
    from generator.checking.results import tables

    try:
        grids = grids_in(*data_at(path))
    except ScorepadError:
        return False
    heading_rows = [grid.rows[0] if grid.rows else () for grid in grids]
    if not heading_rows:
        return False
    first_headings, *later_headings = heading_rows
    if not tables.are_our_headings(first_headings, tables.STANDINGS_HEADINGS):
        return False
    return all(
        any(tables.are_our_headings(headings, table) for table in tables.HEADINGS_AFTER_STANDINGS)
        for headings in later_headings
    )


def _is_blank_entry_sheet(path: Path) -> bool:
    """Tell whether a workbook has our seal unbroken, so that nothing has been typed in it."""
    record = provenance_at(path)
    return record is not None and record.origin is not None and not record.is_changed


def _is_part_of_a_site(path: Path) -> bool:
    """Tell whether this is one of a site's fixed files, whose record is in its service worker."""
    # This is slow to import.
    from generator.web.site import FIXED_FILES, WORKER_FIRST_LINE, WORKER_SCRIPT

    worker = path.with_name(WORKER_SCRIPT)
    if path.name not in FIXED_FILES or not worker.is_file():
        return False
    return read_bytes(worker, _LARGEST_WORKER).startswith(WORKER_FIRST_LINE)
