"""Builds kits and more pads for the studio, and records what the kit's page must say of them."""

from pathlib import Path

from generator.event.event import Event
from generator.event.loading import load_event, load_game_or_event
from generator.files.digests import digest_at
from generator.files.errors import Fault, ScorepadError
from generator.files.progress import Progress, no_progress
from generator.game.game import Game
from generator.kit.build import BuiltKit, build_kit, usual_folder_of
from generator.kit.contents import GamePrinting
from generator.kit.manifest import MANIFEST
from generator.kit.pads_by_options import PadOptions
from generator.kit.reprints import reprint
from generator.studio.form_messages import in_form_words
from generator.studio.kit_records import KitRecord, RecordedFile, read_kit_record, write_kit_record
from generator.wording.languages import ENGLISH, language_of

_OLDER_THAN_THE_KIT = "These pads are older than the kit. To print more, make a new file."


def build_and_record(
    path: Path, printing: GamePrinting | None = None, progress: Progress = no_progress
) -> None:
    """Build the kit of a saved ruleset or event. `printing` is for a game on its own."""
    source = load_game_or_event(path)
    kit = build_kit(source, progress=progress, game_printing=printing)
    record = KitRecord(
        manifest_digest=digest_at(kit.folder / MANIFEST) or "",
        files=[RecordedFile(name=file.name, about=file.about) for file in kit.files],
        warnings=_warnings_of_build(source, kit),
        pads=printing.pads if printing else None,
        paper=printing.paper if printing else None,
    )
    earlier = read_kit_record(kit.folder)
    record.reprints = earlier.reprints
    if earlier.manifest_digest != record.manifest_digest:
        for file in record.reprints:
            file.warnings = [_OLDER_THAN_THE_KIT]
    write_kit_record(kit.folder, record)


def reprint_and_record(
    path: Path, game_index: int, options: PadOptions, progress: Progress = no_progress
) -> RecordedFile:
    """Make more pads of the saved event's game at this position, and return their file."""
    event = load_event(path)
    if game_index >= len(event.games):
        raise ScorepadError("The event's games have changed. Reload this page.")
    reprinted = reprint(event.games[game_index], event, options, progress=progress)
    pads = reprinted.pads
    warnings = _warnings_of_language(pads.job.game, event)
    if pads.file.warning:
        warnings.append(in_form_words(pads.file.warning))
    file = RecordedFile(name=reprinted.path.name, about=pads.file.about, warnings=warnings)

    folder = usual_folder_of(path)
    record = read_kit_record(folder)
    # A name is used again once its file has been moved away.
    record.reprints = [*(old for old in record.reprints if old.name != file.name), file]
    write_kit_record(folder, record)
    return file


def _warnings_of_language(game: Game, event: Event) -> list[str]:
    """Return a warning for each of an event's texts on foreign pads, and one for all the game's."""
    of_event = [fault for fault in game.language_warnings if fault.file == event.document.name]
    warnings = [in_form_words(fault.message) for fault in of_event]
    if len(game.language_warnings) > len(of_event):
        language = language_of(game.language).name
        warnings.insert(0, f"Some of {game.name}'s words are not translated into {language}.")
    return warnings


def _warnings_of_build(source: Game | Event, kit: BuiltKit) -> list[str]:
    """Return a build's warnings, each of them once, and a note for each file that was kept."""
    faults = [*source.warnings, *kit.warnings]
    warnings = list(dict.fromkeys(_worded_with_chapter(fault, source) for fault in faults))
    if isinstance(source, Event) and source.keys.language != ENGLISH:
        language = language_of(source.keys.language).name
        warnings.append(
            f"The kit's language is {language}, but your own texts print as you wrote them."
        )
    warnings += [
        f"{name} may have cards typed in, so it was kept as it is."
        for name in kit.kept_entry_sheets
    ]
    warnings += [
        f"{name} is no longer part of the kit. It was changed, so it is still in the folder."
        for name in kit.edited_leftovers
    ]
    return warnings


def _worded_with_chapter(fault: Fault, source: Game | Event) -> str:
    """Return a warning in the form's words, after the title of its chapter if it has one."""
    message = in_form_words(fault.message, fault.place)
    title = _title_of_chapter_at(fault, source) if isinstance(source, Event) else None
    return f"{title}: {message}" if title and title not in message else message


def _title_of_chapter_at(fault: Fault, event: Event) -> str | None:
    """Return the title of the chapter in whose file, or among whose lines, a fault lies."""
    if fault.file == event.document.name:
        places = [place for place, line in event.document.lines.items() if line == fault.line]
        for place in places:
            if place[:1] == ("chapters",) and len(place) > 1:
                return event.chapters[int(place[1])].title
        return None
    for chapter in event.chapters:
        files = [chapter.game.path] if chapter.game else chapter.files
        if Path(fault.file) in files:
            return chapter.title
    return None
