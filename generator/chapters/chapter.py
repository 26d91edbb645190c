"""What every kind of chapter has: keys that load it, and then its pages, signs and answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple

from generator.chapters.answers import Answers, answer_places
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import Page
from generator.chapters.stops import Stop
from generator.drawing.blocks import gap
from generator.drawing.pen import MM, Block
from generator.drawing.text import lines
from generator.files.document import Place
from generator.files.errors import Spot
from generator.files.fields import Keys, Name, Paragraphs
from generator.game.game import Game

SMALLEST_SIGN_TYPE = 40
"""Its capitals are 9 mm high, which can be read through a window from two meters."""


class Notice(NamedTuple):
    """What one chapter puts on one stop's sign."""

    stop: Stop
    blocks: Callable[[Page, float], list[Block]]
    """In type of this size."""
    spot: Spot


class ChapterKeys(Keys):
    kind: ClassVar[str]
    """The key that only this kind of chapter has."""

    title: Name
    """The chapter's title."""
    answers: Answers = 0
    """How many numbered lines follow the chapter, or a list of labels and their answers."""

    @abstractmethod
    def load(self, context: LoadingContext, place: Place) -> "Chapter | None":
        """`place` is that of its kind's key. None if an error leaves nothing to lay out."""


class ChapterKeysWithIntro(ChapterKeys):
    intro: Paragraphs | None = None
    """A few sentences under the title."""


@dataclass(frozen=True, eq=False)
class Chapter(ABC):
    keys: ChapterKeys
    spot: Spot

    @property
    def title(self) -> str:
        return self.keys.title

    @property
    def game(self) -> Game | None:
        return None

    @property
    def code(self) -> str | None:
        """Stands on a puzzle's pages, signs and answers, to show that they belong together."""
        return None

    @property
    def files(self) -> Sequence[Path]:
        """Those that the event file names for it."""
        return ()

    def every_file(self) -> Sequence[Path]:
        """With those that they name in turn."""
        return self.files

    @abstractmethod
    def pages(self, page: Page) -> list[Block]: ...

    def notices(self) -> Iterable[Notice]:
        return ()

    def solution(self, page: Page) -> list[Block]:
        """For the answer key alone."""
        return []

    def opening(self, page: Page, how: str = "") -> list[Block]:
        """The title, any intro, and `how` the puzzle is done."""
        blocks = page.title(self.title)
        intro = self.keys.intro if isinstance(self.keys, ChapterKeysWithIntro) else None
        for paragraph in (intro or "").splitlines():
            style = page.look.style("text", 11.5)
            blocks += [*lines([(paragraph, style)], page.width, leading=1.32), gap(2 * MM)]
        if how:
            blocks += [*lines([(how, page.look.style("italic", 11))], page.width), gap(2 * MM)]
        return blocks

    def flowed(self, page: Page, blocks: Sequence[Block], with_notes: bool = False) -> list[Block]:
        """As pages, followed by its places for answers."""
        answers = answer_places(page, self.keys.answers)
        code = page.say("puzzle_code", code=self.code) if self.code else ""
        return page.flowed([*blocks, *answers], code, with_notes_to=with_notes or bool(answers))


@dataclass(frozen=True, eq=False)
class ChapterFromFile(Chapter):
    """This kind of chapter prints the content of one file."""

    path: Path

    @property
    def files(self) -> Sequence[Path]:
        return [self.path]
