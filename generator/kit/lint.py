"""Finds everything that is wrong with a ruleset or an event, by laying its kit out."""

from pathlib import Path

from generator.event.event import Event
from generator.event.format import EVENT_FORMAT
from generator.event.loading import compile_event_despite_errors, is_event
from generator.files.document import Document
from generator.files.errors import Fault, FaultyFileError
from generator.files.message_words import quoted
from generator.files.progress import Progress, no_progress
from generator.files.reading import ON_DISK, FileSource
from generator.files.yaml_reader import read_yaml
from generator.game.choosing_language import faults_in_translations, in_language
from generator.game.game import Game
from generator.game.loading import compile_game
from generator.kit.contents import KitContents
from generator.wording.languages import ENGLISH, known_language_code

_UNTRANSLATED_EVENT_KEYS = ("date", "hours", "place", "about", "hand_in", "labels")


def faults_in_file(path: Path, language: str | None = None) -> list[Fault]:
    """Return every fault of a ruleset or an event file, as it would print in this language.

    A ruleset with errors is not laid out, so faults of its layout show only once those are mended.
    """
    try:
        return faults_in_trial_kit(load_for_lint(path, language))
    except FaultyFileError as error:
        return list(error.faults)


def load_for_lint(
    path: Path, language: str | None = None, source: FileSource = ON_DISK
) -> Game | Event:
    """Load a ruleset, or an event without its faulty parts. A ruleset's errors are raised."""
    document = read_yaml(path, EVENT_FORMAT.kept_as_typed, source)
    if not is_event(document):
        return in_language(compile_game(document, path), language)
    if language is not None:
        _switch_event_language(document, known_language_code(language))
    return compile_event_despite_errors(document, path)


def faults_in_trial_kit(
    source: Game | Event, must_print: bool = False, progress: Progress = no_progress
) -> list[Fault]:
    """Lay out a trial kit, and return its faults with the source's own, by file and line.

    A ruleset alone may be meant for the checker and the web page, which take any text. So a
    character that cannot be printed is only a warning there, unless `must_print` is set.
    """
    contents = KitContents(source, progress, is_trial=True)
    contents.make_files()
    unprintable_is_warning = isinstance(source, Game) and not must_print
    faults = [*source.warnings, *contents.proof.faults(unprintable_is_warning)]
    if isinstance(source, Game):
        faults += source.language_warnings
        faults += faults_in_translations(source)

    def own_file_first(fault: Fault) -> tuple[bool, str, int]:
        is_in_another_file = fault.file != str(source.path)
        return is_in_another_file, fault.file, fault.line

    return sorted(faults, key=own_file_first)


def _switch_event_language(document: Document, code: str) -> None:
    """Give an event another language, and warn of each of its texts that will not follow."""
    own_code = str(document.data.get("language") or ENGLISH).casefold()
    if code == own_code:
        return
    document.data["language"] = code
    for key in _UNTRANSLATED_EVENT_KEYS:
        if document.data.get(key):
            document.add_warning((key,), f"{quoted(key)} prints as it is written, in any language.")
