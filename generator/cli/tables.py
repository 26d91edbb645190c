"""Print rows of text as a table with aligned columns."""

import sys
from collections.abc import Collection, Iterable, Sequence

from generator.cli.console import mask_control_characters, may_use_color, write_raw

_WIDTH_WHEN_REDIRECTED = 500
"""A file or a pipe has no edge, so a table written to one gets room enough not to wrap."""


def print_table(
    headings: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    right_aligned: Collection[int] = (),
    to_stderr: bool = False,
) -> None:
    """Print a table without borders. If every heading is empty, it has no line of headings.

    `right_aligned` holds the indexes of the columns to align right. A cell of None is left blank.
    """
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def as_plain_text(cell: object) -> Text:
        """Return the cell as text in which rich reads no markup."""
        text = "" if cell is None else str(cell)
        return Text(mask_control_characters(text))

    table = Table(box=None, pad_edge=False, show_header=any(headings))
    for index, heading in enumerate(headings):
        table.add_column(
            as_plain_text(heading),
            justify="right" if index in right_aligned else "left",
            overflow="fold",
        )
    for row in rows:
        table.add_row(*map(as_plain_text, row))

    stream = sys.stderr if to_stderr else sys.stdout
    renderer = Console(
        file=stream,
        width=None if stream.isatty() else _WIDTH_WHEN_REDIRECTED,
        color_system="auto" if may_use_color(stream) else None,
    )
    with renderer.capture() as capture:
        renderer.print(table)
    trimmed_lines = [line.rstrip() + "\n" for line in capture.get().splitlines()]
    write_raw(stream, "".join(trimmed_lines))
