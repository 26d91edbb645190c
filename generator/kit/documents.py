"""One file for one game: pads, the rules page or the poster of results."""

from dataclasses import replace
from functools import partial
from typing import TypedDict, Unpack

from generator.checking.report import Report
from generator.drawing.fonts import blaming
from generator.drawing.look import Look, load_theme
from generator.drawing.paper import Sheet
from generator.drawing.pdf import pdf_of
from generator.drawing.pictures import load_picture
from generator.event.format import MAX_PLAYERS
from generator.event.loading import Event
from generator.files.errors import ScorepadError, quoted
from generator.files.fields import MAX_NAME, clean_text
from generator.files.progress import Progress, silent
from generator.game.game import Game
from generator.game.provenance import provenance_of
from generator.printing.pad.sheets import PadFile, PadJob, nearest_players, print_pads
from generator.printing.poster import lay_out_poster
from generator.printing.rules_page import rules_pages

USUAL_PLAYERS = 4
MAX_WALL_CARDS = 5000


class PadOptions(TypedDict, total=False):
    pads: int | None
    players: int | None
    per_sheet: int
    paper: str
    theme: str
    venue: str | None
    serial: bool
    rules_on_back: bool


def pad_pdf(game: Game, **options: Unpack[PadOptions]) -> bytes:
    """Pads, as a PDF. The options are those of `scorepad pad`."""
    return pad_file(game, silent, **options).data


def pad_file(
    game: Game,
    progress: Progress,
    *,
    pads: int | None = None,
    players: int | None = None,
    per_sheet: int = 2,
    paper: str = "letter",
    theme: str = "color",
    venue: str | None = None,
    serial: bool = False,
    rules_on_back: bool = False,
) -> PadFile:
    sheet = Sheet(paper.lower(), per_sheet)
    players = nearest_players(game, USUAL_PLAYERS, sheet) if players is None else players
    if not 1 <= players <= MAX_PLAYERS:
        raise ScorepadError(f"--players must be 1 to the limit of {MAX_PLAYERS}, not {players}.")
    try:
        venue = clean_text(venue, MAX_NAME) if venue else ""
    except ValueError as error:
        raise ScorepadError(f"--venue {quoted(venue)} {error}") from None
    job = PadJob(
        game,
        Look(load_theme(theme), venue, language=game.say("language")),
        sheet,
        players,
        pads=per_sheet if pads is None else pads,
        first_serial=1 if serial else None,
        flip=sheet.book_flip if rules_on_back else None,
    )
    with blaming([game.path]):
        return print_pads(job, venue, _as_flag, progress)


def rules_pdf(game: Game, *, paper: str = "letter", theme: str = "color") -> bytes:
    """The rules page, as a PDF."""
    look = Look(load_theme(theme), language=game.say("language"))
    with blaming([game.path]):
        pages = rules_pages(game, look, Sheet(paper.lower()))
        return pdf_of(pages, f"{game.name} · {game.say('rules')}", provenance_of(game), look)


def poster_pdf(report: Report, event: Event | None) -> bytes:
    if len(report.cards) > MAX_WALL_CARDS:
        raise ScorepadError(
            f"{len(report.cards):,} cards are past the limit of {MAX_WALL_CARDS:,} for a PDF. "
            "Write the standings as .xlsx or .csv."
        )
    game, sheet = report.game, Sheet(event.keys.print.paper if event else "letter")
    look = replace(
        look_of(event) if event else Look(load_theme("color")), language=game.say("language")
    )
    with blaming([game.path, *(event.inputs if event else ())]):
        pages = sheet.pages(partial(lay_out_poster, report, look))
        return pdf_of(pages, f"{game.name} · {game.say('standings')}", provenance_of(game), look)


def _as_flag(setting: str, value: object) -> str:
    flag = "--" + setting.replace("_", "-")
    return f"no {flag}" if value is False else f"{flag} {value}"


def look_of(event: Event) -> Look:
    keys = event.keys
    theme = load_theme(keys.print.theme, keys.accent)
    footer = " · ".join(filter(None, [keys.name, keys.date, keys.hours]))
    logo = load_picture(event.logo, theme.black_only) if event.logo else None
    return Look(theme, footer, logo, keys.checker_url)
