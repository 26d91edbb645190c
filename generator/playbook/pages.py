"""The playbook's pages, in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from generator.chapters.chapter import Chapter
from generator.chapters.page import Page
from generator.drawing.blocks import (
    DoesNotFitError,
    gap,
)
from generator.drawing.look import Look
from generator.drawing.paper import Sheet
from generator.drawing.pen import MM, Block, Pen
from generator.event.loading import Event
from generator.files.errors import ScorepadError
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.playbook import front_matter
from generator.playbook.covers import back_cover, front_cover
from generator.playbook.imposition import Leaf
from generator.printing.pad.layout import pad_pages, seats_for
from generator.printing.proof import Proof

MAX_PAGES = 204
"""200 for the chapters, with the covers, the welcome and the contents."""


@dataclass
class PlaybookBody:
    """The chapters' pages, numbered from `first`, and their entries in the contents."""

    first: int
    leaves: list[Leaf] = field(default_factory=list)
    entries: list[front_matter.ContentsEntry] = field(default_factory=list)
    spares: dict[int, Game | None] = field(default_factory=dict)
    """The pages that only fill the fold: a game's scorepad, or else notes."""

    @property
    def next_page(self) -> int:
        return self.first + len(self.leaves)

    def add(
        self, pages: Sequence[Block], title: str, about: str, *bookmarks: tuple[str, int]
    ) -> None:
        self.entries.append((title, about, self.next_page))
        self.leaves += _bookmarked(pages, *bookmarks or [(title, 0)])


def _bookmarked(pages: Sequence[Block], *bookmarks: tuple[str, int]) -> list[Leaf]:
    return [Leaf(page, () if index else bookmarks) for index, page in enumerate(pages)]


def page_of(event: Event, look: Look, proof: Proof, shares: int) -> Page:
    settings = event.keys.print
    return Page(Sheet(settings.paper, shares), look, event.say, proof, settings.large_print)


def lay_out_playbook(event: Event, look: Look, proof: Proof) -> list[Leaf]:
    return _Playbook(event, look, proof).lay_out()


class _Playbook:
    def __init__(self, event: Event, look: Look, proof: Proof) -> None:
        self.event, self.look, self.proof = event, replace(look, has_page_numbers=True), proof
        self.page = page_of(event, self.look, proof, 2)
        self.chapter_pages, self.pad = cache(self._chapter_pages), cache(self._pad)

    def lay_out(self) -> list[Leaf]:
        event, page = self.event, self.page
        welcome = page.flowed(front_matter.welcome(event, page))
        contents, body = self._contents_and_body(2 + len(welcome))
        inside = [
            *_bookmarked(welcome, (event.say("welcome"), 0)),
            *_bookmarked(contents, (event.say("contents"), 0)),
            *body.leaves,
        ]
        front, back = self._covers()
        return [front, *(_numbered(leaf, n) for n, leaf in enumerate(inside, 2)), back]

    def _contents_and_body(self, first_page: int) -> tuple[list[Block], PlaybookBody]:
        # One game needs no contents, unless their page would otherwise stand empty.
        if len(self.event.chapters) == len(self.event.games) == 1:
            self.page.has_one_to_spare = first_page % 2 == 1
            body = self._body(first_page)
            if first_page not in body.spares:
                return [], body
        # The contents' length moves every page number, so try lengths until one holds.
        length = 1
        while True:
            body = self._body(first_page + length)
            entries = sorted([*body.entries, *self._spare_entries(body)], key=lambda e: e[2])
            blocks = front_matter.contents(self.page, entries)
            if len(contents := self.page.flowed(blocks, with_notes_to=length)) == length:
                return contents, body
            length += 1

    def _covers(self) -> list[Leaf]:
        event, look, picture = self.event, self.look, None
        if path := event.files.get("cover"):
            ground = look.color("accent" if look.theme.solid else "paper")
            picture = self.proof.picture(path, event.document.spot("cover"), ground)
        covers = [gap(0)] * 2
        with self.proof.at(event.document.spot("name")):
            size = self.page.width, self.page.height
            covers = [front_cover(event, look, picture, *size), back_cover(event, look, *size)]
        return [Leaf(self.page.sheet.framed(cover, self.page.margin)) for cover in covers]

    def _body(self, first_page: int) -> PlaybookBody:
        body, latest = PlaybookBody(first_page), None
        for chapter in self.event.chapters:
            pages = self.chapter_pages(chapter)
            if game := chapter.game:
                # Even pages lie on the left: the rules end on one, and the pad faces it.
                self._fill(body, (body.next_page + len(pages) - 1) % 2, latest)
                marks = (chapter.title, 0), (game.say("rules"), 1)
                body.add(pages, chapter.title, rules_text_of(game).tagline, *marks)
                title = self.event.say("game_scorepad", game=chapter.title)
                body.add(self.pad(game), title, "", (game.say("scorepad"), 1))
                latest = game
            else:
                body.add(pages, chapter.title, "")
            if body.next_page > MAX_PAGES:
                raise ScorepadError(
                    f"The playbook runs past the limit of {MAX_PAGES} pages. Shorten or remove "
                    f"some chapters."
                )
        self._fill(body, -body.next_page % 4, latest)
        return body

    def _fill(self, body: PlaybookBody, pages: int, game: Game | None) -> None:
        """With more scorepads of a game that has been explained, or else with lines for notes."""
        game = game if game and len(self.pad(game)) == 1 else None
        notes = self.page.note_lines(self.page.room + 8 * MM)
        for _ in range(pages):
            body.spares[body.next_page] = game
            body.leaves.append(Leaf(self.pad(game)[0] if game else self.page.framed(notes[1:])))

    def _spare_entries(self, body: PlaybookBody) -> Iterator[front_matter.ContentsEntry]:
        say = self.event.say
        pads = {page: game for page, game in body.spares.items() if game}
        names = {game.name for game in pads.values()}
        phrase = "extra_scorepads" if len(pads) > 1 else "extra_scorepad"
        title = say(phrase, game=min(names)) if len(names) == 1 else say("extra_scorepads_of_all")
        for heading_text, pages in (
            (title, [*pads]),
            (say("notes_page"), sorted(body.spares.keys() - pads)),
        ):
            if pages:
                is_one_run = pages[-1] - pages[0] < len(pages)
                yield (
                    heading_text,
                    "" if is_one_run else say("on_pages", pages=say.listed(map(str, pages))),
                    pages[0],
                )

    def _chapter_pages(self, chapter: Chapter) -> list[Block]:
        with self.proof.at(chapter.spot):
            return chapter.pages(self.page)
        return [self.page.framed([])]

    def _pad(self, game: Game) -> list[Block]:
        settings = self.event.keys.print
        seats = seats_for(game, self.page.sheet, settings.players, settings.games)
        look = replace(self.look, large_print=settings.large_print)
        with self.proof.at(
            self.event.document.spot("print", "games" if seats.are_games else "players")
        ):
            try:
                return pad_pages(game, look, self.page.sheet, seats)
            except DoesNotFitError as error:
                raise ScorepadError(
                    f"The {game.name} pad does not fit a playbook page. {error} "
                    f"Set fewer {'games' if seats.are_games else 'players'} under print."
                ) from None
        return [self.page.framed([])]


def _numbered(leaf: Leaf, number: int) -> Leaf:
    def draw(pen: Pen, x: float, y: float) -> None:
        pen.page_number = number
        leaf.block.draw(pen, x, y)

    return replace(leaf, block=replace(leaf.block, draw=draw))
