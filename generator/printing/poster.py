"""The standings, to pin on the wall."""

from generator.checking.judging import Verdict
from generator.checking.report import Report
from generator.drawing.blocks import beside, column, gap, kept, paginate, with_foot
from generator.drawing.look import Look
from generator.drawing.page_parts import corner_of, footer, heading, masthead, table_row
from generator.drawing.pen import MM, Block
from generator.drawing.text import RIGHT, text
from generator.game.rules_text import rules_text_of

_GUTTER = 9 * MM
_MOST_SIDE_BY_SIDE = 10


def lay_out_standings(report: Report, look: Look, width: float, height: float) -> list[Block]:
    game, titles = report.game, report.titles()
    say = game.say

    def row(place: int | None, verdict: Verdict, remark: str, across: float, size: float) -> Block:
        font = "bold" if place == 1 else "text"
        number = text(str(place or "–"), look.style("title", size, "accent"))
        total = text(str(verdict.total), look.style("bold", size), size * 3.6, RIGHT)
        name = text(verdict.player, look.style(font, size), (across - size * 6) * 0.64)
        aside = text(
            remark, look.style("text", size * 0.66, "muted"), (across - size * 6) * 0.34, RIGHT
        )
        right = across - total.width
        cells = [(0, number), (size * 2.2, name), (right - aside.width, aside), (right, total)]
        return table_row(look, cells, across, size * 0.2)

    def table(index: int, across: float, size: float) -> list[Block]:
        standings = report.standings[index]
        title = titles[standings.source, standings.game_id]
        blocks = [gap(6 * MM), heading(look, title, across, size * 1.1)]
        for verdict in standings.cards:
            remark = say("corrected") if verdict.corrected else ""
            remark = remark if verdict.rank else say("unranked")
            blocks.append(row(verdict.rank, verdict, remark, across, size))
        if standings.note:
            blocks[-1] = kept(blocks[-1])
            blocks += [
                gap(2),
                text(standings.note, look.style("italic", size * 0.72, "muted"), across),
            ]
        return blocks

    corner = corner_of(look, rules_text_of(game).emblem, game.rules.sides, 52)
    blocks = [masthead(look, game.name, say("standings"), corner, width, 52)]
    count, half = len(report.standings), (width - _GUTTER) / 2
    if count > 1 and report.best:
        blocks += [gap(5 * MM), heading(look, say("best_scores"), width, 22)]
        blocks += [row(p, v, titles[v.card.source, v.game_id], width, 16) for p, v in report.best]
    in_pairs = count > 1 and all(len(s.cards) <= _MOST_SIDE_BY_SIDE for s in report.standings)
    for index in range(0, count, 1 + in_pairs):
        if in_pairs:
            pair = [column(table(i, half, 12)) for i in range(index, min(index + 2, count))]
            blocks.append(beside(*zip((0, half + _GUTTER), pair, strict=False), align=0))
        else:
            blocks += table(index, width, 20 if count == 1 else 13)
    foot = footer(look, game.printed_code, width, 9)
    pages = paginate(
        blocks, height - foot.height - 4 * MM, [heading(look, say("continued"), width, 16)]
    )
    return [with_foot(page, foot, width, height) for page in pages]
