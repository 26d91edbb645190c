"""A pad's head rows hold the players' names, the games' numbers and the columns' captions."""

from generator.drawing.blocks import Block, centered, stack
from generator.drawing.look import Look
from generator.drawing.pen import MM
from generator.drawing.text import CENTER, text_block, widest_word_width, wrap_lines
from generator.game.game import Game
from generator.game.scoring_text import scoring_rows
from generator.printing.pad.grid import GridRow, least_row_height
from generator.printing.pad.seats import Seats
from generator.printing.pad.sizes import SMALLEST_CELL_HEIGHT, boxes_across, hint_size

_ARROW_BY_ORDER = {"down": "↓", "up": "↑"}
_NO_BREAK_SPACE = "\u00a0"
_MEASURING_SIZE = 20
"""A caption is measured at this size, to work out the size at which it would fill its cell."""


def head_rows(
    look: Look, game: Game, seats: Seats, label_width: float, cell_width: float, size: float
) -> list[GridRow]:
    """Return the row for names and, if the pad has them, the rows of games and of columns."""
    say = game.say
    style = look.style("semibold", max(size * 0.78, 8))

    def captioned_row(kind: str, label_text: str, captions: list[Block]) -> GridRow:
        label = text_block(label_text, style, label_width)
        tallest = max(block.height for block in (label, *captions))
        padding = max(size * 0.5, 4)
        return GridRow(kind, label, max(tallest + padding, SMALLEST_CELL_HEIGHT), captions=captions)

    player_label = text_block(say("player"), style, label_width)
    if order_hint := _order_hint(game):
        hint_style = look.style("bold", hint_size(size), "accent")
        player_label = stack([player_label, text_block(order_hint, hint_style, label_width)])
    rows = [GridRow("player", player_label, least_row_height(player_label, size))]

    if seats.are_games:
        seat_width = cell_width * boxes_across(game)
        numbers = range(1, seats.across + 1)
        captions = [text_block(str(number), style, seat_width, CENTER) for number in numbers]
        rows.append(captioned_row("game", say("game_row"), captions))
    if game.rules.has_columns:
        captions = [
            _caption(look, each.name, _column_marks(each.times, each.order), cell_width, size)
            for each in game.rules.columns
        ]
        rows.append(captioned_row("column", say("column"), captions * seats.across))
    if game.rules.target:
        names = (scoring_rows(game)[0].label, say("so_far"))
        captions = [_caption(look, name, "", cell_width, size) for name in names]
        rows.append(captioned_row("column", "", captions * seats.across))
    return rows


def _order_hint(game: Game) -> str:
    """Return the words that say in which order to fill the pad, or "" if it needs none.

    A column's caption has an arrow for its order, and rounds are numbered.
    """
    first_column = game.rules.columns[0]
    if not first_column.fill_order or game.rules.has_columns or game.ruleset.rounds:
        return ""
    return game.say(f"order_{first_column.order}_hint")


def _column_marks(times: int, order: str) -> str:
    """Return a column's multiplier and the arrow for its order, where it has them."""
    marks = []
    if times > 1:
        marks.append(f"×{times}")
    if order in _ARROW_BY_ORDER:
        marks.append(_ARROW_BY_ORDER[order])
    return _NO_BREAK_SPACE.join(marks)


def _caption(look: Look, name: str, marks: str, cell_width: float, size: float) -> Block:
    """Return a column's name and marks, centered in a cell and shrunk so that no word breaks."""
    room = cell_width - MM
    measured_width = widest_word_width(name, look.style("bold", _MEASURING_SIZE))
    size_that_fills_room = room / measured_width * _MEASURING_SIZE
    name_size = min(max(size * 0.7, 8), size_that_fills_room)
    runs = [
        (f"{name} ", look.style("bold", name_size)),
        (marks, look.style("bold", max(name_size, 9), "accent")),
    ]
    return centered(stack(wrap_lines(runs, room, CENTER, leading=1.1)), cell_width)
