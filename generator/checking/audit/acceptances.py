"""Matches the places given to --accept with the concerns that they answer."""

from collections.abc import Sequence
from pathlib import PurePath

from generator.checking.audit.concerns import Concern
from generator.checking.doubt import GivenOption
from generator.files.errors import ScorepadError
from generator.files.grouping import grouped
from generator.files.message_words import quoted


class Acceptances:
    """Knows which concerns the person has answered with "it is right as it was read"."""

    def __init__(self, accepts: Sequence[GivenOption]) -> None:
        self._accepts = accepts
        self._accepts_by_key = grouped(accepts, lambda accept: _key_of(accept.subject))
        self._answered: dict[GivenOption, str] = {}
        """This gives the source and place of the concern that each has answered."""

    def covers(self, concern: Concern) -> bool:
        """Tell whether a concern's place was accepted, with or without the name of its file."""
        if not self._accepts:
            return False
        full_place = f"{concern.source_name}, {concern.place}"
        accepts = [
            accept
            for key in _spellings_of(concern)
            for accept in self._accepts_by_key.get(key, ())
            if not accept.topics or concern.kind in accept.topics
        ]
        for accept in accepts:
            if self._answered.setdefault(accept, full_place) != full_place:
                raise ScorepadError(
                    f"--accept: Several files or worksheets have a doubt at "
                    f'{quoted(accept.subject)}. Say which, as in "{full_place}".'
                )
        return bool(accepts)

    @property
    def answered(self) -> list[str]:
        """Return the source and place of each concern that has been accepted."""
        return list(dict.fromkeys(self._answered.values()))

    @property
    def unused(self) -> list[GivenOption]:
        """Return those that have answered no concern."""
        return [accept for accept in self._accepts if accept not in self._answered]


def _spellings_of(concern: Concern) -> set[str]:
    """Return the keys of the ways to write a concern's place, which are those of --skip."""
    sources = {"", concern.source_name}
    if grid := concern.grid:
        files = (grid.file, PurePath(grid.file).name)
        sources.update(files, [grid.title], (f"{file} [{grid.title}]" for file in (*files, "")))
    places = (concern.place, concern.place.removeprefix("cell "))
    return {_key_of(f"{source} {place}") for source in sources for place in places}


def _key_of(place: str) -> str:
    """Return a place without the case, commas and spacing that people vary."""
    return " ".join(place.casefold().replace(",", " ").split())
