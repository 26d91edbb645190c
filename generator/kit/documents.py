"""Single PDFs outside a kit: the rules page, the playbook and the poster of results."""

from dataclasses import replace
from functools import partial

from generator.checking.report import Report
from generator.drawing.look import Look, load_theme
from generator.drawing.paper import Sheet
from generator.drawing.pdf import Pdf, pdf_of
from generator.event.loading import Event
from generator.files.errors import ScorepadError
from generator.game.game import Game
from generator.game.languages import in_language
from generator.game.provenance import provenance_of
from generator.kit.fingerprints import Fingerprints
from generator.kit.look import look_of
from generator.kit.proofs import locating, proof_for
from generator.playbook.imposition import in_reading_order
from generator.playbook.pages import lay_out_playbook
from generator.printing.poster import lay_out_poster
from generator.printing.rules_page import rules_pages

MAX_WALL_CARDS = 5000


def rules_pdf(
    game: Game, *, paper: str = "letter", theme: str = "color", language: str | None = None
) -> bytes:
    """The rules page, as a PDF."""
    game = in_language(game, language)
    look = Look(load_theme(theme), language=game.say("language"))
    with locating(proof_for(game)):
        pages = rules_pages(game, look, Sheet(paper.lower()))
        data = pdf_of(pages, f"{game.name} · {game.say('rules')}", provenance_of(game), look)
    return Fingerprints(game).stamp(data)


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
    game = in_language(report.game, event.keys.language if event else None)
    sheet = Sheet(event.keys.print.paper if event else "letter")
    proof = proof_for(event or game)
    look = replace(look_of(event or game, proof), language=game.say("language"))
    proof.finish()
    with locating(proof):
        pages = sheet.pages(partial(lay_out_poster, report, game, look))
        return pdf_of(pages, f"{game.name} · {game.say('standings')}", provenance_of(game), look)
