"""A picture that fills a page."""

from dataclasses import dataclass

from generator.chapters.chapter import Chapter, ChapterFromFile, ChapterKeys
from generator.chapters.full_page_pictures import full_pages
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import Page
from generator.drawing.blocks import turned
from generator.drawing.pen import Block
from generator.files.document import Place
from generator.files.fields import Flag, Text


class ImageChapter(ChapterKeys):
    """A picture that fills a page."""

    kind = "image"

    image: Text
    """A picture, such as a map. It prints as large as the page allows."""
    turn: Flag = True
    """Whether it may be turned sideways to print larger."""

    def load(self, context: LoadingContext, place: Place) -> Chapter | None:
        path = context.file(self.image, place)
        return _LoadedImage(self, context.document.spot(*place), path) if path else None


@dataclass(frozen=True, eq=False)
class _LoadedImage(ChapterFromFile):
    keys: ImageChapter

    def pages(self, page: Page) -> list[Block]:
        if not (picture := page.proof.picture(self.path, self.spot)):
            return full_pages(self, page, [])

        def fitted(width: float, height: float) -> Block:
            upright, sideways = picture.fitted(width, height), picture.fitted(height, width)
            turns = self.keys.turn and sideways.width > upright.width * 1.02
            return turned(sideways) if turns else upright

        return full_pages(self, page, [fitted])
