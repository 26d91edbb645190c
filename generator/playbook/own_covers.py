"""An organizer's own picture, PDF or Markdown may take the place of a cover."""

from pathlib import Path

from generator.chapters.density import Density
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block, DoesNotFitError, gap, group, height_of, stack
from generator.drawing.pagination import paginate
from generator.drawing.picture_kinds import is_pdf
from generator.event.format import is_markdown
from generator.files.errors import FileLine, ScorepadError
from generator.files.message_words import quoted
from generator.files.reading import KB, opened

_BYTES_THAT_TELL_A_PDF = 2 * KB
_MARKDOWN_DENSITIES = (Density.ROOMY, Density.USUAL, Density.SNUG, Density.TIGHT)


def own_cover(path: Path, file_line: FileLine, page: PageTemplate) -> Block:
    """Return a whole page with only this file on it. If that fails, record why at `file_line`."""
    content = gap(0)
    with page.proof.catching_faults_at(file_line):
        if is_markdown(path):
            content = _markdown_page(path, file_line, page)
        elif _holds_pdf(path):
            content = _first_page_of_pdf(path, file_line, page)
        elif picture := page.proof.load_picture(path, file_line):
            content = picture.fitted(*page.sheet.printable_size)
    width, height = page.sheet.share_size
    left = (width - content.width) / 2
    top = (height - content.height) / 2
    return group(width, height, [(left, top, content)])


def _holds_pdf(path: Path) -> bool:
    with opened(path) as stream:
        return is_pdf(stream.read(_BYTES_THAT_TELL_A_PDF))


def _first_page_of_pdf(path: Path, file_line: FileLine, page: PageTemplate) -> Block:
    """Return the page as a picture whose words can still be searched for and read aloud."""
    from generator.drawing.outside_pdfs.rendering import render_pdf_pages  # This is slow to import.

    theme = page.look.theme
    rendered = render_pdf_pages(path, (1,), theme.black_only)
    for warning in rendered.warnings:
        page.proof.warn(file_line, f"{path.name}: {warning}")
    return rendered.pictures[0].fitted(theme.fonts["text"], *page.sheet.printable_size)


def _markdown_page(path: Path, file_line: FileLine, page: PageTemplate) -> Block:
    """Return a Markdown file as one block, in the largest type that fits a page."""
    from generator.chapters.markdown.block_layout import BlockLayout  # This is slow to import.

    for density in _MARKDOWN_DENSITIES:
        with page.proof.holding_faults_back() as faults:
            blocks = BlockLayout(path, page.at_density(density)).lay_out_file(chapter_title="")
        try:
            first_page, *later_pages = paginate(blocks, page.height)
        except DoesNotFitError:
            continue
        if later_pages:
            continue
        page.proof.record(faults)
        if not first_page and not page.proof.has_errors:
            message = f"{quoted(path.name)} is empty, so the cover is blank. Write something in it."
            page.proof.warn(file_line, message)
        return group(page.width, height_of(first_page), [(0, 0, stack(first_page))])
    raise ScorepadError(
        f"{quoted(path.name)} takes more than the one page of the back cover. Shorten it, remove "
        "any page break, or make it a chapter."
    )
