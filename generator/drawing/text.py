"""These functions wrap text into lines. They read no markup, so users' text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from generator.drawing.blocks import ROUNDING_SLACK, Block, keep_with_next, stack
from generator.drawing.fonts import TextRun, TextStyle
from generator.drawing.form_blanks import HANDWRITING_HEIGHT, draw_check_boxes, stretched_widths
from generator.drawing.pen import Pen

LEFT = 0.0
CENTER = 0.5
RIGHT = 1.0
"""An alignment is the share of a line's spare width that goes to the left of its text."""

LEADING = 1.22
"""A line of text is this many times as high as its type size, unless another leading is given."""
_BASELINE_BELOW_MIDDLE = 0.31
"""A baseline lies this many ems below the middle of its line, which centers the letters."""
_WRITING_LINE_BELOW_BASELINE = 0.14
"""A line to write on lies this many ems below the baseline."""
UNLIMITED_WIDTH = 1e6

_BREAK_HINTS = "\u00ad\u200b\u2060\ufeff"
_DIRECTION_MARKS = "\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_DELETE_HINTS = str.maketrans("", "", _BREAK_HINTS + _DIRECTION_MARKS)
"""This table deletes soft hyphens and other hints, which a font would draw or lack."""

_WORD_AND_ITS_SPACE = re.compile(r"[^ \n]*[ \n]|[^ \n]+")
_AFTER_HYPHEN_OR_SLASH = re.compile(r"(?<=[-/])(?=\w)")
_OPENING_MARKS = ("«", "‹")
_CLOSING_MARKS = ("»", "›", "!", "?", ":", ";")
"""French sets these marks off with a space, at which no line may break."""
_HALF_OF_DAY = re.compile(r"[ap]\.?m\b", re.IGNORECASE)


def wrap_lines(
    runs: Sequence[TextRun], width: float, align: float = LEFT, leading: float = LEADING
) -> list[Block]:
    """Wrap a paragraph to this width, and return a block for each line.

    A word that is wider than a line is broken, never cut off.
    """
    return list(_wrapped_blocks(tuple(runs), width, align, leading))


@lru_cache(maxsize=4096)
def _wrapped_blocks(
    runs: tuple[TextRun, ...], width: float, align: float, leading: float
) -> tuple[Block, ...]:
    """Wrap a paragraph and remember it, since fitting a page tries the same text many times."""
    blocks = [_line_block(line, width, align, leading) for line in _wrap(runs, width)]
    # No page ends on a paragraph's first line or starts on its last.
    if len(blocks) > 1:
        blocks[0] = keep_with_next(blocks[0])
    if len(blocks) > 2:
        blocks[-2] = keep_with_next(blocks[-2])
    return tuple(blocks)


def text_block(
    words: str,
    style: TextStyle,
    width: float = UNLIMITED_WIDTH,
    align: float = LEFT,
    leading: float = LEADING,
) -> Block:
    """Return words in one style as a single block, wrapped to `width` if that is given."""
    return stack(wrap_lines([(words, style)], width, align, leading))


def widest_word_width(words: str, style: TextStyle) -> float:
    """Return the width of the widest of the words."""
    on_one_line = re.sub(r"[\t\n]", " ", words)
    style = style.in_one_font(on_one_line)
    return max(style.width(word) for word in on_one_line.split(" "))


def words_with_their_marks(text: str) -> list[str]:
    """Split text at its spaces, but join a mark that stands alone, as « does, to its word."""
    words: list[str] = []
    for word in text.split():
        if words and _are_word_and_mark(words[-1], word):
            words[-1] += word
        else:
            words.append(word)
    return words


def _are_word_and_mark(earlier: str, later: str) -> bool:
    """Tell whether one of two neighboring words is only a mark that belongs to the other."""
    # German uses the same quotation marks the other way round, but leaves no space by them.
    if later.startswith(_CLOSING_MARKS) and not any(map(str.isalnum, later)):
        return True
    return earlier.endswith(_OPENING_MARKS) and not any(map(str.isalnum, earlier))


def _wrap(runs: Sequence[TextRun], width: float) -> list[list[TextRun]]:
    """Share the text out into lines of this width, and return the runs on each line."""
    wrapped: list[list[TextRun]] = []
    used = 0.0
    for piece in _unbreakable_pieces(_tie_words(_split_into_words(runs), width), width):
        if not wrapped or used + _visible_width(piece) > width + ROUNDING_SLACK:
            wrapped.append([])
            used = 0
        printed = [(words.replace("\n", ""), style) for words, style in piece]
        wrapped[-1] += printed
        taken = _total_width(printed)
        if _ends_with(piece, "\n"):
            # A newline uses up the line, so that the next word has to start another.
            taken += width
        used += taken
    return wrapped


