"""Makes the changes that a person can ask for at a desk: files, answers and corrections."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count
from pathlib import PurePath
from typing import Literal

from generator.checking.audit.answers import setting
from generator.checking.cell_names import CellPosition, cell_name
from generator.checking.doubt import Flag
from generator.checking.report import Report
from generator.files.digests import fingerprint_of
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.game.name_matching import name_key
from generator.studio.cards.checking import Outcome, check_desk
from generator.studio.cards.decision_bases import DeskGrids
from generator.studio.cards.desk import Basis, CardFile, Decision, Desk
from generator.studio.cards.desk_storage import OpenDesk
from generator.studio.cards.lapsed_corrections import answer_that_drops
from generator.studio.cards.moving_decisions import replace_file
from generator.studio.cards.offered_answers import OfferedAnswer, offered_answers
from generator.studio.cards.sources import Rules
from generator.web.marked_grids import box_names

IfAlike = Literal["ask", "replace", "add"]
"""This says what to do if the desk has a file with the same name, or with the same contents."""
Likeness = Literal["name", "contents"]

_CELL_REFERENCE = re.compile(r"(?:cell )?([A-Z]{1,3}\d{1,7})", re.IGNORECASE)


def tidy_file_name(name: str) -> str:
    """Return a dropped file's name as it is shown, and as places are named by it."""
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    return " ".join(unicodedata.normalize("NFC", printable).split()) or "cards"


def file_alike(desk: Desk, name: str, data: bytes) -> tuple[Likeness, CardFile] | None:
    """Return the file that a new one may be a newer version or a copy of, and how it is alike."""
    fingerprint = fingerprint_of(data)
    if namesake := _namesake(desk, name):
        return None if namesake.fingerprint == fingerprint else ("name", namesake)
    copy = next((file for file in desk.files if file.fingerprint == fingerprint), None)
    return ("contents", copy) if copy else None


def add_file(opened: OpenDesk, name: str, data: bytes, if_alike: IfAlike) -> str:
    """Put a file on the desk, and return the name that it has there."""
    if namesake := _namesake(opened.desk, name):
        is_the_same = namesake.fingerprint == fingerprint_of(data)
        replaces = is_the_same or if_alike == "replace"
        name = namesake.name if replaces else _unused_name(opened.desk, name)
    replace_file(opened, name, data)
    return name


def add_file_as_answer(
    opened: OpenDesk, rules: Rules, answer_key: str, name: str, data: bytes, if_alike: IfAlike
) -> None:
    """Add the file that an answer asks for, and take that answer's other steps while it stays."""
    offered = _find_answer(opened, rules, answer_key)
    has_steps = offered and any(flag.name for flag in offered.answer.steps)
    decision = offered.decision_with([], DeskGrids(opened)) if offered and has_steps else None
    names_before = [file.name for file in opened.desk.files]
    added_name = add_file(opened, name, data, if_alike)
    # A file that takes another's place speaks for itself.
    if decision and added_name not in names_before:
        added = Basis(file=added_name, fingerprint=fingerprint_of(data))
        changes = {
            "words": f"Take those cards from {added_name}",
            "bases": (*decision.bases, added),
        }
        opened.desk.add_decision(decision.model_copy(update=changes))


def give_answer(opened: OpenDesk, rules: Rules, answer_key: str, values: Sequence[str]) -> Outcome:
    """Answer a question that is still open, and return what the check then comes to."""
    offered = _find_answer(opened, rules, answer_key)
    if offered is None or offered.needs_file or len(values) != len(offered.prompts):
        raise ScorepadError(
            "That question is no longer open. It may have been answered in another tab."
        )
    for decision in opened.desk.decisions:
        if offered.answer == answer_that_drops(decision):
            opened.desk.decisions.remove(decision)
            return check_desk(opened, rules)
    return _decide(opened, rules, offered.decision_with(values, DeskGrids(opened)))


