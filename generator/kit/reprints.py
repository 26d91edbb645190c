"""Prints more of an event's pads, with numbers and a file that no earlier reprint has."""

from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.event.event import Event
from generator.files.file_names import slug
from generator.files.progress import Progress, no_progress
from generator.files.writing import make_private_folder, writing_in
from generator.game.game import Game
from generator.kit.output_files import OUTPUT_FOLDER, PDF, approve_target, stem_in_language
from generator.kit.pad_numbers import NUMBERS_FILE, numbers_folder, updated_numbers_file
from generator.kit.pads_by_options import MadePads, PadOptions, make_pads


class Reprint(NamedTuple):
    """These are reprinted pads, with the path that they were saved to."""

    path: Path
    pads: MadePads


def reprint(
    game: Game,
    event: Event,
    options: PadOptions,
    target: Path | None = None,
    progress: Progress = no_progress,
) -> Reprint:
    """Write more of an event's pads to `target`, or to a new file under output/.

    Numbered pads are also added to the event's count, so that the next reprint goes on after them.
    """
    options = options | {"event": event}
    if _is_numbered(event, options):
        # They are counted first: a failure may then skip some numbers, but never repeats one.
        pads = _make_and_count_pads(game, event, options, progress)
    else:
        pads = make_pads(game, options, progress)
    folder = target.parent if target else OUTPUT_FOLDER
    with writing_in(folder) as replace_files:
        path = target or _unused_path(event, pads)
        approve_target(path, [game.path, *event.input_paths], PDF)
        replace_files({path.name: pads.file.data})
    return Reprint(path, pads)


def _make_and_count_pads(
    game: Game, event: Event, options: PadOptions, progress: Progress
) -> MadePads:
    """Make numbered pads and add them to the event's count, with no other reprint in between."""
    folder = numbers_folder(event.path)
    make_private_folder(folder)
    with writing_in(folder) as replace_files:
        pads = make_pads(game, options, progress)
        first_number = pads.job.first_serial
        assert first_number
        printed = range(first_number, first_number + pads.job.printed_pads)
        # Numbers that the user chose may well be the kit's own, printed again.
        is_after_kit = not options.get("first_serial")
        replace_files({NUMBERS_FILE: updated_numbers_file(event.path, printed, is_after_kit)})
    return pads


def _is_numbered(event: Event, options: PadOptions) -> bool:
    """Tell whether a reprint's pads get numbers, by the options or else by the event."""
    if options.get("first_serial"):
        return True
    chosen = options.get("serial")
    return event.keys.print.serial if chosen is None else chosen


def _unused_path(event: Event, pads: MadePads) -> Path:
    """Return a path under output/ that names these pads, with the first free reprint number."""
    words = [slug(event.path.stem), stem_in_language(pads.job.game), "pads"]
    if pads.venue:
        words.append(slug(pads.venue, "venue"))
    start = "-".join(words)
    paths = (OUTPUT_FOLDER / f"{start}-reprint-{number}.pdf" for number in count(1))
    return next(path for path in paths if not path.exists())
