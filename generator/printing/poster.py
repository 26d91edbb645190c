"""Lays out the poster of a day's results, which is always one page."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.checking.report import Report
from generator.drawing.blocks import Block, gap, height_of, page_with_foot, side_by_side, stack
from generator.drawing.look import Look
from generator.drawing.page_parts import (
    fitted_title,
    footer,
    logo_or_dice,
    masthead,
    on_tinted_band,
)
from generator.drawing.pen import MM
from generator.drawing.text import CENTER, text_block
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.printing.poster_contents import PosterContents, PosterLine, PosterList
from generator.printing.poster_lists import fitted_to_one_line, list_block, printable

_TITLE_SIZE = 40
_FOOTER_SIZE = 9
_SPACE_ABOVE_FOOTER = 4 * MM
_BAND_SIDE_PADDING = 6 * MM
_MOST_EXTRA_PADDING = 70 * MM
"""On a short day the champion's band grows into the empty page, by this much above and below."""
_MOST_LINES_IN_ONE_COLUMN = 3
"""So short a list takes the whole width, where its names need no cutting."""
_LONGEST_CUT_LIST = 120
"""No page has room for a list of more lines than this."""


class _TypeSizes(NamedTuple):
    """Gives the sizes of the poster's type, in points."""

    champion: float
    ranking: float
    lists: float
    """This is for the lists that follow the ranking."""
    list_columns: int


_SIZES_READ_FROM_AFAR = (
    _TypeSizes(champion=96, ranking=26, lists=20, list_columns=1),
    _TypeSizes(champion=80, ranking=22, lists=18, list_columns=1),
    _TypeSizes(champion=72, ranking=20, lists=16, list_columns=1),
    _TypeSizes(champion=60, ranking=18, lists=15, list_columns=1),
    _TypeSizes(champion=66, ranking=20, lists=14, list_columns=2),
    _TypeSizes(champion=60, ranking=18, lists=13, list_columns=2),
)
"""At these sizes the ranking can be read from two meters. Games' winners never force it lower."""
_CROWDED_SIZES = (
    _TypeSizes(champion=54, ranking=17, lists=12, list_columns=2),
    _TypeSizes(champion=50, ranking=16, lists=11, list_columns=2),
    _TypeSizes(champion=48, ranking=15, lists=10, list_columns=2),
    _TypeSizes(champion=50, ranking=16, lists=10, list_columns=3),
    _TypeSizes(champion=46, ranking=14, lists=9, list_columns=3),
    _TypeSizes(champion=40, ranking=12, lists=8.5, list_columns=3),
)


class _Plan(NamedTuple):
    """Describes one way to fill the page: the sizes of type, and the lists after the ranking."""

    sizes: _TypeSizes
    lists: list[PosterList]


def lay_out_poster(
    report: Report, game: Game, look: Look, width: float, height: float
) -> list[Block]:
    """Return the poster's one page, in the largest type that fits.

    `game` is the report's, in the poster's language.
    """
    corner = logo_or_dice(look, rules_text_of(game).title_dice, game.rules.dice_set, _TITLE_SIZE)
    subtitle = " · ".join(filter(None, [game.say("standings"), look.footer_text]))
    head = masthead(look, game.name, subtitle, corner, width, _TITLE_SIZE)
    foot = footer(look, game.printed_code, width, _FOOTER_SIZE)
    room = height - head.height - foot.height - _SPACE_ABOVE_FOOTER

    contents = PosterContents(report, game.say)
    for plan in _plans_from_best_to_worst(contents, game):
        band_words = _band_words(look, contents, plan.sizes, width)
        lists = _list_blocks(look, contents, plan, width)
        padding = plan.sizes.champion / 5
        space_above_band = plan.sizes.ranking * 0.7
        spare = room - space_above_band - band_words.height - 2 * padding - height_of(lists)
        if spare >= 0:
            break

    padding += min(max(spare, 0) / 2, _MOST_EXTRA_PADDING)
    band = on_tinted_band(look, band_words, width, padding)
    return [page_with_foot([head, gap(space_above_band), band, *lists], foot, width, height)]


def _plans_from_best_to_worst(contents: PosterContents, game: Game) -> Iterator[_Plan]:
    """Yield ways to fill the page: with games' winners, without them, and with lists cut short."""
    needed = contents.needed_lists
    longest = max((len(each.lines) for each in needed), default=0)
    if longest <= _LONGEST_CUT_LIST:
        if contents.game_winners:
            for sizes in _SIZES_READ_FROM_AFAR:
                yield _Plan(sizes, [*needed, contents.game_winners])
        for sizes in (*_SIZES_READ_FROM_AFAR, *_CROWDED_SIZES):
            yield _Plan(sizes, needed)
    smallest = _CROWDED_SIZES[-1]
    for most_lines in range(_LONGEST_CUT_LIST, 0, -smallest.list_columns):
        yield _Plan(smallest, [_cut_short(each, most_lines, game) for each in needed])


def _cut_short(entries: PosterList, most_lines: int, game: Game) -> PosterList:
    """Return a list of at most this many lines, the last of which counts those left out."""
    if len(entries.lines) <= most_lines:
        return entries
    kept = entries.lines[: most_lines - 1]
    others = game.say("and_more", count=game.say.number(len(entries.lines) - len(kept)))
    last_line = PosterLine("", detail=others) if entries.leads_with_detail else PosterLine(others)
    return entries._replace(lines=[*kept, last_line])


def _band_words(look: Look, contents: PosterContents, sizes: _TypeSizes, width: float) -> Block:
    """Return what stands in the champion's band: who it is, where they played and their total."""
    headline = contents.headline
    inner_width = width - 2 * _BAND_SIDE_PADDING
    # Names that share the band shrink, though by less than would keep its height the same.
    name_size = sizes.champion / len(headline.champions) ** 0.6
    plain_style = look.style("text", sizes.ranking)

    heading_style = look.style("semibold", sizes.ranking * 1.1)
    parts = [text_block(headline.heading, heading_style, inner_width, CENTER)]
    for champion in headline.champions:
        name = printable(look, champion.name)
        parts.append(fitted_title(look, name, name_size, inner_width, align=CENTER))
        where, style = fitted_to_one_line(
            printable(look, champion.detail), plain_style, inner_width
        )
        parts += [text_block(where, style, inner_width, CENTER), gap(sizes.ranking / 4)]
    claim_style = look.style("bold", sizes.ranking * 1.1)
    parts.append(text_block(headline.claim, claim_style, inner_width, CENTER))
    return side_by_side((_BAND_SIDE_PADDING, stack(parts)))


def _list_blocks(look: Look, contents: PosterContents, plan: _Plan, width: float) -> list[Block]:
    """Return the ranking and the lists that follow it, each with a gap above it."""
    sizes = plan.sizes
    space = gap(sizes.ranking * 0.6)
    blocks = []
    if contents.ranking:
        ranking = list_block(look, contents.ranking, width, sizes.ranking, 1, sizes.ranking)
        blocks += [space, ranking]
    for entries in plan.lists:
        is_short = len(entries.lines) <= _MOST_LINES_IN_ONE_COLUMN
        columns = 1 if is_short else sizes.list_columns
        block = list_block(look, entries, width, sizes.lists, columns, sizes.ranking)
        blocks += [space, block]
    return blocks
