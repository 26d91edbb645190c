"""Makes each file of a kit, and says what a shop does with it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field

from generator.checking.entry_sheet import entry_sheet_xlsx
from generator.drawing.blocks import Block, DoesNotFitError
from generator.drawing.look import Look
from generator.drawing.paper import Sheet
from generator.drawing.pdf import Pdf, one_sided_pdf
from generator.event.event import Event, games_of
from generator.event.format import PaperName, PrintSettings, Venue
from generator.files.document import Place
from generator.files.errors import FileLine
from generator.files.file_names import distinct_slugs
from generator.files.progress import Progress, no_progress
from generator.files.shipped import stem_of
from generator.game.game import Game
from generator.game.provenance import unstamped_record_of, with_input_fingerprints
from generator.kit.copies_and_finishing import (
    booklet_print_run,
    finishing_of_pads,
    one_copy_for_each,
)
from generator.kit.fingerprints import Fingerprints
from generator.kit.kit_file import NO_FINISHING, Delivery, KitFile, PrintRun
from generator.kit.look import look_of
from generator.kit.manifest import SITE
from generator.kit.pad_jobs import kit_pad_jobs
from generator.kit.pad_numbers import warn_of_reprinted_numbers
from generator.kit.print_order import lay_out_print_order
from generator.kit.proofs import start_proof
from generator.kit.setting_words import setting_as_key
from generator.kit.shop_zip import zip_for_the_shop
from generator.playbook.answer_key import answer_key
from generator.playbook.booklet_pdf import imposed_pdf, reading_order_pdf
from generator.playbook.clue_signs import clue_signs, has_clues_on_signs
from generator.playbook.pages import blank_chapter_page, lay_out_playbook
from generator.printing.checking_card import checking_card
from generator.printing.pad.fit_advice import doubled_paper_warning
from generator.printing.pad.job import PadJob
from generator.printing.pad.seats import seats_for
from generator.printing.pad.sheets import print_pads
from generator.printing.rules_beside_pad import rules_beside_pad
from generator.printing.rules_page import rules_pages
from generator.printing.table_sign import VenueOffer, table_sign, table_tent
from generator.rules import limits
from generator.web.page import GAME_PAGE_ENDING, EventDetails, game_page, index_page
from generator.web.site import INDEX_PAGE, site_files
from generator.wording.numbers_and_lists import counted

PRINT_ORDER = "print-order.pdf"
FOR_THE_SHOP = "for-the-shop.zip"
ANSWER_KEY = "answer-key.pdf"


class GamePrinting(BaseModel, frozen=True):
    """This says how the kit of a game on its own is printed. An event says so in its file."""

    pads: Annotated[int, Field(ge=1, le=limits.PADS)]
    paper: PaperName


class KitContents:
    """This makes a kit's files. One that cannot be made is left out, with its fault in `proof`.

    A trial is only for finding faults. It makes one sheet of each pad, and only what is printed.
    """

    def __init__(
        self,
        source: Game | Event,
        progress: Progress = no_progress,
        is_trial: bool = False,
        game_printing: GamePrinting | None = None,
    ) -> None:
        event = source if isinstance(source, Event) else None
        self.proof = start_proof(source)
        self.last_pad_number = 0
        """Once the files are made, this is the highest number on any pad, or 0 if none has one."""
        self._source = source
        self._event = event
        self._progress = progress
        self._is_trial = is_trial
        self._games = games_of(source)
        self._name = event.keys.name if event else self._games[0].name
        game_settings = (
            PrintSettings(paper=game_printing.paper) if game_printing else PrintSettings()
        )
        self._settings = event.keys.print if event else game_settings
        self._pads_of_lone_game = game_printing.pads if game_printing and not event else None
        self._whole_sheet = Sheet(self._settings.paper)
        self._half_sheet = Sheet(self._settings.paper, 2)
        self._look = look_of(source, self.proof)

        event_stem = stem_of(event.path) if event else ""
        self._record = unstamped_record_of(*self._games, event=event_stem)
        self._fingerprints = Fingerprints(source)

        venues = event.keys.venues if event else ()
        venue_names = [venue.name for venue in venues]
        venue_slugs = distinct_slugs(venue_names, "venue")
        self._venues_by_slug = dict(zip(venue_slugs, venues, strict=True))
        self._dice_venues_by_slug = {
            venue_slug: venue for venue_slug, venue in self._venues_by_slug.items() if venue.pads
        }

        accent = event.keys.accent if event else None
        self._web_details = EventDetails(accent, self._look.footer_text, venue_names)
        self._files: dict[str, KitFile] = {}

    def make_files(self) -> list[KitFile]:
        """Make every file of the kit, and return them with the print order first.

        A fault in the layout is not raised, but left in `proof`. Nothing is written to the disk.
        """
        event = self._event
        game_slugs = distinct_slugs((game.stem for game in self._games), "game")
        games_by_slug = dict(zip(game_slugs, self._games, strict=True))
        if event:
            self._add(self._playbook_files(event), blame=("chapters",), with_chapters=True)
            self._add(self._clue_signs(event), blame=("chapters",), with_chapters=True)
            self._add(self._answer_key(event), blame=("chapters",), with_chapters=True)
        self._add_files_of_games(games_by_slug)
        if event:
            self._add(self._table_signs(event), blame=("venues",))
        if games_by_slug and not self._is_trial:
            self._add(self._site_files(games_by_slug))
        self._add(self._print_order(), with_chapters=True)
        if PRINT_ORDER in self._files and not self._is_trial:
            print_order = self._files[PRINT_ORDER]
            record = self._record_with_chapters()
            shop_zip = zip_for_the_shop(FOR_THE_SHOP, print_order, self._printed_files(), record)
            self._add([shop_zip], with_chapters=True)
        return sorted(self._files.values(), key=lambda file: file.name != PRINT_ORDER)

    def _add_files_of_games(self, games_by_slug: dict[str, Game]) -> None:
        """Add each dice game's pads, single sheets, entry sheet and web page to the kit."""
        dice_venues = list(self._dice_venues_by_slug.values())
        pad_jobs = kit_pad_jobs(
            self._games,
            self._look,
            self._settings,
            self._name,
            dice_venues,
            self._pads_of_lone_game,
        )
        if self._event and self._settings.serial:
            self.last_pad_number = sum(job.printed_pads for job in pad_jobs)
            warn_of_reprinted_numbers(self._event, self.last_pad_number, self.proof)
        for game_slug, game in games_by_slug.items():
            own_jobs = [job for job in pad_jobs if job.game is game]
            self._add(self._pad_files(own_jobs, game_slug), blame=("print", "per_sheet"))
            self._add(self._single_sheets(game, game_slug))
            if not self._is_trial:
                self._add(self._files_for_screens(game, game_slug))

    def _add(
        self, files: Iterable[KitFile], *, blame: Place = (), with_chapters: bool = False
    ) -> None:
        """Stamp files and add them to the kit, or record why they cannot be made.

        The fault goes to the event's key at `blame`, which is its likeliest cause. `with_chapters`
        says that the files go out of date when a chapter's file changes. A file whose name is taken
        gets another. In a trial, or after an error, none is stamped.
        """
        with self.proof.catching_faults_at(self._line_of(blame)):
            for file in files:
                if self._is_trial:
                    self._progress("Checking the layout", 0)
                name = self._unused_name(file.name)
                data = file.data
                if self._will_be_written:
                    data = self._fingerprints.stamp(data, with_chapters=with_chapters)
                self._files[name] = replace(file, name=name, data=data)

    @property
    def _will_be_written(self) -> bool:
        """Tell whether this is a real build that has met no error so far."""
        return not (self._is_trial or self.proof.has_errors)

    def _record_with_chapters(self) -> str:
        """Return the record for a file that goes out of date when a chapter's file changes."""
        if not self._will_be_written:
            return self._record
        fingerprints = dict.fromkeys(file.fingerprint for file in self._fingerprints.all_inputs)
        return with_input_fingerprints(self._record, list(fingerprints))

    def _unused_name(self, name: str) -> str:
        """Return a file name, with "-2" added if the kit has a file of that name already.

        A ruleset's name joined to a venue's can spell another file's name.
        """
        while name in self._files:
            name = name.replace(".", "-2.")
        return name

    def _line_of(self, place: Place) -> FileLine:
        """Return the line of an event's key. For a game's own kit, return its first line."""
        if self._event:
            return self._event.document.file_line(*place)
        return FileLine(str(self._source.path))

    def _playbook_files(self, event: Event) -> Iterator[KitFile]:
        """Yield the playbook twice: as a booklet to print, and in reading order.

        A trial gets only the second.
        """
        self._progress("Laying out the playbook", 0)
        pages = lay_out_playbook(event, self._look, self.proof)
        title = f"{self._name} · {event.say('playbook')}"
        about = f"The playbook, {len(pages)} pages"
        record = self._record_with_chapters()
        if not self._is_trial:
            flip = self._settings.flip
            booklet = Pdf(title, record, self._look, flip)
            print_run = booklet_print_run(
                len(pages),
                self._half_sheet,
                flip,
                self._venues_by_slug.values(),
                venues_get_pads=bool(self._dice_venues_by_slug and self._games),
            )
            yield KitFile(
                "playbook-booklet.pdf",
                imposed_pdf(booklet, pages, self._half_sheet, flip),
                f"{about}, imposed to print and fold",
                print_run,
            )
        data = reading_order_pdf(Pdf(title, record, self._look), pages)
        yield KitFile("playbook.pdf", data, f"{about} in reading order, to read on a screen")

    def _clue_signs(self, event: Event) -> Iterator[KitFile]:
        """Yield the file of signs for the stops, if the event has any stops."""
        sheets_by_stop = clue_signs(event, blank_chapter_page(event, self._look, self.proof, 1))
        if not sheets_by_stop:
            return
        title = f"{self._name} · {event.say('clue_signs')}"
        data = one_sided_pdf(
            sheets_by_stop.values(), title, self._record_with_chapters(), self._look
        )
        stops = [stop.name for stop in sheets_by_stop]
        print_run = PrintRun(copies=1, sheets_per_copy=len(stops), stop_of_each_sheet=stops)
        about = f"Signs for {counted(len(stops), 'stop')}"
        previewed_pages = 0 if has_clues_on_signs(event) else len(stops)
        yield KitFile("clue-signs.pdf", data, about, print_run, previewed_pages=previewed_pages)

    def _answer_key(self, event: Event) -> Iterator[KitFile]:
        """Yield the answer key, if any chapter has answers."""
        pages = answer_key(event, blank_chapter_page(event, self._look, self.proof, 1))
        if not pages:
            return
        data = one_sided_pdf(
            pages, event.say("answer_key"), self._record_with_chapters(), self._look
        )
        yield KitFile(ANSWER_KEY, data, "The answers, for the organizer alone", previewed_pages=0)

    def _pad_files(self, jobs: list[PadJob], game_slug: str) -> Iterator[KitFile]:
        """Yield a file of one game's pads for each venue that has pads, or one file if none has."""
        if not self._dice_venues_by_slug:
            [job] = jobs
            yield self._pad_file(f"{game_slug}-pads.pdf", job, venue=None)
            return
        for (venue_slug, venue), job in zip(self._dice_venues_by_slug.items(), jobs, strict=True):
            yield self._pad_file(f"{game_slug}-pads-{venue_slug}.pdf", job, venue)

    def _pad_file(self, name: str, job: PadJob, venue: Venue | None) -> KitFile:
        """Return one job's file of pads, and record any warning. A trial gets only one sheet."""
        if self._is_trial:
            job = replace(job, pads=None)
        venue_name = venue.name if venue else ""
        pads = print_pads(job, venue_name, setting_as_key, self._progress)
        warnings = [pads.warning]
        if "per_sheet" not in self._settings.model_fields_set:
            warnings.append(doubled_paper_warning(job, setting_as_key))
        for warning in filter(None, warnings):
            self.proof.warn(self._line_of(("print", "rules_on_back")), warning)
        print_run = PrintRun(
            copies=1,
            sheets_per_copy=pads.sheet_count,
            deliveries=[Delivery(venue, job.printed_pads)] if venue else [],
            flip=job.flip,
            finishing=finishing_of_pads(job),
            has_upside_down_backs=job.sheet.needs_backs_upside_down(job.flip),
        )
        return KitFile(name, pads.data, pads.about, print_run, previewed_pages=pads.distinct_pages)

    def _single_sheets(self, game: Game, game_slug: str) -> Iterator[KitFile]:
        """Yield a game's rules, its checking card and, if it fits, its rules beside a pad."""
        look = replace(self._look, language=game.say("language"))
        rules_look = replace(look, large_print=self._settings.large_print)

        pages = rules_pages(game, rules_look, self._whole_sheet)
        yield KitFile(
            f"{game_slug}-rules.pdf",
            _game_pdf(game, "rules", pages, look),
            f"{game.name} rules",
            one_copy_for_each(self._dice_venues_by_slug.values(), len(pages)),
        )

        pages = self._whole_sheet.lay_out_with_margins(partial(checking_card, game, look))
        yield KitFile(
            f"{game_slug}-checking-card.pdf",
            _game_pdf(game, "checking_card", pages, look),
            f"{game.name} checking card, with the legal values",
            one_copy_for_each(self._dice_venues_by_slug.values(), len(pages)),
        )

        seats = seats_for(game, self._half_sheet, self._settings.players, self._settings.games)
        # The pad may have more players than half a sheet holds.
        with suppress(DoesNotFitError):
            pages = rules_beside_pad(game, rules_look, self._settings.paper, seats)
            yield KitFile(
                f"{game_slug}-rules-and-pad.pdf",
                _game_pdf(game, "rules", pages, look),
                f"{game.name} rules and pad side by side, for a booklet of your own",
            )

    def _files_for_screens(self, game: Game, game_slug: str) -> Iterator[KitFile]:
        """Yield a game's entry sheet, and its web page as one file."""
        # The checker knows the ruleset's names for rows, not an event's.
        workbook = entry_sheet_xlsx(game.without_event_labels(), self._web_details.venues)
        about = f"A blank sheet to type {game.name} cards into"
        yield KitFile(f"{game_slug}-entry-sheet.xlsx", workbook, about)

        page = game_page(game, self._web_details).encode()
        about = f"{game.name} score checker, as one file for a computer"
        yield KitFile(_web_page_name(game_slug), page, about)

    def _site_files(self, games_by_slug: dict[str, Game]) -> Iterator[KitFile]:
        """Yield the site to upload and, with several games, an index of their one-file pages."""
        games_by_page = {_web_page_name(slug): game for slug, game in games_by_slug.items()}
        if len(games_by_page) > 1:
            index = index_page(self._name, games_by_page, self._web_details).encode()
            yield KitFile(INDEX_PAGE, index, "Links to each game's score checker")
        about = "The checker to upload, which phones keep offline"
        for name, data in site_files(self._name, games_by_page, self._web_details).items():
            yield KitFile(f"{SITE}/{name}", data, about)

    def _table_signs(self, event: Event) -> Iterator[KitFile]:
        """Yield a sign, and a tent if the event asks, for each venue that hands something out."""
        for venue_slug, venue in self._venues_by_slug.items():
            offers = self._offers_at(venue, event)
            if not offers:
                continue
            pages = [table_sign(offer, self._look, self._whole_sheet) for offer in offers]
            yield self._sign_file("sign", venue_slug, pages, NO_FINISHING)
            if self._settings.table_tent:
                pages = [table_tent(offer, self._look, self._whole_sheet) for offer in offers]
                finishing = "Heavy paper; fold in half at the marks"
                yield self._sign_file("tent", venue_slug, pages, finishing)

    def _offers_at(self, venue: Venue, event: Event) -> list[VenueOffer]:
        """Return what a venue's signs announce: each dice game there, or else the playbook."""
        name_and_address = "\n".join(filter(None, [venue.name, venue.address]))
        if venue.pads and self._games:
            return [
                VenueOffer(game.say, name_and_address, game, has_playbooks_too=venue.playbooks > 0)
                for game in self._games
            ]
        if venue.playbooks:
            return [VenueOffer(event.say, name_and_address)]
        return []

    def _sign_file(self, kind: str, venue_slug: str, pages: list[Block], finishing: str) -> KitFile:
        """Return a venue's file of the kind "sign" or "tent"."""
        venue = self._venues_by_slug[venue_slug]
        data = one_sided_pdf(pages, venue.name, self._record, self._look)
        print_run = PrintRun(
            copies=1,
            sheets_per_copy=len(pages),
            deliveries=[Delivery(venue, 1)],
            finishing=finishing,
        )
        about = f"Table {kind} for {venue.name}"
        return KitFile(f"{kind}-{venue_slug}.pdf", data, about, print_run)

    def _printed_files(self) -> list[KitFile]:
        """Return the files made so far that the shop prints."""
        return [file for file in self._files.values() if file.print_run]

    def _print_order(self) -> Iterator[KitFile]:
        """Yield the print order for the files made so far. It is always in English."""
        files = self._printed_files()
        look = replace(self._look, language="en-US")
        paper = self._settings.paper
        lay_out = partial(lay_out_print_order, files, self._name, self._games, paper, look)
        pages = self._whole_sheet.lay_out_with_margins(lay_out)
        data = one_sided_pdf(pages, f"{self._name} print order", self._record_with_chapters(), look)
        yield KitFile(PRINT_ORDER, data, f"How to print {counted(len(files), 'file')}")


def _game_pdf(game: Game, title_phrase: str, pages: list[Block], look: Look) -> bytes:
    """Return one game's pages as a PDF, whose title is the game's name and this phrase."""
    title = f"{game.name} · {game.say(title_phrase)}"
    return one_sided_pdf(pages, title, unstamped_record_of(game), look)


def _web_page_name(game_slug: str) -> str:
    return f"{game_slug}-{GAME_PAGE_ENDING}"
