"""A dice game's chapter prints its rules. The playbook sets the game's pad opposite them."""

from dataclasses import dataclass, replace
from typing import Self

from pydantic import model_validator

from generator.chapters.chapter import Chapter, ChapterKeys
from generator.chapters.density import Density
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate, facing_next_page
from generator.drawing.blocks import Block
from generator.files.document import Place
from generator.files.fields import Name, Text
from generator.files.validation import UNREAD
from generator.game.game import Game
from generator.printing.rules_page import rules_pages


class GameChapter(ChapterKeys):
    """This chapter is a dice game, whose rules face its scorepad."""

    kind = "ruleset"

    ruleset: Text
    """Name the dice game by its ruleset's name or file."""
    title: Name = ""
    """The contents list the chapter under this title. The default is the game's name."""

    @model_validator(mode="after")
    def _refuse_answers(self) -> Self:
        if self.answers:
            raise ValueError("is a dice game, which has a scorepad. Remove answers.")
        return self

    def load(self, context: LoadingContext, place: Place) -> Chapter | None:
        """Load the game that the chapter names, or return None if that fails."""
        chapter_place = place[:-1]
        # A chapter that could not be read is replaced by a stand-in of this kind, with no game.
        is_stand_in = self.ruleset == UNREAD and not context.document.is_sound(*chapter_place)
        if is_stand_in:
            return None
        game = context.find_game(self.ruleset, place)
        if game is None:
            return None
        return _LoadedDiceGame(self, context.document.file_line(*place), game)


@dataclass(frozen=True, eq=False)
class _LoadedDiceGame(Chapter):
    is_flexible = True

    dice_game: Game

    @property
    def title(self) -> str:
        """Return the title that the event file gives, or else the game's name."""
        return self.keys.title or self.dice_game.name

    @property
    def game(self) -> Game:
        return self.dice_game

    def pages(self, page: PageTemplate) -> list[Block]:
        """Lay out the game's rules without its pad, which is to face their last page."""
        look = replace(page.look, large_print=page.large_print)
        may_spread = page.density is Density.ROOMY
        *earlier_pages, categories = rules_pages(self.dice_game, look, page.sheet, may_spread)
        return [*earlier_pages, facing_next_page(categories)]
