"""Lists each request that the studio's page makes, and answers it.

A handler's parameters are the fields of its request, so web/studio/ depends on their names. In
all of them, `main` names the ruleset or event that is open, and `file` names one of its open files.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from mimetypes import guess_type
from pathlib import Path
from typing import Annotated, Any, ParamSpec, TypeVar

from pydantic import Field
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from generator.drawing.pictures import load_picture
from generator.editing.yaml_edits import FormEdit
from generator.files.errors import ScorepadError
from generator.files.file_names import slug
from generator.game.loading import load_game
from generator.kit.contents import GamePrinting
from generator.kit.new_files import start_blank
from generator.kit.pads_by_options import PadOptions
from generator.studio import copies, drafts, kit_downloads, kit_page, kits, uploads
from generator.studio.analyses import Analyses
from generator.studio.cards.routes import CardDesks
from generator.studio.endpoints import get_route, json_route, upload_route
from generator.studio.follow_up_edits import with_edits
from generator.studio.forms import describe_forms
from generator.studio.offered_files import OfferedFiles
from generator.studio.open_files import describe_open_files
from generator.studio.paths import canonical_name
from generator.studio.previews import PreviewKind, Previews, find_faults
from generator.studio.upload_kinds import LARGEST_UPLOAD, KindNames, accept_upload
from generator.web.page import EventDetails, game_page, studio_page

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_Index = Annotated[int, Field(ge=0)]
_Json = dict[str, Any]

STOPPING = "The studio was stopped."
_OUT_OF_DATE = "This is out of date. Go back to the kit's page, and reload it."


class _StoppingError(Exception):
    """This ends a build. It would take a ScorepadError for one file's fault, and go on."""


