"""Answers the requests of Check the cards. Each change is made on the desk as it is stored.

So two tabs never write over each other's work. A request that points at a question or a cell
carries `files_stamp`, and is refused if the files are no longer those that its tab showed.
"""

from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from functools import wraps
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints
from starlette.responses import Response
from starlette.routing import Route

from generator.checking.player_records import RankBy
from generator.checking.reading.opening import MAX_BYTES
from generator.checking.report import Report
from generator.files.digests import fingerprint_of
from generator.files.errors import ScorepadError
from generator.kit.output_files import PDF
from generator.kit.saving_results import WORKBOOK, results_file
from generator.studio.cards import desk_changes
from generator.studio.cards.checking import Outcome, check_desk
from generator.studio.cards.desk import DeskChoice
from generator.studio.cards.desk_storage import (
    DamagedDeskError,
    OpenDesk,
    changing_desk,
    desks_in_use,
    read_desk,
    recover_desk,
    stamp_of_desk,
)
from generator.studio.cards.desk_view import describe_desk
from generator.studio.cards.sources import (
    FaultySourceError,
    Rules,
    describe_choices,
    find_sources,
    stamp_of_sources,
)
from generator.studio.endpoints import Handler, json_route, upload_route
from generator.studio.form_messages import in_form_words
from generator.studio.offered_files import OfferedFiles

_Json = dict[str, Any]
_Index = Annotated[int, Field(ge=0)]
_Typed = Annotated[str, StringConstraints(strip_whitespace=True)]


