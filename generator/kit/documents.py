"""One file for one game: pads, the rules page or the poster of results."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TypedDict, Unpack

from generator.checking.report import Report
from generator.drawing.fonts import UnprintableError
from generator.drawing.look import Look, load_theme
from generator.drawing.paper import Sheet
from generator.drawing.pdf import Pdf, pdf_of
from generator.event.format import MAX_GAMES, MAX_PLAYERS
from generator.event.loading import Event
from generator.files.errors import ScorepadError, Spot, quoted
from generator.files.fields import MAX_NAME, clean_text
from generator.files.progress import Progress, silent
from generator.game.game import Game
from generator.game.provenance import provenance_of
from generator.kit.look import look_of, proof_for
from generator.printing.pad.grid import Seats
from generator.printing.pad.layout import seats_for
from generator.printing.pad.sheets import PadFile, PadJob, on_enough_paper, print_pads
from generator.printing.playbook.imposition import in_reading_order
from generator.printing.playbook.pages import lay_out_playbook
from generator.printing.poster import lay_out_poster
from generator.printing.proof import Proof
from generator.printing.rules_page import rules_pages

USUAL_PLAYERS = 4
MAX_WALL_CARDS = 5000


class PadOptions(TypedDict, total=False):
    pads: int | None
    players: int | None
    per_sheet: int | None
    games: int
    large_print: bool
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
    per_sheet: int | None = None,
    games: int = 1,
    large_print: bool = False,
    paper: str = "letter",
    theme: str = "color",
    venue: str | None = None,
    serial: bool = False,
    rules_on_back: bool = False,
) -> PadFile:
    sheet = Sheet(paper.lower(), 2 if per_sheet is None else per_sheet)
    for flag, number, most in (("--players", players, MAX_PLAYERS), ("--games", games, MAX_GAMES)):
        if number is not None and not 1 <= number <= most:
            raise ScorepadError(f"{flag} must be 1 to the limit of {most}, not {number}.")
    if games > 1 and players not in (None, 1):
        raise ScorepadError("With --games, a pad is one player's card. Leave out --players, or it.")
    seats = (
        Seats(players) if players and games == 1 else seats_for(game, sheet, USUAL_PLAYERS, games)
    )
    try:
        venue = clean_text(venue, MAX_NAME) if venue else ""
    except ValueError as error:
        raise ScorepadError(f"--venue {quoted(venue)} {error}") from None
    look = Look(load_theme(theme), venue, language=game.say("language"), large_print=large_print)
    flip = sheet.book_flip if rules_on_back else None
    job = PadJob(game, look, sheet, seats, pads, 1 if serial else None, flip)
    if per_sheet is None and (large_print or players is None):
        job = on_enough_paper(job)
    if flip and job.sheet != sheet:
        job = replace(job, flip=job.sheet.book_flip)
    with _locating(Proof([game.path]), venue):
        return print_pads(job, venue, _as_flag, progress)


def rules_pdf(game: Game, *, paper: str = "letter", theme: str = "color") -> bytes:
    """The rules page, as a PDF."""
    look = Look(load_theme(theme), language=game.say("language"))
    with _locating(Proof([game.path])):
        pages = rules_pages(game, look, Sheet(paper.lower()))
        return pdf_of(pages, f"{game.name} · {game.say('rules')}", provenance_of(game), look)


def playbook_pdf(event: Event) -> bytes:
    """In reading order."""
    proof = proof_for(event)
    look = look_of(event, proof)
    leaves = lay_out_playbook(event, look, proof)
    data = in_reading_order(Pdf(event.keys.name, provenance_of(*event.games), look), leaves)
    proof.finish()
    return data


def poster_pdf(report: Report, event: Event | None) -> bytes:
    if len(report.cards) > MAX_WALL_CARDS:
        raise ScorepadError(
            f"{len(report.cards):,} cards are past the limit of {MAX_WALL_CARDS:,} for a PDF. "
            "Write the standings as .xlsx or .csv."
        )
    game, sheet = report.game, Sheet(event.keys.print.paper if event else "letter")
    proof = proof_for(event or game)
    look = replace(look_of(event or game, proof), language=game.say("language"))
    proof.finish()
    with _locating(proof):
        pages = sheet.pages(partial(lay_out_poster, report, look))
        return pdf_of(pages, f"{game.name} · {game.say('standings')}", provenance_of(game), look)


@contextmanager
def _locating(proof: Proof, typed: str = "") -> Iterator[None]:
    """Give a character that cannot be printed its line, unless it was `typed` with the command."""
    try:
        yield
    except UnprintableError as error:
        if any(character in typed for character in error.words):
            raise
        with proof.at(Spot(str(proof.inputs[0]))):
            raise
        proof.finish()


def _as_flag(setting: str, value: object) -> str:
    flag = "--" + setting.replace("_", "-")
    return f"no {flag}" if value is False else f"{flag} {value}"
