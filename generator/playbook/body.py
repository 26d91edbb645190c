"""The playbook's body is its chapters in order, and the spare pages that fill out the fold."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from generator.chapters.chapter import Chapter
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block, DoesNotFitError
from generator.event.event import Event
from generator.files.errors import ScorepadError
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.playbook.booklet_pdf import Bookmark, PlaybookPage, bookmarked_pages
from generator.playbook.front_matter import ContentsEntry
from generator.printing.pad.layout import pad_pages
from generator.printing.pad.seats import seats_for

MAX_PAGES = 204
"""This allows 200 for the chapters, and one each for the covers, the welcome and the contents."""
_PAGES_PER_SHEET = 4


@dataclass
class PlaybookBody:
    """A playbook body holds the numbered pages that stand between the contents and the back."""

    first_page: int
    pages: list[PlaybookPage] = field(default_factory=list)
    chapter_entries: list[ContentsEntry] = field(default_factory=list)
    spare_pads: dict[int, Game] = field(default_factory=dict)
    """This maps the number of each spare page that holds a scorepad to that pad's game."""
    notes_pages: list[int] = field(default_factory=list)
    """These are the numbers of the spare pages that hold lines for notes."""

    @property
    def next_page(self) -> int:
        """Return the number that the next page to be added will have."""
        return self.first_page + len(self.pages)

    def is_spare(self, page_number: int) -> bool:
        """Tell whether a page is there only to fill out the fold, or to make two pages face."""
        return page_number in self.spare_pads or page_number in self.notes_pages

    def add_part(self, pages: Sequence[Block], title: str, about: str, *marks: Bookmark) -> None:
        """Add pages that have one entry in the contents, and these bookmarks on the first."""
        self.chapter_entries.append(ContentsEntry(title, about, self.next_page))
        self.pages += bookmarked_pages(pages, *marks)

    def add_spare_pad(self, pad: Block, game: Game) -> None:
        self.spare_pads[self.next_page] = game
        self.pages.append(PlaybookPage(pad))

    def add_notes_page(self, notes: Block) -> None:
        self.notes_pages.append(self.next_page)
        self.pages.append(PlaybookPage(notes))


class BodyArranger:
    """A body arranger puts an event's chapters in order, starting from any page number.

    It lays out each chapter and each pad only once, however many first pages are tried.
    """

    def __init__(self, event: Event, page: PageTemplate) -> None:
        self.event = event
        self.page = page
        self._chapter_pages = cache(self._lay_out_chapter)
        self._pad_pages = cache(self._lay_out_pad)

    def arrange(self, first_page: int) -> PlaybookBody:
        """Return the body that starts on this page, and ends so that the last sheet is full."""
        body = PlaybookBody(first_page)
        latest_game = None
        for chapter in self.event.chapters:
            if chapter.game:
                self._add_game(body, chapter, chapter.game, latest_game)
                latest_game = chapter.game
            else:
                pages = self._chapter_pages(chapter)
                body.add_part(pages, chapter.title, "", Bookmark(chapter.title))
            if body.next_page > MAX_PAGES:
                raise ScorepadError(
                    f"The playbook runs past the limit of {MAX_PAGES} pages. Shorten or remove "
                    f"some chapters."
                )
        # The back cover comes next, and must be the last page of a sheet.
        while body.next_page % _PAGES_PER_SHEET != 0:
            self._add_spare_page(body, latest_game)
        return body

    def _add_game(
        self, body: PlaybookBody, chapter: Chapter, game: Game, previous_game: Game | None
    ) -> None:
        """Add a game's rules and its pad, after a spare page if that makes them face each other."""
        rules = self._chapter_pages(chapter)
        # Even pages lie on the left: the rules end on one, and the pad faces it.
        last_rules_page = body.next_page + len(rules) - 1
        if last_rules_page % 2 == 1:
            self._add_spare_page(body, previous_game)

        rules_marks = [Bookmark(chapter.title), Bookmark(game.say("rules"), level=1)]
        body.add_part(rules, chapter.title, rules_text_of(game).tagline, *rules_marks)
        pad_title = self.event.say("game_scorepad", game=chapter.title)
        body.add_part(self._pad_pages(game), pad_title, "", Bookmark(game.say("scorepad"), level=1))

    def _add_spare_page(self, body: PlaybookBody, explained_game: Game | None) -> None:
        """Add another pad of an explained game if its pad takes one page, or else add notes."""
        if explained_game and len(self._pad_pages(explained_game)) == 1:
            [pad] = self._pad_pages(explained_game)
            body.add_spare_pad(pad, explained_game)
        else:
            notes = self.page.note_lines(self.page.content_height)
            body.add_notes_page(self.page.finish_page(notes))

    def _lay_out_chapter(self, chapter: Chapter) -> list[Block]:
        """Return a chapter's pages. If that fails, record the fault and return one blank page."""
        with self.page.proof.catching_faults_at(chapter.file_line):
            return chapter.pages(self.page)
        return [self.page.finish_page([])]

    def _lay_out_pad(self, game: Game) -> list[Block]:
        """Return a game's pad as pages. If it does not fit, record that and return a blank page."""
        settings = self.event.keys.print
        seats = seats_for(game, self.page.sheet, settings.players, settings.games)
        look = replace(self.page.look, large_print=settings.large_print)
        with self.page.proof.catching_faults_at(
            self.event.document.file_line("print", seats.setting)
        ):
            try:
                return pad_pages(game, look, self.page.sheet, seats)
            except DoesNotFitError as error:
                raise ScorepadError(
                    f"The {game.name} pad does not fit a playbook page. {error} "
                    f"Set fewer {seats.setting} under print."
                ) from None
        return [self.page.finish_page([])]


def contents_entries(event: Event, body: PlaybookBody) -> list[ContentsEntry]:
    """Return the entries for a body's chapters, spare pads and notes, in page order."""
    entries = list(body.chapter_entries)
    if body.spare_pads:
        title = _spare_pads_title(event, list(body.spare_pads.values()))
        entries.append(_entry_for_spare_pages(event, title, list(body.spare_pads)))
    if body.notes_pages:
        entries.append(_entry_for_spare_pages(event, event.say("notes_page"), body.notes_pages))
    return sorted(entries, key=lambda entry: entry.page_number)


def _spare_pads_title(event: Event, game_of_each_pad: Sequence[Game]) -> str:
    """Return the contents' title for the spare pads, which names their game if they share one."""
    names = {game.name for game in game_of_each_pad}
    if len(names) > 1:
        return event.say("extra_scorepads_of_all")
    [name] = names
    phrase = "extra_scorepads" if len(game_of_each_pad) > 1 else "extra_scorepad"
    return event.say(phrase, game=name)


def _entry_for_spare_pages(event: Event, title: str, page_numbers: Sequence[int]) -> ContentsEntry:
    """Return one entry for several spare pages. It lists their numbers if they are scattered."""
    first_page = page_numbers[0]
    are_consecutive = page_numbers[-1] - first_page < len(page_numbers)
    if are_consecutive:
        return ContentsEntry(title, "", first_page)
    listed_pages = event.say.listed(map(str, page_numbers))
    return ContentsEntry(title, event.say("on_pages", pages=listed_pages), first_page)
