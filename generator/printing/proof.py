"""Everything that goes wrong while pages are laid out, gathered so that all is told at once."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from math import ceil
from pathlib import Path

from generator.drawing.fonts import UnprintableError
from generator.drawing.pictures import LEAST_SHARP_DPI, Picture, load_picture
from generator.files.colors import WHITE, Color
from generator.files.errors import Fault, FaultyFileError, ScorepadError, Spot, quoted
from generator.files.reading import MB, ON_DISK, FileSource, read_text

_MOST_CHARACTERS = 20


class Proof:
    def __init__(
        self, inputs: Iterable[Path], black_only: bool = False, source: FileSource = ON_DISK
    ) -> None:
        self.source = source
        self.inputs, self.black_only = list(inputs), black_only
        """Every file that was read."""
        self._faults: list[Fault] = []
        self._pictures: list[tuple[Picture, Path, Spot]] = []
        self._unprintable: dict[str, str] = {}

    @contextmanager
    def at(self, spot: Spot) -> Iterator[None]:
        """An error in here is recorded for that line, and the work goes on after it."""
        try:
            yield
        except UnprintableError as error:
            self._unprintable = {**error.words, **self._unprintable}
        except ScorepadError as error:
            self._faults.append(Fault(*spot, str(error).removeprefix(f"{spot.file}: ")))

    @property
    def has_errors(self) -> bool:
        return not all(fault.warning for fault in self._faults)

    def warn(self, spot: Spot, message: str) -> None:
        self._faults.append(Fault(*spot, message, warning=True))

    def picture(self, path: Path, spot: Spot, ground: Color = WHITE) -> Picture | None:
        with self.at(spot):
            self.inputs.append(path)
            self._pictures.append((load_picture(path, self.black_only, ground), path, spot))
            return self._pictures[-1][0]
        return None

    def faults(self, glyphs_may_lack: bool = False) -> list[Fault]:
        faults = list(self._faults)
        for picture, path, spot in self._pictures:
            if picture.lowest_dpi < LEAST_SHARP_DPI - 0.5:
                needed = ceil(picture.width_in_pixels * LEAST_SHARP_DPI / picture.lowest_dpi)
                message = (
                    f"{quoted(path.name)} prints at {picture.lowest_dpi:.0f} pixels to the inch, and "
                    f"under {LEAST_SHARP_DPI} looks blurred. Use one at least {needed:,} pixels wide."
                )
                faults.append(Fault(*spot, message, warning=True))
        for character in [*self._unprintable][:_MOST_CHARACTERS]:
            message = UnprintableError(self._unprintable).message_for(character)
            faults.append(Fault(*self._spot_of(character), message, glyphs_may_lack))
        return list(dict.fromkeys(faults))

    def finish(self) -> list[Fault]:
        """Raise every fault if one is an error; else return the warnings."""
        faults = self.faults()
        if not all(fault.warning for fault in faults):
            raise FaultyFileError(*faults)
        return faults

    def _spot_of(self, character: str) -> Spot:
        """The first line with the text that was printed, or else with the character."""
        lines: list[tuple[Spot, str]] = []
        for path in self.inputs:
            with suppress(ScorepadError):
                text = unicodedata.normalize("NFC", read_text(path, MB, self.source).text)
                lines += [(Spot(str(path), n), line) for n, line in enumerate(text.split("\n"), 1)]
        wanted = (self._unprintable[character].strip(), character)
        spots = (spot for text in wanted for spot, line in lines if text in line)
        return next(spots, Spot(str(self.inputs[0])))
