"""The rules page, laid out to fill any rectangle."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import product, zip_longest

from generator.drawing.blocks import (
    DoesNotFitError,
    beside,
    column,
    gap,
    height_of,
    kept,
    paginate_evenly,
    with_foot,
)
from generator.drawing.dice import dice_row, tumbling_dice
from generator.drawing.look import LARGE_TYPE, Look
from generator.drawing.page_parts import (
    banded,
    footer,
    heading,
    item_list,
    masthead,
    runs_with_bold_lead,
    table_row,
)
from generator.drawing.paper import Sheet
from generator.drawing.pen import MM, Block
from generator.drawing.scale_to_fit import fit_to_page
from generator.drawing.text import CENTER, RIGHT, lines, text
from generator.game.examples import ShownRoll
from generator.game.game import Game
from generator.game.rules_text import Led, rules_text_of
from generator.printing.pad.grid import Seats
from generator.printing.pad.layout import pad_pages
from generator.wording.numbers_and_lists import with_minus_signs

BODY_SIZE = 10
"""The size of running text at scale 1: the least that reads well in a dim bar."""
_SHRUNK = (0.95, 0.9, 0.85, 0.8, 0.75, 0.7)
_DICE_ACROSS = 6
_NARROWEST_SENTENCE = 11
"""In ems. Where the table would leave less, each sentence gets a line of its own."""

_Part = Callable[[float, float], list[Block]]
"""Given a scale, and how many points of optional space go between its lines."""


def rules_scales(look: Look, width: float) -> list[float]:
    """From what suits this width down to the smallest type."""
    least = 2 * (LARGE_TYPE if look.large_print else BODY_SIZE)
    return [step / 20 for step in range(max(int(width / (120 * MM) * 21), least), least - 1, -1)]


def rules_pages(game: Game, look: Look, sheet: Sheet, may_spread: bool = False) -> list[Block]:
    """The categories are on the last page, which a pad may face.

    With `may_spread`, rules that would crowd one page take two, in larger type.
    """
    return sheet.pages(partial(_lay_out, game, look, may_spread))


def shrunk_rules_page(game: Game, look: Look, sheet: Sheet) -> list[Block]:
    """On one page in smaller type, for the back of a pad."""

    def lay_out(width: float, height: float) -> list[Block]:
        rules, foot = RulesSections(game, look, width), footer(look, game.printed_code, width)
        compose = _joined(rules.opening, rules.categories, rules.notes, rules.tips, rules.closing)
        if blocks := fit_to_page(compose, _SHRUNK, height - foot.height - 3 * MM):
            return [with_foot(blocks, foot, width, height)]
        raise DoesNotFitError

    return sheet.pages(lay_out)


def _lay_out(game: Game, look: Look, may_spread: bool, width: float, height: float) -> list[Block]:
    scales, rules = rules_scales(look, width), RulesSections(game, look, width)
    foot = footer(look, game.printed_code, width, 7.5 * max(width / (120 * MM), 1) ** 0.5)
    room = height - foot.height - 3 * MM
    before, after = [rules.opening], [rules.notes, rules.tips]
    whole = _joined(*before, rules.categories, *after, rules.closing)
    is_crowded = may_spread and height_of(whole(scales[-1], 0)) > room * 0.75
    if not is_crowded and (blocks := fit_to_page(whole, scales, room)):
        return [with_foot(blocks, foot, width, height)]

    def title(scale: float, air: float) -> list[Block]:
        return [heading(look, game.say("continued"), width, 14 * scale)]

    def fits(page: _Part, scale: float) -> bool:
        return height_of(page(scale, 2 if scale > scales[-1] else 0)) <= room

    splits = [
        [_joined(*before, *after[:n]), _joined(title, rules.categories, *after[n:], rules.closing)]
        for n in (1, 2, 0)
    ]
    pages: list[list[Block]] = []
    for scale, split in product(rules_scales(look, width * 1.2), splits):
        if all(fits(page, scale) for page in split):
            pages = [fit_to_page(page, [scale], room) or [] for page in split]
            break
    else:
        least, first = scales[-1], _joined(*before, *after)
        top, last = title(least, 0), _joined(rules.categories, rules.closing)(least, 0.5)
        if height_of([*top, *last]) <= room:
            pages = [*paginate_evenly(first(least, 1), room, top), [*top, *last]]
        else:
            pages = paginate_evenly([*first(least, 0.5), *last], room, top)
    return [with_foot(blocks, foot, width, height) for blocks in pages]


def _joined(*parts: _Part) -> _Part:
    return lambda scale, air: [block for part in parts for block in part(scale, air)]


class RulesSections:
    """The parts of the rules at a scale, with `air` points of optional space between lines."""

    def __init__(self, game: Game, look: Look, width: float) -> None:
        self.game, self.look, self.width = game, look, width
        self.wording = rules_text_of(game)
        self.opening, self.categories = cache(self._opening), cache(self._categories)

    def _opening(self, scale: float, air: float) -> list[Block]:
        game, look, wording = self.game, self.look, self.wording
        size = min(34 * scale * min(scale, 1) ** 1.6, self.width / 8.5)
        dice = tumbling_dice(look, wording.emblem, game.rules.sides, size * 0.8)
        tagline = look.style("text", max(BODY_SIZE * scale, size * 0.3), "muted")
        blocks = [masthead(look, game.name, "", dice, self.width, size)]
        blocks += [
            text(wording.tagline, tagline, self.width),
            gap(4 * scale + air),
            self.facts(scale),
        ]
        for paragraph in wording.intro:
            style = look.style("text", BODY_SIZE * scale)
            blocks += [gap(4 * scale + air), *lines([(paragraph, style)], self.width)]
        return [*blocks, *self.heading("each_turn", scale, air), *self.turn(scale, air)]

    def notes(self, scale: float, air: float) -> list[Block]:
        return self._list("house_rules", [("", note) for note in self.wording.notes], scale, air)

    def tips(self, scale: float, air: float) -> list[Block]:
        return self._list("tips", self.wording.tips, scale, air)

    def _list(self, title: str, items: Sequence[Led], scale: float, air: float) -> list[Block]:
        blocks = item_list(self.look, items, self.width, BODY_SIZE * scale, scale + air * 0.6)
        return [*self.heading(title, scale, air), *blocks] if items else []

    def closing(self, scale: float, air: float) -> list[Block]:
        if not self.wording.closing:
            return []
        style = self.look.style("title", 11 * scale, "accent")
        return [gap(4 * scale + 2 * air), text(self.wording.closing, style, self.width, CENTER)]

    def heading(self, phrase: str, scale: float, air: float) -> list[Block]:
        title = heading(self.look, self.game.say(phrase), self.width, 13 * scale)
        return [gap(3 * scale + 2 * air), title]

    def facts(self, scale: float) -> Block:
        share = self.width / len(self.wording.facts)
        style = self.look.style("semibold", BODY_SIZE * scale)
        cells = [
            (i * share, text(f, style, share, CENTER)) for i, f in enumerate(self.wording.facts)
        ]
        return banded(
            self.look, beside(*cells), self.width, 5 * scale**2 if scale < 1 else 5 * scale
        )

    def turn(self, scale: float, air: float) -> list[Block]:
        look, size = self.look, BODY_SIZE * scale
        blocks = item_list(look, self.wording.steps, self.width, size, scale + air * 0.4, True)
        for paragraph in self.wording.after_steps:
            blocks += [
                gap(2 * scale + air * 0.6),
                *lines(runs_with_bold_lead(look, *paragraph, size), self.width),
            ]
        return blocks

    def _categories(self, scale: float, air: float) -> list[Block]:
        look, wording = self.look, self.wording
        if any(way.example for way in wording.ways) or len(wording.ways) > 1:
            return [*self._table(scale, air), *self._chart(scale, air)]
        [way] = wording.ways
        sentence = lines(
            runs_with_bold_lead(look, f"{way.name}. ", way.text, BODY_SIZE * scale), self.width
        )
        title = heading(look, wording.ways_title, self.width, 13 * scale)
        return [gap(3 * scale + 2 * air), title, *sentence, *self._chart(scale, air)]

    def _chart(self, scale: float, air: float) -> list[Block]:
        look, width, chart = self.look, self.width, self.wording.chart
        if not chart:
            return []
        bold, between = look.style("bold", BODY_SIZE * scale), 3 * MM * scale
        size = min(15 * scale, width * 0.4 / (1.14 * max(len(line.dice) for line in chart) or 1))
        rolls = [
            dice_row(look, line.dice, self.game.rules.sides, size, [True] * len(line.dice))
            for line in chart
        ]
        points_width = max(bold.width(line.points) for line in chart) + 0.1
        dice_at = width - points_width - between - max(roll.width for roll in rolls)
        title = heading(look, self.game.say("chart"), width, 13 * scale)
        head = table_row(look, [(0, title)], width, 0, head=True)
        blocks = [gap(3 * scale + 2 * air), head]
        for line, roll in zip(chart, rolls, strict=True):
            cells = [
                (0, text(line.text, look.style("text", BODY_SIZE * scale), dice_at - between)),
                (dice_at, roll),
                (width - points_width, text(line.points, bold, points_width, RIGHT)),
            ]
            blocks.append(replace(table_row(look, cells, width, 1.5 * scale + air), head=head))
        return blocks

    def _table(self, scale: float, air: float) -> list[Block]:
        look, say, width, ways = self.look, self.game.say, self.width, self.wording.ways
        size, between = BODY_SIZE * scale, 2 * MM * scale
        bold, plain = look.style("bold", size * 1.05), look.style("text", size)
        muted = look.style("text", size, "muted")
        examples = [self.example(way.example, scale) for way in ways]
        names_width = min(max(bold.width(way.name) for way in ways), width * 0.24)
        bests = [muted.width(words) for words in (say("best"), *(way.best for way in ways))]
        best_width = min(max(bests), width * 0.16)
        example_width = max(example.width for example in examples)
        best_at = width - best_width
        example_at, text_at = best_at - 1.5 * between - example_width, names_width + between
        if is_stacked := example_at - text_at < _NARROWEST_SENTENCE * size:
            names_width = example_at - between

        titles = [
            (0, heading(look, self.wording.ways_title, example_at - between, 13 * scale)),
            (example_at, text(say("example"), muted, example_width, leading=1.5)),
            (best_at, text(say("best"), muted, best_width, RIGHT, leading=1.5)),
        ]
        head = table_row(look, titles, width, 0, head=True)
        blocks = [gap(3 * scale + 2 * air), head]
        section = None
        for way, example in zip(ways, examples, strict=True):
            if way.section and way.section != section:
                title = text(way.section, look.style("bold", size, "accent"), width, leading=1.1)
                blocks += [gap(1.5 + air), replace(kept(title), head=head)]
            section = way.section
            cells = [
                (0, text(way.name, bold, names_width, leading=1.1)),
                (example_at, example),
                (best_at, text(way.best, muted, best_width, RIGHT)),
            ]
            if is_stacked:
                sentence = text(way.text, plain, width, leading=1.1)
                cells = [(0, column([beside(*cells), gap(1.5), sentence]))]
            else:
                room = (example_at if way.example else best_at) - between - text_at
                cells.insert(1, (text_at, text(way.text, plain, room, leading=1.1)))
            blocks.append(replace(table_row(look, cells, width, 2 * scale + air), head=head))
        return blocks

    def example(self, roll: ShownRoll | None, scale: float) -> Block:
        if roll is None:
            return gap(0)
        count = len(roll.dice)
        across = count if count <= _DICE_ACROSS else -(-count // 2)
        size = min(14 * scale, self.width * 0.26 / (across * 1.14))
        rows: list[Block] = []
        for start in range(0, count, across):
            part = slice(start, start + across)
            row = dice_row(
                self.look, roll.dice[part], self.game.rules.sides, size, roll.counts[part]
            )
            rows += [gap(1.5 * bool(start)), row]
        dice, score = (
            column(rows),
            text(f"= {with_minus_signs(roll.score)}", self.look.style("bold", BODY_SIZE * scale)),
        )
        return beside((0, dice), (dice.width + 3.5 * scale, score))


def rules_beside_pad(game: Game, look: Look, paper: str, seats: Seats) -> list[Block]:
    """Rules that run on have a pad beside each of their pages."""
    sheet = Sheet(paper, 2)
    rules, pads = rules_pages(game, look, sheet), pad_pages(game, look, sheet, seats)
    pairs = zip_longest(rules, pads, fillvalue=pads[0] if len(pads) == 1 else gap(0))
    return [sheet.filled_with(pair) for pair in pairs]
