"""A dice game's rules. The playbook sets its pad opposite them."""

from dataclasses import dataclass, replace
from typing import Self

from pydantic import model_validator

from generator.chapters.chapter import Chapter, ChapterKeys
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import Page
from generator.drawing.pen import Block
from generator.files.document import Place
from generator.files.fields import Name, Text
from generator.files.validation import UNREAD
from generator.game.game import Game
from generator.printing.rules_page import rules_pages


class GameChapter(ChapterKeys):
    """A dice game: its rules, facing its scorepad."""

    kind = "ruleset"

    ruleset: Text
    """A dice game: a ruleset's name or file."""
    title: Name = ""
    """Its title in the contents. Default: the game's name."""

    @model_validator(mode="after")
    def _has_no_answers(self) -> Self:
        if self.answers:
            raise ValueError("is a dice game, which has a scorepad. Remove answers.")
        return self

    def load(self, context: LoadingContext, place: Place) -> Chapter | None:
        if self.ruleset == UNREAD and not context.document.sound(*place[:-1]):
            return None
        game = context.game(self.ruleset, place)
        return _LoadedDiceGame(self, context.document.spot(*place), game) if game else None


@dataclass(frozen=True, eq=False)
class _LoadedDiceGame(Chapter):
    played: Game

    @property
    def title(self) -> str:
        return self.keys.title or self.played.name

    @property
    def game(self) -> Game:
        return self.played

    def pages(self, page: Page) -> list[Block]:
        look = replace(page.look, large_print=page.large_print)
        return rules_pages(self.played, look, page.sheet, page.has_one_to_spare)
