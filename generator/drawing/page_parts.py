"""Many pages share the parts that are made here: titles, headings, lists and footers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from generator.drawing.blocks import (
    BOTTOMS,
    TOPS,
    Block,
    gap,
    group,
    horizontal_line,
    indented,
    keep_with_next,
    left_and_right,
    side_by_side,
    stack,
)
from generator.drawing.dice import KindOfDice, tumbling_dice
from generator.drawing.fonts import TextRun, TextStyle
from generator.drawing.look import Look
from generator.drawing.pen import MM, Pen
from generator.drawing.text import (
    LEADING,
    LEFT,
    RIGHT,
    text_block,
    widest_word_width,
    wrap_lines,
)
from generator.files.colors import WHITE
from generator.files.typed_text import EMPTY_BOX, TICKED_BOX

FOOTER_SIZE = 7.5
LIST_INDENT_IN_EMS = 1.3

_TITLE_LEADING = 1.12
_TITLE_LINE_LIMIT = 1.13
"""This is just over the leading, so that rounding cannot make one line count as two."""
_TITLE_SIZE_SHARES = [1 - step / 20 for step in range(11)]
"""A title that is too long shrinks by a twentieth at a time, to half of its size."""
_SMALLEST_TITLE_DIE = 12
_CUTTING_DASH = 1.4 * MM


def fitted_title(
    look: Look,
    words: str,
    size: float,
    width: float,
    most_lines: int = 1,
    align: float = LEFT,
    color: str = "accent",
) -> Block:
    """Set words in the title font, shrinking them until they keep to `most_lines` unbroken.

    They shrink to half of `size` at most, and then take as many lines as they need.
    """
    for share in _TITLE_SIZE_SHARES:
        style = look.style("title", size * share, color)
        title = text_block(words, style, width, align, leading=_TITLE_LEADING)
        keeps_to_its_lines = title.height < style.size * _TITLE_LINE_LIMIT * most_lines
        if keeps_to_its_lines and widest_word_width(words, style) <= width:
            break
    return title


def masthead(
    look: Look, title: str, subtitle: str, corner: Block, width: float, size: float
) -> Block:
    """Return the top of a page: a title over a subtitle, with `corner` at the right."""
    words_width = width - corner.width - 3 * MM
    title_block = fitted_title(look, title, size, words_width)
    subtitle_block = text_block(subtitle, look.style("text", size * 0.3, "muted"), words_width)
    return left_and_right(stack([title_block, subtitle_block]), corner, width, align=0.3)


def logo_or_dice(look: Look, emblem: Sequence[int], dice_set: KindOfDice, size: float) -> Block:
    """Return what stands beside a title of this size: the logo, or else the emblem's dice."""
    if look.logo:
        return look.logo.fitted(width=size * 3.2, height=size * 1.3)
    return tumbling_dice(look, emblem, dice_set, max(size * 0.8, _SMALLEST_TITLE_DIE))


def heading(look: Look, words: str, width: float, size: float) -> Block:
    """Return a section's heading, which stays on the same page as the block after it."""
    return keep_with_next(
        text_block(words, look.style("title", size, "accent"), width, leading=1.4)
    )


def footer(look: Look, code: str, width: float, size: float = FOOTER_SIZE) -> Block:
    """Return a page's footer, with the look's words on the left and `code` on the right.

    If the look has page numbers, the number stands at the footer's outer end.
    """
    code_style = look.style("semibold", size, "muted")
    number_width = 0.0
    number_height = 0.0
    if look.has_page_numbers:
        number_width = code_style.width("000") + 3 * MM
        number_height = code_style.size * LEADING

    code_block = text_block(code, code_style, width / 2)
    words_width = width - number_width - code_block.width - 4 * MM
    words = _footer_words(look.footer_text, look.style("text", size, "muted"), words_width)
    words_and_code = left_and_right(words, code_block, width - number_width, align=BOTTOMS)
    height = max(words_and_code.height, number_height)

    def draw(pen: Pen, x: float, y: float) -> None:
        is_left_page = pen.page_number % 2 == 0
        words_left = x + number_width if is_left_page else x
        words_and_code.draw(pen, words_left, y + height - words_and_code.height)
        if look.has_page_numbers:
            outer_end = LEFT if is_left_page else RIGHT
            number = text_block(str(pen.page_number), look.style("bold", size), width, outer_end)
            number.draw(pen, x, y + height - number.height)

    return Block(width, height, draw)


