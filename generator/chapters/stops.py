"""The places that players visit."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, PlainValidator, Tag, model_validator

from generator.files.document import Document, Place
from generator.files.errors import Spot, quoted, suggest
from generator.files.fields import BY_SHAPE, MANY, ONE, Keys, Name, in_any_case, shown
from generator.files.validation import UNREAD
from generator.game.headings import key_of

MAX_STOPS = 200
_SHARE = re.compile(r"(-?(?:[0-9]{1,6}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})) ?(%?)")


def _pin(value: object) -> tuple[float, float]:
    parts = value if isinstance(value, list) else str(value).split(",")
    found = [share for part in parts if (share := _SHARE.fullmatch(str(part).strip()))]
    if len(found) != len(parts) or len(found) != 2:
        raise ValueError("must be two numbers with a dot, across and then down, as in [0.3, 0.6].")
    across, down = (float(share[1]) / (100 if share[2] else 1) for share in found)
    if not (0 <= across <= 1 and 0 <= down <= 1):
        raise ValueError(
            "is off the map. Give shares of its width and height, each from 0 to 1: "
            "[0.5, 0.5] is the middle."
        )
    return across, down


def _all(value: object) -> str:
    if str(value).strip().lower() != "all":
        raise ValueError(f"must be all or a list of stops, as in [a, b], not {shown(value)}.")
    return "all"


Pin = Annotated[
    tuple[float, float], PlainValidator(_pin, json_schema_input_type=list[float | str] | str)
]
StopSelection = Annotated[
    Annotated[
        Literal["all"], BeforeValidator(_all, json_schema_input_type=in_any_case("all")), Tag(ONE)
    ]
    | Annotated[tuple[Name, ...], Field(min_length=1, max_length=MAX_STOPS), Tag(MANY)],
    BY_SHAPE,
]


class StopKeys(Keys):
    """A place that players visit."""

    name: Name
    """The stop's name, as printed."""
    address: Name | None = None
    """Where it is. A venue of the same name lends its own."""
    hours: Name | None = None
    """When it is open, printed as you type it."""
    at: Pin | None = None
    """Its pin on the map: shares of the width and height from the top left, such as [0.3, 0.6]."""

    @model_validator(mode="before")
    @classmethod
    def _by_name_alone(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


class Stop(NamedTuple):
    number: int
    name: str
    address: str | None
    hours: str | None
    at: tuple[float, float] | None
    spot: Spot


class StopDirectory:
    """Whatever is not found is left out, with its error in the document."""

    def __init__(
        self, stops: Sequence[StopKeys], venues: Mapping[str, str | None], document: Document
    ) -> None:
        self._document = document
        self._addresses = {key_of(name): address for name, address in venues.items()}
        self._by_key: dict[str, Stop] = {}
        for index, keys in enumerate(stops):
            key, place = key_of(keys.name), ("stops", index)
            if key in self._by_key and keys.name != UNREAD:
                message = f"There are two stops named {quoted(keys.name)}. Rename or remove one."
                document.error(place, message)
            address = keys.address or self._addresses.get(key)
            stop = Stop(index + 1, keys.name, address, keys.hours, keys.at, document.spot(*place))
            self._by_key.setdefault(key, stop)

    def named(self, name: str, place: Place) -> Stop | None:
        if stop := self._by_key.get(key_of(name)):
            return stop
        if key_of(name) in self._addresses or not self._by_key:
            mend = f"Add it to the event's stops, as in stops: [{{name: {name}}}]."
        else:
            mend = suggest(name, (stop.name for stop in self._by_key.values()))
        if UNREAD not in self._by_key:  # or it may be the one that could not be read
            self._document.error(place, f"There is no stop {quoted(name)}. {mend}")
        return None

    def chosen(self, names: Literal["all"] | tuple[str, ...], place: Place) -> list[Stop]:
        if isinstance(names, str):
            if not self._by_key and self._document.sound("stops"):
                message = "The event has no stops. List them, as in stops: [{name: The library}]."
                self._document.error(place, message)
            return list(self._by_key.values())
        stops: dict[Stop, None] = {}
        for index, name in enumerate(names):
            if (stop := self.named(name, (*place, index))) in stops:
                self._document.error((*place, index), f"{quoted(name)} is listed twice. Keep one.")
            elif stop:
                stops[stop] = None
        return list(stops)
