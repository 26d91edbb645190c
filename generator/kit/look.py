"""How an event's pages look, from its keys and files."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from generator.drawing.fonts import UnprintableError, check_font, read_font
from generator.drawing.look import Look, load_theme
from generator.event.loading import Event, games_of
from generator.files.errors import Spot
from generator.game.game import Game
from generator.printing.proof import Proof


def proof_for(source: Game | Event) -> Proof:
    if isinstance(source, Game):
        return Proof([source.path], source=source.document.source)
    return Proof(
        source.inputs, load_theme(source.keys.print.theme).black_only, source.document.source
    )


def look_of(source: Game | Event, proof: Proof) -> Look:
    language = next(iter(games_of(source)), source).say("language")
    if isinstance(source, Game):
        return Look(load_theme("color"), language=language)
    keys, files, spot = source.keys, source.files, source.document.spot
    theme = load_theme(keys.print.theme, keys.accent)
    if "title_font" in files:
        with proof.at(spot("title_font")):
            font = read_font(files["title_font"])
            check_font(font)
            theme = replace(theme, fonts=theme.fonts | {"title": font})
    logo = proof.picture(files["logo"], spot("logo")) if "logo" in files else None
    footer = " · ".join(filter(None, [keys.name, source.when]))
    return Look(theme, footer, logo, keys.checker_url, language, keys.hand_in)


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