def _split_into_words(runs: Sequence[TextRun]) -> list[list[TextRun]]:
    """Return each word with its trailing space, as runs, since a word may change style midway."""
    words: list[list[TextRun]] = []
    for typed, typed_style in runs:
        cleaned = typed.translate(_DELETE_HINTS)
        style = typed_style.in_one_font(cleaned.replace("\n", ""))
        for part in _WORD_AND_ITS_SPACE.findall(cleaned):
            if words and not _ends_with(words[-1], (" ", "\n")):
                words[-1].append((part, style))
            elif part != " ":
                words.append([(part, style)])
    return words


def _tie_words(words: Iterable[list[TextRun]], width: float) -> list[list[TextRun]]:
    """Join each word to the one before it if they belong together, and fit on one line."""
    tied: list[list[TextRun]] = []
    for word in words:
        if tied and _belong_together(tied[-1], word) and _fits_a_line(tied[-1] + word, width):
            tied[-1] += word
        else:
            tied.append(word)
    return tied


def _belong_together(earlier: Sequence[TextRun], word: Sequence[TextRun]) -> bool:
    """Tell whether these are a word and its punctuation, a time, or a label and its blank."""
    if _ends_with(earlier, "\n"):
        return False
    text, style = word[0]
    if style.typed_underscores:
        return True
    earlier_text = "".join(words for words, _ in earlier).rstrip(" ")
    if earlier_text[-1:].isdigit() and _HALF_OF_DAY.match(text):
        return True
    return _are_word_and_mark(earlier_text, text)


def _unbreakable_pieces(words: Iterable[list[TextRun]], width: float) -> Iterator[list[TextRun]]:
    """Yield the pieces between which a line may break. Most pieces are whole words.

    A word that is too wide comes apart at its hyphens and slashes or, failing that, its letters.
    """
    for word in words:
        if _fits_a_line(word, width):
            yield word
            continue
        for letters, style in word:
            for part in _AFTER_HYPHEN_OR_SLASH.split(letters):
                if _fits_a_line([(part, style)], width):
                    yield [(part, style)]
                else:
                    yield from ([(letter, style)] for letter in part)


def _ends_with(runs: Sequence[TextRun], endings: str | tuple[str, ...]) -> bool:
    last_text, _ = runs[-1]
    return last_text.endswith(endings)


def _fits_a_line(word: Sequence[TextRun], width: float) -> bool:
    return _visible_width(word) <= width + ROUNDING_SLACK


def _visible_width(word: Sequence[TextRun]) -> float:
    """Return the width of a word without its trailing space."""
    return _total_width(_without_trailing_space(word))


def _without_trailing_space(runs: Sequence[TextRun]) -> list[TextRun]:
    last_text, last_style = runs[-1]
    return [*runs[:-1], (last_text.rstrip(" \n"), last_style)]


def _total_width(runs: Sequence[TextRun]) -> float:
    return sum(style.width(words) for words, style in runs)


def _join_alike_runs(runs: Sequence[TextRun]) -> list[TextRun]:
    """Join neighboring runs that have the same style, so that they are drawn as one string."""
    joined = []
    for style, alike_runs in groupby(runs, key=_style_of):
        joined.append(("".join(words for words, _ in alike_runs), style))
    return joined


def _style_of(run: TextRun) -> TextStyle:
    _, style = run
    return style


def _line_block(line: Sequence[TextRun], width: float, align: float, leading: float) -> Block:
    """Return one line of text as a block. A line aligned left is only as wide as its text."""
    runs = _without_trailing_space(_join_alike_runs(line))
    size = max(style.size for _, style in runs)
    run_widths = [style.width(words) for words, style in runs]
    headroom = 0.0
    if any(style.typed_underscores for _, style in runs):
        runs = [(words, style) for words, style in runs if words]
        run_widths = stretched_widths(runs, width)
        headroom = max(HANDWRITING_HEIGHT - size * leading, 0)
    text_width = sum(run_widths)

    def draw(pen: Pen, x: float, y: float) -> None:
        left = x + (width - text_width) * align
        baseline = y + headroom + size * (leading / 2 + _BASELINE_BELOW_MIDDLE)
        for (words, style), run_width in zip(runs, run_widths, strict=True):
            if style.typed_underscores:
                level = baseline + size * _WRITING_LINE_BELOW_BASELINE
                pen.line(left, level, left + run_width, level, style.color)
            elif style.is_check_box:
                draw_check_boxes(pen, words, left, baseline, style)
            else:
                pen.text(words, left, baseline, style)
            left += run_width

    block_width = text_width if align == LEFT else width
    return Block(block_width, headroom + size * leading, draw, headroom=headroom)
