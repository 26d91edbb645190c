"""A frame for each stop's stamp or initials."""

from dataclasses import dataclass

from generator.chapters.chapter import Chapter, ChapterKeysWithIntro
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import Page
from generator.chapters.stop_marks import named
from generator.chapters.stops import Stop, StopSelection
from generator.drawing.blocks import gap, group, height_of
from generator.drawing.pen import MM, Block, Pen
from generator.files.document import Place

_BETWEEN = 2.5 * MM
_INSET = 1.8 * MM
_LEAST_TO_STAMP, _MOST_TO_STAMP = 24 * MM, 45 * MM


class StampsChapter(ChapterKeysWithIntro):
    """A frame for each stop's stamp or initials."""

    kind = "stamps"

    stamps: StopSelection
    """all, or a list of stops."""

    def load(self, context: LoadingContext, place: Place) -> Chapter:
        stops = context.stops.chosen(self.stamps, place)
        return _LoadedStamps(self, context.document.spot(*place), stops)


@dataclass(frozen=True, eq=False)
class _LoadedStamps(Chapter):
    stops: list[Stop]

    def pages(self, page: Page) -> list[Block]:
        blocks = self.opening(page, page.say("stamps_how"))
        across = 2 if len(self.stops) <= 8 else 3
        width = (page.width - _BETWEEN * (across - 1)) / across
        names = [named(page.look, stop, width - 2 * _INSET, 10) for stop in self.stops]
        rows = [names[start : start + across] for start in range(0, len(names), across)]
        heads = [max(name.height for name in row) + _INSET for row in rows]
        spare = page.room - height_of(blocks) - sum(heads) - _BETWEEN * len(rows)
        blank = spare / (len(rows) or 1)
        blank = min(blank, _MOST_TO_STAMP) if blank >= _LEAST_TO_STAMP else 30 * MM
        for row, head in zip(rows, heads, strict=True):
            frames = [_frame(page, name, width, head + blank) for name in row]
            placed = [(n * (width + _BETWEEN), 0.0, frame) for n, frame in enumerate(frames)]
            blocks += [gap(_BETWEEN), group(page.width, head + blank, placed)]
        return self.flowed(page, blocks)


def _frame(page: Page, name: Block, width: float, height: float) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x, y, width, height, stroke=page.look.color("accent"), weight=1, radius=3 * MM)
        name.draw(pen, x + _INSET, y + _INSET)

    return Block(width, height, draw)