class CardDesks:
    """Has a method to answer each request about the desks in the studio's folder."""

    def __init__(self, offered_files: OfferedFiles, drawing_thread: Executor) -> None:
        self._offered_files = offered_files
        self._drawing_thread = drawing_thread

    def routes(self) -> list[Route]:
        """Return a route for every address that this screen asks."""
        handlers: dict[str, Handler] = {
            "view": self.show_desk,
            "remove_file": self.remove_file,
            "answer": self.give_answer,
            "correct": self.correct_cell,
            "heading": self.map_heading,
            "undo": self.undo_decision,
            "rank": self.choose_ranking,
            "copy": self.copy_desk,
            "clear": self.clear_desk,
            "recover": self.recover,
            "results": self.send_results_file,
        }
        return [
            json_route("/cards/choices", self.list_choices),
            json_route("/cards/stamp", self.send_stamp),
            upload_route("/cards/add_file", self._drawing(self.add_file), lambda _name: MAX_BYTES),
            *(json_route(f"/cards/{name}", self._drawing(each)) for name, each in handlers.items()),
        ]

    def list_choices(self) -> _Json:
        """Describe all that can be chosen, and the desks that hold cards, the latest first."""
        in_use = desks_in_use()
        return {
            "choices": describe_choices(self._offered_files.describe_all(), in_use),
            "inUse": [
                {"choice": desk.choice.model_dump(), "files": [file.name for file in desk.files]}
                for desk in in_use
            ],
        }

    def send_stamp(self, choice: DeskChoice) -> _Json:
        """Return a value that differs whenever a desk's view may, so that other tabs can follow."""
        return {"stamp": self._stamp(choice)}

    def show_desk(self, choice: DeskChoice) -> _Json:
        """Check a desk's files, and describe it. Whatever is wrong, what it holds is listed."""
        return self._view(choice)

    def add_file(
        self,
        data: bytes,
        name: str,
        game: str,
        event: str = "",
        if_alike: desk_changes.IfAlike = "ask",
        answer: str = "",
    ) -> _Json:
        """Keep a dropped file, or name the one that it is like so that the person can be asked."""
        choice = DeskChoice(game=game, event=event or None)
        sources = find_sources(choice, self._offered_files)
        name = desk_changes.tidy_file_name(name)
        with changing_desk(choice) as opened:
            alike = desk_changes.file_alike(opened.desk, name, data)
            if alike and if_alike == "ask":
                likeness, file = alike
                return {"likeness": likeness, "alikeName": file.name}
            if answer:
                rules = sources.load()
                desk_changes.add_file_as_answer(opened, rules, answer, name, data, if_alike)
            else:
                desk_changes.add_file(opened, name, data, if_alike)
        return {}

    def remove_file(self, choice: DeskChoice, files_stamp: str, name: str) -> _Json:
        """Take a file off a desk. The decisions about it stay, in case it is added again."""
        with changing_desk(choice) as opened:
            _require_same_files(opened, files_stamp)
            opened.desk.files = [file for file in opened.desk.files if file.name != name]
        return self._view(choice)

    def give_answer(
        self, choice: DeskChoice, files_stamp: str, key: str, values: list[_Typed]
    ) -> _Json:
        """Answer one question, with a value for each that the answer asks for."""
        return self._decide(choice, files_stamp, desk_changes.give_answer, key, values)

    def correct_cell(
        self,
        choice: DeskChoice,
        files_stamp: str,
        grid: str,
        spot: tuple[_Index, _Index],
        text: _Typed,
    ) -> _Json:
        """Read one cell of the marked copy as if it held `text`."""
        return self._decide(choice, files_stamp, desk_changes.correct_cell, grid, spot, text)

    def map_heading(
        self, choice: DeskChoice, files_stamp: str, heading: _Typed, meaning: str
    ) -> _Json:
        """Read a heading as one of the game's rows or, given no meaning, leave it out."""
        return self._decide(choice, files_stamp, desk_changes.map_heading, heading, meaning)

    def undo_decision(self, choice: DeskChoice, key: str) -> _Json:
        with changing_desk(choice) as opened:
            opened.desk.decisions = [each for each in opened.desk.decisions if each.key != key]
        return self._view(choice)

    def choose_ranking(self, choice: DeskChoice, rank_by: RankBy) -> _Json:
        with changing_desk(choice) as opened:
            opened.desk.rank_by = rank_by
        return self._view(choice)

    def copy_desk(self, choice: DeskChoice, other: DeskChoice) -> _Json:
        """Bring another desk's files and decisions to this one. They stay there as well."""
        find_sources(choice, self._offered_files)
        with changing_desk(choice) as opened:
            desk_changes.copy_onto(opened, read_desk(other))
        return self._view(choice)

    def clear_desk(self, choice: DeskChoice, stamp: str) -> _Json:
        """Delete a desk's files and decisions, unless it holds more than its tab has shown."""
        with changing_desk(choice) as opened:
            if stamp != self._stamp(choice):
                raise ScorepadError(
                    "Something was changed in another tab, so nothing was cleared. Look again."
                )
            opened.desk = opened.desk.empty(choice)
        return self._view(choice)

    def recover(self, choice: DeskChoice) -> _Json:
        """Save what can be read of a damaged desk, and say where the damaged record is kept."""
        kept_at = recover_desk(choice)
        view = self._view(choice)
        if kept_at:
            view["notices"].append(
                "These are the files and decisions that could be recovered. Look whether any "
                f"correction is missing. The damaged list is kept as {kept_at.as_posix()}."
            )
        return view

    def send_results_file(
        self, choice: DeskChoice, kind: Literal["poster", "workbook"]
    ) -> Response:
        """Check a desk's files, and send the standings as a poster or a workbook."""
        rules = self._rules(choice)
        report, _, lapsed_corrections = check_desk(read_desk(choice), rules)
        if not isinstance(report, Report):
            raise report or ScorepadError("There are no files to check.")
        if lapsed_corrections:
            raise ScorepadError("First settle the doubt about your earlier correction.")
        data = results_file(PDF if kind == "poster" else WORKBOOK, report, rules.event)
        return Response(data, media_type="application/octet-stream")

    def _decide(
        self, choice: DeskChoice, files_stamp: str, change: Callable[..., Outcome], *details: object
    ) -> _Json:
        """Make a change that ends in a check, and describe the desk without checking it again."""
        rules = self._rules(choice)
        with changing_desk(choice) as opened:
            _require_same_files(opened, files_stamp)
            outcome = change(opened, rules, *details)
        return self._view(choice, (opened, outcome))

    def _view(self, choice: DeskChoice, checked: tuple[OpenDesk, Outcome] | None = None) -> _Json:
        """Return all that the page shows of a desk."""
        view: _Json = {"stamp": self._stamp(choice), "notices": [], "rowLabels": []}
        try:
            opened = read_desk(choice)
        except ScorepadError as error:
            can_recover = isinstance(error, DamagedDeskError)
            damage = {"message": in_form_words(str(error)), "canRecover": can_recover}
            return view | {"damage": damage}
        try:
            sources = find_sources(choice, self._offered_files)
            rules = sources.load()
        except ScorepadError as error:
            if isinstance(error, FaultySourceError):
                view["faultyFile"] = str(error.path)
            return view | describe_desk(opened.desk, Outcome(error, {}))
        is_current = checked is not None and checked[0].desk == opened.desk
        outcome = checked[1] if checked and is_current else check_desk(opened, rules)
        view["notices"] = sources.notices(rules)
        view["rowLabels"] = [row.label for row in rules.game.rows if not row.is_tally]
        return view | describe_desk(opened.desk, outcome)

    def _stamp(self, choice: DeskChoice) -> str:
        parts = []
        # The view says what is wrong with either.
        with suppress(ScorepadError):
            parts.append(stamp_of_desk(choice))
            parts.append(stamp_of_sources(find_sources(choice, self._offered_files)))
        return fingerprint_of(*map(str.encode, parts))

    def _rules(self, choice: DeskChoice) -> Rules:
        return find_sources(choice, self._offered_files).load()

    def _drawing(self, handler: Handler) -> Handler:
        """Return a handler that runs on the one thread that may draw, as loading an event can."""

        @wraps(handler)
        def on_drawing_thread(*values: object, **fields: object) -> object:
            return self._drawing_thread.submit(handler, *values, **fields).result()

        return on_drawing_thread


def _require_same_files(opened: OpenDesk, files_stamp: str) -> None:
    if opened.desk.files_stamp != files_stamp:
        raise ScorepadError(
            "The files were changed in another tab, so this was not done. Look at them again first."
        )
