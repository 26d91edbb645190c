"""The parts that many pages share: titles, headings, lists, tables and footers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from generator.drawing.blocks import (
    beside,
    centered,
    column,
    fit_to_page,
    gap,
    group,
    indented,
    kept,
    left_and_right,
    paginate,
    rule,
    with_foot,
)
from generator.drawing.dice import tumbling_dice
from generator.drawing.look import Look
from generator.drawing.pen import MM, Block, Pen
from generator.drawing.pictures import qr_code
from generator.drawing.text import LEFT, RIGHT, Run, lines, text, widest_word
from generator.files.colors import WHITE


def title_of(
    look: Look,
    words: str,
    size: float,
    width: float,
    most_lines: int = 1,
    align: float = LEFT,
    color: str = "accent",
) -> Block:
    """At `size`, or smaller so that it keeps to `most_lines`, down to half of that."""
    for step in range(11):
        style = look.style("title", size * (1 - step / 20), color)
        block = text(words, style, width, align, leading=1.12)
        if block.height < style.size * 1.13 * most_lines and widest_word(words, style) <= width:
            break
    return block


def masthead(
    look: Look, title: str, subtitle: str, corner: Block, width: float, size: float
) -> Block:
    room = width - corner.width - 3 * MM
    name = title_of(look, title, size, room)
    under = text(subtitle, look.style("text", size * 0.3, "muted"), room)
    return left_and_right(column([name, under]), corner, width, align=0.3)


def corner_of(look: Look, emblem: Sequence[int], sides: int, size: float) -> Block:
    """What stands beside a title of this size: the logo, or else dice."""
    if look.logo:
        return look.logo.fitted(size * 3.2, size * 1.3)
    return tumbling_dice(look, emblem, sides, max(size * 0.8, 12))


def heading(look: Look, words: str, width: float, size: float) -> Block:
    return kept(text(words, look.style("title", size, "accent"), width, leading=1.4))


def footer(look: Look, code: str, width: float, size: float = 7.5) -> Block:
    """In a booklet, the page's number stands at its outer end."""
    bold = look.style("semibold", size, "muted")
    room = (bold.width("000") + 3 * MM) * look.has_page_numbers
    right = text(code, bold, width / 2)
    left = text(look.footer, look.style("text", size, "muted"), width - room - right.width - 4 * MM)
    words = left_and_right(left, right, width - room, align=1)
    height = max(words.height, bold.size * 1.22 * look.has_page_numbers)

    def draw(pen: Pen, x: float, y: float) -> None:
        is_left = pen.page_number % 2 == 0
        words.draw(pen, x + room * is_left, y + height - words.height)
        if look.has_page_numbers:
            number = text(
                str(pen.page_number), look.style("bold", size), width, LEFT if is_left else RIGHT
            )
            number.draw(pen, x, y + height - number.height)

    return Block(width, height, draw)


def one_page_or_more(
    compose: Callable[[float, float], list[Block]],
    scales: Sequence[float],
    continued: Block,
    foot: Block,
    width: float,
    height: float,
) -> list[Block]:
    """One page at the largest of `scales` that fits; else pages at a comfortable size."""
    room = height - foot.height - 3 * MM
    fitted = fit_to_page(compose, scales, room)
    pages = [fitted] if fitted else paginate(compose(0.95, 1), room, [continued, gap(4)])
    return [with_foot(blocks, foot, width, height) for blocks in pages]


def runs_with_bold_lead(look: Look, words: tuple[str, str], size: float) -> list[Run]:
    return [(words[0], look.style("bold", size)), (words[1], look.style("text", size))]


def marked(marker: Block, blocks: Sequence[Block], indent: float) -> list[Block]:
    """A list item: the marker hangs beside the first block."""
    first, *rest = blocks or [gap(marker.height)]
    hung = beside((0, marker), (indent, first), align=0)
    return [replace(hung, keep_with_next=first.keep_with_next), *indented(rest, indent)]


def item_list(
    look: Look,
    items: Iterable[tuple[str, str]],
    width: float,
    size: float,
    air: float,
    numbered: bool = False,
) -> list[Block]:
    blocks: list[Block] = []
    indent = size * 1.3
    for number, item in enumerate(items, 1):
        marker = text(str(number) if numbered else "•", look.style("bold", size, "accent"))
        blocks += [
            gap(air),
            *marked(marker, lines(runs_with_bold_lead(look, item, size), width - indent), indent),
        ]
    return blocks


def banded(look: Look, content: Block, width: float, padding: float) -> Block:
    """Content on a tinted band, or in an outline where the theme has no tint."""
    height, tint = content.height + 2 * padding, look.color("tint")

    def draw(pen: Pen, x: float, y: float) -> None:
        fill, stroke = (None, look.color("line")) if tint == WHITE else (tint, None)
        pen.box(x, y, width, height, fill=fill, stroke=stroke, radius=min(padding * 1.2, 8))

    return group(width, height, [(0, 0, Block(width, height, draw)), (0, padding, content)])


def table_row(
    look: Look,
    cells: Sequence[tuple[float, Block]],
    width: float,
    padding: float,
    head: bool = False,
) -> Block:
    row = beside(*cells, padding=padding, align=1 if head else 0.5)
    line = rule(width, look.color("ink"), 0.8) if head else rule(width, look.color("faint"))
    return replace(column([row, line]), keep_with_next=head)


def grid_row(
    look: Look,
    cells: Sequence[Sequence[Run]],
    widths: Sequence[float],
    padding: float,
    head: bool = False,
    inset: float = 0,
) -> Block:
    """A table row of wrapped text in columns of these widths."""
    placed = [
        (sum(widths[:index]) + inset, column(lines(runs, widths[index] - 2 * MM)))
        for index, runs in enumerate(cells)
    ]
    return table_row(look, placed, sum(widths), padding, head)


def write_in(look: Look, label: Block, width: float) -> Block:
    """A label, and a line to write on."""
    left = label.width + 2 * MM * bool(label.width)
    return beside((0, label), (left, rule(width - left, look.color("line"))), align=0.9)


def qr_with_caption(look: Look, caption: str, width: float, size: float) -> Block:
    """The checker's QR code, with its address for those who would rather type it."""
    url = look.checker_url or ""
    code = qr_code(url, size)
    runs = [(f"{caption}\n", look.style("bold", 11)), (url, look.style("text", 9, "muted"))]
    words = column(lines(runs, width - code.width - 3 * MM))
    return centered(beside((0, code), (code.width + 3 * MM, words)), width)
