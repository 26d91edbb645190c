"""The words and pictures in a paragraph or a table's cell."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from generator.chapters.markdown.source import MarkdownFile
from generator.chapters.markdown.unsupported_markup import other_markup_in
from generator.drawing.blocks import beside, gap
from generator.drawing.look import Look
from generator.drawing.pen import MM, Block
from generator.drawing.pictures import Picture
from generator.drawing.text import CENTER, LEFT, Run, lines
from generator.files.errors import ScorepadError, quoted

BODY = 11
LEADING = 1.36
_BETWEEN = 3 * MM
_FONTS = {
    (False, False): "text",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold_italic",
}
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_WIDTH = re.compile(r"""\{ *width *= *["“]?(\d{1,4}(?:\.\d+)?) *(%|mm|cm|in)["”]? *\}""")
_UNITS = {"mm": MM, "cm": 10 * MM, "in": 72}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class InlinePicture:
    picture: Picture
    width: float | None
    """As typed. A share is of the chapter's width, in a table too."""

    @property
    def natural_width(self) -> float:
        return self.width or self.picture.sharp_width


InlinePart = Run | InlinePicture


class InlineLayout:
    def __init__(self, markdown: MarkdownFile, look: Look, width: float, height: float) -> None:
        self.markdown, self.look, self.width, self.height = markdown, look, width, height
        self._footnotes: dict[str, int] = {}

    def parts(
        self, node: SyntaxTreeNode, marks: frozenset[str] = frozenset()
    ) -> Iterator[InlinePart]:
        if _is_arithmetic(node):
            yield self._run(node.markup, marks)
            yield from (part for child in node.children for part in self.parts(child, marks))
            yield self._run(node.markup, marks)
        elif node.type == "image":
            yield from self._figure(node)
        elif node.type in ("softbreak", "hardbreak"):
            yield self._run(" " if node.type == "softbreak" else "\n", marks)
        elif node.type == "footnote_ref":
            yield self._run(self.footnote_mark(node), marks)
        elif node.type in ("text", "code_inline"):
            follows_picture = node.previous_sibling and node.previous_sibling.type == "image"
            width = _WIDTH.match(node.content) if follows_picture else None
            words = _BREAK.sub("\n", node.content[width.end() if width else 0 :])
            if node.type == "text":
                for markup, warning in other_markup_in(words):
                    self.markdown.proof.warn(self.markdown.spot(node, markup), warning)
            yield self._run(words, marks)
        else:
            for child in node.children:
                yield from self.parts(child, marks | {node.type})
            # Paper cannot be clicked.
            if node.type == "link" and node.markup != "autolink":
                address = re.sub("^#.*", "", unquote(str(node.attrs["href"])))
                if about := [*filter(None, [address, node.attrs.get("title")])]:
                    yield self._run(f" ({', '.join(map(str, about))})", marks)

    def footnote_mark(self, node: SyntaxTreeNode) -> str:
        number = self._footnotes.setdefault(node.meta["label"], len(self._footnotes) + 1)
        return str(number).translate(_RAISED)

    def blocks(
        self, parts: Iterable[InlinePart], width: float, align: float | None = None
    ) -> list[Block]:
        """Pictures with no words between them stand side by side."""
        blocks: list[Block] = []
        runs: list[Run] = []
        figures: list[InlinePicture] = []
        for part in parts:
            if isinstance(part, InlinePicture):
                blocks += lines(runs, width, align or LEFT, LEADING)
                runs, figures = [], [*figures, part]
            elif part[0].strip(" ") or not figures:
                blocks += self._side_by_side(figures, width, align)
                runs, figures = [*runs, part][bool(figures and not part[0].strip()) :], []
        return [
            *blocks,
            *lines(runs, width, align or LEFT, LEADING),
            *self._side_by_side(figures, width, align),
        ]

    def _side_by_side(
        self, figures: list[InlinePicture], width: float, align: float | None
    ) -> list[Block]:
        share = width / (len(figures) if 0 < len(figures) <= 4 else 3)
        rows: list[list[tuple[InlinePicture, float]]] = []
        for figure in figures:
            its_width = min(figure.natural_width, width if figure.width else share)
            if not rows or sum(taken for _, taken in rows[-1]) + its_width > width * 1.01:
                rows.append([])
            rows[-1].append((figure, its_width))
        align = CENTER if align is None else align
        return [
            b for row in rows for b in (gap(MM), _row_of(row, width, self.height, align), gap(MM))
        ]

    def _run(self, words: str, marks: frozenset[str]) -> Run:
        font = _FONTS[bool(marks & {"strong", "th"}), bool(marks & {"em", "blockquote"})]
        return words, replace(self.look.style(font, BODY), struck="s" in marks)

    def _figure(self, node: SyntaxTreeNode) -> Iterator[InlinePicture]:
        (name, path), proof = self.markdown.picture_of(node), self.markdown.proof
        spot = self.markdown.spot(node, name)
        after = (
            node.next_sibling.content
            if node.next_sibling and node.next_sibling.type == "text"
            else ""
        )
        typed = _WIDTH.match(after)
        if after.startswith("{") and not typed:
            proof.warn(
                spot, "This prints as text. Write a picture's width as {width=30%} or {width=40mm}."
            )
        if node.attrs.get("title"):
            proof.warn(spot, "A picture's title is not printed. Write a caption on the next line.")
        with proof.at(spot):
            if re.match(r"[a-z]{2,}:|//", name):
                raise ScorepadError(f"{quoted(name)} is not a local file. Save it beside this one.")
            if len(name) > 250 or not path.is_file():
                raise ScorepadError(
                    f"There is no picture {quoted(name, 200)}. Paths start at this file."
                )
            if picture := proof.picture(path, spot):
                width = float(typed[1]) * _UNITS.get(typed[2], self.width / 100) if typed else None
                yield InlinePicture(picture, width)


def _row_of(
    row: list[tuple[InlinePicture, float]], width: float, height: float, align: float
) -> Block:
    """The gaps come out of the pictures' widths only where there is no other room."""
    gaps, wanted = _BETWEEN * (len(row) - 1), sum(its_width for _, its_width in row)
    scale = min((width - gaps) / wanted, 1)
    pictures = [figure.picture.fitted(its_width * scale, height) for figure, its_width in row]
    used = sum(picture.width for picture in pictures)
    between = min((width - used) / max(len(row) - 1, 1), 3 * _BETWEEN)
    start = (width - used - between * (len(row) - 1)) * align
    lefts = accumulate((picture.width + between for picture in pictures), initial=start)
    block = beside(*zip(lefts, pictures, strict=False))
    return replace(block, shrunk=lambda lower: _row_of(row, width, lower, align))


def _is_arithmetic(node: SyntaxTreeNode) -> bool:
    """As in 2*3*4, which Markdown takes for emphasis."""
    if node.type not in ("em", "strong") or not (before := node.previous_sibling):
        return False
    return before.type == "text" and before.content[-1:].isdigit()
