"""The day's results, to pin on the wall. It names no file, and no one's slips."""

from collections.abc import Iterable

from anyascii import anyascii

from generator.checking.report import Report
from generator.checking.results.titles import title_of_game
from generator.checking.standings import Standings
from generator.drawing.blocks import (
    beside,
    column,
    gap,
    height_of,
    indented,
    kept,
    paginate,
    with_foot,
)
from generator.drawing.fonts import Style, lacking
from generator.drawing.look import Look
from generator.drawing.page_parts import (
    banded,
    corner_of,
    footer,
    heading,
    masthead,
    table_row,
    title_of,
)
from generator.drawing.pen import MM, Block
from generator.drawing.text import CENTER, RIGHT, text
from generator.game.rules_text import rules_text_of
from generator.wording.numbers_and_lists import with_minus_signs

_GUTTER = 9 * MM
_MOST_SIDE_BY_SIDE = 12


def lay_out_poster(report: Report, look: Look, width: float, height: float) -> list[Block]:
    game, poster = report.game, _Poster(report, look, width)
    corner = corner_of(look, rules_text_of(game).emblem, game.rules.sides, 46)
    subtitle = " · ".join(filter(None, [game.say("standings"), look.footer]))
    blocks = [masthead(look, game.name, subtitle, corner, width, 46), *poster.champions()]
    venues = list(dict.fromkeys(standings.played.venue for standings in report.standings))
    if len(report.standings) > 1:
        blocks += [block for venue in venues for block in poster.players(venue)]
    blocks += [block for venue in venues for block in poster.games(venue)]
    foot = footer(look, game.printed_code, width, 9)
    top = [heading(look, game.say("continued"), width, 16)]
    pages = paginate(blocks, height - foot.height - 4 * MM, top)
    return [with_foot(page, foot, width, height) for page in pages]


class _Poster:
    def __init__(self, report: Report, look: Look, width: float) -> None:
        self.report, self.look, self.width, self.say = report, look, width, report.game.say

    def champions(self) -> list[Block]:
        day, look, say, inner = self.report.day, self.look, self.say, self.width - 12 * MM
        names = list(dict.fromkeys((verdict.player, verdict.venue) for verdict in day.champions))
        phrase = (
            "champion_open" if day.open_because else "champions" if len(names) > 1 else "champion"
        )
        size = max(46 / max(len(names), 1) ** 0.6, 14)
        parts = [text(say(phrase), look.style("semibold", 18), inner, CENTER)]
        for name, venue in names:
            parts.append(title_of(look, self._printable(name), size, inner, 1, CENTER))
            parts.append(
                text(self._printable(venue or ""), look.style("text", size * 0.34), inner, CENTER)
            )
        for verdict in day.champions[:1]:
            total = say("champion_total", points=with_minus_signs(verdict.total))
            parts += [gap(2 * MM), text(total, look.style("bold", 16), inner, CENTER)]
        if height_of(parts) > 150 * MM:  # a tie too long for one band
            return [gap(6 * MM), *indented(parts, 6 * MM)]
        return [gap(6 * MM), banded(look, beside((6 * MM, column(parts))), self.width, 6 * MM)]

    def players(self, venue: str | None) -> list[Block]:
        say, head = self.say, self.look.style("semibold", 10, "muted")
        title = self._printable(venue) if venue else say("players")
        ends = [self.width - 24 * MM * steps for steps in (2, 1, 0)]

        def row(first: Block, figures: Iterable[object], style: Style, is_head: bool) -> Block:
            cells = [text(with_minus_signs(figure), style, 24 * MM, RIGHT) for figure in figures]
            placed = [(end - 24 * MM, cell) for end, cell in zip(ends, cells, strict=True)]
            return table_row(self.look, [(0, first), *placed], self.width, 2.2, is_head)

        room = ends[0] - 26 * MM
        blocks = [
            gap(7 * MM),
            row(
                title_of(self.look, title, 20, room),
                map(say, ("games", "wins_count", "best")),
                head,
                True,
            ),
        ]
        for record in (record for record in self.report.day.players if record.venue == venue):
            style = self.look.style("text", 13)
            name = text(self._printable(record.player), style, room)
            best = "–" if record.best is None else record.best
            blocks.append(row(name, (record.games, record.wins, best), style, False))
        return blocks

    def games(self, venue: str | None) -> list[Block]:
        games = [game for game in self.report.standings if game.played.venue == venue]
        if len(self.report.standings) == 1:
            return self._game(games[0], 0, self.width, 20)
        title = " · ".join(filter(None, [self.say("games"), self._printable(venue or "")]))
        blocks = [gap(8 * MM), heading(self.look, title, self.width, 20)]
        if any(len(game.cards) > _MOST_SIDE_BY_SIDE for game in games):
            return blocks + [
                b for n, game in enumerate(games, 1) for b in self._game(game, n, self.width, 13)
            ]
        third = (self.width - 2 * _GUTTER) / 3
        tables = [column(self._game(game, n, third, 11.5)) for n, game in enumerate(games, 1)]
        for first in range(0, len(tables), 3):
            own = enumerate(tables[first : first + 3])
            blocks.append(beside(*((n * (third + _GUTTER), table) for n, table in own), align=0))
        return blocks

    def _game(self, game: Standings, nth: int, width: float, size: float) -> list[Block]:
        look = self.look
        title = title_of_game(game.played, self.say) or self.say("game_number", number=nth) * bool(
            nth
        )
        style = look.style("semibold", size, "muted")
        blocks = [gap(3 * MM), kept(text(self._printable(title), style, width))]
        for verdict in game.cards:
            font = "bold" if verdict.rank == 1 and game.winners else "text"
            place = text(str(verdict.rank or "–"), look.style("title", size, "accent"))
            name = text(self._printable(verdict.player), look.style(font, size), width - size * 5)
            points = with_minus_signs(verdict.total) if verdict.rank else "–"
            total = text(points, look.style(font, size), size * 3.2, RIGHT)
            cells = [(0, place), (size * 1.7, name), (width - total.width, total)]
            blocks.append(table_row(look, cells, width, size * 0.18))
        return blocks

    def _printable(self, name: str) -> str:
        """With Latin letters for those that the fonts lack, so that no name stops the poster."""
        missing = lacking(self.look.theme.fonts["text"], name)
        plain = "".join((anyascii(c) if c.isalnum() else "") if c in missing else c for c in name)
        return " ".join(plain.split()) or "?" * bool(name)
