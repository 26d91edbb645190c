"""Draws the pages that the unsaved text makes, and finds its faults. One thread does all this."""

from collections.abc import Iterable
from typing import Any, Literal

from generator.drawing.pdf_reading import page_count, read_texts_and_bookmarks, render_page_as_png
from generator.event.event import Event, games_of
from generator.files.digests import digest
from generator.files.errors import Fault, FaultyFileError, ScorepadError
from generator.game.example_rolls import ShownRoll
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.game.scoring_text import scoring_rows
from generator.kit.lint import faults_in_trial_kit, load_for_lint
from generator.kit.pads_by_options import pad_pdf
from generator.kit.single_pdfs import playbook_pdf, rules_pdf
from generator.studio.form_messages import in_form_words
from generator.studio.paths import canonical_name
from generator.studio.snapshot import Snapshot
from generator.studio.stored_state import read_stored_state

PreviewKind = Literal["pad", "rules", "playbook"]

_MOST_PDFS_KEPT = 24
"""Each edit makes a new PDF, and a tab may still ask for the pages of an earlier one."""


class Previews:
    """Draws preview PDFs, and keeps the latest so that their pages can be fetched as pictures."""

    def __init__(self) -> None:
        self._pdfs_by_digest: dict[str, bytes] = {}
        """The oldest PDF comes first."""

    def draw_pages(self, snapshot: Snapshot, kind: PreviewKind) -> dict[str, Any]:
        """Draw a preview of the unsaved text, and return the address of each page's picture.

        "pages" is None if they cannot be drawn, for a reason that "faults" or `find_faults` gives.
        """
        try:
            source = load_for_lint(snapshot.main_file, source=snapshot.source)
            if isinstance(source, Event):
                # An event loads without its faulty parts. This raises their errors.
                source.document.warnings_or_raise()
            pdf = _draw_pdf(source, kind)
        except FaultyFileError as error:
            return {"pages": None, "faults": _describe_faults(error.faults)}
        except ScorepadError:
            return {"pages": None}
        if pdf is None:
            return {"pages": []}

        pdf_digest = self._keep(pdf)
        page_texts, page_by_bookmark = read_texts_and_bookmarks(pdf)
        pages = []
        for index, page_text in enumerate(page_texts):
            words_digest = digest(page_text.encode(errors="replace"))
            pages.append({"address": f"picture/{pdf_digest}/{index}", "words": words_digest})
        chapters = source.chapters if isinstance(source, Event) else ()
        return {
            "pages": pages,
            "chapterStarts": [page_by_bookmark.get(chapter.title) for chapter in chapters],
            "sentences": {
                canonical_name(game.path): _scoring_sentences(game) for game in games_of(source)
            },
        }

    def page_picture(self, pdf_digest: str, page_index: int) -> bytes | None:
        """Return a PNG of one page of a preview, or None if no such page is kept."""
        pdf = self._pdfs_by_digest.get(pdf_digest)
        if pdf is None or page_index >= page_count(pdf):
            return None
        return render_page_as_png(pdf, page_index)

    def _keep(self, pdf: bytes) -> str:
        """Keep a PDF and return its digest. The oldest is dropped if there are too many."""
        pdf_digest = digest(pdf)
        self._pdfs_by_digest.pop(pdf_digest, None)
        self._pdfs_by_digest[pdf_digest] = pdf
        if len(self._pdfs_by_digest) > _MOST_PDFS_KEPT:
            oldest_digest = next(iter(self._pdfs_by_digest))
            del self._pdfs_by_digest[oldest_digest]
        return pdf_digest


class _EditedSinceError(Exception):
    """This ends a search for faults in a text that has been edited since it began."""


def find_faults(snapshot: Snapshot) -> list[dict[str, Any]] | None:
    """Return the errors and warnings of the unsaved text as JSON, those of its layout included.

    Return None as soon as the text is edited again, so that its new pages need not wait.
    """

    def give_up_if_edited(_task: str, _share_done: float) -> None:
        drafts_now = read_stored_state().drafts
        for name in map(str, snapshot.open_files):
            if drafts_now.get(name) != snapshot.drafts.get(name):
                raise _EditedSinceError

    try:
        source = load_for_lint(snapshot.main_file, source=snapshot.source)
        faults = faults_in_trial_kit(source, must_print=True, progress=give_up_if_edited)
        return _describe_faults(faults)
    except _EditedSinceError:
        return None
    except FaultyFileError as error:
        return _describe_faults(error.faults)


def _draw_pdf(source: Game | Event, kind: PreviewKind) -> bytes | None:
    """Return the PDF to preview. An event's pad is its first game's, or None if it has no game."""
    if isinstance(source, Game):
        return pad_pdf(source) if kind == "pad" else rules_pdf(source)
    if kind == "playbook":
        return playbook_pdf(source)
    if not source.games:
        return None
    first_venue = source.venues_with_pads[0].name if source.venues_with_pads else None
    return pad_pdf(source.games[0], event=source, venue=first_venue)


def _scoring_sentences(game: Game) -> dict[str, Any]:
    """Return how each category and bonus reads on the rules page, by its place in the ruleset.

    Each has a line for its sentence, and one more for each of any tiers.
    """
    sentences = {}
    for row, way in zip(scoring_rows(game), rules_text_of(game).ways_to_score, strict=True):
        if row.bonus:
            place = f"bonuses {game.rules.bonuses.index(row.bonus)}"
        else:
            place = f"categories {row.category}"
        lines = [(way.text, way.example), *way.tiers]
        sentences[place] = [
            {"text": text, "example": _describe_example(example, game) if example else None}
            for text, example in lines
        ]
    return sentences


def _describe_example(example: ShownRoll, game: Game) -> dict[str, Any]:
    """Return an example roll as JSON."""
    dice = game.rules.dice_set.as_data(example.dice)
    return {"dice": dice, "counts": example.die_counts, "score": example.score}


def _describe_faults(faults: Iterable[Fault]) -> list[dict[str, Any]]:
    """Return the faults as JSON, with errors before warnings."""
    errors_first = sorted(faults, key=lambda fault: fault.is_warning)
    return [
        {
            "file": canonical_name(fault.file),
            "line": fault.line,
            "message": fault.message,
            "formMessage": in_form_words(fault.message, fault.place),
            "warning": fault.is_warning,
            "lint_only": fault.is_lint_only,
            "place": fault.place,
        }
        for fault in errors_first
    ]
