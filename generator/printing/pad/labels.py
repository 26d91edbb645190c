"""The left-hand cell of a pad row: name, dice, hint and legal values."""

from dataclasses import dataclass

from generator.drawing.blocks import at_ends, column
from generator.drawing.dice import SMALLEST_DIE, dice_row
from generator.drawing.look import Look
from generator.drawing.pen import MM, Block
from generator.drawing.text import text, widest_word
from generator.game.examples import emblem_of
from generator.game.game import Game
from generator.game.rows import Row
from generator.game.rules_text import values_of

_LEADING = 1.13


@dataclass(frozen=True)
class Label:
    block: Block
    wraps: bool = False
    breaks_a_word: bool = False


def label_of(look: Look, game: Game, row: Row, width: float, size: float) -> Label:
    name_style = {
        "category": look.style("title" if size >= 12 else "bold", size),
        "total": look.style("title", size * 1.1, "accent"),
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
