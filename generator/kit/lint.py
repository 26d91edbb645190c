"""Everything wrong with a ruleset or an event, found by laying its kit out."""

from pathlib import Path

from generator.event.format import EVENT
from generator.event.loading import Event, draft_event, is_event
from generator.files.errors import Fault, FaultyFileError
from generator.files.yaml_reader import read_yaml
from generator.game.game import Game
from generator.game.loading import compile_game
from generator.kit.contents import Contents


def draft_of(path: Path) -> Game | Event:
    """An event comes without its faulty parts. Errors in a ruleset are raised."""
    document = read_yaml(path, EVENT.kept_as_typed)
    return (draft_event if is_event(document) else compile_game)(document, path)


def faults_in(path: Path) -> list[Fault]:
    try:
        return faults_on_paper(draft_of(path))
    except FaultyFileError as error:
        return list(error.faults)


def faults_on_paper(source: Game | Event) -> list[Fault]:
    contents = Contents(source, is_trial=True)
    contents.files()
    # A ruleset alone may be meant for the checker and the web page, which take any text.
    faults = [*source.warnings, *contents.proof.faults(glyphs_may_lack=isinstance(source, Game))]
    return sorted(
        faults, key=lambda fault: (fault.file != str(source.path), fault.file, fault.line)
    )
