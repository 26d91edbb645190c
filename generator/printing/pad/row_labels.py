"""What a pad prints in its grid: each row's name, dice, hint and values, and each column's."""

from dataclasses import dataclass, replace
from functools import lru_cache

from generator.drawing.blocks import centered, column, gap, left_and_right
from generator.drawing.dice import SMALLEST_DIE, dice_row
from generator.drawing.fonts import Style
from generator.drawing.look import Look
from generator.drawing.pen import MM, Block
from generator.drawing.text import CENTER, lines, text, widest_word
from generator.game.examples import emblem_of
from generator.game.game import Game
from generator.game.rows import Row
from generator.game.rules_text import values_of, ways_to_score
from generator.printing.pad.grid import CELL_HEIGHT, GridRow, Seats, least_row_height
from generator.rules.columns import Column

_LEADING = 1.13
_UNDER_DICE = 2
_ARROWS = {"down": "↓", "up": "↑"}


@dataclass(frozen=True)
class RowLabel:
    block: Block
    is_tidy: bool
    """Whether its name keeps to one line."""
    breaks_a_word: bool


def boxes_across(game: Game) -> int:
    """For one player. A round's So far stands beside its points."""
    return 2 if game.rules.target else len(game.rules.columns)


def hint_size(size: float) -> float:
    return min(size * 0.56 + 1.9, 13)


@lru_cache(maxsize=4096)
def row_label(look: Look, game: Game, row: Row, width: float, size: float) -> RowLabel:
    style = _name_style(look, game, row, width, size)
    small = look.style("text", hint_size(size), "muted")
    leading = _LEADING if size < 12 else 1.22
    # A hint gives a formula in words. Its list of values is for the checking card.
    is_listed = len(row.values) <= 2 or (row.category in game.rules.written and not row.hint)
    values = values_of(game, row) if is_listed and row.kind != "bonus" else ""
    if game.ruleset.rounds and row.kind == "category" and (row.category or game.rules.target):
        row, values = replace(row, hint=""), ""  # once is enough
    name = text(row.label, style, width, leading=leading)
    hint = text(row.hint, small, width, leading=leading)
    legal = text(values, small, leading=leading)
    is_tidy = name.height < style.size * leading * 1.5
    broken = widest_word(row.label, style) > width or widest_word(row.hint, small) > width

    def share_a_line(left: Block, right: Block) -> bool:
        return not right.width or left.width + right.width + 2 * MM <= width

    # Large print would need a second sheet for two lines a row.
    if (
        look.large_print
        and is_tidy
        and share_a_line(
            name, rest := left_and_right(hint, legal, hint.width + legal.width + 4 * MM)
        )
    ):
        return RowLabel(left_and_right(name, rest, width), is_tidy, broken)
    faces = () if row.category is None else emblem_of(game.ruleset.categories[row.category])
    sized = [dice_row(look, faces, game.rules.sides, size * share) for share in (0.9, 0.75, 0.6)]
    dice = next((dice for dice in sized if share_a_line(name, dice)), sized[0])
    has_dice = faces and size > SMALLEST_DIE and not look.large_print and share_a_line(name, dice)
    if has_dice:
        name = column([left_and_right(name, dice, width), gap(_UNDER_DICE)])
    if row.hint and hint.height < small.size * 1.5 and share_a_line(hint, legal):
        parts = [name, left_and_right(hint, legal, width)]
    elif not has_dice and share_a_line(name, legal):
        parts = [left_and_right(name, legal, width), hint]
    else:
        parts = [name, hint, text(values, small, width, leading=leading)]
    return RowLabel(column(parts), is_tidy, broken)


def _name_style(look: Look, game: Game, row: Row, width: float, size: float) -> Style:
    if row.kind == "category":
        return look.style("title" if size >= 12 else "bold", size)
    if row is game.rows[-1]:
        on_one_line = width / look.style("title", 20).width(row.label) * 19.8
        return look.style("title", min(size * 1.1, max(on_one_line, size * 0.75)), "accent")
    return look.style("semibold", min(size, max(size * 0.78, 9)))


def _caption(look: Look, pad_column: Column, width: float, size: float) -> Block:
    """A column's name, with its multiplier and an arrow for its order."""
    marks = [
        (f"×{pad_column.times}" if pad_column.times > 1 else ""),
        _ARROWS.get(pad_column.order, ""),
    ]
    size = min(
        max(size * 0.7, 8), (width - MM) / widest_word(pad_column.name, look.style("bold", 20)) * 20
    )
    runs = [(f"{pad_column.name} ", look.style("bold", size))]
    runs += [("\u00a0".join(filter(None, marks)), look.style("bold", max(size, 9), "accent"))]
    return centered(column(lines(runs, width - MM, CENTER, 1.1)), width)


def head_rows(
    look: Look, game: Game, seats: Seats, width: float, cell: float, size: float
) -> list[GridRow]:
    """The names, and under them the games' numbers and the columns' captions."""
    say, columns, across = game.say, game.rules.columns, boxes_across(game)
    style = look.style("semibold", max(size * 0.78, 8))
    player = text(say("player"), style, width)
    if columns[0].sequence and not (game.rules.has_columns or game.ruleset.rounds):
        order = say(f"order_{columns[0].order}_hint")
        player = column([player, text(order, look.style("bold", hint_size(size), "accent"), width)])
    rows = [GridRow("player", player, least_row_height(player, 0, size))]

    def add(kind: str, phrase: str, captions: list[Block]) -> None:
        label = text(phrase and say(phrase), style, width)
        height = max(block.height for block in (label, *captions)) + max(size * 0.5, 4)
        rows.append(GridRow(kind, label, max(height, CELL_HEIGHT), captions=captions))

    if seats.are_games:
        numbers = range(1, seats.across + 1)
        add("game", "game_row", [text(str(n), style, cell * across, CENTER) for n in numbers])
    if game.rules.has_columns:
        add(
            "column",
            "column",
            [_caption(look, each, cell, size) for each in columns] * seats.across,
        )
    if game.rules.target:
        pair = (
            Column(name, 1, "free", ()) for name in (ways_to_score(game)[0].label, say("so_far"))
        )
        add("column", "", [_caption(look, half, cell, size) for half in pair] * seats.across)
    return rows
