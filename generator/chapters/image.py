"""An image chapter prints one picture as large as a page allows."""

from dataclasses import dataclass
from functools import partial

from generator.chapters.chapter import Chapter, ChapterFromFile, ChapterKeys
from generator.chapters.full_page_pictures import one_picture_per_page
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block, gap, quarter_turned, stack
from generator.drawing.pictures import Picture
from generator.files.document import Place
from generator.files.fields import Flag, Text

_GAIN_WORTH_TURNING = 1.02
"""A picture that would print no more than this many times as large sideways stays upright."""
_NARROWEST_BANNER = 1.9
"""A picture that is this many times as wide as tall is more likely a logo than a map."""
_SHARE_ABOVE_BANNER = 0.35
"""Such a picture looks centered with this share of the page's spare height above it."""


class ImageChapter(ChapterKeys):
    """This chapter is a picture that fills a page."""

    kind = "image"

    image: Text
    """This picture, such as a map, prints as large as the page allows."""
    turn: Flag = True
    """A picture is turned sideways to print larger, but a very wide one only if this says true."""

    def load(self, context: LoadingContext, place: Place) -> Chapter | None:
        """Return the chapter with its picture's path, or None if there is no such file."""
        path = context.find_file(self.image, place)
        if path is None:
            return None
        return _LoadedImage(self, context.document.file_line(*place), path)


@dataclass(frozen=True, eq=False)
class _LoadedImage(ChapterFromFile):
    keys: ImageChapter

    def pages(self, page: PageTemplate) -> list[Block]:
        """Lay out the picture under the title, leaving it out if its file cannot be read."""
        picture = page.proof.load_picture(self.path, self.file_line)
        if picture is None:
            return one_picture_per_page(self, page, [])
        return one_picture_per_page(self, page, [partial(self._fit_picture, picture)])

    def _fit_picture(self, picture: Picture, width: float, height: float) -> Block:
        """Return the picture as large as fits, turned sideways if that is allowed and larger."""
        upright = picture.fitted(width, height)
        sideways = picture.fitted(height, width)
        is_larger_sideways = sideways.width > upright.width * _GAIN_WORTH_TURNING
        is_asked_for = "turn" in self.keys.model_fields_set
        may_turn = self.keys.turn and (is_asked_for or picture.aspect < _NARROWEST_BANNER)
        if may_turn and is_larger_sideways:
            return quarter_turned(sideways)
        if picture.aspect >= _NARROWEST_BANNER and not self.keys.answers:
            return stack([gap((height - upright.height) * _SHARE_ABOVE_BANNER), upright])
        return upright
