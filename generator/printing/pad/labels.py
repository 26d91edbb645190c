"""What a pad prints in its grid: each row's name, dice, hint and values, and each column's."""

from dataclasses import dataclass

from generator.drawing.blocks import at_ends, centered, column
from generator.drawing.dice import SMALLEST_DIE, dice_row
from generator.drawing.look import Look
from generator.drawing.pen import MM, Block
from generator.drawing.text import CENTER, lines, text, widest_word
from generator.game.examples import emblem_of
from generator.game.game import Game
from generator.game.rows import Row
from generator.game.rules_text import values_of
from generator.rules.columns import Column

_LEADING = 1.13
_ARROWS = {"down": "↓", "up": "↑"}


@dataclass(frozen=True)
class Label:
    block: Block
    wraps: bool = False
    breaks_a_word: bool = False


def label_of(look: Look, game: Game, row: Row, width: float, size: float) -> Label:
    one_line = width / look.style("title", 10).width(row.label) * 9.9
    name_style = {
        "category": look.style("title" if size >= 12 else "bold", size),
        game.rows[-1].kind: look.style(
            "title", min(size * 1.1, max(one_line, size * 0.75)), "accent"
        ),
    }.get(row.kind) or look.style("semibold", min(size, max(size * 0.72, 9)))
    small = look.style("text", min(size * 0.56, 11), "muted")
    leading = _LEADING if size < 12 else 1.32
    values = values_of(game, row)
    name = text(row.label, name_style, width, leading=leading)
    hint = text(row.hint, small, width, leading=leading)
    legal = text(values, small, leading=leading)
    broken = widest_word(row.label, name_style) > width
    tall_name = name.height > name_style.size * leading * 1.5

    def share_a_line(left: Block, right: Block) -> bool:
        return not right.width or left.width + right.width + 2 * MM <= width

    is_one_line = hint.height <= max(legal.height, small.size * 1.5)
    if row.hint and is_one_line and share_a_line(hint, legal):
        faces = () if row.category is None else emblem_of(game.ruleset.categories[row.category])
        dice = dice_row(look, faces, game.rules.sides, size * 0.98)
        if faces and size >= SMALLEST_DIE - 1 and share_a_line(name, dice):
            name = at_ends(name, dice, width)
        return Label(column([name, at_ends(hint, legal, width)]), tall_name, broken)
    if share_a_line(name, legal):
        return Label(
            column([at_ends(name, legal, width), hint]), tall_name or bool(row.hint), broken
        )
    apart = column([hint, text(values, small, width, leading=leading)])
    together = text(" · ".join(filter(None, [row.hint, values])), small, width, leading=leading)
    return Label(column([name, min(apart, together, key=lambda b: round(b.height))]), True, broken)


def caption_of(look: Look, own: Column, width: float, size: float) -> Block:
    """A column's name, with its multiplier and an arrow for its order."""
    marks = [f"×{own.times}" * (own.times > 1), _ARROWS.get(own.order, "")]
    size = min(
        max(size * 0.7, 8), (width - MM) / widest_word(own.name, look.style("bold", 10)) * 10
    )
    runs = [(f"{own.name} ", look.style("bold", size))]
    runs += [("\u00a0".join(filter(None, marks)), look.style("bold", max(size, 9), "accent"))]
    return centered(column(lines(runs, width - MM, CENTER, 1.1)), width)
