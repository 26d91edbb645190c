"""Starts the proof that gathers a layout's faults."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator.drawing.fonts import UnprintableError
from generator.drawing.look import load_theme
from generator.event.loading import Event
from generator.files.errors import Spot
from generator.game.game import Game
from generator.printing.proof import Proof


def proof_for(source: Game | Event) -> Proof:
    if isinstance(source, Game):
        return Proof([source.path], source=source.document.source)
    return Proof(
        source.inputs, load_theme(source.keys.print.theme).black_only, source.document.source
    )


@contextmanager
def locating(proof: Proof, typed: str = "") -> Iterator[None]:
    """Give a character that cannot be printed its line, unless it was `typed` with the command."""
    try:
        yield
    except UnprintableError as error:
        if any(character in typed for character in error.words):
            raise
        with proof.at(Spot(str(proof.inputs[0]))):
            raise
        proof.finish()
