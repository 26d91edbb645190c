"""Asks at the keyboard for the boxes of one card, and questions an impossible value at once."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.cards import CardColumn
from generator.checking.cell_text import Cell, read_cell
from generator.checking.finding_messages import objection_to
from generator.game.rows import Row
from generator.wording.numbers_and_lists import abbreviate_values

BACK_ANSWERS = ("<", "back")
END_ANSWER = "end"


class GoBack(Exception):
    """Signals that the user has asked to go back a step."""


class _NoMoreRounds(Exception):
    """Signals that the user has typed the last round that was played."""


class _BoxToAsk(NamedTuple):
    """Locates a box by its column on the card and its slot in that column."""

    column: int
    slot: int


class BoxPrompts:
    """Asks for a card's boxes in the pad's order, one answer a line.

    With a target, the plan may have more rounds than the pad. Those are asked for only while the
    game cannot have ended.
    """

    def __init__(
        self, plan: CardPlan, ask: Callable[[str], str], tell: Callable[[str], None]
    ) -> None:
        self.plan = plan
        self.ask = ask
        self.tell = tell
        self.boxes = _boxes_in_order(plan)
        """The last of these is the card's total."""
        self.game_ended_on_first_pad = False
        """The caller sets this if another card of the game reached the target on its first pad."""

    def ask_for_new_card(self, player: str) -> list[CardColumn]:
        """Ask for every box of a card, and return its columns.

        Going back from the first box raises GoBack. If the answers run out before every category
        is in, EOFError is raised.
        """
        columns = [self.plan.blank_column() for _ in self.plan.rules.columns]
        position = 0
        while position < len(self.boxes):
            try:
                position = self._ask_for_box(position, columns)
            except EOFError:
                # Piped answers may stop once the categories are in.
                if not self._has_categories_from(position) or self._starts_second_pad(position):
                    break
                self.tell(f"\nThe card of {player} is unfinished, and was left out.")
                raise
        return columns

    def ask_for_corrections(self, old_columns: list[CardColumn]) -> list[CardColumn]:
        """Ask for a finished card's boxes again, from its total back, and return the new columns.

        The old columns stay as they were, even if GoBack or EOFError ends the correction.
        """
        columns = [column.copy() for column in old_columns]
        position = len(self.boxes) - 1
        while position < len(self.boxes):
            position = self._ask_for_box(position, columns)
        return columns

    def _ask_for_box(self, position: int, columns: list[CardColumn]) -> int:
        """Ask for the box at `position`, write it in `columns`, and return the next position."""
        box = self.boxes[position]
        try:
            if self._is_after_the_end(position, columns[0]):
                raise _NoMoreRounds
            columns[box.column].cells[box.slot] = self._ask_for_value(self._row_named_for(box))
        except _NoMoreRounds:
            total_position = len(self.boxes) - 1
            for unplayed in self.boxes[position:total_position]:
                columns[box.column].cells[unplayed.slot] = None
            return total_position
        except GoBack:
            if position == 0:
                raise
            return self._position_before(position, columns)
        return position + 1

    def _starts_second_pad(self, position: int) -> bool:
        """Tell whether the box at `position` is the first round after the pad's last row."""
        row = self.plan.rows[self.boxes[position].slot]
        return bool(self.plan.so_far_slots) and row.category == self.plan.rounds_on_pad

    def _is_after_the_end(self, position: int, column: CardColumn) -> bool:
        """Tell whether a box is a round past the pad's last row that cannot have been played."""
        plan = self.plan
        round_index = plan.rows[self.boxes[position].slot].category
        if not plan.so_far_slots or round_index is None or round_index < plan.rounds_on_pad:
            return False
        if self.game_ended_on_first_pad or plan.rounds_written(column.cells) < round_index:
            return True
        return plan.reaches_target(column.cells, within_rounds=plan.rounds_on_pad)

    def _position_before(self, position: int, columns: list[CardColumn]) -> int:
        """Return the position that going back leads to, passing over rounds that were not played.

        So going back from the total leads to just after the last round that was played.
        """
        position -= 1
        if self.plan.so_far_slots:
            while position > 0 and self._is_blank_from(position - 1, columns[0]):
                position -= 1
            while self._is_after_the_end(position, columns[0]):
                position -= 1
        return position

    def _is_blank_from(self, position: int, column: CardColumn) -> bool:
        """Tell whether every box from `position` on is blank, apart from the total."""
        return all(column.cells[box.slot] is None for box in self.boxes[position:-1])

    def _has_categories_from(self, position: int) -> bool:
        """Tell whether any box from `position` on is a category's."""
        return any(self.plan.rows[box.slot].kind == "category" for box in self.boxes[position:])

    def _row_named_for(self, box: _BoxToAsk) -> Row:
        """Return a box's row, with a label that also names the column in a game with several."""
        row = self.plan.rows[box.slot]
        if box.slot == self.plan.card_total_slot:
            return row
        return replace(row, label=self.plan.game.box_name(row.label, box.column))

    def _ask_for_value(self, row: Row) -> Cell:
        """Ask for a row's value, and question an impossible one until it is mended or confirmed."""
        legal_values = f" ({abbreviate_values(row.legal_values)})" if row.legal_values else ""
        cell = self._read_answer(f"  {row.label}{legal_values}: ", row)
        while cell is not None and not _is_possible(cell, row):
            self.tell(f"    {objection_to(row, cell)}")
            correction = self._read_answer(f"    Correct it, or press Enter to keep {cell}: ", row)
            if correction is None or correction == cell:
                break
            cell = correction
        return cell

    def _read_answer(self, prompt: str, row: Row) -> Cell:
        """Ask once and read the answer as a cell. The answers "<" and "end" raise their signals."""
        answer = self.ask(prompt)
        command = answer.strip().lower()
        if command in BACK_ANSWERS:
            raise GoBack
        if command == END_ANSWER and self.plan.so_far_slots:
            raise _NoMoreRounds
        is_score = row.kind in ("category", "sofar")
        return self.plan.read_score(answer) if is_score else read_cell(answer)


def _boxes_in_order(plan: CardPlan) -> list[_BoxToAsk]:
    """Return the boxes to ask for: down each column in turn, and then any grand total, once."""
    if not plan.rules.has_columns:
        return [_BoxToAsk(0, slot) for slot in plan.typed_slots]
    column_slots = [slot for slot in plan.typed_slots if slot != plan.card_total_slot]
    columns = range(len(plan.rules.columns))
    boxes = [_BoxToAsk(column, slot) for column in columns for slot in column_slots]
    return [*boxes, _BoxToAsk(0, plan.card_total_slot)]


def _is_possible(value: int | str, row: Row) -> bool:
    """Tell whether a row allows a value. A sum lists no values, and allows any number."""
    return value in row.legal_values if row.legal_values else isinstance(value, int)
