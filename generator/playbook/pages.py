"""This module puts the playbook together: its covers, welcome, contents and body, all numbered."""

from dataclasses import replace

from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block, gap
from generator.drawing.look import Look
from generator.drawing.paper import Sheet
from generator.drawing.pen import Pen
from generator.event.event import Event
from generator.playbook.body import BodyArranger, PlaybookBody, contents_entries
from generator.playbook.booklet_pdf import Bookmark, PlaybookPage, bookmarked_pages
from generator.playbook.covers import back_cover, front_cover
from generator.playbook.front_matter import contents_blocks, welcome_blocks
from generator.printing.proof import Proof

_FIRST_INSIDE_PAGE = 2
"""The front cover is page 1."""


def blank_chapter_page(event: Event, look: Look, proof: Proof, shares: int) -> PageTemplate:
    """Return the blank page that chapters are laid out on, at `shares` pages to a sheet's side."""
    settings = event.keys.print
    return PageTemplate(Sheet(settings.paper, shares), look, event.say, proof, settings.large_print)


def lay_out_playbook(event: Event, look: Look, proof: Proof) -> list[PlaybookPage]:
    """Return every page of the playbook in reading order, and record any faults in `proof`."""
    page = blank_chapter_page(event, replace(look, has_page_numbers=True), proof, shares=2)
    welcome = page.break_into_pages(welcome_blocks(event, page))
    contents, body = _lay_out_contents_and_body(event, page, _FIRST_INSIDE_PAGE + len(welcome))
    inside = [
        *bookmarked_pages(welcome, Bookmark(event.say("welcome"))),
        *bookmarked_pages(contents, Bookmark(event.say("contents"))),
        *body.pages,
    ]
    numbered = [
        _with_page_number(inside_page, number)
        for number, inside_page in enumerate(inside, _FIRST_INSIDE_PAGE)
    ]
    front, back = _lay_out_covers(event, page)
    return [front, *numbered, back]


def _lay_out_contents_and_body(
    event: Event, page: PageTemplate, first_page: int
) -> tuple[list[Block], PlaybookBody]:
    """Return any pages of contents, which start at `first_page`, and the body that follows them."""
    arranger = BodyArranger(event, page)

    # One game needs no contents, unless their page would otherwise stand empty.
    if len(event.chapters) == len(event.games) == 1:
        # Rules must end on an even page, so those that start on an odd one may as well take two.
        page.has_spare_page = first_page % 2 == 1
        body = arranger.arrange(first_page)
        if not body.is_spare(first_page):
            return [], body

    # The contents' length moves every page number, so try lengths until one holds.
    contents_length = 1
    while True:
        body = arranger.arrange(first_page + contents_length)
        blocks = contents_blocks(page, contents_entries(event, body))
        contents = page.break_into_pages(blocks, fill_with_notes_to_pages=contents_length)
        if len(contents) == contents_length:
            return contents, body
        contents_length += 1


def _lay_out_covers(event: Event, page: PageTemplate) -> list[PlaybookPage]:
    """Return the front and back covers. If they fail, record the fault and leave both blank."""
    look = page.look
    picture = None
    if path := event.files_by_key.get("cover"):
        panel_color = look.color("accent" if look.theme.solid else "paper")
        picture = page.proof.load_picture(
            path, event.document.file_line("cover"), ground=panel_color
        )

    covers = [gap(0), gap(0)]
    with page.proof.catching_faults_at(event.document.file_line("name")):
        covers = [
            front_cover(event, look, picture, page.width, page.height),
            back_cover(event, look, page.width, page.height),
        ]
    return [PlaybookPage(page.sheet.with_margin(cover, page.margin)) for cover in covers]


def _with_page_number(page: PlaybookPage, number: int) -> PlaybookPage:
    """Return a copy of the page that gives the pen its number, for the footer to print."""

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.page_number = number
        page.block.draw(pen, x, y)

    return replace(page, block=replace(page.block, draw=draw))
