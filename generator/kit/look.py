"""Works out how a kit's pages look, from an event's keys and files."""

from dataclasses import replace

from generator.drawing.fonts import check_font, read_font
from generator.drawing.look import Look
from generator.drawing.theme import Theme, load_theme
from generator.event.event import Event
from generator.game.game import Game
from generator.printing.proof import Proof


def look_of(source: Game | Event, proof: Proof) -> Look:
    """Return the look of an event's pages, or the plain look for a game on its own.

    A logo or a font that cannot be used is left out, with its fault in `proof`.
    """
    if isinstance(source, Game):
        return Look(load_theme("color"), language=source.say("language"))
    return _look_of_event(source, proof)


def _look_of_event(event: Event, proof: Proof) -> Look:
    phrases = event.games[0].say if event.games else event.say
    theme = _theme_of(event, proof)
    logo = None
    if "logo" in event.files_by_key:
        logo = proof.load_picture(event.files_by_key["logo"], event.document.file_line("logo"))
    return Look(
        theme=theme,
        footer_text=" · ".join(filter(None, [event.keys.name, event.date_and_hours])),
        logo=logo.without_margins() if logo else None,
        checker_url=event.keys.checker_url,
        language=phrases("language"),
        hand_in=event.keys.hand_in,
        blanks=event.keys.print.blanks,
    )


def _theme_of(event: Event, proof: Proof) -> Theme:
    """Return an event's theme, with its own accent and title font."""
    theme = load_theme(event.keys.print.theme, event.keys.accent)
    if "title_font" in event.files_by_key:
        with proof.catching_faults_at(event.document.file_line("title_font")):
            font = read_font(event.files_by_key["title_font"])
            check_font(font)
            theme = replace(theme, fonts=theme.fonts | {"title": font})
    return theme
