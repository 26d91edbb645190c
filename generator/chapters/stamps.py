"""A stamps chapter prints a frame for each stop's stamp or initials."""

from dataclasses import dataclass

from generator.chapters.chapter import Chapter, ChapterKeysWithIntro
from generator.chapters.density import Density
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate
from generator.chapters.stop_marks import stop_label
from generator.chapters.stops import Stop, StopSelection
from generator.drawing.blocks import Block, gap, group, height_of
from generator.drawing.pen import MM, Pen
from generator.files.document import Place

_FRAME_GAP = 2.5 * MM
_LABEL_INSET = 1.8 * MM
_MOST_STOPS_IN_TWO_COLUMNS = 8
"""More stops than this go in three columns, to save rows."""
_MOST_STAMP_HEIGHT = 45 * MM


class StampsChapter(ChapterKeysWithIntro):
    """This chapter has a frame for each stop's stamp or initials."""

    kind = "stamps"

    stamps: StopSelection
    """Write all, or a list of stops."""

    def load(self, context: LoadingContext, place: Place) -> Chapter:
        """Return the chapter with the stops that it names."""
        stops = context.stops.select(self.stamps, place)
        return _LoadedStamps(self, context.document.file_line(*place), stops)


@dataclass(frozen=True, eq=False)
class _LoadedStamps(Chapter):
    is_flexible = True

    stops: list[Stop]

    def pages(self, page: PageTemplate) -> list[Block]:
        """Lay out the stops' frames in two or three columns, on one page if they fit."""
        blocks = self.title_and_intro(page, page.say("stamps_how"))
        per_row = 2 if len(self.stops) <= _MOST_STOPS_IN_TWO_COLUMNS else 3
        frame_width = (page.width - _FRAME_GAP * (per_row - 1)) / per_row
        label_width = frame_width - 2 * _LABEL_INSET
        labels = [stop_label(page.look, stop, label_width, 10) for stop in self.stops]
        rows = [labels[start : start + per_row] for start in range(0, len(labels), per_row)]
        label_heights = [max(label.height for label in row) + _LABEL_INSET for row in rows]
        spare_height = (
            page.content_height - height_of(blocks) - sum(label_heights) - _FRAME_GAP * len(rows)
        )
        stamp_height = _stamp_height(page.density, spare_height, len(rows))
        for row, label_height in zip(rows, label_heights, strict=True):
            frame_height = label_height + stamp_height
            placed = []
            for index, label in enumerate(row):
                frame = _stamp_frame(page, label, frame_width, frame_height)
                placed.append((index * (frame_width + _FRAME_GAP), 0.0, frame))
            blocks += [gap(_FRAME_GAP), group(page.width, frame_height, placed)]
        return self.break_into_pages(page, blocks)


def _stamp_height(density: Density, spare_height: float, row_count: int) -> float:
    """Return the height to leave blank in each frame, sharing out the page's spare height."""
    height_per_row = spare_height / max(row_count, 1)
    least_height = density.choose(20, 24, 30) * MM
    if height_per_row < least_height:
        # The frames run on to another page, rather than leave a stamp less room.
        return density.choose(20, 30, 40) * MM
    return min(height_per_row, _MOST_STAMP_HEIGHT)


def _stamp_frame(page: PageTemplate, label: Block, width: float, height: float) -> Block:
    """Lay out a rounded frame with a stop's label in its top left corner."""

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x, y, width, height, stroke=page.look.color("accent"), weight=1, radius=3 * MM)
        label.draw(pen, x + _LABEL_INSET, y + _LABEL_INSET)

    return Block(width, height, draw)
