"""Every kind of chapter builds on these classes: its keys, and the chapter that they load."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, NamedTuple

from generator.chapters.answers import Answers, blank_answers
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate
from generator.chapters.stops import Stop
from generator.drawing.blocks import Block, gap
from generator.drawing.pen import MM
from generator.drawing.text import wrap_lines
from generator.drawing.typed_text import lay_out_typed_text
from generator.files.document import Place
from generator.files.errors import FileLine
from generator.files.fields import Keys, Name
from generator.files.typed_text import ShortTypedText
from generator.game.game import Game

SMALLEST_SIGN_TYPE = 40
"""Capitals of this size are 9 mm high, which can be read through a window from two meters."""


class SignContent(NamedTuple):
    """This is what one chapter puts on one stop's sign."""

    stop: Stop
    lay_out: Callable[[PageTemplate, float], list[Block]]
    """This function lays the content out on a page, in type of the given size."""
    file_line: FileLine
    """An error in laying it out is reported at this line of the event file."""


class ChapterKeys(Keys):
    """Every chapter in an event file has these keys."""

    kind: ClassVar[str]
    """Only this kind of chapter has the key of this name."""

    title: Name
    """The chapter is printed under this title."""
    answers: Answers = 0
    """Give how many numbered lines follow the chapter, or a list of labels and their answers."""

    @abstractmethod
    def load(self, context: LoadingContext, place: Place) -> "Chapter | None":
        """Return the chapter ready to be laid out, or None if an error leaves nothing to lay out.

        `place` is where the key named by `kind` stands. Errors go into the context's document.
        """


class ChapterKeysWithIntro(ChapterKeys):
    """A chapter that Scorepad composes itself, such as a puzzle, may also have an intro."""

    intro: ShortTypedText | None = None
    """These few sentences print under the title."""


@dataclass(frozen=True, eq=False)
class Chapter(ABC):
    """A loaded chapter lays out its pages, and any signs and answers that go with them."""

    is_flexible: ClassVar[bool] = False
    """If this is set, `pages` follows the page's density, and is called for several densities."""

    keys: ChapterKeys
    file_line: FileLine
    """Errors in the chapter's layout are reported at this line of the event file."""
    code: str | None = field(default=None, kw_only=True)
    """A puzzle's code stands on its pages, signs and answers, to show that they belong together."""

    @property
    def title(self) -> str:
        return self.keys.title

    @property
    def game(self) -> Game | None:
        """Return the dice game that the chapter explains, or None for any other kind of chapter."""
        return None

    @property
    def is_puzzle(self) -> bool:
        """Tell whether players work from these pages all day, as they do from a hunt or a route."""
        return isinstance(self.keys, ChapterKeysWithIntro) or bool(self.keys.answers)

    @property
    def files(self) -> Sequence[Path]:
        """Return the pictures and documents that the event file names for this chapter."""
        return ()

    def files_with_their_pictures(self) -> Sequence[Path]:
        """Return the chapter's files together with the files that those name in turn."""
        return self.files

    @abstractmethod
    def pages(self, page: PageTemplate) -> list[Block]:
        """Lay out the chapter for the playbook, and return one block for each page."""

    def sign_contents(self) -> Iterable[SignContent]:
        """Return what the chapter puts on the stops' signs."""
        return ()

    def solution(self, page: PageTemplate) -> list[Block]:
        """Lay out the solved puzzle, which prints only in the answer key."""
        return []

    def title_and_intro(self, page: PageTemplate, instructions: str = "") -> list[Block]:
        """Lay out the top of the chapter: its title, any intro, and any instructions."""
        blocks = page.title_blocks(self.title)
        space_below = gap(page.density.choose(1.5, 2, 3) * MM)
        if isinstance(self.keys, ChapterKeysWithIntro) and self.keys.intro:
            intro_style = page.look.style("text", page.density.choose(10.5, 11.5, 13))
            leading = page.density.choose(1.22, 1.32, 1.4)
            blocks += lay_out_typed_text(
                self.keys.intro, page.look, intro_style, page.width, leading
            )
            blocks.append(space_below)
        if instructions:
            italic = page.look.style("italic", page.density.choose(10, 11, 12))
            blocks += wrap_lines([(instructions, italic)], page.width)
            blocks.append(space_below)
        return blocks

    def break_into_pages(
        self, page: PageTemplate, blocks: Sequence[Block], *, with_notes: bool = False
    ) -> list[Block]:
        """Break the blocks, followed by the chapter's places for answers, into finished pages.

        Lines for notes fill the last page if `with_notes` is set, or if there are such places.
        """
        answers = blank_answers(page, self.keys.answers)
        footer_code = page.say("puzzle_code", code=self.code) if self.code else ""
        return page.break_into_pages(
            [*blocks, *answers], footer_code, with_notes=with_notes or bool(answers)
        )


@dataclass(frozen=True, eq=False)
class ChapterFromFile(Chapter):
    """This kind of chapter prints the content of one file."""

    path: Path

    @property
    def files(self) -> Sequence[Path]:
        return [self.path]
