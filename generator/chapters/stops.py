"""Stops are the places that players visit. An event file lists them, and its chapters name them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, Tag, model_validator

from generator.chapters.map_pins import MapPin, TypedPin
from generator.files.document import Document, Place
from generator.files.errors import FileLine
from generator.files.fields import (
    BY_SHAPE,
    LIST_OR_KEYS,
    SINGLE_VALUE,
    Keys,
    Name,
    Text,
    describe_value,
    words_in_any_case,
)
from generator.files.message_words import quoted, suggestion_for
from generator.files.messages import (
    Message,
    in_file_or_form,
    key_name,
)
from generator.files.typed_text import typed_text_up_to
from generator.files.validation import UNREAD
from generator.game.name_matching import name_key

MAX_STOPS = 200
MAX_ABOUT = 400
"""This many characters about a stop still leave room on its sign for a clue."""

FileFinder = Callable[[str, Place], Path | None]
"""This returns the file that an event names at a place, or records an error and returns None."""


def _require_the_word_all(value: object) -> str:
    """Return "all" if the value is that word in any case, and otherwise raise ValueError."""
    if str(value).strip().lower() != "all":
        raise ValueError(
            f"must be all or a list of stops, as in [a, b], not {describe_value(value)}."
        )
    return "all"


_AllStops = Annotated[
    Literal["all"],
    BeforeValidator(_require_the_word_all, json_schema_input_type=words_in_any_case("all")),
    Tag(SINGLE_VALUE),
]
_StopNames = Annotated[
    tuple[Name, ...], Field(min_length=1, max_length=MAX_STOPS), Tag(LIST_OR_KEYS)
]
StopSelection = Annotated[_AllStops | _StopNames, BY_SHAPE]
"""A chapter selects its stops with the word "all", or with a list of their names."""


class StopKeys(Keys):
    """A stop is a place that players visit."""

    name: Name
    """The stop is printed under this name."""
    address: Name | None = None
    """The address says where the stop is. A venue of the same name lends its own."""
    hours: Name | None = None
    """The hours say when the stop is open, and print as you type them."""
    near: Name | None = None
    """Name a cross street or a landmark. It prints beside the stop's number on the route."""
    about: Annotated[str, typed_text_up_to(MAX_ABOUT)] | None = None
    """Say what is to be found here. This prints on the route and on the stop's sign."""
    picture: Text | None = None
    """This picture prints beside those words, on the route and on the stop's sign."""
    at: TypedPin | None = None
    """Pin it on the map by shares of the width and height from the top left, as in [0.3, 0.6]."""

    @model_validator(mode="before")
    @classmethod
    def _accept_bare_name(cls, data: Any) -> Any:
        """Read a stop that is given as plain text as a stop with that name."""
        return {"name": data} if isinstance(data, str) else data


class Stop(NamedTuple):
    """A loaded stop has a number, which counts from 1, so stops sort in walking order."""

    number: int
    name: str
    address: str | None
    hours: str | None
    near: str | None
    about: str | None
    picture: Path | None
    pin: MapPin | None
    file_line: FileLine
    """The stop is listed at this line of the event file."""
    picture_line: FileLine
    """A fault of its picture is reported at this line."""


class StopDirectory:
    """The directory finds an event's stops by name, and records an error for any that it lacks."""

    def __init__(self, venue_addresses: Mapping[str, str | None], document: Document) -> None:
        self._document = document
        self._venue_addresses = {
            name_key(name): address for name, address in venue_addresses.items()
        }
        self._stops_by_key: dict[str, Stop] = {}

    @property
    def in_walking_order(self) -> tuple[Stop, ...]:
        return tuple(self._stops_by_key.values())

    def find(self, name: str, place: Place) -> Stop | None:
        """Return the stop with this name, or record an error at `place` and return None."""
        if stop := self._stops_by_key.get(name_key(name)):
            return stop
        # If a stop could not be read, it may be the one that is meant.
        if UNREAD not in self._stops_by_key:
            advice = self._advice_for_unknown_stop(name)
            self._document.add_error(place, Message(f"There is no stop {quoted(name)}.", advice))
        return None

    def select(self, names: Literal["all"] | tuple[str, ...], place: Place) -> list[Stop]:
        """Return all stops or the named ones, with an error for each unknown or repeated name."""
        if isinstance(names, str):
            return self._all_stops(place)
        selected: list[Stop] = []
        for index, name in enumerate(names):
            name_place = (*place, index)
            stop = self.find(name, name_place)
            if stop in selected:
                self._document.add_error(name_place, f"{quoted(name)} is listed twice. Keep one.")
            elif stop:
                selected.append(stop)
        return selected

    def add(self, typed: StopKeys, index: int, find_file: FileFinder) -> None:
        """Add the stop that stands at `index` in the event's list, unless its name is taken."""
        key = name_key(typed.name)
        place = ("stops", index)
        if key in self._stops_by_key:
            if typed.name != UNREAD:
                message = f"There are two stops named {quoted(typed.name)}. Rename or remove one."
                self._document.add_error(place, message)
            return
        picture_place = (*place, "picture")
        self._stops_by_key[key] = Stop(
            number=index + 1,
            name=typed.name,
            address=typed.address or self._venue_addresses.get(key),
            hours=typed.hours,
            near=typed.near,
            about=typed.about,
            picture=find_file(typed.picture, picture_place) if typed.picture else None,
            pin=typed.at,
            file_line=self._document.file_line(*place),
            picture_line=self._document.file_line(*picture_place),
        )

    def _all_stops(self, place: Place) -> list[Stop]:
        """Return every stop in walking order, with an error at `place` if the event lists none."""
        if not self._stops_by_key and self._document.is_sound("stops"):
            mend = in_file_or_form(
                "List them, as in stops: [{name: The library}].",
                f"Add some under {key_name('stops')}.",
            )
            self._document.add_error(place, Message("The event has no stops.", mend))
        return list(self.in_walking_order)

    def _advice_for_unknown_stop(self, name: str) -> str:
        """Return a sentence that says to add the stop, or suggests which one may be meant."""
        is_a_venue = name_key(name) in self._venue_addresses
        if is_a_venue or not self._stops_by_key:
            return in_file_or_form(
                f"Add it to the event's stops, as in stops: [{{name: {name}}}].",
                f"Add it under {key_name('stops')}.",
            )
        return suggestion_for(name, (stop.name for stop in self._stops_by_key.values()))
