"""Builds the answers that concerns offer: leaving something out, setting cells and adding cards."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from generator.checking.audit.concerns import Option, grid_of, label
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_names import CellPosition, cell_name, cell_ranges_name
from generator.checking.doubt import VALUE_TO_COME, Flag
from generator.checking.layout import CellGrid
from generator.files.grouping import grouped
from generator.wording.numbers_and_lists import counted, listed

_MOST_NAMES = 3
"""An answer names up to this many players, and only counts more."""


def describe_cards(cards: Sequence[Card]) -> str:
    """Return words such as 'the card of "Ana"' or "14 cards"."""
    if len(cards) > _MOST_NAMES:
        return counted(len(cards), "card")
    names = listed(dict.fromkeys(label(card.player) for card in cards))
    return f"the cards of {names}" if len(cards) > 1 else f"the card of {names}"


def describe_grid(grid: CellGrid) -> str:
    """Return words such as "the worksheet North" or "the file north.csv"."""
    return f"the worksheet {grid.title}" if grid.is_one_of_several else f"the file {grid.file}"


def skipping_cards(cards: Sequence[Card]) -> list[Flag]:
    """Return the flags that leave these cards out, one for each table that they stand in."""
    flags = []
    for layout, in_table in grouped(cards, lambda card: card.layout).items():
        if layout:
            records = [record for card in in_table for record in card.records]
            flags.append(Flag("--skip", layout.table.name_place(records), layout.table.grid))
    return flags


def skipping_cells(grid: CellGrid, spots: Iterable[CellPosition]) -> list[Flag]:
    """Return the flag that leaves these cells out, or no flag if they are all empty."""
    filled = [spot for spot in dict.fromkeys(spots) if grid.text(*spot)]
    if not filled:
        return []
    return [Flag("--skip", cell_ranges_name((spot, spot) for spot in filled), grid)]


def leave_out_cards(cards: Sequence[Card], also: Sequence[Flag] = ()) -> Option:
    return Option(f"Leave out {describe_cards(cards)}", [*skipping_cards(cards), *also], len(cards))


def leave_out_grid(grid: CellGrid, card_count: int) -> Option:
    cards = f" and its {counted(card_count, 'card')}" if card_count else ""
    return Option(f"Leave out {describe_grid(grid)}{cards}", [Flag("--skip", "", grid)])


def setting(grid: CellGrid, spot: CellPosition, text: object, prompt: str = "") -> Flag:
    """Return the flag that sets a cell. `prompt` is used only if the text is yet to be given."""
    is_to_come = text == VALUE_TO_COME
    return Flag("--set", f"{cell_name(spot)}={text}", grid, prompt if is_to_come else "")


def asking_for_boxes(card: Card, boxes: Iterable[tuple[int, int]], plan: CardPlan) -> list[Flag]:
    """Return flags that set these boxes, given by column and slot, to values yet to be given."""
    flags = []
    for column_index, slot in boxes:
        if spot := card.columns[column_index].spot(slot):
            box_name = plan.game.box_name(plan.rows[slot].label, column_index)
            flags.append(setting(grid_of(card), spot, VALUE_TO_COME, box_name))
    return flags


def asking_for_scores(card: Card, plan: CardPlan) -> list[Flag]:
    """Return flags that set every score of a card to a value yet to be given."""
    columns = range(len(card.columns))
    boxes = [(column, slot) for column in columns for slot in plan.category_slots]
    return asking_for_boxes(card, boxes, plan)


def asking_for_player(card: Card) -> list[Flag]:
    """Return the flag that sets a card's name to one yet to be given, if it has a box for that."""
    assert card.layout is not None
    spot = card.layout.table.spot(card.records[0], card.layout.field_by_role.get("player"))
    return [setting(grid_of(card), spot, VALUE_TO_COME, "Player")] if spot else []


def adding_card(
    grid: CellGrid, plan: CardPlan, player: str, scores: Sequence[int] | None
) -> list[Flag]:
    """Return flags that write one more card, under headings of its own, below all that a grid has.

    Without `scores`, the person has to give them.
    """
    # An empty row keeps the new table apart from whatever stands above it.
    top = len(grid.rows) + 1
    has_columns = plan.rules.has_columns
    headings = ["Player", "Column"] if has_columns else ["Player"]
    headings += [plan.rows[slot].label for slot in plan.category_slots]
    flags = [setting(grid, (top, index), heading) for index, heading in enumerate(headings)]
    for column_index, column in enumerate(plan.rules.columns):
        texts: list[object] = [player if column_index == 0 else ""]
        if has_columns:
            texts.append(column.name)
        texts += scores or [VALUE_TO_COME] * len(plan.category_slots)
        row = top + 1 + column_index
        for index, (heading, text) in enumerate(zip(headings, texts, strict=True)):
            prompt = plan.game.box_name(heading, column_index) if index else heading
            if text != "":
                flags.append(setting(grid, (row, index), text, prompt))
    return flags


def renumbering(cards: Sequence[Card], number: str) -> list[Flag]:
    """Return flags that give neighboring cards a game number, or none if there is no place for it.

    It goes in their Game boxes or, where they have none, on the line above the first.
    """
    flags = [
        setting(grid_of(card), spot, number, "Game number")
        for card in cards
        for spot in _spots_in_field(card, "number")
    ]
    if flags:
        return flags
    layout = cards[0].layout
    assert layout is not None
    table = layout.table
    line_above = cards[0].records[0].position - 1
    if line_above <= table.header.position or number == VALUE_TO_COME:
        return []
    texts_above = [record.texts for record in table.records if record.position == line_above]
    if texts_above and sum(map(bool, texts_above[0])) > 1:  # It is more than a title.
        return []
    spot = (table.start, line_above) if table.is_turned else (line_above, table.start)
    return [setting(table.grid, spot, f"Game {number}")]


def unused_game_number(numbers_in_use: Collection[str | None]) -> str:
    """Return the number after the highest that any game has, and at least 2."""
    numbers = [int(number) for number in numbers_in_use if number and number.isdecimal()]
    return str(max(numbers, default=1) + 1)


def _spots_in_field(card: Card, role: str) -> Iterator[CellPosition]:
    """Yield the cell that each of a card's lines has under the heading with this role."""
    index = card.layout.field_by_role.get(role) if card.layout else None
    for record in card.records:
        assert card.layout is not None
        for field_index, spot in card.layout.table.cells(record):
            if field_index == index:
                yield spot
