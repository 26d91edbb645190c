"""The playbook's body is its chapters in order, and the spare pages that fill out the fold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block
from generator.event.event import Event
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.playbook.booklet_pdf import Bookmark, PlaybookPage, bookmarked_pages
from generator.playbook.chapter_layouts import ChapterLayouts
from generator.playbook.contents import ContentsEntry
from generator.playbook.fewest_sheets import (
    NOTES_BETWEEN_CHAPTERS_COST,
    PAGES_PER_SHEET,
    SPARE_PAGE_COST,
    Choice,
    Offer,
    is_left_page,
)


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

    def add_chapter(self, event: Event, layouts: ChapterLayouts, pages: Sequence[Block]) -> None:
        """Add a chapter's pages and any pad, with their bookmarks and their contents entries."""
        title = layouts.chapter.title
        game = layouts.chapter.game
        if game is None:
            self._add_part(pages, title, "", Bookmark(title))
            return
        rules_marks = [Bookmark(title), Bookmark(game.say("rules"), level=1)]
        self._add_part(pages, title, rules_text_of(game).tagline, *rules_marks)
        pad_title = event.say("game_scorepad", game=title)
        self._add_part(layouts.pad, pad_title, "", Bookmark(game.say("scorepad"), level=1))

    def add_spare_page(self, spare_pad: tuple[Game, Block] | None, page: PageTemplate) -> None:
        """Add another pad of a game, or else a page for notes."""
        if spare_pad:
            game, pad = spare_pad
            self.spare_pads[self.next_page] = game
            self.pages.append(PlaybookPage(pad))
        else:
            self.notes_pages.append(self.next_page)
            self.pages.append(PlaybookPage(page.finish_page(page.note_lines(page.content_height))))

    def _add_part(self, pages: Sequence[Block], title: str, about: str, *marks: Bookmark) -> None:
        """Add pages that have one entry in the contents, and these bookmarks on the first."""
        self.chapter_entries.append(ContentsEntry(title, about, self.next_page))
        self.pages += bookmarked_pages(pages, *marks)


def offers_of(event: Event, chapters: Sequence[ChapterLayouts]) -> Iterator[Offer]:
    """Yield each chapter's lengths, with the cost of the spare page that could come before it."""
    for index, layouts in enumerate(chapters):
        spare_page_is_pad = _spare_pad_after(chapters[:index]) is not None
        cost = SPARE_PAGE_COST if spare_page_is_pad else NOTES_BETWEEN_CHAPTERS_COST
        is_handed_in = bool(layouts.pad and event.keys.hand_in)
        yield Offer(layouts.lengths, cost, layouts.chapter.is_puzzle, is_handed_in)


def unnumbered_entries(event: Event, chapters: Sequence[ChapterLayouts]) -> list[ContentsEntry]:
    """Return the chapters' contents entries, to measure before their page numbers are known."""
    body = PlaybookBody(first_page=0)
    for layouts in chapters:
        body.add_chapter(event, layouts, pages=[])
    return body.chapter_entries


def arrange_body(
    event: Event,
    page: PageTemplate,
    chapters: Sequence[ChapterLayouts],
    choices: Sequence[Choice],
    first_page: int,
) -> PlaybookBody:
    """Return the chosen layouts in order from `first_page` on, and record their faults."""
    body = PlaybookBody(first_page)
    layouts_chosen = [
        layouts.layouts[choice.length_index]
        for layouts, choice in zip(chapters, choices, strict=True)
    ]

    def may_be_pad(next_index: int) -> bool:
        """Tell whether a pad before this chapter would leave its leaf's other side unharmed."""
        is_handed_in = bool(event.keys.hand_in)
        last_page = body.next_page - 1
        if not is_left_page(body.next_page):
            if next_index == len(chapters):
                return True
            has_slip = layouts_chosen[next_index].pages[0].is_cut
            is_needed = chapters[next_index].chapter.is_puzzle
        elif last_page in [*body.spare_pads, *body.notes_pages]:
            has_slip = False
            is_needed = last_page in body.spare_pads
        else:
            earlier = chapters[next_index - 1]
            has_slip = layouts_chosen[next_index - 1].pages[-1].is_cut
            is_needed = earlier.chapter.is_puzzle or bool(earlier.pad)
        return not has_slip and not (is_handed_in and is_needed)

    def add_spare_page(next_index: int) -> None:
        spare_pad = _spare_pad_after(chapters[:next_index])
        body.add_spare_page(spare_pad if spare_pad and may_be_pad(next_index) else None, page)

    for index, layout in enumerate(layouts_chosen):
        for _ in range(choices[index].spare_pages_before):
            add_spare_page(index)
        page.proof.record(layout.faults)
        body.add_chapter(event, chapters[index], layout.pages)
    # The back cover comes next, and must be the last page of a sheet.
    while body.next_page % PAGES_PER_SHEET != 0:
        add_spare_page(len(chapters))
    return body


def _spare_pad_after(chapters: Sequence[ChapterLayouts]) -> tuple[Game, Block] | None:
    """Return the last of these chapters' games and its pad, unless that takes several pages."""
    for layouts in reversed(chapters):
        if game := layouts.chapter.game:
            return (game, layouts.pad[0]) if len(layouts.pad) == 1 else None
    return None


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
