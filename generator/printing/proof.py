"""A proof gathers all that goes wrong while pages are laid out, so that it is told at once."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.drawing.fonts import UnprintableError
from generator.drawing.pictures import Picture, decode_picture, load_picture
from generator.files.colors import WHITE, Color
from generator.files.errors import Fault, FaultyFileError, FileLine, ScorepadError
from generator.files.messages import Message
from generator.files.reading import MB, ON_DISK, FileSource
from generator.files.text_encodings import read_text
from generator.printing.picture_warnings import UsedPicture, picture_warnings

_MOST_CHARACTERS_REPORTED = 20
_LARGEST_FILE_SEARCHED = MB


class Proof:
    """A proof collects the errors and warnings of one pass of layout, each with its line."""

    def __init__(
        self, inputs: Iterable[Path], black_only: bool = False, source: FileSource = ON_DISK
    ) -> None:
        self.inputs = list(inputs)
        """This lists every file that was read."""
        self.black_only = black_only
        self.source = source
        self._faults: list[Fault] = []
        self._pictures: dict[tuple[Path, FileLine, Color], UsedPicture] = {}
        """A chapter is laid out in several ways, but its pictures are read only once."""
        self._unprintable: dict[str, str] = {}
        """This maps each character that cannot be printed to the first text that had it."""

    @contextmanager
    def catching_faults_at(self, file_line: FileLine) -> Iterator[None]:
        """Record an error raised within the `with` as a fault of this line, and go on after it.

        Only a ScorepadError is caught, and the rest of the block is skipped. An unprintable
        character is reported at the line that holds it, and not at this one.
        """
        try:
            yield
        except UnprintableError as error:
            self._unprintable = {**error.text_by_character, **self._unprintable}
        except ScorepadError as error:
            message = Message.of(str(error)).without_path(file_line.file)
            self._faults.append(file_line.fault(message))

    @contextmanager
    def holding_faults_back(self) -> Iterator[list[Fault]]:
        """Gather the faults from within the `with` in the list that it gives, and record none.

        This is for a layout that is only being tried. Pass the list to `record` if it is used.
        """
        recorded = self._faults
        self._faults = []
        try:
            yield self._faults
        finally:
            self._faults = recorded

    def record(self, faults: Iterable[Fault]) -> None:
        self._faults += faults

    @property
    def has_errors(self) -> bool:
        """Tell whether an error has been recorded, not counting characters that cannot print."""
        return any(not fault.is_warning for fault in self._faults)

    def warn(self, file_line: FileLine, message: str) -> None:
        """Record a warning about this line."""
        self._faults.append(file_line.fault(message, is_warning=True))

    def load_picture(
        self, path: Path, file_line: FileLine, ground: Color = WHITE
    ) -> Picture | None:
        """Load a picture and watch how sharply it prints, or record why not and return None.

        Either way, its file is added to `inputs`. `ground` is the color behind the picture.
        """
        self.inputs.append(path)
        with self.catching_faults_at(file_line):
            use = (path, file_line, ground)
            if use not in self._pictures:
                picture = load_picture(path, self.black_only, ground)
                self._pictures[use] = UsedPicture(picture, path, file_line)
            return self._pictures[use].picture
        return None

    def load_embedded_picture(self, data: bytes, number: int, file_line: FileLine) -> Picture:
        """Load a picture that lies inside another file, and watch how sharply it prints.

        Its number among that file's pictures stands in for a name. An error is raised as it is.
        """
        name = Path(f"picture {number}")
        use = (name, file_line, WHITE)
        if use not in self._pictures:
            picture = decode_picture(data, self.black_only)
            self._pictures[use] = UsedPicture(picture, name, file_line)
        return self._pictures[use].picture

    def faults(self, unprintable_is_warning: bool = False) -> list[Fault]:
        """Return every fault so far, with those for pictures and unprintable characters.

        An unprintable character is an error, unless `unprintable_is_warning` is set.
        """
        faults = [
            *self._faults,
            *picture_warnings(self._pictures.values()),
            *self._unprintable_character_faults(as_warnings=unprintable_is_warning),
        ]
        return list(dict.fromkeys(faults))

    def finish(self) -> list[Fault]:
        """Raise all the faults together if any is an error, or else return the warnings."""
        faults = self.faults()
        if any(not fault.is_warning for fault in faults):
            raise FaultyFileError(*faults)
        return faults

    def _unprintable_character_faults(self, as_warnings: bool) -> Iterator[Fault]:
        """Yield a fault for each character that cannot be printed, up to a limit."""
        for character in list(self._unprintable)[:_MOST_CHARACTERS_REPORTED]:
            message = UnprintableError(self._unprintable).message_for(character)
            file_line = self._locate_character(character)
            yield file_line.fault(message, is_warning=as_warnings)

    def _locate_character(self, character: str) -> FileLine:
        """Return the first input line that has the text that was printed, or else the character.

        If no line has either, return the first line of the first input.
        """
        input_lines = list(self._input_lines())
        printed_text = self._unprintable[character].strip()
        for wanted in (printed_text, character):
            for file_line, line in input_lines:
                if wanted in line:
                    return file_line
        return FileLine(str(self.inputs[0]))

    def _input_lines(self) -> Iterator[tuple[FileLine, str]]:
        """Yield each line, with its place, of every input that can be read as text."""
        for path in self.inputs:
            try:
                contents = read_text(path, _LARGEST_FILE_SEARCHED, self.source).text
            except ScorepadError:
                continue
            normalized = unicodedata.normalize("NFC", contents)
            for number, line in enumerate(normalized.split("\n"), 1):
                yield FileLine(str(path), number), line
