"""The day's results, to pin on the wall. It names no file, and no one's slips."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from anyascii import anyascii

from generator.checking.ranking import Standings
from generator.checking.report import Report
from generator.checking.results.titles import title_of_game
from generator.drawing.blocks import (
    Block,
    gap,
    height_of,
    indented,
    keep_with_next,
    page_with_foot,
    side_by_side,
    stack,
)
from generator.drawing.fonts import TextStyle
from generator.drawing.look import Look
from generator.drawing.page_parts import (
    fitted_title,
    footer,
    heading,
    logo_or_dice,
    masthead,
    on_tinted_band,
)
from generator.drawing.pagination import paginate
from generator.drawing.pen import MM
from generator.drawing.tables import table_row
from generator.drawing.text import CENTER, RIGHT, text_block, wrap_lines
from generator.files.grouping import grouped
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.wording.numbers_and_lists import with_minus_signs
from generator.wording.page_phrases import Phrases

_GUTTER = 7 * MM
_LONGEST_NAME = 80
_MOST_SIDE_BY_SIDE = 12
_ROWS_TO_A_BAND = 40


class _Density(NamedTuple):
    champion: float
    """The size of the champion's name."""
    size: float
    columns: int
    winners_only: bool = False
    """Whether a game takes one line."""


_DENSITIES = (
    *(_Density(46, 18, 1), _Density(46, 13, 2), _Density(40, 11, 3)),
    *(
        _Density(36, 12, 2, True),
        _Density(36, 12, 3, True),
        _Density(32, 10.5, 3, True),
        _Density(28, 9, 3, True),
    ),
)


def lay_out_poster(
    report: Report, game: Game, look: Look, width: float, height: float
) -> list[Block]:
    """As large as fits one page. A day too long for that is set in full, on several.

    `game` is the report's, in the poster's language.
    """
    corner = logo_or_dice(look, rules_text_of(game).title_dice, game.rules.sides, 40)
    subtitle = " · ".join(filter(None, [game.say("standings"), look.footer_text]))
    head = masthead(look, game.name, subtitle, corner, width, 40)
    foot = footer(look, game.printed_code, width, 9)
    room = height - foot.height - 4 * MM
    may_fit = len(report.day.players) < height
    for density in [*(_DENSITIES if may_fit else ()), _DENSITIES[2]]:
        blocks = [head, *_Poster(report, game.say, look, width, density).blocks()]
        if height_of(blocks) <= room:
            break
    top = [heading(look, game.say("continued"), width, 16)]
    return [page_with_foot(page, foot, width, height) for page in paginate(blocks, room, top)]