def _footer_words(text: str, style: TextStyle, width: float) -> Block:
    """Return a footer's words, broken after the event's name if that takes no more lines."""
    wrapped = text_block(text, style, width)
    name_above = text_block(text.replace(" · ", "\n", 1), style, width)
    return name_above if name_above.height <= wrapped.height else wrapped


def runs_with_bold_lead(look: Look, lead: str, rest: str, size: float) -> list[TextRun]:
    """Return text that opens with `lead` in bold, and goes on with `rest` in plain type."""
    return [(lead, look.style("bold", size)), (rest, look.style("text", size))]


def list_item(marker: Block, blocks: Sequence[Block], indent: float) -> list[Block]:
    """Make a list item by indenting the blocks and hanging the marker beside the first."""
    if not blocks:
        blocks = [gap(marker.height)]
    first, *rest = blocks
    lowered_marker = stack([gap(first.headroom), marker])
    marked_first = side_by_side((0, lowered_marker), (indent, first), align=TOPS)
    return [replace(marked_first, keep_with_next=first.keep_with_next), *indented(rest, indent)]


def check_box(style: TextStyle, leading: float, *, is_ticked: bool) -> Block:
    """Lay out a check box to stand before a list item in this style."""
    box = TICKED_BOX if is_ticked else EMPTY_BOX
    return text_block(box, replace(style, is_check_box=True), leading=leading)


def cutting_line(look: Look, width: float, height: float) -> Block:
    """Return a dashed line in the middle of this height. It stays with the slip under it."""

    def draw(pen: Pen, x: float, y: float) -> None:
        with pen.moved(x, y + height / 2):
            pen.canvas.setDash(_CUTTING_DASH, _CUTTING_DASH)
            pen.line(0, 0, width, 0, look.color("line"))

    return Block(width, height, draw, keep_with_next=True, is_cut=True)


def item_list(
    look: Look,
    items: Iterable[tuple[str, str]],
    width: float,
    size: float,
    space_above_item: float,
    numbered: bool = False,
) -> list[Block]:
    """Return a bulleted or numbered list. Each item is a bold lead and the rest of its text."""
    indent = size * LIST_INDENT_IN_EMS
    marker_style = look.style("bold", size, "accent")
    blocks: list[Block] = []
    for number, (lead, rest) in enumerate(items, 1):
        marker = text_block(str(number) if numbered else "•", marker_style)
        item_lines = wrap_lines(runs_with_bold_lead(look, lead, rest, size), width - indent)
        blocks += [gap(space_above_item), *list_item(marker, item_lines, indent)]
    return blocks


def on_tinted_band(look: Look, content: Block, width: float, padding: float) -> Block:
    """Put content on a tinted band, or in an outline if the theme has no tint."""
    height = content.height + 2 * padding
    radius = min(padding * 1.2, 8)
    tint = look.color("tint")

    def draw_band(pen: Pen, x: float, y: float) -> None:
        if tint == WHITE:
            pen.box(x, y, width, height, stroke=look.color("line"), radius=radius)
        else:
            pen.box(x, y, width, height, fill=tint, radius=radius)

    band = Block(width, height, draw_band)
    return group(width, height, [(0, 0, band), (0, padding, content)])


def write_in_line(look: Look, label: Block, width: float) -> Block:
    """Return a label followed by a line to write on, which fills the rest of the width."""
    line_left = label.width + 2 * MM if label.width else 0
    line = horizontal_line(width - line_left, look.color("line"))
    return side_by_side((0, label), (line_left, line), align=0.9)
