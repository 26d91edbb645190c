"""Print JSON a piece at a time, so that a large report is never held in memory as text.

No library call does this as well. `json.dumps` and `pydantic_core.to_json` build the whole text
first, which for 100,000 cards takes 60 MB more and is no quicker. `json.dump` does stream, but in
pure Python, and takes over three times as long.
"""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from generator.cli.console import write_raw

_ITEMS_PER_PIECE = 1000
"""This is enough items for the C encoder to do nearly all the work, and few enough to hold."""


def print_json(data: object) -> None:
    """Print the data on standard output as one line of ASCII JSON. An iterator prints as a list."""
    for piece in _encode_in_pieces(data):
        write_raw(sys.stdout, piece)
    write_raw(sys.stdout, "\n")


def _encode_in_pieces(data: object) -> Iterator[str]:
    """Yield pieces of text that together are the data's JSON."""
    if isinstance(data, dict):
        yield from _encode_object_in_pieces(data)
    elif isinstance(data, list | Iterator):
        yield from _encode_list_in_pieces(data)
    else:
        yield json.dumps(data)


def _encode_object_in_pieces(fields: Mapping[str, object]) -> Iterator[str]:
    """Yield the JSON of an object, a field at a time."""
    yield "{"
    separator = ""
    for name, value in fields.items():
        yield f"{separator}{json.dumps(name)}: "
        yield from _encode_in_pieces(value)
        separator = ", "
    yield "}"


def _encode_list_in_pieces(items: Iterable[object]) -> Iterator[str]:
    """Yield the JSON of a list, a slice of its items at a time."""
    yield "["
    separator = ""
    remaining = iter(items)
    while some_items := list(islice(remaining, _ITEMS_PER_PIECE)):
        without_brackets = json.dumps(some_items, check_circular=False)[1:-1]
        yield separator + without_brackets
        separator = ", "
    yield "]"
