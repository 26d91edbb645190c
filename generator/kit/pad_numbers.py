"""Remembers how far each event's pads are numbered, for the terminal and the studio alike."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from generator.drawing.look import Look
from generator.event.event import Event
from generator.files.errors import ScorepadError
from generator.files.messages import Message, in_file_or_form, path_name
from generator.files.reading import MB, read_bytes
from generator.files.shipped import IS_A_CHECKOUT, is_shipped, stem_of
from generator.files.writing import make_private_folder, writing_in
from generator.kit.pad_jobs import kit_pad_jobs
from generator.printing.proof import Proof

NUMBERS_FILE = "pad-numbers.json"
_PRIVATE_FOLDER = ".scorepad"
_STUDIO_FILE = "studio.json"
_LARGEST_FILE = 100 * MB


class _PadNumbers(BaseModel):
    """This is the content of pad-numbers.json. The fields' names are its keys."""

    serials: dict[str, int] = {}
    """This has the number after the last pad of any kit or reprint, by the event file's name."""
    starts: dict[str, int] = {}
    """This has the number at which reprints took over from the kit, by the event file's name."""


def numbers_folder(event_file: Path) -> Path:
    """Return the folder that keeps an event's count, wherever the command is run.

    An installed event has its count in the current folder, as the studio's copy of it will.
    """
    if is_shipped(event_file) and not IS_A_CHECKOUT:
        return Path(_PRIVATE_FOLDER)
    folder = event_file.resolve().parent
    project = folder.parent if folder.name == "events" else folder
    return project / _PRIVATE_FOLDER


def first_unused_number(event_file: Path) -> int:
    """Return the number after the last pad that was counted for an event, or else 1.

    A kit from release 1.2, or from another computer, was not counted. `number_after_all_printed`
    allows for that.
    """
    own_count = _read_numbers(numbers_folder(event_file) / NUMBERS_FILE).serials
    counts = [own_count.get(_key_of(event_file), 1)]
    # The studio of release 1.2 kept a count in its own file, by the event file's path.
    for folder in (Path(_PRIVATE_FOLDER), numbers_folder(event_file)):
        studio_count = _read_numbers(folder / _STUDIO_FILE).serials
        counts += [
            number
            for path, number in studio_count.items()
            if _key_of(Path(path)) == _key_of(event_file)
        ]
    return max(counts)


def first_reprinted_number(event_file: Path) -> int | None:
    """Return the number at which an event's reprints took over from its kit, if any did."""
    numbers = _read_numbers(numbers_folder(event_file) / NUMBERS_FILE)
    return numbers.starts.get(_key_of(event_file))


def number_after_all_printed(event: Event, look: Look) -> int:
    """Return the first number that neither the event's kit nor any reprint has used."""
    numbered_in_kit = 0
    if event.keys.print.serial:
        jobs = kit_pad_jobs(
            event.games, look, event.keys.print, event.keys.name, event.venues_with_pads
        )
        numbered_in_kit = sum(job.printed_pads for job in jobs)
    return max(numbered_in_kit + 1, first_unused_number(event.path))


def count_pads_of_kit(event_file: Path, last_number: int) -> None:
    """Remember a kit's last number, so that reprints go on after it even if the event shrinks."""
    if last_number < first_unused_number(event_file):
        return
    folder = numbers_folder(event_file)
    make_private_folder(folder)
    # An event in a read-only folder can still be built. Its numbered reprints are refused anyway.
    with suppress(ScorepadError), writing_in(folder) as replace_files:
        printed = range(1, last_number + 1)
        content = updated_numbers_file(event_file, printed, is_after_kit=False)
        replace_files({NUMBERS_FILE: content})


def warn_of_reprinted_numbers(event: Event, last_number: int, proof: Proof) -> None:
    """Warn if the kit has grown into numbers that a reprint has had."""
    first_reprinted = first_reprinted_number(event.path)
    if first_reprinted and first_reprinted <= last_number:
        proof.warn(
            event.document.file_line("venues"),
            f"The kit's pads are now numbered up to {last_number}, but numbers from "
            f"{first_reprinted} on have been reprinted already, so two pads could have the same "
            "number. If the reprints are in use, put the venues' numbers of pads back as they "
            "were, and print the extra pads as another reprint.",
        )


def updated_numbers_file(event_file: Path, printed: range, is_after_kit: bool) -> bytes:
    """Return the bytes that pad-numbers.json must have once these numbers are printed.

    The caller writes them. `is_after_kit` says that the numbers are known to follow the kit's own,
    so the first such numbers mark where reprints took over.
    """
    numbers = _read_numbers(numbers_folder(event_file) / NUMBERS_FILE)
    numbers.serials[_key_of(event_file)] = max(printed.stop, first_unused_number(event_file))
    if is_after_kit:
        numbers.starts.setdefault(_key_of(event_file), printed.start)
    return numbers.model_dump_json(indent=2).encode()


def _key_of(event_file: Path) -> str:
    """Return the name under which an event's numbers are kept."""
    return stem_of(event_file).casefold()


def _read_numbers(path: Path) -> _PadNumbers:
    """Return the numbers in a file, or none if it is missing. Raise an error if it is damaged."""
    if not path.exists():
        return _PadNumbers()
    try:
        return _PadNumbers.model_validate_json(read_bytes(path, _LARGEST_FILE))
    except ValidationError:
        cause = f"{path_name(path)}: It is damaged, so the numbers of any reprints are not known."
        mend = in_file_or_form(
            "Move it away, and give the next pad's number with scorepad pad --first-serial.",
            f"Move it out of the hidden folder {_PRIVATE_FOLDER}. More pads are then numbered on "
            "from the kit's last, so they may repeat the numbers of an earlier reprint.",
        )
        raise ScorepadError(Message(cause, mend)) from None
