"""Holds a YAML file's content, with the line of every key and the faults found so far."""

from dataclasses import dataclass, field
from typing import Any

from generator.files.errors import Fault, FaultyFileError, FileLine
from generator.files.reading import ON_DISK, FileSource

Place = tuple[str | int, ...]
"""A place is the keys and list positions that lead to a value, such as ("venues", 0, "name")."""


@dataclass
class Document:
    """A document is a YAML file that has been read. Each check of it records its faults here."""

    name: str
    """Messages call the file by this name."""
    fingerprint: str
    """This is the fingerprint of the file's text."""
    data: Any = None
    """The content is dicts, lists, None and text as typed. The format decides what is a number."""
    lines: dict[Place, int] = field(default_factory=dict)
    """This gives the line on which each key or list item starts."""
    unquoted_in_brackets: set[Place] = field(default_factory=set)
    """These places hold text inside [ ] or { } with no quotes, which a comma ends."""
    faults: list[Fault] = field(default_factory=list)
    source: FileSource = ON_DISK
    """The file was read from this source, and so are the files that it names."""
    _unsound_places: list[Place] = field(default_factory=list)

    def line_of(self, place: Place) -> int:
        """Return the line of a place or, if the file lacks it, of the nearest key around it."""
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)

    def file_line(self, *place: str | int) -> FileLine:
        """Return the file's name and the line of a place in it."""
        return FileLine(self.name, self.line_of(place), place)

    def add_error(self, place: Place, message: str, line: int | None = None) -> None:
        """Record an error at a place, and mark the place as unsound."""
        self.mark_unsound(place)
        line = line or self.line_of(place)
        self.faults.append(Fault(self.name, line, message, place=place))

    def add_warning(
        self, place: Place, message: str, line: int | None = None, *, is_lint_only: bool = False
    ) -> None:
        """Record a warning at a place."""
        line = line or self.line_of(place)
        self.faults.append(
            Fault(self.name, line, message, is_warning=True, is_lint_only=is_lint_only, place=place)
        )

    def copy_lines_to_key(self, place: Place, new_key: str) -> None:
        """Give a new key the lines of the key at `place`, and of everything under it.

        A misspelled key is read as the one that was meant, and its faults still need lines.
        """
        depth = len(place)
        new_place = (*place[:-1], new_key)
        self.lines |= {
            (*new_place, *inner_place[depth:]): line
            for inner_place, line in self.lines.items()
            if inner_place[:depth] == place
        }

    def mark_unsound(self, place: Place) -> None:
        """Keep later checks from building on the value at a place, without recording a fault.

        Every place around it becomes unsound too, but no place under it does.
        """
        self._unsound_places.append(place)

    def is_sound(self, *place: str | int) -> bool:
        """Tell whether no error lies at or under a place, so that checks may build on it.

        An error at a place around it does not count. A place given to `mark_unsound` does.
        """
        depth = len(place)
        return all(unsound[:depth] != place for unsound in self._unsound_places)

    def faults_as_error(self) -> FaultyFileError:
        """Return an exception that holds each fault found so far once, in the order of lines.

        It is not raised, and the warnings are in it too.
        """
        distinct_faults = dict.fromkeys(self.faults)
        return FaultyFileError(*sorted(distinct_faults, key=lambda fault: fault.line))

    def warnings_or_raise(self) -> tuple[Fault, ...]:
        """Return the warnings or, if there is any error, raise every fault."""
        failure = self.faults_as_error()
        if not all(fault.is_warning for fault in failure.faults):
            raise failure
        return failure.faults
