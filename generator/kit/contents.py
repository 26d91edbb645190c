"""Which files a kit has, and what a shop does with each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from generator.checking.entry_sheet import entry_sheet
from generator.drawing.blocks import DoesNotFitError
from generator.drawing.look import Look, load_theme
from generator.drawing.paper import Sheet
from generator.drawing.pdf import Pdf, pdf_of
from generator.drawing.pen import Block
from generator.event.format import Print, Venue
from generator.event.loading import Event, games_of
from generator.files.progress import Progress
from generator.files.writing import distinct_slugs
from generator.game.game import Game
from generator.game.provenance import provenance_of
from generator.kit.documents import look_of
from generator.printing.checking_card import checking_card
from generator.printing.pad.sheets import PadJob, fits, nearest_players, print_pads
from generator.printing.playbook.imposition import imposed, in_reading_order
from generator.printing.playbook.pages import lay_out_playbook
from generator.printing.print_order import KitFile, PrintRun, print_order
from generator.printing.rules_page import rules_beside_pad, rules_pages
from generator.printing.table_sign import table_sign
from generator.web.page import WEB_PAGE, game_page, index_page
from generator.wording.numbers_and_lists import counted

ORDER = "print-order.pdf"


class Contents:
    def __init__(self, source: Game | Event, progress: Progress) -> None:
        self.event = event = source if isinstance(source, Event) else None
        self.games, self.progress = games_of(source), progress
        self.provenance = provenance_of(*self.games)
        self.inputs: list[Path] = event.inputs if event else [source.path]
        self.name = event.keys.name if event else self.games[0].name
        self.settings = event.keys.print if event else Print()
        self.sheet = Sheet(self.settings.paper)
        self.look = look_of(event) if event else Look(load_theme(self.settings.theme))
        self.look = replace(
            self.look, language=(self.games[0] if self.games else source).say("language")
        )
        self.accent = event.keys.accent if event else None
        venues = event.keys.venues if event else ()
        self.venues = list(
            zip(venues, distinct_slugs((v.name for v in venues), "venue"), strict=True)
        )
        self.hosts = [(venue, name) for venue, name in self.venues if venue.pads]
        """The venues where the dice games are played."""
        self.next_serial = 1

    def files(self) -> list[KitFile]:
        files = list(self._playbook(self.event)) if self.event else []
        slugs = distinct_slugs((game.stem for game in self.games), "game")
        games = dict(zip(slugs, self.games, strict=True))
        for prefix, game in games.items():
            files += [replace(file, name=f"{prefix}-{file.name}") for file in self._for_game(game)]
        if games:
            files += [self._sign(venue, name) for venue, name in self.hosts]
        if len(games) > 1:
            pages = {f"{prefix}-{WEB_PAGE}": game for prefix, game in games.items()}
            index = index_page(self.name, pages, self.accent).encode()
            files.append(KitFile("index.html", index, "Links to each game's score checker"))
        # A ruleset's name joined to a venue's can spell another file's name.
        named: dict[str, KitFile] = {}
        for file in files:
            while file.name in (ORDER, *named):
                file = replace(file, name=file.name.replace(".", "-2."))
            named[file.name] = file
        return [self._order([*named.values()]), *named.values()]

    def _playbook(self, event: Event) -> Iterator[KitFile]:
        self.progress("Laying out the playbook", 0)
        leaves, pictures = lay_out_playbook(event, self.look)
        self.inputs += pictures
        flip, title = self.settings.flip, f"{self.name} playbook"
        about = f"The playbook, {len(leaves)} pages"
        shares = [(venue.name, venue.playbooks) for venue, _ in self.venues if venue.playbooks]
        copies, sheets = sum(count for _, count in shares), len(leaves) // 4
        sheet = Sheet(self.sheet.paper, 2)
        finish = "Collate, fold in half, staple on the fold" if sheets > 1 else "Fold in half"
        yield KitFile(
            "playbook-booklet.pdf",
            imposed(Pdf(title, self.provenance, self.look, flip), leaves, sheet, flip),
            f"{about}, imposed to print and fold",
            PrintRun(copies, sheets, shares, flip, finish, sheet.turns_backs(flip))
            if copies
            else None,
        )
        data = in_reading_order(Pdf(title, self.provenance, self.look), leaves)
        yield KitFile("playbook.pdf", data, f"{about} in reading order, to read on a screen")

    def _for_game(self, game: Game) -> Iterator[KitFile]:
        look, paper = self.look, self.sheet.paper
        players = nearest_players(game, self.settings.players, Sheet(paper, 2))
        for venue, name in self.hosts:
            yield self._pads(game, f"pads-{name}.pdf", venue)
        if not self.hosts:
            yield self._pads(game, "pads.pdf", None)
        pages = rules_pages(game, look, self.sheet)
        yield self._one_each("rules.pdf", game, "rules", "rules", pages)
        pages = self.sheet.pages(partial(checking_card, game, look))
        yield self._one_each(
            "checking-card.pdf",
            game,
            "checking_card",
            "checking card, with the legal values",
            pages,
        )
        try:
            pages = rules_beside_pad(game, look, paper, players)
            about = f"{game.name} rules and pad side by side, for a booklet of your own"
            yield KitFile("rules-and-pad.pdf", self._pdf(pages, game, "rules"), about)
        except DoesNotFitError:
            pass  # more players than half a sheet holds
        # The checker knows the ruleset's names for rows, not an event's.
        sheet = entry_sheet(game.without_event_labels(), [venue.name for venue, _ in self.venues])
        yield KitFile("entry-sheet.xlsx", sheet, f"A blank sheet to type {game.name} cards into")
        page = game_page(game, self.accent, self.look.footer).encode()
        yield KitFile(WEB_PAGE, page, f"{game.name} score checker, for phones")

    def _pads(self, game: Game, name: str, venue: Venue | None) -> KitFile:
        settings, place = self.settings, venue.name if venue else ""
        sheet = Sheet(settings.paper, settings.per_sheet)
        job = PadJob(
            game,
            _in_language(self._look_at(venue), game),
            sheet,
            nearest_players(game, settings.players, sheet),
            pads=venue.pads if venue else settings.per_sheet,
            first_serial=self.next_serial if settings.serial else None,
            flip=settings.flip if settings.rules_on_back else None,
        )
        if not self.event and not fits(job):  # there is no setting that the user could change
            job = replace(job, sheet=self.sheet, pads=1)
        file = print_pads(job, place, _as_key, self.progress)
        self.next_serial += job.printed_pads
        cut = {2: "half", 4: "four"}.get(job.sheet.shares)
        finish = f"Cut in {cut} at the marks" if cut else "None"
        if settings.serial and job.sheet.shares > 1:
            finish += "; stack the piles by number"
        shares = [(place, job.printed_pads)] if venue else []
        run = PrintRun(1, file.sheets, shares, job.flip, finish, job.sheet.turns_backs(job.flip))
        return KitFile(name, file.data, file.about, run, file.distinct_pages)

    def _one_each(
        self, name: str, game: Game, phrase: str, what: str, pages: Sequence[Block]
    ) -> KitFile:
        about = f"{game.name} {what}"
        shares = [(venue.name, 1) for venue, _ in self.hosts]
        run = PrintRun(len(shares) or 1, len(pages), shares)
        return KitFile(name, self._pdf(pages, game, phrase), about, run)

    def _pdf(self, pages: Sequence[Block], game: Game, phrase: str) -> bytes:
        title = f"{game.name} · {game.say(phrase)}"
        return pdf_of(pages, title, provenance_of(game), _in_language(self.look, game))

    def _sign(self, venue: Venue, name: str) -> KitFile:
        signs = (partial(table_sign, game, self.look, venue.name) for game in self.games)
        pages = [page for sign in signs for page in self.sheet.pages(sign)]
        about = f"Table sign for {venue.name}"
        data = pdf_of(pages, venue.name, self.provenance, self.look)
        return KitFile(f"sign-{name}.pdf", data, about, PrintRun(1, len(pages), [(venue.name, 1)]))

    def _order(self, files: Sequence[KitFile]) -> KitFile:
        lay_out = partial(print_order, files, self.name, self.games, self.sheet.paper, self.look)
        data = pdf_of(
            self.sheet.pages(lay_out),
            f"{self.name} print order",
            self.provenance,
            replace(self.look, language="en-US"),
        )
        to_print = counted(sum(file.run is not None for file in files), "file")
        return KitFile(ORDER, data, f"For the shop: how to print {to_print}")

    def _look_at(self, venue: Venue | None) -> Look:
        return replace(self.look, footer=f"{self.name} · {venue.name}") if venue else self.look


def _in_language(look: Look, game: Game) -> Look:
    return replace(look, language=game.say("language"))


def _as_key(setting: str, value: object) -> str:
    return f'"{setting}: {str(value).lower()}" under print'