class _Poster:
    def __init__(
        self, report: Report, say: Phrases, look: Look, width: float, density: _Density
    ) -> None:
        self.report, self.look, self.width, self.say = report, look, width, say
        self.density, self.size = density, density.size
        self.narrow = (width + _GUTTER) / density.columns - _GUTTER
        totals = {with_minus_signs(verdict.total) for verdict in report.cards}
        self.total_width = max(self.size * 1.6, *map(self._style("bold").width, totals))

    def blocks(self) -> list[Block]:
        venues = grouped(
            (g for g in self.report.standings if not g.cards[0].apart),
            lambda game: game.played.venue,
        )
        blocks = self.champions()
        if len(self.report.standings) == 1:
            table = self._game(self.report.standings[0], 0)
            return [*blocks, gap(self.size), *table[:2], *self._flowed(table[2:])]
        unplaced = "no_venue" if len(venues) > 1 else "players"
        for venue, games in venues.items():
            title = self._printable(venue) if venue else self.say(unplaced)
            blocks += [gap(self.size), heading(self.look, title, self.width, self.size * 1.5)]
            blocks += [*self._players(venue), gap(self.size / 2), *self._games(games)]
        return blocks

    def champions(self) -> list[Block]:
        day, look, say, inner = self.report.day, self.look, self.say, self.width - 12 * MM
        names = list(dict.fromkeys((verdict.player, verdict.venue) for verdict in day.champions))
        phrase = (
            "champion_open" if day.open_because else "champions" if len(names) > 1 else "champion"
        )
        size = max(self.density.champion / max(len(names), 1) ** 0.6, 14)
        parts = [
            text_block(
                say(phrase), look.style("semibold", self.density.champion * 0.4), inner, CENTER
            )
        ]
        for name, venue in names:
            parts.append(fitted_title(look, self._printable(name), size, inner, 1, CENTER))
            parts.append(
                text_block(
                    self._printable(venue or ""),
                    look.style("text", max(size * 0.34, 11)),
                    inner,
                    CENTER,
                )
            )
        for verdict in day.champions[:1]:
            total = say("champion_total", points=with_minus_signs(verdict.total))
            parts += [gap(2 * MM), text_block(total, look.style("bold", 16), inner, CENTER)]
        if height_of(parts) > 150 * MM:  # a tie too long for one band
            return [gap(6 * MM), *indented(parts, 6 * MM)]
        air = self.density.champion / 3
        return [
            gap(air),
            on_tinted_band(look, side_by_side((6 * MM, stack(parts))), self.width, air),
        ]

    def _players(self, venue: str | None) -> list[Block]:
        small, style = self.look.style("semibold", self.size * 0.75, "muted"), self._style("text")
        labels = [self.say(name) for name in ("games", "wins_count", "best")]
        least = (self.size * 1.6, self.size * 1.6, self.total_width)
        widths = [
            max(small.width(x), w) + self.size * 0.5 for x, w in zip(labels, least, strict=True)
        ]

        def row(name: str, figures: Iterable[object], style: TextStyle) -> Block:
            lefts = accumulate([self.narrow - sum(widths), *widths])
            cells = [
                text_block(with_minus_signs(n), style, w, RIGHT)
                for n, w in zip(figures, widths, strict=True)
            ]
            placed = [
                (0, text_block(name, style, self.narrow - sum(widths))),
                *zip(lefts, cells, strict=False),
            ]
            return table_row(self.look, placed, self.narrow, self.size * 0.12, style is small)

        rows = [
            row(
                self._printable(p.player),
                (p.games, p.wins, "–" if p.best is None else p.best),
                style,
            )
            for p in self.report.day.players
            if p.venue == venue
        ]
        heads = self._in_rows(
            [row(self.say("player"), labels, small)] * min(len(rows), self.density.columns)
        )
        return [*map(keep_with_next, heads), *self._flowed(rows)]

    def _games(self, games: list[Standings]) -> list[Block]:
        if self.density.winners_only:
            return self._flowed([self._winner(game, n) for n, game in enumerate(games, 1)])
        tables = [self._game(game, nth) for nth, game in enumerate(games, 1)]
        if self.density.columns == 1 or max(map(len, tables)) > _MOST_SIDE_BY_SIDE:
            return [block for table in tables for block in (*table[:2], *self._flowed(table[2:]))]
        return self._in_rows([*map(stack, tables)])

    def _title(self, game: Standings, nth: int) -> str:
        title = title_of_game(game.played, self.say)
        return self._printable(title or (self.say("game_number", number=nth) if nth else ""))

    def _winner(self, game: Standings, nth: int) -> Block:
        title, style = f"{self._title(game, nth)}: ", self._style("text")
        names = self.say.listed(map(self._printable, game.winners[:_MOST_SIDE_BY_SIDE] or [""]))
        result = (self.say("still_open"), self._style("italic")) if game.is_open else (names, style)
        points = "" if game.is_open else with_minus_signs(game.cards[0].total)
        total = text_block(points, style, self.total_width + self.size / 2, RIGHT)
        runs = [(title, self._style("semibold", "muted")), result]
        left = self.narrow - total.width
        return table_row(
            self.look, [(0, stack(wrap_lines(runs, left))), (left, total)], self.narrow, 1
        )

    def _game(self, game: Standings, nth: int) -> list[Block]:
        """While its winner is open, it has no places."""
        title = filter(
            None, [self._title(game, nth), self.say("still_open") if game.is_open else ""]
        )
        size, style = self.size, self._style("semibold", "muted")
        blocks = [gap(size / 2), keep_with_next(text_block(" · ".join(title), style, self.narrow))]
        for verdict in game.cards:
            rank = None if game.is_open else verdict.rank
            style = self._style("bold" if rank == 1 else "text")
            place = text_block(str(rank or "–"), self._style("title", "accent"))
            room = self.narrow - self.total_width - size * 2.2
            name = text_block(self._printable(verdict.player), style, room)
            points = with_minus_signs(verdict.total) if verdict.rank else "–"
            total = text_block(points, style, self.total_width, RIGHT)
            cells = [(0, place), (size * 1.7, name), (self.narrow - total.width, total)]
            blocks.append(table_row(self.look, cells, self.narrow, size * 0.15))
        return blocks

    def _flowed(self, blocks: list[Block]) -> list[Block]:
        """Down each column in turn, a page's worth at a time."""
        flowed, count = [], self.density.columns
        for start in range(0, len(blocks), _ROWS_TO_A_BAND * count):
            band = blocks[start : start + _ROWS_TO_A_BAND * count]
            depth = -(-len(band) // count)
            flowed += [row for top in range(depth) for row in self._in_rows(band[top::depth])]
        return flowed

    def _in_rows(self, blocks: list[Block]) -> list[Block]:
        count, step = self.density.columns, self.narrow + _GUTTER
        rows = (enumerate(blocks[first : first + count]) for first in range(0, len(blocks), count))
        return [side_by_side(*((n * step, block) for n, block in row), align=0) for row in rows]

    def _style(self, font: str, color: str = "ink") -> TextStyle:
        return self.look.style(font, self.size, color)

    def _printable(self, name: str) -> str:
        """Cut short, with Latin letters for any that the fonts lack: no name stops the poster."""
        missing = self.look.theme.fonts["text"].unprintable_characters(name)
        plain = "".join((anyascii(c) if c.isalnum() else "") if c in missing else c for c in name)
        plain = " ".join(plain.split()) or ("?" if name else "")
        return plain if len(plain) <= _LONGEST_NAME else f"{plain[:_LONGEST_NAME]}…"
