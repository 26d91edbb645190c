"""These functions draw the QR code that leads to the score checker."""

from functools import lru_cache
from itertools import groupby

from generator.drawing.blocks import Block, centered, side_by_side, stack
from generator.drawing.look import Look
from generator.drawing.pen import BLACK, MM, Pen
from generator.drawing.text import wrap_lines

_SMALLEST_SQUARE = 0.42 * MM
"""This is the smallest square that a phone reads from copy paper."""
_CLEAR_BORDER_IN_SQUARES = 4
"""The QR standard asks for a quiet zone of this width."""
_CAPTIONED_CODE_SIZE = 28 * MM
_SPACE_BEFORE_CAPTION = 3 * MM
_MOST_CODES_KEPT = 8


def qr_code(url: str, size: float) -> Block:
    """Return a QR code with its clear border, at `size` or larger if the address needs that."""
    rows = _squares_of(url)
    square = max(size / len(rows), _SMALLEST_SQUARE)
    side = square * len(rows)

    def draw(pen: Pen, x: float, y: float) -> None:
        path = pen.canvas.beginPath()
        for row_number, row in enumerate(rows, 1):
            canvas_bottom = -y - row_number * square
            left = x
            for is_dark, alike_squares in groupby(row):
                length = len(list(alike_squares)) * square
                if is_dark:
                    path.rect(left, canvas_bottom, length, square)
                left += length
        pen.set_fill_color(BLACK)
        pen.canvas.drawPath(path, stroke=0, fill=1)

    return Block(side, side, draw)


@lru_cache(maxsize=_MOST_CODES_KEPT)
def _squares_of(url: str) -> tuple[tuple[int, ...], ...]:
    """Return a code's rows, with 1 for a dark square. Fitting one sign asks for them many times."""
    import segno  # Most kits have no QR code, so they need not wait for this import.

    code = segno.make_qr(url, error="m", encoding="utf-8")
    return tuple(map(tuple, code.matrix_iter(border=_CLEAR_BORDER_IN_SQUARES)))


def qr_with_caption(look: Look, caption: str, width: float) -> Block:
    """Return the checker's QR code beside a caption, with its address for those who would type."""
    url = look.checker_url or ""
    code = qr_code(url, _CAPTIONED_CODE_SIZE)
    runs = [(f"{caption}\n", look.style("bold", 11)), (url, look.style("text", 9, "muted"))]
    words = stack(wrap_lines(runs, width - code.width - _SPACE_BEFORE_CAPTION))
    code_and_words = side_by_side((0, code), (code.width + _SPACE_BEFORE_CAPTION, words))
    return centered(code_and_words, width)
