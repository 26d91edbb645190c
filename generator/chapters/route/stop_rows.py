"""A stop's row holds its number, its name and what is to be found there, beside its picture."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.chapters.stop_marks import numbered_disk, sharp_picture
from generator.chapters.stops import Stop
from generator.drawing.blocks import (
    TOPS,
    Block,
    centered,
    gap,
    horizontal_line,
    side_by_side,
    stack,
)
from generator.drawing.fonts import TextRun
from generator.drawing.look import Look
from generator.drawing.pen import MM
from generator.drawing.pictures import Picture
from generator.drawing.text import RIGHT, text_block, widest_word_width, wrap_lines
from generator.drawing.typed_text import lay_out_typed_text

_DISK_IN_EMS = 1.6
_NAME_LEADING = 1.1
_TEXT_LEADING = 1.17
_GUTTER = 2.5 * MM
_SHORTEST_LEADER = 6 * MM
_SPACE_ABOVE_ABOUT_IN_EMS = 1 / 8
_PICTURE_WIDTH_IN_HEIGHTS = 1.35
_PICTURES_LARGEST_SHARE = 0.45
_TALLEST_PICTURE_BESIDE_NAME = 30 * MM
"""A taller picture would cramp the name, which then runs across the row above it."""
_SMALLEST_PICTURE_WIDTH = 20 * MM
_NEAR_LARGEST_SHARE = 0.21
_NEAR_LARGEST_SHARE_WITHOUT_PICTURES = 0.3
_MOST_NEAR_LINES = 3


class RowSize(NamedTuple):
    """These are the type sizes of a row, and the height of its picture."""

    name: float
    text: float
    picture: float

    @property
    def disk(self) -> float:
        return self.name * _DISK_IN_EMS


class StopRows:
    """This lays out a row for each stop, so that their disks and their pictures line up."""

    def __init__(
        self,
        look: Look,
        stops: Sequence[Stop],
        pictures: Mapping[Stop, Picture],
        size: RowSize,
        width: float,
        near_in_margin: bool,
    ) -> None:
        """Lay out the rows. With `near_in_margin`, cross streets stand on the left if all fit."""
        self._look = look
        self._size = size
        self._near_style = look.style("semibold", size.text, "accent")

        near_share = _NEAR_LARGEST_SHARE if pictures else _NEAR_LARGEST_SHARE_WITHOUT_PICTURES
        self._near_width = self._margin_for(stops, width * near_share) if near_in_margin else 0
        self._disk_left = self._near_width + _GUTTER if self._near_width else 0
        self._entry_left = self._disk_left + size.disk + _GUTTER
        self._entry_width = width - self._entry_left

        most_width = min(
            size.picture * _PICTURE_WIDTH_IN_HEIGHTS, self._entry_width * _PICTURES_LARGEST_SHARE
        )
        self._pictures = {
            stop: sharp_picture(picture, most_width, size.picture, _SMALLEST_PICTURE_WIDTH)
            for stop, picture in pictures.items()
        }
        self._pictures_width = max((block.width for block in self._pictures.values()), default=0)

        self.disk_radius = size.disk / 2
        """A disk's center lies this far below the top of its row."""
        self.disk_center = self._disk_left + self.disk_radius
        """Every disk's center lies this far from the left."""
        self.blocks = [self._row(stop) for stop in stops]

    def _margin_for(self, stops: Sequence[Stop], most_width: float) -> float:
        """Return the width of a margin that holds every stop's `near`, or 0 if one is too long."""
        widest = 0.0
        for near in filter(None, (stop.near for stop in stops)):
            lines = wrap_lines([(near, self._near_style)], most_width)
            breaks_a_word = widest_word_width(near, self._near_style) > most_width
            if breaks_a_word or len(lines) > _MOST_NEAR_LINES:
                return 0
            widest = max([widest, *(line.width for line in lines)])
        return widest

    def _row(self, stop: Stop) -> Block:
        """Lay out one stop's disk, with its entry on the right and any `near` on the left."""
        cells = [(self._disk_left, numbered_disk(self._look, stop, self._size.disk))]
        if stop.near and self._near_width:
            near = text_block(stop.near, self._near_style, self._near_width, RIGHT, _NAME_LEADING)
            cells.append((0, self._level_with_disk(near, self._size.text)))
        return side_by_side(*cells, (self._entry_left, self._entry(stop)), align=TOPS)

    def _entry(self, stop: Stop) -> Block:
        """Lay out a stop's words beside its picture. Without one, they take the whole width."""
        picture = self._pictures.get(stop)
        if picture is None:
            return stack(self._heading_and_words(stop, self._entry_width, self._entry_width))
        picture_left = self._entry_width - self._pictures_width
        picture_cell = (picture_left, centered(picture, self._pictures_width))
        words_width = picture_left - _GUTTER
        if self._size.picture <= _TALLEST_PICTURE_BESIDE_NAME:
            words = stack(self._heading_and_words(stop, words_width, words_width))
            return side_by_side((0, words), picture_cell, align=TOPS)
        heading, words = self._heading_and_words(stop, self._entry_width, words_width)
        return stack([heading, gap(MM), side_by_side((0, words), picture_cell, align=TOPS)])

    def _heading_and_words(
        self, stop: Stop, heading_width: float, words_width: float
    ) -> tuple[Block, Block]:
        """Lay out a stop's name, and the words that say where it is and what is to be found."""
        look = self._look
        size = self._size
        name_style = look.style("bold", size.name)
        name = text_block(stop.name, name_style, heading_width, leading=_NAME_LEADING)
        hours_style = look.style("semibold", size.text)
        hours = text_block(stop.hours or "", hours_style)

        details: list[TextRun] = []
        if stop.near and not self._near_width:
            details.append((stop.near, self._near_style))
        if stop.address:
            details.append((stop.address, look.style("text", size.text, "muted")))
        name_is_one_line = name.height < 2 * size.name
        hours_fit = name_is_one_line and name.width + _GUTTER + hours.width <= heading_width
        if stop.hours and not hours_fit:
            details.append((stop.hours, hours_style))
            hours = gap(0)
        heading = self._joined_by_leader(name, hours, heading_width) if name_is_one_line else name

        words = [self._details(details, words_width)]
        if stop.about:
            words.append(gap(size.text * _SPACE_ABOVE_ABOUT_IN_EMS))
            style = look.style("text", size.text)
            words += lay_out_typed_text(stop.about, look, style, words_width, _TEXT_LEADING)
        return self._level_with_disk(heading, size.name), stack(words)

    def _joined_by_leader(self, name: Block, hours: Block, width: float) -> Block:
        """Set a name on the left and any hours on the right, with a faint line between them."""
        cells = [(0.0, name), (width - hours.width, hours)]
        left = name.width + _GUTTER
        right = width - hours.width - _GUTTER
        if hours.width and right - left >= _SHORTEST_LEADER:
            cells.append((left, horizontal_line(right - left, self._look.color("faint"))))
        return side_by_side(*cells)

    def _details(self, details: Sequence[TextRun], width: float) -> Block:
        """Lay out short facts on one line with dots between them, or else on a line each."""
        dot = (" · ", self._look.style("text", self._size.text, "muted"))
        runs = [run for detail in details for run in (dot, detail)][1:]
        lines = wrap_lines(runs, width, leading=_TEXT_LEADING)
        if len(lines) <= 1:
            return stack(lines)
        return stack(text_block(*detail, width, leading=_TEXT_LEADING) for detail in details)

    def _level_with_disk(self, words: Block, type_size: float) -> Block:
        """Move words down so that the middle of their first line is level with the disk's."""
        return stack([gap((self._size.disk - type_size * _NAME_LEADING) / 2), words])
