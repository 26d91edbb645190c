"""Moves and removes the items of a list in a YAML text, and takes their comments along.

The yaml-edit library would leave an item's comments behind, so whole lines are moved here.
"""

import yaml_edit

from generator.editing.yaml_nodes import UnsafeEditError, list_at, node_in
from generator.files.document import Place


def with_items_reordered(text: str, place: Place, order: list[int]) -> str:
    """Return the text with the list at `place` reordered. `order` lists the old positions."""
    tree = yaml_edit.YamlFile.parse(text)
    items = list_at(tree, place)
    if len(items) != len(order):
        raise UnsafeEditError("The library counts the list's items differently.")

    # A list in brackets is rearranged byte by byte, and any other line by line.
    if items.is_flow_style():
        pieces = [bytes([byte]) for byte in text.encode()]
        spans = [slice(*item.byte_range()) for item in items]
    else:
        pieces = text.encode().splitlines(keepends=True)
        spans = _line_spans_of_items(text, items)

    items_in_new_order = [pieces[spans[old_position]] for old_position in order]
    # Working from the end keeps the earlier spans true.
    for position in reversed(range(len(spans))):
        pieces[spans[position]] = items_in_new_order[position]
    return b"".join(pieces).decode()


def without_item(text: str, place: Place, position: int) -> str:
    """Return the text without one item of the list at `place`, and without its comments."""
    tree = yaml_edit.YamlFile.parse(text)
    items = list_at(tree, place)
    node_in(items, position)  # This raises an error if there is no such item.
    if items.is_flow_style():
        del items[position]
        return str(tree)
    lines = text.splitlines(keepends=True)
    del lines[_line_spans_of_items(text, items)[position]]
    return "".join(lines)


def _line_spans_of_items(text: str, items: yaml_edit.Sequence) -> list[slice]:
    """Return the lines that each item of a list takes up, with the comments right above it."""
    lines = text.split("\n")
    text_bytes = text.encode()
    spans = []
    end_of_previous = 0
    for item in items:
        first_byte, _ = item.byte_range()
        line_of_value = text_bytes.count(b"\n", 0, first_byte)
        start = _line_of_hyphen(lines, line_of_value)
        end = _end_of_item(lines, start)
        while start > end_of_previous and _is_comment(lines[start - 1]):
            start -= 1
        spans.append(slice(start, end))
        end_of_previous = end
    return spans


def _line_of_hyphen(lines: list[str], line_of_value: int) -> int:
    """Return the line with the hyphen that starts an item, which may be above the item's value."""
    for number in range(line_of_value, -1, -1):
        if lines[number].lstrip().startswith("-"):
            return number
    raise UnsafeEditError("The item's hyphen does not start a line.")


def _end_of_item(lines: list[str], line_of_hyphen: int) -> int:
    """Return the line after the last that belongs to an item, by being indented past its hyphen."""
    hyphen_column = lines[line_of_hyphen].index("-")
    end = line_of_hyphen + 1
    for number in range(end, len(lines)):
        line = lines[number]
        if not line.strip():
            continue
        is_indented = not line[: hyphen_column + 1].strip()
        if is_indented:
            end = number + 1
        elif not _is_comment(line):
            break
    return end


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")
