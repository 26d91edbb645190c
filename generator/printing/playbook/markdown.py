"""A Markdown chapter as blocks. HTML in it stays text, but for comments and line breaks."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from generator.drawing.blocks import centered, gap, group, indented, kept, rule
from generator.drawing.fonts import SMALLEST_TYPE
from generator.drawing.look import Look
from generator.drawing.page_parts import grid_row, marked
from generator.drawing.pen import MM, Block, Pen
from generator.drawing.pictures import load_picture
from generator.drawing.text import CENTER, Run, lines, text
from generator.event.format import MAX_MARKDOWN
from generator.files.errors import ScorepadError, quoted
from generator.files.reading import read_text

_BODY = 11
_HEADINGS = {"h1": 19, "h2": 15, "h3": 12.5}
_MAX_DEPTH = 20
_FONTS = {
    (False, False): "text",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold_italic",
}
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_SPACED_PICTURE = re.compile(r"(?<=\]\()([^<>()\"\n]{1,250}\.(?:png|jpe?g))(?=\))", re.IGNORECASE)
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def _as_meant(source: str) -> str:
    # Editors hide comments, which may hold the answers. Lines keep their numbers.
    source = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    # Markdown would print a picture whose name has a space as text.
    source = _SPACED_PICTURE.sub(r"<\1>", source)
    return unicodedata.normalize("NFC", source).expandtabs(4)


@dataclass
class MarkdownChapter:
    path: Path
    look: Look
    page_height: float
    pictures: list[Path] = field(default_factory=list)

    def blocks(self, title: str, width: float) -> list[Block]:
        source = _as_meant(read_text(self.path, MAX_MARKDOWN).text)
        options = {"html": False, "maxNesting": _MAX_DEPTH}
        tokens = MarkdownIt("commonmark", options).enable("table").parse(source)
        if deep := next((token for token in tokens if token.level >= _MAX_DEPTH - 1), None):
            line = (deep.map or [0])[0] + 1
            raise ScorepadError(
                f"{self.path}:{line}: This is nested too deeply to print. Flatten it."
            )
        nodes = SyntaxTreeNode(tokens).children
        first = nodes[0].children[0].content if nodes and nodes[0].type == "heading" else ""
        # The chapter's title is printed already.
        return self._blocks(nodes[first.casefold() == title.casefold() :], width, 2.6 * MM)

    def _blocks(self, nodes: list[SyntaxTreeNode], width: float, between: float) -> list[Block]:
        blocks: list[Block] = []
        for node in nodes:
            blocks += [gap(between), *self._block(node, width)]
        return blocks[1:]

    def _block(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        look = self.look
        match node.type:
            case "heading":
                style = look.style("title", _HEADINGS.get(node.tag, _BODY), "accent")
                words = "".join(run[0] for run in self._runs(node) if not isinstance(run, Path))
                return [gap(1.5 * MM), kept(text(words, style, width))]
            case "bullet_list" | "ordered_list":
                return self._list(node, width)
            case "blockquote":
                return indented(self._blocks(node.children, width - 7 * MM, 2 * MM), 7 * MM)
            case "hr":
                return [gap(MM), rule(width, look.color("faint")), gap(MM)]
            case "fence" if grid := self._letter_grid(node.content.splitlines(), width):
                return grid
            case "fence" | "code_block":
                as_typed = node.content.replace(" ", "\u00a0").replace("\n", "\u00a0\n")
                return lines([(as_typed, look.style("text", _BODY))], width)
            case "table":
                return self._table(node, width)
        return self._paragraph(node, width)

    def _letter_grid(self, rows: list[str], width: float) -> list[Block]:
        """Characters in columns, as a word search needs; nothing if they would be too small."""
        unit = self.look.style("text", _BODY)
        pitch = max(map(unit.width, {*"".join(rows), "0"})) * 1.05
        scale = min(width / (pitch * max(map(len, [*rows, " "]))), 1)
        if _BODY * scale < SMALLEST_TYPE:
            return []
        style, pitch = self.look.style("text", _BODY * scale), pitch * scale
        letter = cache(lambda character: text(character, style, pitch, CENTER))
        return [
            group(width, style.size * 1.36, ((n * pitch, 0, letter(c)) for n, c in enumerate(row)))
            for row in rows
        ]

    def _paragraph(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        blocks: list[Block] = []
        runs: list[Run] = []
        for part in self._runs(node):
            if isinstance(part, Path):
                picture = load_picture(part, self.look.theme.black_only)
                fitted = centered(picture.fitted(width, self.page_height * 0.45), width)
                blocks += [*lines(runs, width, leading=1.36), gap(MM), fitted, gap(MM)]
                runs = []
            else:
                runs.append(part)
        return [*blocks, *lines(runs, width, leading=1.36)]

    def _list(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        blocks: list[Block] = []
        style, first = self.look.style("bold", _BODY, "accent"), int(node.attrs.get("start", 1))
        numbered = node.type == "ordered_list"
        indent = style.width(f"{first + len(node.children) - 1}." if numbered else "•") + 2 * MM
        for number, item in enumerate(node.children, first):
            marker = text(f"{number}." if numbered else "•", style, leading=1.36)
            body = self._blocks(item.children, width - indent, MM)
            blocks += [gap(1.2 * MM), *marked(marker, body, indent)]
        return blocks[1:]

    def _table(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        blocks = []
        for part in node.children:
            head = part.type == "thead"
            for row in part.children:
                cells = [
                    [run for run in self._runs(cell, bold=head) if not isinstance(run, Path)]
                    for cell in row.children
                ]
                blocks.append(self._ruled_row(cells, width, head))
        return [kept(rule(width, self.look.color("line"))), *blocks]

    def _ruled_row(self, cells: list[list[Run]], width: float, head: bool) -> Block:
        """Boxed in, and never flat, so that an empty cell can be written in."""
        share, look = width / len(cells), self.look
        space: Run = ("\u00a0", look.style("text", _BODY))
        filled = [cell or [space] for cell in cells]
        row = grid_row(look, filled, [share] * len(cells), 4, head, inset=MM)

        def draw(pen: Pen, x: float, y: float) -> None:
            row.draw(pen, x, y)
            for edge in range(len(cells) + 1):
                pen.line(x + edge * share, y, x + edge * share, y + row.height, look.color("line"))

        return replace(row, draw=draw)

    def _runs(
        self, node: SyntaxTreeNode, bold: bool = False, italic: bool = False
    ) -> Iterator[Run | Path]:
        bold, italic = bold or node.type == "strong", italic or node.type == "em"
        style = self.look.style(_FONTS[bold, italic], _BODY)
        if node.type == "image":
            yield self._picture(node)
        elif node.type in ("softbreak", "hardbreak"):
            yield " " if node.type == "softbreak" else "\n", style
        elif node.type in ("text", "code_inline"):
            yield _BREAK.sub("\n", node.content), style
        else:
            for child in node.children:
                yield from self._runs(child, bold, italic)
            # Paper cannot be clicked.
            if node.type == "link" and node.markup != "autolink":
                yield f" ({node.attrs['href']})", style

    def _picture(self, node: SyntaxTreeNode) -> Path:
        name, holder = unquote(str(node.attrs["src"])), node
        while holder.parent and not holder.map:
            holder = holder.parent
        place = f"{self.path}:{(holder.map or [0])[0] + 1}"
        if holder.parent and holder.parent.type != "paragraph":
            raise ScorepadError(
                f"{place}: A picture cannot be in a heading or a table. Move it out."
            )
        if re.match(r"[a-z]{2,}:|//", name):
            raise ScorepadError(
                f"{place}: {quoted(name)} is not a local file. Save it beside this one."
            )
        path = self.path.parent / name.replace("\\", "/")
        if len(name) > 250 or not path.is_file():
            raise ScorepadError(
                f"{place}: There is no picture {quoted(name, 200)}. Paths start at this file."
            )
        self.pictures.append(path)
        return path