def correct_cell(
    opened: OpenDesk, rules: Rules, grid_name: str, spot: CellPosition, text: str
) -> Outcome:
    """Read one cell as if it held `text`, and return what the check then comes to."""
    outcome = check_desk(opened, rules)
    report = outcome.result
    grids = report.grids if isinstance(report, Report) else ()
    grid = next((grid for grid in grids if grid.name == grid_name), None)
    if grid is None or not isinstance(report, Report):
        raise ScorepadError("That cell is no longer shown. Look at the files again.")
    old_text = grid.text(*spot).strip()
    if text == old_text:
        return outcome
    row, column = spot
    box = box_names(report, grid, {row}, {column}).get(spot, "the cell")
    words = f"Correct {box} from {_shown(old_text)} to {_shown(text)}"
    about = f"{grid.name}, {cell_name(spot)}"
    decision = DeskGrids(opened).decision_from(words, about, [setting(grid, spot, text)])
    return _decide(opened, rules, decision)


def map_heading(opened: OpenDesk, rules: Rules, heading: str, meaning: str) -> Outcome:
    """Say what a heading means, by its words or its cell. With no meaning, it is left out."""
    desk_grids = DeskGrids(opened)
    grids = [grid for grid in desk_grids.of_all_files() if any(grid.texts)]
    is_written = any(name_key(heading) in map(name_key, grid.texts) for grid in grids)
    cell = None if is_written else _CELL_REFERENCE.fullmatch(heading)
    if cell and len(grids) != 1:
        raise ScorepadError(
            f"Each file and worksheet has a cell {cell[1].upper()}. Type the heading's words, "
            "or click its cell and correct it."
        )
    if cell:
        place = f"cell {cell[1].upper()}"
        flag = Flag("--map", f"{place}={meaning}", grids[0])
        subject = f"the heading in {place}"
    else:
        flag = Flag("--map", f"{heading}={meaning}")
        subject = quoted(heading)
    words = f"Read {subject} as {meaning}" if meaning else f"Leave out {subject}"
    about = flag.grid.name if flag.grid else ""
    return _decide(opened, rules, desk_grids.decision_from(words, about, [flag]))


def copy_onto(opened: OpenDesk, other: OpenDesk) -> None:
    """Give a desk that has no files all that another has."""
    if opened.desk.files:
        raise ScorepadError("There are files here now. Clear them first.")
    for file in other.desk.files:
        opened.put_file(file.name, other.data_of(file))
    for decision in other.desk.decisions:
        opened.desk.add_decision(decision)
    opened.desk.rank_by = other.desk.rank_by


def _decide(opened: OpenDesk, rules: Rules, decision: Decision) -> Outcome:
    """Add a decision and check the files, or raise an error if it would not apply.

    If it is a lapsed one made again, it takes that one's place.
    """
    grids = DeskGrids(opened)
    for earlier in opened.desk.decisions:
        if earlier.words == decision.words and grids.why_lapsed(earlier):
            opened.desk.decisions.remove(earlier)
            break
    opened.desk.add_decision(decision)
    outcome = check_desk(opened, rules)
    if reason := outcome.why_unused.get(decision):
        raise ScorepadError(reason)
    return outcome


def _find_answer(opened: OpenDesk, rules: Rules, key: str) -> OfferedAnswer | None:
    answers = offered_answers(check_desk(opened, rules))
    return next((offered for offered in answers if offered.key == key), None)


def _namesake(desk: Desk, name: str) -> CardFile | None:
    """Return the file with this name. Case and punctuation do not tell two places apart."""
    return next((file for file in desk.files if name_key(file.name) == name_key(name)), None)


def _unused_name(desk: Desk, name: str) -> str:
    """Return a numbered name that no file has, such as "cards (2).csv"."""
    ending = PurePath(name).suffix
    numbered = (f"{name.removesuffix(ending)} ({number}){ending}" for number in count(2))
    return next(each for each in numbered if not _namesake(desk, each))


def _shown(text: str) -> str:
    return quoted(text) if text else "a blank"
