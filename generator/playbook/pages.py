"""This module puts the playbook together: its covers, welcome, contents and body, all numbered."""

from dataclasses import replace

from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block, gap
from generator.drawing.look import Look
from generator.drawing.paper import Sheet
from generator.drawing.pen import Pen
from generator.event.event import Event
from generator.playbook.body import arrange_body, contents_entries, offers_of, unnumbered_entries
from generator.playbook.booklet_pdf import PlaybookPage
from generator.playbook.chapter_layouts import (
    ChapterLayouts,
    lay_out_chapters,
    refuse_too_many_pages,
)
from generator.playbook.costly_front_matter import warn_of_costly_front_matter
from generator.playbook.covers import back_cover, front_cover
from generator.playbook.cut_pages import warn_of_costly_slips, warn_of_puzzles_behind_pads
from generator.playbook.fewest_sheets import FIRST_INSIDE_PAGE, Offer, plan_fewest_sheets
from generator.playbook.front_matter import FrontMatter
from generator.playbook.layouts import used_height_of
from generator.playbook.overruns import PartOfPlaybook, warn_of_costly_overruns
from generator.playbook.own_covers import own_cover
from generator.playbook.welcome import welcome_title
from generator.printing.proof import Proof


def blank_chapter_page(event: Event, look: Look, proof: Proof, shares: int) -> PageTemplate:
    """Return the blank page that chapters are laid out on, at `shares` pages to a sheet's side."""
    settings = event.keys.print
    return PageTemplate(Sheet(settings.paper, shares), look, event.say, proof, settings.large_print)


def lay_out_playbook(event: Event, look: Look, proof: Proof) -> list[PlaybookPage]:
    """Return every page of the playbook in reading order, and record any faults in `proof`."""
    page = blank_chapter_page(event, replace(look, has_page_numbers=True), proof, shares=2)
    numbered = [
        _with_page_number(inside_page, number)
        for number, inside_page in enumerate(_lay_out_inside(event, page), FIRST_INSIDE_PAGE)
    ]
    return [PlaybookPage(_front(event, page)), *numbered, PlaybookPage(_back(event, page))]


def _lay_out_inside(event: Event, page: PageTemplate) -> list[PlaybookPage]:
    """Return the pages between the covers, on as few sheets as will hold them."""
    chapters = lay_out_chapters(event, page)
    entries = unnumbered_entries(event, chapters)
    front_matter = FrontMatter(event, page, entries, event.keys.playbook)
    front_offer = Offer([layout.length for layout in front_matter.layouts])
    offers = [front_offer, *offers_of(event, chapters)]
    plan = plan_fewest_sheets(offers)
    refuse_too_many_pages(plan.next_page)
    # Roomy layouts take time, and can improve only on a plan that has some cost.
    if plan.cost:
        for layouts in chapters:
            layouts.add_roomy_layout()
        offers = [front_offer, *offers_of(event, chapters)]
        plan = plan_fewest_sheets(offers)

    front_choice, *chapter_choices = plan.choices
    first_page = FIRST_INSIDE_PAGE + front_offer.lengths[front_choice.length_index].page_count
    body = arrange_body(event, page, chapters, chapter_choices, first_page)
    front_pages = front_matter.final_pages(
        front_choice.length_index, body.chapter_entries, contents_entries(event, body)
    )
    if not page.proof.has_errors:
        warn_of_costly_overruns(_parts_of(event, front_matter, chapters), offers, page)
        warn_of_costly_front_matter(event, page, entries, offers[1:], plan.next_page)
        warn_of_costly_slips(chapters, offers, plan, page)
        warn_of_puzzles_behind_pads(chapters, plan, page)
    return [*front_pages, *body.pages]


def _parts_of(
    event: Event, front_matter: FrontMatter, chapters: list[ChapterLayouts]
) -> list[PartOfPlaybook]:
    """Return the front matter and the chapters, each with the line at which to shorten it."""
    if event.keys.playbook.welcome:
        title = welcome_title(event)
        file_line = event.document.file_line("about")
    else:
        title = event.say("contents")
        file_line = event.document.file_line("chapters")
    parts = [PartOfPlaybook(title, file_line, front_matter.layouts)]
    # One chapter has to stay, to take in the others' words.
    longest = max(chapters, key=_usual_height_of, default=None)
    for layouts in chapters:
        chapter = layouts.chapter
        is_prose = chapter.is_flexible and not (chapter.is_puzzle or chapter.game)
        has_slip = layouts.lengths[0].ends_with_slip
        could_move = is_prose and not has_slip and layouts is not longest
        parts.append(PartOfPlaybook(chapter.title, chapter.file_line, layouts.layouts, could_move))
    return parts


def _usual_height_of(chapter: ChapterLayouts) -> float:
    return sum(map(used_height_of, chapter.layouts[0].pages))


def _front(event: Event, page: PageTemplate) -> Block:
    """Return the front cover. If it fails, record the fault and leave it blank."""
    if path := event.files_by_key.get("front"):
        return own_cover(path, event.document.file_line("playbook", "front"), page)
    look = page.look
    picture = None
    if path := event.files_by_key.get("cover"):
        panel_color = look.color("accent" if look.theme.solid else "paper")
        picture = page.proof.load_picture(
            path, event.document.file_line("cover"), ground=panel_color
        )
    cover = gap(0)
    with page.proof.catching_faults_at(event.document.file_line("name")):
        cover = front_cover(event, look, picture, page.width, page.height)
    return page.sheet.with_margin(cover, page.margin)


def _back(event: Event, page: PageTemplate) -> Block:
    """Return the back cover. If it fails, record the fault and leave it blank."""
    if path := event.files_by_key.get("back"):
        return own_cover(path, event.document.file_line("playbook", "back"), page)
    cover = gap(0)
    with page.proof.catching_faults_at(event.document.file_line("name")):
        cover = back_cover(event, page.look, page.width, page.height)
    return page.sheet.with_margin(cover, page.margin)


def _with_page_number(page: PlaybookPage, number: int) -> PlaybookPage:
    """Return a copy of the page that gives the pen its number, for the footer to print."""

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.page_number = number
        page.block.draw(pen, x, y)

    return replace(page, block=replace(page.block, draw=draw))
