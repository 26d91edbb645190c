"""Matches the places given to --accept with the concerns that they answer."""

from collections.abc import Sequence
from pathlib import PurePath

from generator.checking.audit.concerns import Concern
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted


class Acceptances:
    """Knows which concerns the person has answered with "it is right as it was read"."""

    def __init__(self, places: Sequence[str]) -> None:
        self._typed_by_key = {_key_of(place): place for place in places}
        self._answered: dict[str, str] = {}
        """This gives the source and place of the concern that each key has answered."""

    def covers(self, concern: Concern) -> bool:
        """Tell whether a concern's place was accepted, with or without the name of its file."""
        if not self._typed_by_key:
            return False
        full_place = f"{concern.source_name}, {concern.place}"
        keys = _spellings_of(concern) & self._typed_by_key.keys()
        for key in keys:
            if self._answered.setdefault(key, full_place) != full_place:
                raise ScorepadError(
                    f"--accept: Several files or worksheets have a doubt at "
                    f'{quoted(self._typed_by_key[key])}. Say which, as in "{full_place}".'
                )
        return bool(keys)

    @property
    def answered(self) -> list[str]:
        """Return the source and place of each concern that has been accepted."""
        return list(dict.fromkeys(self._answered.values()))

    @property
    def unused(self) -> list[str]:
        """Return the places, as they were typed, at which there has been no concern."""
        return [typed for key, typed in self._typed_by_key.items() if key not in self._answered]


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
