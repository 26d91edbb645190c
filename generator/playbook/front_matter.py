"""The front matter is the welcome and the contents, which may share a page or have their own."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from generator.chapters.density import Density
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import ROUNDING_SLACK, Block, centered, gap, height_of
from generator.drawing.dice import ORDINARY_DICE, tumbling_dice
from generator.drawing.pagination import paginate
from generator.drawing.pen import MM
from generator.event.event import Event
from generator.event.format import PlaybookSettings
from generator.playbook.booklet_pdf import Bookmark, PlaybookPage, bookmarked_pages
from generator.playbook.contents import ContentsEntry, contents_table
from generator.playbook.fewest_sheets import DENSITY_COSTS, NEEDLESS_PAGE_COST
from generator.playbook.layouts import Layout, cost_of_nearly_empty_pages
from generator.playbook.welcome import section_heading, welcome_blocks, welcome_title

_LEAST_SPACE_AROUND_ORNAMENT = 16 * MM
_COSTS_ON_PAGES_OF_THEIR_OWN = {Density.ROOMY: 0, Density.USUAL: 1, Density.TIGHT: 2}
"""With a page to itself, the welcome or the table of contents is best in large type."""
_DENSITIES_ON_A_SHARED_PAGE = (Density.USUAL, Density.SNUG, Density.TIGHT)
_DENSITIES_OF_A_SHORT_WELCOME = (Density.USUAL, Density.SNUG)
"""A welcome is short if it shares one page with the contents at one of these densities."""


class _Contents(Enum):
    """The table of contents stands in one of these places."""

    NOWHERE = auto()
    UNDER_THE_WELCOME = auto()
    ON_ITS_OWN_PAGE = auto()


class _Arrangement(NamedTuple):
    """An arrangement is one way to set the front matter."""

    contents: _Contents
    density: Density


class FrontMatter:
    """This holds the ways to set an event's welcome and contents."""

    def __init__(
        self,
        event: Event,
        page: PageTemplate,
        entries: Sequence[ContentsEntry],
        settings: PlaybookSettings,
    ) -> None:
        """Lay the front matter out in each way, with `entries` standing in for the final ones."""
        self._event = event
        self._page = page
        self._entries = entries
        self._layouts: dict[_Arrangement, Layout] = {}
        self._has_welcome = settings.welcome
        is_one_game = len(event.chapters) == len(event.games) == 1
        asks_for_contents = "contents" in settings.model_fields_set
        # One game needs no contents, unless their page would otherwise stand empty.
        needs_contents = settings.contents and (asks_for_contents or not is_one_game)
        if not needs_contents:
            self._add_own_page_layouts(_Contents.NOWHERE, extra_cost=0)
        elif settings.welcome:
            self._add_shared_page_layouts()
        if settings.contents:
            is_needless = not needs_contents or self._welcome_is_short()
            extra_cost = NEEDLESS_PAGE_COST if is_needless else 0
            self._add_own_page_layouts(_Contents.ON_ITS_OWN_PAGE, extra_cost)

    @property
    def layouts(self) -> list[Layout]:
        return list(self._layouts.values())

    def final_pages(
        self,
        layout_index: int,
        chapter_entries: Sequence[ContentsEntry],
        all_entries: Sequence[ContentsEntry],
    ) -> list[PlaybookPage]:
        """Return one layout's pages, whose contents list the spare pages too if there is room."""
        arrangement = list(self._layouts)[layout_index]
        pages = self._pages(arrangement, all_entries)
        if pages is None or len(pages) != len(self._layouts[arrangement].pages):
            pages = self._pages(arrangement, chapter_entries)
        assert pages is not None, "Only its page numbers differ from the layout that was measured."
        return pages

    def _add_shared_page_layouts(self) -> None:
        for density in _DENSITIES_ON_A_SHARED_PAGE:
            arrangement = _Arrangement(_Contents.UNDER_THE_WELCOME, density)
            if self._add_layout(arrangement, DENSITY_COSTS[density]) == 1:
                return

    def _add_own_page_layouts(self, contents: _Contents, extra_cost: int) -> None:
        fewest_pages = int(self._has_welcome) + (contents is not _Contents.NOWHERE)
        for density, cost in _COSTS_ON_PAGES_OF_THEIR_OWN.items():
            if self._add_layout(_Arrangement(contents, density), cost + extra_cost) == fewest_pages:
                return

    def _add_layout(self, arrangement: _Arrangement, cost: int) -> int | None:
        """Lay the front matter out in one more way, and return its page count if it fits."""
        pages = self._pages(arrangement, self._entries)
        if pages is None:
            return None
        # A page that starts the contents is not a remnant, however short it is.
        first_and_continued = pages[:1] + [page for page in pages[1:] if not page.bookmarks]
        cost += cost_of_nearly_empty_pages([page.block for page in first_and_continued], self._page)
        self._layouts[arrangement] = Layout([page.block for page in pages], cost)
        return len(pages)

    def _welcome_is_short(self) -> bool:
        return any(
            contents is _Contents.UNDER_THE_WELCOME
            and density in _DENSITIES_OF_A_SHORT_WELCOME
            and len(layout.pages) == 1
            for (contents, density), layout in self._layouts.items()
        )

    def _pages(
        self, arrangement: _Arrangement, entries: Sequence[ContentsEntry]
    ) -> list[PlaybookPage] | None:
        """Return the pages of one arrangement, or None if the contents do not fit their place."""
        page = self._page.at_density(arrangement.density)
        if arrangement.contents is _Contents.UNDER_THE_WELCOME:
            return self._welcome_over_contents(page, entries)
        pages: list[PlaybookPage] = []
        if self._has_welcome:
            welcome = paginate(welcome_blocks(self._event, page), page.content_height)
            pages += self._finished_welcome(welcome, page)
        if arrangement.contents is _Contents.ON_ITS_OWN_PAGE:
            contents = _pages_of_contents(page, entries)
            pages += bookmarked_pages(contents, Bookmark(page.say("contents")))
        return pages

    def _welcome_over_contents(
        self, page: PageTemplate, entries: Sequence[ContentsEntry]
    ) -> list[PlaybookPage] | None:
        """Return the welcome with the contents on its last page, or None if they do not fit."""
        welcome = paginate(welcome_blocks(self._event, page), page.content_height)
        welcome[-1] += section_heading(page, page.say("contents"))
        room = page.content_height - height_of(welcome[-1])
        table = contents_table(page, entries, room)
        if height_of(table) > room + ROUNDING_SLACK:
            return None
        welcome[-1] += table
        *earlier_pages, last_page = self._finished_welcome(welcome, page)
        bookmarks = (*last_page.bookmarks, Bookmark(page.say("contents")))
        return [*earlier_pages, PlaybookPage(last_page.block, bookmarks)]

    def _finished_welcome(
        self, blocks_by_page: Sequence[list[Block]], page: PageTemplate
    ) -> list[PlaybookPage]:
        if len(blocks_by_page) == 1:
            blocks_by_page = [_with_ornament(blocks_by_page[0], page)]
        finished = [page.finish_page(blocks) for blocks in blocks_by_page]
        return bookmarked_pages(finished, Bookmark(welcome_title(self._event)))


def _pages_of_contents(page: PageTemplate, entries: Sequence[ContentsEntry]) -> list[Block]:
    """Return the contents as pages of their own, with lines for notes in any room that is left."""
    top = page.title_blocks(page.say("contents"))
    table = contents_table(page, entries, page.content_height - height_of(top))
    return page.break_into_pages([*top, *table], with_notes=True)


def _with_ornament(blocks: Sequence[Block], page: PageTemplate) -> list[Block]:
    """Return a page's blocks with a line of dice to fill its bottom, unless that is cramped."""
    every_face = range(1, ORDINARY_DICE.sides + 1)
    ornament = centered(tumbling_dice(page.look, every_face, ORDINARY_DICE, 13 * MM), page.width)
    spare = page.content_height - height_of(blocks) - ornament.height
    if spare <= _LEAST_SPACE_AROUND_ORNAMENT:
        return list(blocks)
    return [*blocks, gap(spare * 0.6), ornament]
