"""Everything wrong with a ruleset or an event, found by laying its kit out."""

from pathlib import Path

from generator.event.format import EVENT
from generator.event.loading import Event, draft_event, is_event
from generator.files.errors import Fault, FaultyFileError, quoted
from generator.files.reading import ON_DISK, FileSource
from generator.files.yaml_reader import read_yaml
from generator.game.game import Game
from generator.game.languages import faults_in_translations, in_language
from generator.game.loading import compile_game
from generator.kit.contents import KitContents
from generator.wording.languages import ENGLISH, known_code

_EVENT_TEXTS = ("date", "hours", "place", "about", "hand_in", "labels")


def draft_of(path: Path, language: str | None = None, source: FileSource = ON_DISK) -> Game | Event:
    """An event comes without its faulty parts. Errors in a ruleset are raised."""
    document = read_yaml(path, EVENT.kept_as_typed, source)
    if not is_event(document):
        return in_language(compile_game(document, path), language)
    written_in = str(document.data.get("language") or ENGLISH).casefold()
    if language is not None and (code := known_code(language)) != written_in:
        document.data["language"] = code
        for key in (key for key in _EVENT_TEXTS if document.data.get(key)):
            document.warn((key,), f"{quoted(key)} prints as it is written, in any language.")
    return draft_event(document, path)


def faults_in(path: Path, language: str | None = None) -> list[Fault]:
    try:
        return faults_on_paper(draft_of(path, language))
    except FaultyFileError as error:
        return list(error.faults)


def faults_on_paper(source: Game | Event, must_print: bool = False) -> list[Fault]:
    contents = KitContents(source, is_trial=True)
    contents.files()
    # A ruleset alone may be meant for the checker and the web page, which take any text.
    glyphs_may_lack = isinstance(source, Game) and not must_print
    faults = [*source.warnings, *contents.proof.faults(glyphs_may_lack)]
    if isinstance(source, Game):
        faults += [*source.language_warnings, *faults_in_translations(source)]
    return sorted(
        faults, key=lambda fault: (fault.file != str(source.path), fault.file, fault.line)
    )
