"""The playbook's pages, in order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from generator.drawing.blocks import (
    DoesNotFitError,
    centered,
    group,
    height_of,
    paginate,
    with_foot,
)
from generator.drawing.look import Look
from generator.drawing.page_parts import footer, heading
from generator.drawing.paper import Sheet
from generator.drawing.pen import MM, Block
from generator.drawing.text import CENTER, text
from generator.event.loading import Chapter, Event
from generator.files.errors import ScorepadError
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.printing.pad.layout import lay_out_pad
from generator.printing.pad.sheets import nearest_players
from generator.printing.playbook import inner_pages
from generator.printing.playbook.covers import back_cover, front_cover
from generator.printing.playbook.imposition import Leaf
from generator.printing.rules_page import lay_out_rules

MAX_PAGES = 200
_MARGIN = 11 * MM
_FOLIO_TOP = 10 * MM
"""From the page's foot."""
_FOLIO_ROOM = 4.5 * MM


@dataclass
class _Body:
    """The chapters' pages, with each contents entry's page counted from the first of them."""

    leaves: list[Leaf] = field(default_factory=list)
    entries: list[inner_pages.ContentsEntry] = field(default_factory=list)

    def add(
        self, pages: Sequence[Block], title: str, about: str, *bookmarks: tuple[str, int]
    ) -> None:
        self.entries.append((title, about, len(self.leaves)))
        self.leaves += [Leaf(pages[0], bookmarks or ((title, 0),)), *map(Leaf, pages[1:])]


def lay_out_playbook(event: Event, look: Look) -> tuple[list[Leaf], list[Path]]:
    """The pages, and the pictures that were read for them."""
    return _Playbook(event, look).lay_out()


