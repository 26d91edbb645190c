"""Headings, lists, quotes and footnotes, down the page."""

import re
from dataclasses import replace
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from generator.chapters.markdown.inline_layout import BODY, LEADING, InlineLayout, InlinePicture
from generator.chapters.markdown.source import MarkdownFile
from generator.chapters.markdown.tables import fixed_pitch, table
from generator.chapters.page import Page
from generator.drawing.blocks import PAGE_BREAK, beside, gap, indented, kept, rule
from generator.drawing.page_parts import marked
from generator.drawing.pen import MM, Block, Pen
from generator.drawing.text import lines, text

_HEADINGS = {"h1": 19, "h2": 15, "h3": 12.5}
_CALLOUT = re.compile(r"\[!(note|tip|important|warning|caution)\]\+? *", re.IGNORECASE)
_CHECK_BOX = re.compile(r"\[([ xX])\]( +|$)")


class BlockLayout:
    def __init__(self, path: Path, page: Page) -> None:
        self.markdown, self.look, self.say = MarkdownFile(path, page.proof), page.look, page.say
        self.width, self.height = page.width, page.room
        self.inline = InlineLayout(self.markdown, self.look, self.width, self.height - 2 * MM)
        self.marks: frozenset[str] = frozenset()
        self.footnotes: list[SyntaxTreeNode] = []

    def blocks(self, title: str) -> list[Block]:
        nodes = self.markdown.root.children
        first = nodes[0].children[0].content if nodes and nodes[0].type == "heading" else ""
        # The chapter's title is printed already.
        blocks = self._blocks(nodes[first.casefold() == title.casefold() :], self.width, 2.6 * MM)
        if self.footnotes:
            blocks += [gap(5 * MM), kept(rule(self.width / 4, self.look.color("line")))]
        for note in self.footnotes:
            mark = text(
                self.inline.footnote_mark(note), self.look.style("text", BODY), leading=LEADING
            )
            body = self._blocks(note.children, self.width - 4 * MM, MM)
            blocks += [gap(MM), *marked(mark, body, 4 * MM)]
        return blocks

    def _blocks(self, nodes: list[SyntaxTreeNode], width: float, between: float) -> list[Block]:
        every = filter(None, (self._block(node, width) for node in nodes))
        return [block for group in every for block in (gap(between), *group)][1:]

    def _block(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        look, markdown = self.look, self.markdown
        match node.type:
            case "heading":
                style = look.style("title", _HEADINGS.get(node.tag, BODY), "accent")
                parts = (
                    p if isinstance(p, InlinePicture) else (p[0], style)
                    for p in self.inline.parts(node)
                )
                return [gap(1.5 * MM), *map(kept, self.inline.blocks(parts, width))]
            case "bullet_list" | "ordered_list":
                return self._list(node, width)
            case "blockquote":
                return self._quote(node, width)
            case "hr" if markdown.lines_of(node).start in markdown.page_breaks:
                return [PAGE_BREAK]
            case "hr":
                return [gap(MM), rule(width, look.color("faint")), gap(MM)]
            case "fence" | "code_block":
                if " " in node.info.strip():
                    message = (
                        "Words after the backticks are not printed. Move them to the next line."
                    )
                    markdown.proof.warn(markdown.spot(node), message)
                with markdown.proof.at(markdown.spot(node)):
                    return fixed_pitch(node.content.splitlines(), look, width, self.height * 0.75)
                return []
            case "table":
                return table(node, self.inline, width)
            case "footnote_reference":
                self.footnotes.append(node)
                return []
            case "definition":  # "[Hint]: Lighthouse" is text, unless a link refers to it
                typed = " ".join(markdown.lines[number] for number in markdown.lines_of(node))
                is_text = node.meta["id"] not in markdown.used_labels and not typed.startswith(
                    "[//]"
                )
                return lines([(typed * is_text, look.style("text", BODY))], width, leading=LEADING)
        return self.inline.blocks(self.inline.parts(node, self.marks), width)

    def _quote(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        def barred(block: Block) -> Block:
            def draw(pen: Pen, x: float, y: float) -> None:
                pen.box(x + MM, y, 0.8 * MM, block.height + 0.1, fill=self.look.color("accent"))
                block.draw(pen, x, y)

            return replace(block, draw=draw)

        outside, blocks = self.marks, []
        if callout := _taken_from(node, _CALLOUT):
            style = self.look.style("bold", BODY, "accent")
            title = self.say(f"callout_{callout[1].lower()}")
            blocks.append(kept(text(title, style, width - 9 * MM, leading=LEADING)))
        else:
            self.marks |= {node.type}
        blocks += self._blocks(node.children, width - 9 * MM, 2 * MM)
        self.marks = outside
        return [*map(barred, indented(blocks, 6 * MM))]

    def _list(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        style, items = self.look.style("bold", BODY, "accent"), node.children
        labels = ["•"] * len(items)
        if node.type == "ordered_list":
            numbers = [int(item.info) for item in items]
            # Identical numbers ask to be counted; others may be clues' own.
            numbers = (
                numbers if len({*numbers}) > 1 else [*range(numbers[0], numbers[0] + len(items))]
            )
            labels = [f"{number}{node.markup}" for number in numbers]
        indent = max(map(style.width, labels)) + 2 * MM
        blocks: list[Block] = []
        for label, item in zip(labels, items, strict=True):
            marker, item_indent = text(label, style, leading=LEADING), indent
            if box := self._check_box(item):
                marker = box if label == "•" else beside((0, marker), (indent, box))
                item_indent = marker.width + 2 * MM
            blocks += [
                gap(1.2 * MM),
                *marked(marker, self._blocks(item.children, width - item_indent, MM), item_indent),
            ]
        return blocks[1:]

    def _check_box(self, item: SyntaxTreeNode) -> Block | None:
        """Takes the [ ] or [x] off the item's text."""
        if not (typed := _taken_from(item, _CHECK_BOX)):
            return None
        ink, side = self.look.color("ink"), 3.8 * MM

        def draw(pen: Pen, x: float, y: float) -> None:
            with pen.moved(x, y + (BODY * LEADING - side) / 2):
                pen.box(0, 0, side, side, stroke=ink, weight=0.8, radius=1.2)
                if typed[1] != " ":
                    pen.line(side * 0.2, side * 0.5, side * 0.42, side * 0.76, ink, 1.2)
                    pen.line(side * 0.4, side * 0.76, side * 0.82, side * 0.22, ink, 1.2)

        return Block(side, BODY * LEADING, draw)


def _taken_from(node: SyntaxTreeNode, start: re.Pattern[str]) -> re.Match[str] | None:
    """Takes this off the node's first words, if they start so."""
    first = next((inner for inner in node.walk() if not inner.children), node)
    if not (first.token and first.type == "text" and (typed := start.match(first.content))):
        return None
    first.token.content = first.content[typed.end() :]
    return typed
