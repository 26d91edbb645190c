"""Which files a kit has, and what a shop does with each."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generator.checking.entry_sheet import entry_sheet
from generator.drawing.blocks import DoesNotFitError
from generator.drawing.look import Look
from generator.drawing.paper import Sheet
from generator.drawing.pdf import Pdf, pdf_of
from generator.drawing.pen import Block
from generator.event.format import Print
from generator.event.loading import Event, games_of
from generator.files.errors import Spot
from generator.files.file_names import distinct_slugs
from generator.files.progress import Progress, silent
from generator.files.shipped import stem_of
from generator.game.game import Game
from generator.game.provenance import provenance_of
from generator.kit.fingerprints import Fingerprints
from generator.kit.kit_file import KitFile, PrintRun
from generator.kit.look import look_of
from generator.kit.manifest import SITE
from generator.kit.pad_jobs import kit_jobs
from generator.kit.pad_numbers import first_reprinted_number
from generator.kit.print_order import print_order
from generator.kit.proofs import proof_for
from generator.playbook.answer_key import answer_key
from generator.playbook.clue_signs import clue_signs
from generator.playbook.imposition import imposed, in_reading_order
from generator.playbook.pages import lay_out_playbook, page_of
from generator.printing.checking_card import checking_card
from generator.printing.pad.layout import seats_for
from generator.printing.pad.sheets import PadJob, print_pads
from generator.printing.rules_page import rules_beside_pad, rules_pages
from generator.printing.table_sign import Offer, table_sign, table_tent
from generator.web.page import WEB_PAGE, EventDetails, game_page, index_page
from generator.web.site import INDEX, site_files
from generator.wording.numbers_and_lists import counted

ORDER = "print-order.pdf"
FOR_THE_SHOP = "for-the-shop.zip"
ANSWER_KEY = "answer-key.pdf"
_MOST_PAGES_WITHOUT_CREEP = 40
_PLAIN_FILE = 0o100644 << 16


class KitContents:
    """A file that cannot be made is left out, with its fault in `proof`."""

    def __init__(
        self, source: Game | Event, progress: Progress = silent, is_trial: bool = False
    ) -> None:
        self.source, self.progress, self.is_trial = source, progress, is_trial
        """A trial has one sheet of each pad, and only what is printed."""
        self.event = event = source if isinstance(source, Event) else None
        self.games, self.proof = games_of(source), proof_for(source)
        self.provenance = provenance_of(*self.games, event=stem_of(event.path) if event else "")
        self.origins = Fingerprints(source)
        self.name = event.keys.name if event else self.games[0].name
        self.settings = event.keys.print if event else Print()
        self.sheet, self.look = Sheet(self.settings.paper), look_of(source, self.proof)
        venues = event.keys.venues if event else ()
        self.venues = dict(
            zip(distinct_slugs((v.name for v in venues), "venue"), venues, strict=True)
        )
        self.hosts = {name: venue for name, venue in self.venues.items() if venue.pads}
        """The venues where the dice games are played."""
        accent = event.keys.accent if event else None
        self.details = EventDetails(accent, self.look.footer, [venue.name for venue in venues])
        self._files: dict[str, KitFile] = {}

    def files(self) -> list[KitFile]:
        if event := self.event:
            self._add(self._playbook(event), "chapters", with_chapters=True)
            self._add(self._clue_signs(event), "chapters", with_chapters=True)
            self._add(self._answer_key(event), "chapters", with_chapters=True)
        slugs = distinct_slugs((game.stem for game in self.games), "game")
        games = dict(zip(slugs, self.games, strict=True))
        hosts = [*self.hosts.values()]
        jobs = [*kit_jobs(self.games, self.look, self.settings, self.name, hosts)]
        if event and self.settings.serial:
            self._warn_of_reprinted_numbers(event, sum(job.printed_pads for job in jobs))
        for prefix, game in games.items():
            pads = self._pads([job for job in jobs if job.game is game], prefix)
            self._add(pads, "print", "per_sheet")
            self._add(self._single_sheets(game, prefix))
            if not self.is_trial:
                self._add(self._for_screens(game, prefix))
        if event:
            self._add(self._signs(event), "venues")
        if games and not self.is_trial:
            self._add(self._site({f"{prefix}-{WEB_PAGE}": game for prefix, game in games.items()}))
        self._add(self._order(), with_chapters=True)
        if ORDER in self._files and not self.is_trial:
            self._add([self._for_the_shop()], with_chapters=True)
        return sorted(self._files.values(), key=lambda file: file.name != ORDER)

    def _warn_of_reprinted_numbers(self, event: Event, last_number: int) -> None:
        """Warn if the kit has grown into numbers that a reprint has had."""
        first_reprinted = first_reprinted_number(event.path)
        if first_reprinted and first_reprinted <= last_number:
            self.proof.warn(
                self._spot("venues"),
                f"These pads are numbered up to {last_number}, but numbers from {first_reprinted} "
                "on have been reprinted already. If those reprints are in use, put the counts "
                "back, and get the extra pads as another reprint.",
            )

    def _add(self, files: Iterable[KitFile], *key: str, with_chapters: bool = False) -> None:
        """`key` leads to the setting that is most likely at fault if they cannot be made."""
        with self.proof.at(self._spot(*key)):
            for file in files:
                # A ruleset's name joined to a venue's can spell another file's name.
                while file.name in self._files:
                    file = replace(file, name=file.name.replace(".", "-2."))
                if not (self.is_trial or self.proof.has_errors):
                    file = replace(file, data=self.origins.stamp(file.data, with_chapters))
                self._files[file.name] = file

    def _spot(self, *key: str) -> Spot:
        return self.event.document.spot(*key) if self.event else Spot(str(self.source.path))

    def _playbook(self, event: Event) -> Iterator[KitFile]:
        self.progress("Laying out the playbook", 0)
        leaves = lay_out_playbook(event, self.look, self.proof)
        flip, title = self.settings.flip, f"{self.name} · {event.say('playbook')}"
        about, sheet = f"The playbook, {len(leaves)} pages", Sheet(self.sheet.paper, 2)
        shares = [(venue, venue.playbooks) for venue in self.venues.values() if venue.playbooks]
        # With nothing else to print, the organizer gets one.
        copies = sum(count for _, count in shares) or int(not (self.hosts and self.games))
        finish = "Collate, fold in half, staple on the fold" if len(leaves) > 4 else "Fold in half"
        run = PrintRun(copies, len(leaves) // 4, shares, flip, finish, sheet.turns_backs(flip))
        run = replace(run, may_creep=len(leaves) > _MOST_PAGES_WITHOUT_CREEP)
        if not self.is_trial:
            data = imposed(Pdf(title, self.provenance, self.look, flip), leaves, sheet, flip)
            yield KitFile(
                "playbook-booklet.pdf",
                data,
                f"{about}, imposed to print and fold",
                run if copies else None,
            )
        data = in_reading_order(Pdf(title, self.provenance, self.look), leaves)
        yield KitFile("playbook.pdf", data, f"{about} in reading order, to read on a screen")

    def _clue_signs(self, event: Event) -> Iterator[KitFile]:
        if sheets := clue_signs(event, page_of(event, self.look, self.proof, 1)):
            title = f"{self.name} · {event.say('clue_signs')}"
            data = pdf_of(sheets.values(), title, self.provenance, self.look)
            run = PrintRun(1, len(sheets), [], sheets_for=[stop.name for stop in sheets])
            about = f"Signs for {counted(len(sheets), 'stop')}"
            yield KitFile("clue-signs.pdf", data, about, run, repeats_after=0)

    def _answer_key(self, event: Event) -> Iterator[KitFile]:
        if pages := answer_key(event, page_of(event, self.look, self.proof, 1)):
            data = pdf_of(pages, event.say("answer_key"), self.provenance, self.look)
            yield KitFile(ANSWER_KEY, data, "The answers, for the organizer alone", repeats_after=0)

    def _pads(self, jobs: list[PadJob], prefix: str) -> Iterator[KitFile]:
        for (name, venue), job in zip(self.hosts.items() or [("", None)], jobs, strict=True):
            job = replace(job, pads=None) if self.is_trial else job
            file = print_pads(job, venue.name if venue else "", _as_key, self.progress)
            if file.warning:
                self.proof.warn(self._spot("print", "rules_on_back"), file.warning)
            cut = {2: "half", 4: "four"}.get(job.sheet.shares)
            finish = f"Cut in {cut} at the marks" if cut else "None"
            finish += "; stack the piles by number" if cut and job.first_serial else ""
            shares = [(venue, job.printed_pads)] if venue else []
            run = PrintRun(
                1, file.sheets, shares, job.flip, finish, job.sheet.turns_backs(job.flip)
            )
            yield KitFile(
                f"{prefix}-pads-{name}.pdf" if name else f"{prefix}-pads.pdf",
                file.data,
                file.about,
                run,
                file.distinct_pages,
            )

    def _single_sheets(self, game: Game, prefix: str) -> Iterator[KitFile]:
        look, shares = self._look_for(game), [(venue, 1) for venue in self.hosts.values()]

        def file(
            name: str, phrase: str, about: str, pages: list[Block], prints: bool = True
        ) -> KitFile:
            data = pdf_of(pages, f"{game.name} · {game.say(phrase)}", provenance_of(game), look)
            run = PrintRun(len(shares) or 1, len(pages), shares) if prints else None
            return KitFile(f"{prefix}-{name}.pdf", data, f"{game.name} {about}", run)

        sized = replace(look, large_print=self.settings.large_print)
        yield file("rules", "rules", "rules", rules_pages(game, sized, self.sheet))
        pages = self.sheet.pages(partial(checking_card, game, look))
        yield file("checking-card", "checking_card", "checking card, with the legal values", pages)
        seats = seats_for(
            game, Sheet(self.sheet.paper, 2), self.settings.players, self.settings.games
        )
        with suppress(DoesNotFitError):  # more players than half a sheet holds
            pages = rules_beside_pad(game, sized, self.sheet.paper, seats)
            about = "rules and pad side by side, for a booklet of your own"
            yield file("rules-and-pad", "rules", about, pages, prints=False)

    def _for_screens(self, game: Game, prefix: str) -> Iterator[KitFile]:
        # The checker knows the ruleset's names for rows, not an event's.
        sheet = entry_sheet(game.without_event_labels(), self.details.venues)
        yield KitFile(
            f"{prefix}-entry-sheet.xlsx", sheet, f"A blank sheet to type {game.name} cards into"
        )
        page = game_page(game, self.details).encode()
        yield KitFile(
            f"{prefix}-{WEB_PAGE}", page, f"{game.name} score checker, as one file for a computer"
        )

    def _site(self, pages: dict[str, Game]) -> Iterator[KitFile]:
        if len(pages) > 1:
            index = index_page(self.name, pages, self.details).encode()
            yield KitFile(INDEX, index, "Links to each game's score checker")
        for name, data in site_files(self.name, pages, self.details).items():
            yield KitFile(
                f"{SITE}/{name}", data, "The checker to upload, which phones keep offline"
            )

    def _signs(self, event: Event) -> Iterator[KitFile]:
        for name, venue in self.venues.items():
            place = "\n".join(filter(None, [venue.name, venue.address]))
            offers = [Offer(game.say, place, game) for game in self.games if venue.pads]
            if venue.playbooks and not offers:
                offers = [Offer(event.say, place)]
            kinds = [("sign", table_sign, "None")]
            if self.settings.table_tent:
                kinds.append(("tent", table_tent, "Heavy paper; fold in half at the marks"))
            for kind, draw, finish in kinds if offers else ():
                pages = [draw(offer, self.look, self.sheet) for offer in offers]
                data = pdf_of(pages, venue.name, self.provenance, self.look)
                run = PrintRun(1, len(pages), [(venue, 1)], finish=finish)
                yield KitFile(f"{kind}-{name}.pdf", data, f"Table {kind} for {venue.name}", run)

    def _order(self) -> Iterator[KitFile]:
        files = [file for file in self._files.values() if file.run]
        look = replace(self.look, language="en-US")
        lay_out = partial(print_order, files, self.name, self.games, self.sheet.paper, look)
        data = pdf_of(self.sheet.pages(lay_out), f"{self.name} print order", self.provenance, look)
        yield KitFile(ORDER, data, f"How to print {counted(len(files), 'file')}")

    def _for_the_shop(self) -> KitFile:
        files = [self._files[ORDER], *(file for file in self._files.values() if file.run)]
        with ZipFile(data := BytesIO(), "w") as archive:
            archive.comment = self.provenance.encode()
            for file in files:
                member = ZipInfo(file.name)  # with a fixed date, for the same bytes each time
                member.external_attr = _PLAIN_FILE
                archive.writestr(member, file.data, ZIP_DEFLATED)
        about = f"Send this to the shop: the print order and its {counted(len(files) - 1, 'file')}"
        return KitFile(FOR_THE_SHOP, data.getvalue(), about)

    def _look_for(self, game: Game) -> Look:
        return replace(self.look, language=game.say("language"))


def _as_key(setting: str, value: object) -> str:
    return f'"{setting}: {str(value).lower()}" under print'
