"""How an event's pages look, from its keys and files."""

from dataclasses import replace

from generator.drawing.fonts import check_font, read_font
from generator.drawing.look import Look, load_theme
from generator.event.loading import Event, games_of
from generator.game.game import Game
from generator.printing.proof import Proof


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
