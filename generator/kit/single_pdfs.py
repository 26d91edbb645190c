"""Makes single PDFs outside a kit: the rules page, the playbook and the poster of results."""

from dataclasses import replace
from functools import partial

from generator.checking.report import Report
from generator.drawing.look import Look
from generator.drawing.paper import Sheet
from generator.drawing.pdf import Pdf, one_sided_pdf
from generator.drawing.theme import load_theme
from generator.event.event import Event
from generator.game.choosing_language import in_language
from generator.game.game import Game
from generator.game.provenance import unstamped_record_of
from generator.kit.fingerprints import Fingerprints
from generator.kit.look import look_of
from generator.kit.proofs import locating_unprintable_text, start_proof
from generator.playbook.booklet_pdf import reading_order_pdf
from generator.playbook.pages import lay_out_playbook
from generator.printing.poster import lay_out_poster
from generator.printing.rules_page import rules_pages


def rules_pdf(
    game: Game, *, paper: str = "letter", theme: str = "color", language: str | None = None
) -> bytes:
    """Return a game's rules page as a PDF."""
    game = in_language(game, language)
    look = Look(load_theme(theme), language=game.say("language"))
    with locating_unprintable_text(start_proof(game)):
        pages = rules_pages(game, look, Sheet(paper.lower()))
        title = f"{game.name} · {game.say('rules')}"
        data = one_sided_pdf(pages, title, unstamped_record_of(game), look)
    return Fingerprints(game).stamp(data)


def playbook_pdf(event: Event) -> bytes:
    """Return an event's playbook as a PDF in reading order."""
    proof = start_proof(event)
    look = look_of(event, proof)
    pages = lay_out_playbook(event, look, proof)
    pdf = Pdf(event.keys.name, unstamped_record_of(*event.games), look)
    data = reading_order_pdf(pdf, pages)
    proof.finish()
    return data


def poster_pdf(report: Report, event: Event | None) -> bytes:
    """Return the results as one page for the wall, in the event's look and language if given."""
    language = event.keys.language if event else None
    paper = event.keys.print.paper if event else "letter"
    game = in_language(report.game, language)
    source = event or game
    proof = start_proof(source)
    look = replace(look_of(source, proof), language=game.say("language"))
    proof.finish()
    with locating_unprintable_text(proof):
        pages = Sheet(paper).lay_out_with_margins(partial(lay_out_poster, report, game, look))
        title = f"{game.name} · {game.say('standings')}"
        return one_sided_pdf(pages, title, unstamped_record_of(game), look)
