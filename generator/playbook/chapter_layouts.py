"""Each chapter is laid out in several ways, from tight to roomy, and the playbook picks one."""

from dataclasses import replace

from generator.chapters.chapter import Chapter
from generator.chapters.density import Density
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block, DoesNotFitError, height_of
from generator.event.event import Event
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.messages import (
    Message,
    in_file_or_form,
    key_name,
)
from generator.game.game import Game
from generator.playbook.fewest_sheets import Length
from generator.playbook.layouts import Layout, try_layout, used_height_of
from generator.printing.pad.layout import pad_pages
from generator.printing.pad.seats import seats_for

MAX_PAGES = 204
"""This leaves at least 200 for the chapters, after the covers, the welcome and the contents."""


class ChapterLayouts:
    """This holds the ways to set one chapter. It starts with the usual one and any tighter ones."""

    def __init__(self, chapter: Chapter, page: PageTemplate, pad: list[Block]) -> None:
        self.chapter = chapter
        self.pad = pad
        """A dice game's pad follows its rules. For any other chapter, this is empty."""
        self._page = page
        usual = self._lay_out(Density.USUAL)
        self._tried = [usual]
        self._warn_if_empty(usual)
        # A game's rules are already as tight as they may be, and no chapter is under a page.
        can_shrink = not chapter.game and (len(usual.pages) > 1 or usual.has_errors)
        if chapter.is_flexible and can_shrink:
            self._tried += [self._lay_out(Density.SNUG), self._lay_out(Density.TIGHT)]

    @property
    def layouts(self) -> list[Layout]:
        """Return the layouts that can be printed, or else the usual one with its errors."""
        return [layout for layout in self._tried if not layout.has_errors] or self._tried[:1]

    @property
    def lengths(self) -> list[Length]:
        """Return the length of each of `layouts`, with any pad counted in."""
        return [
            layout.length._replace(page_count=len(layout.pages) + len(self.pad))
            for layout in self.layouts
        ]

    def add_roomy_layout(self) -> None:
        if self.chapter.is_flexible:
            self._tried.append(self._lay_out(Density.ROOMY))

    def _lay_out(self, density: Density) -> Layout:
        page = self._page.at_density(density)
        return try_layout(self.chapter.pages, page, self.chapter.file_line)

    def _warn_if_empty(self, layout: Layout) -> None:
        """Warn if the chapter prints nothing but its title, unless an error is the cause."""
        title_height = height_of(self._page.title_blocks(self.chapter.title))
        content_height = sum(used_height_of(page) for page in layout.pages)
        if content_height <= title_height and not layout.has_errors:
            self._page.proof.warn(
                self.chapter.file_line,
                f"The chapter {quoted(self.chapter.title)} is empty, so its page has only a "
                "title. Write something in it, or remove it.",
            )


def lay_out_chapters(event: Event, page: PageTemplate) -> list[ChapterLayouts]:
    """Return the layouts of each of an event's chapters, in order."""
    pads = {game: _lay_out_pad(game, event, page) for game in event.games}
    chapters = []
    fewest_pages = 0
    for chapter in event.chapters:
        layouts = ChapterLayouts(chapter, page, pads[chapter.game] if chapter.game else [])
        chapters.append(layouts)
        # Far too long a playbook is refused before the rest of it is laid out.
        fewest_pages += min(length.page_count for length in layouts.lengths)
        refuse_too_many_pages(fewest_pages)
    return chapters


def refuse_too_many_pages(page_count: int) -> None:
    if page_count > MAX_PAGES:
        raise ScorepadError(
            f"The playbook runs past the limit of {MAX_PAGES} pages. Shorten or remove "
            f"some chapters."
        )


def _lay_out_pad(game: Game, event: Event, page: PageTemplate) -> list[Block]:
    """Return a game's pad as pages. If it does not fit, record that and return a blank page."""
    settings = event.keys.print
    seats = seats_for(game, page.sheet, settings.players, settings.games)
    look = replace(page.look, large_print=settings.large_print)
    with page.proof.catching_faults_at(event.document.file_line("print", seats.setting)):
        try:
            return pad_pages(game, look, page.sheet, seats)
        except DoesNotFitError as error:
            cause = f"The {game.name} pad does not fit a playbook page. {error}"
            mend = in_file_or_form(
                f"Set fewer {seats.setting} under print.", f"Lower {key_name(seats.setting)}."
            )
            raise ScorepadError(Message(cause, mend)) from None
    return [page.finish_page([])]
