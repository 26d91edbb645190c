"""The rules page, laid out to fill any rectangle."""

from functools import partial
from itertools import zip_longest

from generator.drawing.blocks import beside, column, gap, kept
from generator.drawing.dice import dice_row, tumbling
from generator.drawing.look import Look
from generator.drawing.page_parts import (
    banded,
    footer,
    heading,
    item_list,
    led,
    masthead,
    one_page_or_more,
    table_row,
)
from generator.drawing.paper import Sheet
from generator.drawing.pen import MM, Block
from generator.drawing.text import CENTER, RIGHT, lines, text
from generator.game.examples import ShownRoll
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.printing.pad.grid import Seats
from generator.printing.pad.layout import pad_pages
from generator.wording.numbers_and_lists import with_minus_signs

BODY = 9.5
"""The size of running text at scale 1, which suits a half-letter page."""
_DICE_ACROSS = 6


def scales_for(width: float) -> list[float]:
    """From what suits this width down to the smallest type."""
    steps = range(int(width / (120 * MM) * 21), 14, -1)
    return [step / 20 for step in steps] or [0.75]


def lay_out_rules(game: Game, look: Look, width: float, height: float) -> list[Block]:
    """One page if the rules fit in type of a readable size; else as many as they need."""
    scales = scales_for(width)
    # Small type is worth it to save a half page, but not on a full sheet.
    readable = [scale for scale in scales if scale >= scales[0] * 0.58]
    continued = heading(look, game.say("continued"), width, 14)
    foot = footer(look, game.printed_code, width, 7.5 * scales[0] ** 0.5)
    compose = RulesBlocks(game, look, width).compose
    return one_page_or_more(compose, readable, continued, foot, width, height)


class RulesBlocks:
    """The parts of the rules at a scale, with `air` points of optional space between lines."""

    def __init__(self, game: Game, look: Look, width: float) -> None:
        self.game, self.look, self.width = game, look, width
        self.wording = rules_text_of(game)

    def compose(self, scale: float, air: float) -> list[Block]:
        game, look, wording = self.game, self.look, self.wording
        size = 40 * scale * min(scale, 1) ** 1.6
        dice = tumbling(look, wording.emblem, game.rules.sides, size * 0.8)
        blocks = [masthead(look, game.name, wording.tagline, dice, self.width, size)]
        blocks += [gap(4 * scale + air), self.facts(scale)]
        for paragraph in wording.intro:
            style = look.style("text", BODY * scale)
            blocks += [gap(4 * scale + air), *lines([(paragraph, style)], self.width)]
        blocks += [*self.heading("each_turn", scale, air), *self.turn(scale, air)]
        blocks += self.categories(scale, air)
        notes = [("", note) for note in wording.notes]
        for title, items in (("house_rules", notes), ("tips", wording.tips)):
            if items:
                blocks += self.heading(title, scale, air)
                blocks += item_list(look, items, self.width, BODY * scale, scale + air * 0.6)
        return blocks

    def heading(self, phrase: str, scale: float, air: float) -> list[Block]:
        title = heading(self.look, self.game.say(phrase), self.width, 13 * scale)
        return [gap(3 * scale + 2 * air), title]

    def facts(self, scale: float) -> Block:
        share = self.width / len(self.wording.facts)
        style = self.look.style("semibold", 10 * scale)
        cells = [
            (i * share, text(f, style, share, CENTER)) for i, f in enumerate(self.wording.facts)
        ]
        return banded(
            self.look, beside(*cells), self.width, 5 * scale**2 if scale < 1 else 5 * scale
        )

    def turn(self, scale: float, air: float) -> list[Block]:
        look, size = self.look, BODY * scale
        blocks = item_list(look, self.wording.steps, self.width, size, scale + air * 0.4, True)
        for paragraph in self.wording.after_steps:
            blocks += [gap(2 * scale + air * 0.6), *lines(led(look, paragraph, size), self.width)]
        return blocks

    def categories(self, scale: float, air: float) -> list[Block]:
        look, say, width, entries = self.look, self.game.say, self.width, self.wording.entries
        size, between = BODY * scale, 2.2 * MM * scale
        bold, small = look.style("bold", size * 1.08), look.style("semibold", 6.5 * scale, "muted")
        muted = look.style("text", size, "muted")
        examples = [self.example(entry.example, scale) for entry in entries]
        names_width = min(max(bold.width(entry.name) for entry in entries), width * 0.24)
        bests = [muted.width(entry.best) for entry in entries]
        best_width = min(max(small.width(say("best")), *bests), width * 0.12)
        example_width = max(example.width for example in examples)
        best_at = width - best_width
        example_at, text_at = best_at - 2 * between - example_width, names_width + between

        head = [
            (0, heading(look, say("categories"), example_at - between, 13 * scale)),
            (example_at, text(say("example"), small, example_width, leading=1.6)),
            (best_at, text(say("best"), small, best_width, RIGHT, leading=1.6)),
        ]
        blocks = [gap(3 * scale + 2 * air), table_row(look, head, width, 0, head=True)]
        section = None
        for entry, example in zip(entries, examples, strict=True):
            if entry.section and entry.section != section:
                style = look.style("bold", size * 0.9, "accent")
                blocks += [gap(1.5 + air), kept(text(entry.section, style, width, leading=1.1))]
            section = entry.section
            text_end = example_at if entry.example else best_at
            sentence = text(
                entry.text, look.style("text", size), text_end - between - text_at, leading=1.12
            )
            cells = [
                (0, text(entry.name, bold, names_width, leading=1.12)),
                (text_at, sentence),
                (example_at, example),
                (best_at, text(entry.best, muted, best_width, RIGHT)),
            ]
            blocks.append(table_row(look, cells, width, 2 * scale + air))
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
            text(f"= {with_minus_signs(roll.score)}", self.look.style("bold", BODY * scale)),
        )
        return beside((0, dice), (dice.width + 3.5 * scale, score))


def rules_pages(game: Game, look: Look, sheet: Sheet) -> list[Block]:
    return sheet.pages(partial(lay_out_rules, game, look))


def rules_beside_pad(game: Game, look: Look, paper: str, seats: Seats) -> list[Block]:
    sheet = Sheet(paper, 2)
    pairs = zip_longest(
        rules_pages(game, look, sheet), pad_pages(game, look, sheet, seats), fillvalue=gap(0)
    )
    return [sheet.holding(pair) for pair in pairs]