class _Playbook:
    def __init__(self, event: Event, look: Look) -> None:
        self.event, self.look = event, look
        self.sheet = Sheet(event.keys.print.paper, 2)
        self.width, self.height = (side - 2 * _MARGIN for side in self.sheet.share)
        self.foot = footer(look, "", self.width)
        self.room = self.height - 2 * MM - self.foot.height - 4 * MM
        self.pictures: list[Path] = []
        self.chapter_pages = cache(self._chapter_pages)
        self.pad = cache(self._pad)

    def lay_out(self) -> tuple[list[Leaf], list[Path]]:
        event, look, say = self.event, self.look, self.event.say
        welcome = self._flowed(inner_pages.welcome(event, look, self.width, self.room))
        # The contents' length moves every page number, so try lengths until one holds.
        length = 1
        while True:
            first = 2 + len(welcome) + length
            body = self._body(first)
            entries = [(title, about, first + page) for title, about, page in body.entries]
            contents = self._flowed(inner_pages.contents(event, look, self.width, entries), length)
            if len(contents) == length:
                break
            length += 1
        inside = [
            *(Leaf(welcome[0], ((say("welcome"), 0),)), *map(Leaf, welcome[1:])),
            *(Leaf(contents[0], ((say("contents"), 0),)), *map(Leaf, contents[1:])),
            *body.leaves,
        ]
        front, back = (
            Leaf(self.sheet.framed(cover(event, look, self.width, self.height), _MARGIN))
            for cover in (front_cover, back_cover)
        )
        numbered = [self._numbered(leaf, number) for number, leaf in enumerate(inside, 2)]
        return [front, *numbered, back], self.pictures

    def _body(self, first_page: int) -> _Body:
        body, games = _Body(), self.event.games
        latest = games[0] if games else None
        for chapter in self.event.chapters:
            pages, game = self.chapter_pages(chapter), chapter.source
            if isinstance(game, Game):
                # Even pages lie on the left: the rules end on one, and the pad faces it.
                self._fill(body, (first_page + len(body.leaves) + len(pages) - 1) % 2, latest)
                marks = (chapter.title, 0), (game.say("rules"), 1)
                body.add(pages, chapter.title, rules_text_of(game).tagline, *marks)
                title = self.event.say("game_scorepad", game=chapter.title)
                body.add(self.pad(game), title, "", (game.say("scorepad"), 1))
                latest = game
            else:
                body.add(pages, chapter.title, "")
            if len(body.leaves) > MAX_PAGES:
                raise ScorepadError(
                    f"{self.event.path}: The playbook runs past the limit of {MAX_PAGES} pages. "
                    "Shorten or remove some chapters."
                )
        self._fill(body, -(first_page + len(body.leaves)) % 4, latest)
        return body

    def _fill(self, body: _Body, count: int, game: Game | None) -> None:
        """Pages that the fold needs: more scorepads, or else lines for notes."""
        if count and game and len(self.pad(game)) == 1:
            phrase = "extra_scorepads" if count > 1 else "extra_scorepad"
            body.add(self.pad(game) * count, self.event.say(phrase, game=game.name), "")
        elif count:
            notes = inner_pages.note_lines(self.event, self.look, self.width, self.room + 8 * MM)
            body.add([self._page(notes[1:])] * count, self.event.say("notes_page"), "")

    def _chapter_pages(self, chapter: Chapter) -> list[Block]:
        source, look, width = chapter.source, self.look, self.width
        if isinstance(source, Game):
            return self._above_folio(lambda w, h: lay_out_rules(source, look, w, h))
        answers = inner_pages.answer_lines(self.event, look, width, chapter.answers)
        if chapter.is_pdf:
            from generator.printing.playbook.outside_pdf import load_pages  # slow to import

            title = heading(look, chapter.title, width, 19)
            # A few answer lines share the last page rather than stand alone on the next.
            shared = height_of(answers) if height_of(answers) < self.room * 0.4 else 0
            pages = load_pages(source, look.theme.black_only)
            blocks = [title]
            for number, page in enumerate(pages, 1):
                room = self.room - title.height * (number == 1) - shared * (number == len(pages))
                fitted = centered(page.fitted(width, room), width)
                blocks.append(
                    fitted if number == len(pages) else group(width, room, [(0, 0, fitted)])
                )
        else:
            from generator.printing.playbook.markdown import MarkdownChapter  # slow to import

            markdown = MarkdownChapter(source, look, self.room, self.pictures)
            blocks = inner_pages.page_title(look, chapter.title, width)
            blocks += markdown.blocks(chapter.title, width)
        try:
            return self._flowed([*blocks, *answers], with_notes_to=bool(answers))
        except DoesNotFitError as error:
            raise ScorepadError(f"{source}: {error}") from None

    def _pad(self, game: Game) -> list[Block]:
        players = nearest_players(game, self.event.keys.print.players, self.sheet)
        try:
            return self._above_folio(
                lambda w, h: [page.block for page in lay_out_pad(game, self.look, players, w, h)]
            )
        except DoesNotFitError as error:
            raise ScorepadError(
                f"{self.event.path}: The {game.name} pad does not fit a playbook page. {error} "
                "Set fewer players under print: 8 is the most that fit."
            ) from None

    def _above_folio(self, pages_in: Callable[[float, float], list[Block]]) -> list[Block]:
        return self.sheet.pages(lambda width, height: pages_in(width, height - _FOLIO_ROOM))

    def _flowed(self, blocks: Sequence[Block], with_notes_to: int = 0) -> list[Block]:
        """`with_notes_to` is a number of pages to fill out with lines for notes."""
        pages = paginate(blocks, self.room)
        pages += [[] for _ in range(with_notes_to - len(pages))]
        for page in pages[-1:] if with_notes_to else ():
            page += inner_pages.note_lines(
                self.event, self.look, self.width, self.room - height_of(page)
            )
        return [self._page(page) for page in pages]

    def _page(self, blocks: Sequence[Block]) -> Block:
        page = with_foot(blocks, self.foot, self.width, self.height - 2 * MM)
        return self.sheet.framed(page, _MARGIN)

    def _numbered(self, leaf: Leaf, number: int) -> Leaf:
        width, height = self.sheet.share
        folio = text(str(number), self.look.style("semibold", 8, "muted"), width, CENTER)
        placed = [(0.0, 0.0, leaf.block), (0.0, height - _FOLIO_TOP, folio)]
        return Leaf(group(width, height, placed), leaf.bookmarks)
