"""Pandoc turns a Word file into Markdown of its own kind, which is rewritten here as ours.

Every line keeps its number, so that a warning still leads to the right place in the file.
"""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from generator.chapters.markdown.hidden_text import FENCED_CODE

_PICTURE_SIZE_ON_TWO_LINES = re.compile(r'\)(?P<width>\{width="[^"\n]+")\n[ >]*(?=height=")')
_RANGE_OF_NUMBERS = re.compile(
    r"\]\([^)\n]{0,300}\)|(?<!\S)[^\s/]*/\S+|`[^`\n]+`|(?P<dash>(?<=\d)--(?=\d))"
)
"""Addresses and code are matched only to be passed over."""

_BORDER = r" {2,3}-{5,} *\n"
_LINE_OF_WORDS = r" *[^\s-].*\n"
_RULER = r"(?P<ruler> {2,3}-{3,}(?: +-{3,})+) *(?:\n|\Z)"
_TABLE_WITH_BORDERS = re.compile(
    rf"^{_BORDER}(?P<headings>(?:{_LINE_OF_WORDS}){{1,9}}){_RULER}"
    rf"(?P<rows>(?: {{2,}}+\S.*\n| *\n){{1,2000}}?) {{2,3}}-{{5,}} *$",
    re.MULTILINE,
)
_TABLE_WITHOUT_BORDERS = re.compile(
    rf"^(?P<headings>  {_LINE_OF_WORDS})?{_RULER}(?P<rows>(?:  {_LINE_OF_WORDS})*  +[^\s-].*)"
    r"(?:\n(?P=ruler))?",
    re.MULTILINE,
)
_CODE = re.compile(f"({FENCED_CODE})", re.MULTILINE)


def without_pandoc_markup(text: str) -> str:
    """Rewrite Pandoc's tables, sizes of pictures and dashes, except between backticks."""
    pieces = []
    position = 0
    for code in _CODE.finditer(text):
        pieces += [_rewritten(text[position : code.start()]), code[0]]
        position = code.end()
    return "".join([*pieces, _rewritten(text[position:])])


def _rewritten(text: str) -> str:
    text = _TABLE_WITH_BORDERS.sub(_table_of_paragraphs, text)
    text = _TABLE_WITHOUT_BORDERS.sub(_table_of_lines, text)
    text = _PICTURE_SIZE_ON_TWO_LINES.sub("\n)\\g<width> ", text)
    return _RANGE_OF_NUMBERS.sub(lambda found: "–" if found["dash"] else found[0], text)


def _table_of_paragraphs(table: re.Match[str]) -> str:
    """Rewrite a table in which empty lines divide the rows, since a cell may take several."""
    runs = groupby(table["rows"].splitlines(), key=lambda line: bool(line.strip()))
    return _with_bars(table, [list(lines) for has_words, lines in runs if has_words])


def _table_of_lines(table: re.Match[str]) -> str:
    """Rewrite a table in which each line is a row."""
    return _with_bars(table, [[line] for line in table["rows"].splitlines()])


def _with_bars(table: re.Match[str], rows: Sequence[Sequence[str]]) -> str:
    """Write a table with bars between its cells. Its ruler shows where each column starts."""
    _, *later_starts = (dashes.start() for dashes in re.finditer("-+", table["ruler"]))
    columns = [slice(start, stop) for start, stop in pairwise([0, *later_starts, None])]

    def row_of(lines: Sequence[str]) -> str:
        cells = [" ".join(line[column].strip() for line in lines) for column in columns]
        return f"| {' | '.join(cells)} |"

    headings = (table["headings"] or "").splitlines()
    lines = [row_of(headings), "|---" * len(columns) + "|", *map(row_of, rows)]
    spare_lines = table[0].count("\n") + 1 - len(lines)
    return "\n".join(lines) + "\n" * spare_lines
