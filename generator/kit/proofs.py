"""Starts the proof that gathers a layout's faults, and finds the lines of unprintable text."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator.drawing.fonts import UnprintableError
from generator.drawing.theme import load_theme
from generator.event.event import Event
from generator.files.errors import FileLine
from generator.game.game import Game
from generator.printing.proof import Proof


def start_proof(source: Game | Event) -> Proof:
    """Return a proof with no faults yet, which knows the files of this game or event."""
    if isinstance(source, Game):
        return Proof([source.path], source=source.document.source)
    theme = load_theme(source.keys.print.theme)
    return Proof(source.input_paths, theme.black_only, source.document.source)


@contextmanager
def locating_unprintable_text(proof: Proof, typed: str = "") -> Iterator[None]:
    """Turn an error about an unprintable character into a fault at the line that holds it.

    A character in `typed` came with the command and not from a file, so its error stays as it is.
    """
    try:
        yield
    except UnprintableError as error:
        if any(character in typed for character in error.text_by_character):
            raise
        # The proof catches the error, searches its files for the character, and raises the fault.
        main_file = proof.inputs[0]
        with proof.catching_faults_at(FileLine(str(main_file))):
            raise
        proof.finish()
