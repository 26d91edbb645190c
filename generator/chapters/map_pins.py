"""This module reads where a stop's pin stands on the map, such as [0.3, 0.6] or "30%, 60%"."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

_SHARE = re.compile(
    r"(?P<number>-?(?:[0-9]{1,6}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})) ?(?P<percent>%?)"
)
_NOT_TWO_NUMBERS = "must be two numbers, across and then down, written as in [0.3, 0.6]."


class MapPin(NamedTuple):
    """A pin stands at these shares of the map's width and height, from the top left."""

    across: float
    down: float


def _read_pin(value: object) -> MapPin:
    """Read a pin from a list of two shares, or from text with a comma between them."""
    parts = value if isinstance(value, list) else str(value).split(",")
    if len(parts) != 2:
        raise ValueError(_NOT_TWO_NUMBERS)
    across, down = map(_read_share, parts)
    if not (0 <= across <= 1 and 0 <= down <= 1):
        raise ValueError(
            "is off the map. Give two numbers from 0 to 1, across and then down. "
            "[0.5, 0.5] is the middle."
        )
    return MapPin(across, down)


def _read_share(value: object) -> float:
    """Read a number such as 0.3, or a percentage such as 30%."""
    typed = _SHARE.fullmatch(str(value).strip())
    if typed is None:
        raise ValueError(_NOT_TWO_NUMBERS)
    number = float(typed["number"])
    return number / 100 if typed["percent"] else number


TypedPin = Annotated[
    MapPin, PlainValidator(_read_pin, json_schema_input_type=list[float | str] | str)
]
"""A key of this type in an event file is read as a pin."""
