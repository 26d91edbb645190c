"""The running text of a Markdown or text chapter is set in one size and spacing."""

from typing import NamedTuple

from generator.chapters.density import Density


class BodyType(NamedTuple):
    """This holds the sizes that follow from how tightly a chapter is set."""

    size: float
    leading: float
    """A line is this many times as high as its type."""
    spacing: float
    """Gaps between paragraphs and list items are this many times their usual height."""

    @property
    def line_height(self) -> float:
        return self.size * self.leading


def body_type_at(density: Density) -> BodyType:
    return BodyType(
        size=density.choose(10, 11, 13),
        leading=density.choose(1.24, 1.36, 1.45),
        spacing=density.choose(0.65, 1, 1.5),
    )


USUAL_BODY_TYPE = body_type_at(Density.USUAL)