class Studio:
    """Holds what the studio keeps while it runs, and has a method to answer each request."""

    def __init__(self, path: Path | None) -> None:
        """Set up a studio whose page opens on `path`, if one is given."""
        self.offered_files = OfferedFiles(path)
        self.analyses = Analyses()
        self.previews = Previews()
        # PDFium and the fonts serve one thread, and no page should wait for the solver.
        self._drawing_thread = ThreadPoolExecutor(max_workers=1)
        self._solving_thread = ThreadPoolExecutor(max_workers=1)
        self._is_stopping = False

    def stop_long_jobs(self) -> None:
        """Make every analysis and every build give up at its next step. Nothing half is written."""
        self._is_stopping = True
        self.analyses.stop_all()

    def routes(self) -> list[Route]:
        """Return a route for every address that the studio answers."""
        return [
            get_route("/", self.show_studio_page),
            # These requests choose a file, edit it and save it.
            json_route("/listing", self.list_offered_files),
            json_route("/create", self.create_file),
            json_route("/adopt", self.copy_shipped_file),
            json_route("/dismiss", self.dismiss_reminder),
            json_route("/state", self.describe_files),
            json_route("/change", self.apply_form_edits),
            json_route("/edit", self.store_draft),
            json_route("/keep", self.prefer_draft_to_disk),
            json_route("/save", self.save_drafts),
            json_route("/free_name", self.suggest_markdown_name),
            upload_route("/upload", self.store_upload, lambda _name: LARGEST_UPLOAD),
            # These show what the unsaved text comes to.
            json_route("/pages", self.preview_pages),
            get_route("/picture/{pdf}/{page}", self.send_page_picture),
            get_route("/map", self.send_route_map),
            json_route("/faults", self.list_faults),
            json_route("/balance", self.analyze_game),
            get_route("/try", self.show_game_page),
            # These build what is printed.
            json_route("/game_printing", self.offer_game_printing),
            json_route("/build", self.build_kit),
            json_route("/kit_page", self.describe_kit),
            json_route("/more_pads", self.reprint_pads),
            get_route("/kit/{address:path}", self.send_kit_file),
            *CardDesks(self.offered_files, self._drawing_thread).routes(),
        ]

    def show_studio_page(self, **_query: str) -> Response:
        """Send the studio's own page, whatever the query."""
        return HTMLResponse(studio_page(describe_forms()))

    def list_offered_files(self) -> _Json:
        """Describe every ruleset and event on offer, and name the one to open first."""
        return {"given": self.offered_files.given_name, "files": self.offered_files.describe_all()}

    def create_file(self, name: str, model: str, is_event: bool) -> _Json:
        """Start a ruleset or an event as a copy of `model`, or blank if that is empty."""
        if model:
            model_path = self.offered_files.snapshot_of(model).main_file
            path = copies.start_copy(name, model_path)
        else:
            path = start_blank(name, is_event)
        return {"path": canonical_name(path)}

    def copy_shipped_file(self, main: str, file: str) -> _Json:
        """Give the user a copy of a shipped file that they can edit, and return its path."""
        copy = copies.copy_to_change(self._require_open(main, file), Path(main))
        return {"path": canonical_name(copy), "nameInEvent": f"{copy.parent.name}/{copy.name}"}

    def dismiss_reminder(self, main: str, file: str) -> _Json:
        """Stop telling the designer of a copied game to read its rules again."""
        copies.dismiss_reminder(self._require_open(main, file))
        return {}

    def describe_files(self, main: str) -> _Json:
        """Return the text and the state of every open file."""
        return describe_open_files(self.offered_files.snapshot_of(main))

    def apply_form_edits(self, text: str, edits: list[FormEdit]) -> _Json:
        """Return the text that a form's edits turn `text` into. Nothing is stored."""
        return {"text": with_edits(text, edits)}

    def store_draft(self, main: str, file: str, text: str, after: str) -> _Json:
        """Keep `text` as a file's draft if it follows version `after`, and describe the files."""
        drafts.update_draft(self._require_open(main, file), text, after)
        return self.describe_files(main)

    def prefer_draft_to_disk(self, main: str, file: str) -> _Json:
        """Allow a file's draft to be saved over what another program has written there."""
        drafts.prefer_draft_to_disk(self._require_open(main, file))
        return {}

    def save_drafts(self, main: str) -> _Json:
        """Write the drafts of all the open files to disk."""
        for path in self.offered_files.snapshot_of(main).open_files:
            drafts.save_draft(path)
        return {}

    def suggest_markdown_name(self, main: str) -> _Json:
        """Return a file name that is not yet in use, for a new chapter of text."""
        snapshot = self.offered_files.snapshot_of(main)
        stem = slug(snapshot.main_file.stem)
        number = 1
        while True:
            path = snapshot.main_file.with_name(f"{stem}-text-{number}.md")
            if not snapshot.source.has_file(path) and path not in snapshot.open_files:
                return {"name": path.name}
            number += 1

    def store_upload(
        self, data: bytes, name: str, main: str, takes: KindNames, if_taken: uploads.IfTaken
    ) -> _Json:
        """Save a dropped file beside the event if it is one of the kinds that its field `takes`.

        Return its kind and its name there. The name is None if the user must be asked for one.
        """
        event_file = self.offered_files.snapshot_of(main).main_file
        others_files = self.offered_files.files_of_other_events(event_file)
        upload = self._on_drawing_thread(accept_upload, name, data, takes)
        stored_name = uploads.store_upload(event_file, upload.name, data, if_taken, others_files)
        return {"name": stored_name, "kind": upload.kind}

    def preview_pages(self, main: str, sheets: PreviewKind) -> _Json:
        """Draw the pad, the rules page or the playbook, and return the addresses of its pages."""
        snapshot = self.offered_files.snapshot_of(main)
        return self._on_drawing_thread(self.previews.draw_pages, snapshot, sheets)

    def send_page_picture(self, pdf: str, page: _Index) -> Response:
        """Send a PNG picture of one page of the preview whose digest is `pdf`."""
        picture = self._on_drawing_thread(self.previews.page_picture, pdf, page)
        return _file_response(picture, "page.png")

    def send_route_map(self, main: str, stamps: str) -> Response:
        """Send the map of the event's route. `stamps` only gives a changed map a new address."""
        snapshot = self.offered_files.snapshot_of(main)
        map_names = snapshot.file_names_in_chapters("route", "map").values()
        path = snapshot.main_file.parent / next(iter(map_names), "")
        # A browser cannot show every kind of picture, and would run any script in an SVG.
        picture = self._on_drawing_thread(load_picture, path, gray=False)
        return _file_response(picture.as_png(), "map.png")

    def list_faults(self, main: str) -> _Json:
        """Return the errors and warnings of the unsaved text."""
        snapshot = self.offered_files.snapshot_of(main)
        return {"faults": self._on_drawing_thread(find_faults, snapshot)}

    def analyze_game(self, main: str, file: str) -> _Json:
        """Return the analysis of a ruleset as it is "now" and, if that loads too, as "saved"."""
        snapshot = self.offered_files.snapshot_of(main)
        path = snapshot.require_open(file)
        versions = {"now": load_game(path, snapshot.source)}
        with suppress(ScorepadError):
            versions["saved"] = load_game(path)
        self.analyses.want_only(*versions.values())
        analyses = self._solving_thread.map(self.analyses.analysis_json, versions.values())
        return dict(zip(versions, analyses, strict=True))

    def show_game_page(self, main: str, file: str) -> Response:
        """Send a game's web page as its unsaved text makes it, so that it can be tried out."""
        snapshot = self.offered_files.snapshot_of(main)
        game = load_game(snapshot.require_open(file), snapshot.source)
        return HTMLResponse(game_page(game, EventDetails()))

    def offer_game_printing(self, main: str) -> _Json:
        """Return the number of pads and the paper that a game's Build starts from."""
        return kit_page.describe_game_printing(self.offered_files.snapshot_of(main).main_file)

    def build_kit(self, main: str, printing: GamePrinting | None = None) -> _Json:
        """Build the kit from the saved files."""
        path = self.offered_files.snapshot_of(main).main_file
        self._on_drawing_thread(kits.build_and_record, path, printing, self._give_up_if_stopping)
        return {}

    def describe_kit(self, main: str) -> _Json:
        """Describe the kit as it was last built, and the pads that can be added to it."""
        path = self.offered_files.snapshot_of(main).main_file
        return self._on_drawing_thread(kit_page.describe_kit, path)

    def reprint_pads(self, main: str, game: _Index, venue: str, pads: int, language: str) -> _Json:
        """Make more pads of the event's game at position `game`, and describe their file."""
        event_file = self.offered_files.snapshot_of(main).main_file
        options = PadOptions(venue=venue, pads=pads, language=language)
        file = self._on_drawing_thread(
            kits.reprint_and_record, event_file, game, options, self._give_up_if_stopping
        )
        return kit_page.describe_reprint(file)

    def send_kit_file(self, address: str) -> Response:
        return _file_response(kit_downloads.file_at(address), address)

    def _require_open(self, main: str, file: str) -> Path:
        """Return a file's path, or raise an error unless `main` is offered and opens that file."""
        return self.offered_files.snapshot_of(main).require_open(file)

    def _give_up_if_stopping(self, _task: str, _share_done: float) -> None:
        """Take a build's report of its progress, and end the build if Ctrl-C has been pressed."""
        if self._is_stopping:
            raise _StoppingError

    def _on_drawing_thread(
        self,
        work: Callable[_Arguments, _Result],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> _Result:
        """Call `work` on the one thread that may draw, wait for it and return its result."""
        try:
            return self._drawing_thread.submit(work, *args, **kwargs).result()
        except _StoppingError:
            raise ScorepadError(STOPPING) from None


def _file_response(data: bytes | None, name: str) -> Response:
    """Return the bytes with the media type that `name` suggests, or a 404 if there are none."""
    if data is None:
        return PlainTextResponse(_OUT_OF_DATE, status_code=404)
    media_type, _ = guess_type(name)
    return Response(data, media_type=media_type or "application/octet-stream")
