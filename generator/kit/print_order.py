"""The page that tells a copy shop what to do with each file."""

from collections.abc import Sequence

from generator.drawing.blocks import beside, gap
from generator.drawing.look import Look
from generator.drawing.page_parts import (
    banded,
    footer,
    grid_row,
    heading,
    masthead,
    one_page_or_more,
)
from generator.drawing.paper import PAPER_NAMES
from generator.drawing.pen import MM, Block
from generator.drawing.text import lines, text
from generator.game.game import Game
from generator.kit.kit_file import KitFile, PrintRun
from generator.wording.numbers_and_lists import counted

_CREEP = (
    "The playbook is thick enough for its inner pages to stick out when folded. Ask the shop about "
    "creep, and whether to trim the edge."
)
_COLUMNS = {
    "File": 0.34,
    "Copies": 0.07,
    "Paper": 0.15,
    "Sides": 0.12,
    "Finish": 0.14,
    "Goes to": 0.18,
}


def print_order(
    files: Sequence[KitFile],
    name: str,
    games: Sequence[Game],
    paper: str,
    look: Look,
    width: float,
    height: float,
) -> list[Block]:
    ink = "Black only" if look.theme.black_only else "Color"
    total = counted(sum(file.run.copies * file.run.sheets for file in files if file.run), "sheet")
    summary = (
        f"{total} of {PAPER_NAMES[paper]} paper in all. {ink}. Print at actual size (100%), "
        "not as a booklet or 2-up: the files are laid out already. Nothing bleeds."
    )
    codes = "; ".join(f"{game.name} {game.code}" for game in games)
    turned = any(file.run and file.run.turned_backs for file in files)
    venues = dict.fromkeys(venue for file in files if file.run for venue, _ in file.run.shares)
    remarks = [
        (
            "Some backs are upside down on a screen. That is meant: do not rotate them."
            if turned
            else ""
        ),
        (_CREEP if any(file.run and file.run.may_creep for file in files) else ""),
        *(_sheet_by_sheet(file.name, file.run) for file in files if file.run),
        *(f"{venue.name} is at {venue.address}." for venue in venues if venue.address),
        codes and f"Rules codes: {codes}.",
    ]
    widths = [share * width for share in _COLUMNS.values()]
    foot = footer(look, "", width, 8)

    def compose(scale: float, air: float) -> list[Block]:
        size = 9.5 * scale
        bold, plain = look.style("bold", size), look.style("text", size)
        muted, inner = look.style("text", size * 0.92, "muted"), width - 8 * MM
        intro = text(summary, look.style("semibold", size * 1.1), inner)
        blocks = [
            masthead(look, "Print order", name, gap(0), width, 38 * scale**2),
            gap(4 + air),
            banded(look, beside((4 * MM, intro)), width, 7 * scale),
            gap(4 + 2 * air),
            grid_row(look, [[(head, muted)] for head in _COLUMNS], widths, 2, head=True),
        ]
        for file in files:
            if run := file.run:
                sides = (
                    f"Two-sided, flip on {run.flip.replace('-', ' ')}" if run.flip else "One-sided"
                )
                cells = [
                    [(f"{file.name}\n", bold), (file.about, muted)],
                    [(f"{run.copies:,}", look.style("bold", size * 1.25))],
                    [
                        (f"{PAPER_NAMES[paper]}, {ink.lower()}\n", plain),
                        (counted(run.sheets, "sheet") + " a copy", muted),
                    ],
                    [(sides, plain)],
                    [(run.finish, plain)],
                    [(_goes_to(run, len(venues)), look.style("text", size * 0.92))],
                ]
                blocks.append(grid_row(look, cells, widths, 1.5 * scale + air * 2))
        for remark in filter(None, remarks):
            blocks += [gap(4 + air), *lines([(remark, muted)], width)]
        return blocks

    scales = [step / 20 for step in range(20, 13, -1)]
    continued = heading(look, "Print order, continued", width, 14)
    return one_page_or_more(compose, scales, continued, foot, width, height)


def _sheet_by_sheet(name: str, run: PrintRun) -> str:
    places = (f"sheet\u00a0{n} to {place}" for n, place in enumerate(run.sheets_for, 1))
    return f"{name}: {'; '.join(places)}." if run.sheets_for else ""


def _goes_to(run: PrintRun, venues: int) -> str:
    if run.sheets_for:
        return "A sheet to each stop, as listed below"
    counts = {count for _, count in run.shares}
    if len(run.shares) == venues > 2 and len(counts) == 1:
        return f"{counts.pop():,} to each venue"
    return "\n".join(f"{count:,} to {venue.name}" for venue, count in run.shares) or "The organizer"
