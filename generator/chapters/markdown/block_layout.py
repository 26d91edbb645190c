"""This module lays out Markdown down the page: headings, lists, quotes and footnotes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from generator.chapters.body_type import body_type_at
from generator.chapters.markdown.code_blocks import lay_out_code_block
from generator.chapters.markdown.inline_layout import InlineLayout, InlinePart, InlineText
from generator.chapters.markdown.parsing import MarkdownFile
from generator.chapters.markdown.tables import lay_out_table
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import (
    Block,
    gap,
    horizontal_line,
    indented,
    keep_with_next,
    side_by_side,
)
from generator.drawing.fonts import TextStyle
from generator.drawing.look import Look
from generator.drawing.page_parts import check_box, cutting_line, list_item
from generator.drawing.pagination import PAGE_BREAK
from generator.drawing.pen import MM, Pen
from generator.drawing.text import text_block, wrap_lines

_POINTS_ABOVE_BODY_SIZE = {"h1": 8, "h2": 4, "h3": 1.5}
_BULLET = "•"
_CALLOUT_MARKER = re.compile(r"\[!(?P<kind>note|tip|important|warning|caution)\]\+? *", re.I)
_CHECK_BOX_MARKER = re.compile(r"\[(?P<tick>[ xX])\]( +|$)")
_MOST_OF_PAGE_FOR_LETTER_GRID = 0.75


class BlockLayout:
    """This class turns one Markdown file into blocks as wide as the page."""

    def __init__(self, path: Path, page: PageTemplate) -> None:
        self._file = MarkdownFile(path, page.proof)
        self._page = page
        self._look = page.look
        self._body = body_type_at(page.density)
        self._inline = InlineLayout(self._file, page)
        self._enclosing: frozenset[str] = frozenset()
        """While a plain quote is laid out, this holds its node type, which makes text italic."""
        self._footnotes: list[SyntaxTreeNode] = []

    def lay_out_file(self, chapter_title: str) -> list[Block]:
        """Lay out the whole file, with its footnotes at the end.

        A first heading that repeats the chapter's title is left out, since that is printed already.
        """
        nodes = self._file.root.children
        if nodes and _is_heading_with_text(nodes[0], chapter_title):
            nodes = nodes[1:]
        body = self._lay_out_nodes(nodes, self._page.width, spacing=2.6 * MM)
        return body + self._lay_out_footnotes()

    def _lay_out_nodes(
        self, nodes: Sequence[SyntaxTreeNode], width: float, spacing: float
    ) -> list[Block]:
        """Lay out the nodes one under another, with `spacing` between those that print anything."""
        blocks: list[Block] = []
        for node in nodes:
            node_blocks = self._lay_out_node(node, width)
            # Lines to write on have their own room above them, and stay evenly spaced.
            if blocks and node_blocks and not (blocks[-1].headroom and node_blocks[0].headroom):
                blocks.append(gap(spacing * self._body.spacing))
            blocks += node_blocks
        return blocks

    def _lay_out_node(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        """Lay out one paragraph, heading, list or the like. A footnote is saved for the end."""
        match node.type:
            case "heading":
                return self._lay_out_heading(node, width)
            case "bullet_list" | "ordered_list":
                return self._lay_out_list(node, width)
            case "blockquote":
                return self._lay_out_quote(node, width)
            case "hr" if self._file.is_page_break(node):
                return [PAGE_BREAK]
            case "hr" if self._file.goes_on_line_to_write_on(node):
                return self._inline.lay_out_parts(self._inline.plain_words(node.markup), width)
            case "hr" if self._is_row_of_dashes(node):
                return [cutting_line(self._look, width, self._body.line_height)]
            case "hr":
                return [gap(MM), horizontal_line(width, self._look.color("faint")), gap(MM)]
            case "fence" | "code_block":
                return self._lay_out_code(node, width)
            case "table":
                return lay_out_table(node, self._inline, width)
            case "footnote_reference":
                self._footnotes.append(node)
                return []
            case "definition":
                return self._lay_out_link_definition(node, width)
            case _:
                parts = self._inline.parts_of(node, self._enclosing)
                return self._inline.lay_out_parts(parts, width)

    def _is_row_of_dashes(self, rule: SyntaxTreeNode) -> bool:
        """Tell whether a rule was typed as "- - - -", and not as Markdown's usual "---"."""
        return any(
            "- - - -" in self._file.lines[index] for index in self._file.line_indexes_of(rule)
        )

    def _lay_out_heading(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        """Lay out a heading in the title font, so that it stays on one page with what follows."""
        type_size = self._body.size + _POINTS_ABOVE_BODY_SIZE.get(node.tag, 0)
        style = self._look.style("title", type_size, "accent")
        parts = _with_style(self._inline.parts_of(node), style)
        heading_lines = self._inline.lay_out_parts(parts, width)
        return [gap(1.5 * MM * self._body.spacing), *map(keep_with_next, heading_lines)]

    def _lay_out_code(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        """Lay out a code block, or record an error and return nothing if it does not fit."""
        proof = self._page.proof
        file_line = self._file.file_line_of(node)
        # A single word after the backticks names a language, and is not meant to print.
        if " " in node.info.strip():
            message = "Words after the backticks are not printed. Move them to the next line."
            proof.warn(file_line, message)
        grid_height = self._page.content_height * _MOST_OF_PAGE_FOR_LETTER_GRID
        with proof.catching_faults_at(file_line):
            return lay_out_code_block(node.content.splitlines(), self._look, width, grid_height)
        return []

    def _lay_out_link_definition(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        """Print a line such as "[Hint]: Lighthouse" as it is typed, unless a link refers to it."""
        typed = " ".join(self._file.lines[index] for index in self._file.line_indexes_of(node))
        is_linked_to = node.meta["id"] in self._file.linked_labels
        is_comment = typed.startswith("[//]")
        if is_linked_to or is_comment:
            return []
        return wrap_lines(
            [(typed, self._look.style("text", self._body.size))], width, leading=self._body.leading
        )

    def _lay_out_quote(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        """Lay out a quote beside a bar: in italics, or under a title if it is a call-out."""
        inner_width = width - 9 * MM
        enclosing_outside = self._enclosing
        blocks = []
        if callout := _take_marker_from(node, _CALLOUT_MARKER):
            title = self._page.say(f"callout_{callout['kind'].lower()}")
            style = self._look.style("bold", self._body.size, "accent")
            blocks.append(
                keep_with_next(text_block(title, style, inner_width, leading=self._body.leading))
            )
        else:
            self._enclosing |= {node.type}
        blocks += self._lay_out_nodes(node.children, inner_width, spacing=2 * MM)
        self._enclosing = enclosing_outside
        return [_with_quote_bar(self._look, block) for block in indented(blocks, 6 * MM)]

    def _lay_out_list(self, node: SyntaxTreeNode, width: float) -> list[Block]:
        """Lay out a list, each item beside its bullet, its number or its check box."""
        style = self._look.style("bold", self._body.size, "accent")
        labels = _item_labels(node)
        list_indent = max(map(style.width, labels)) + 2 * MM
        blocks: list[Block] = []
        for label, item in zip(labels, node.children, strict=True):
            marker = text_block(label, style, leading=self._body.leading)
            indent = list_indent
            if typed_box := _take_marker_from(item, _CHECK_BOX_MARKER):
                box_style = self._look.style("text", self._body.size)
                box = check_box(box_style, self._body.leading, is_ticked=typed_box["tick"] != " ")
                # A check box takes the place of a bullet, but stands beside a number.
                marker = box if label == _BULLET else side_by_side((0, marker), (list_indent, box))
                indent = marker.width + 2 * MM
            body = self._lay_out_nodes(item.children, width - indent, spacing=MM)
            if blocks:
                blocks.append(gap(1.2 * MM * self._body.spacing))
            blocks += list_item(marker, body, indent)
        return blocks

    def _lay_out_footnotes(self) -> list[Block]:
        """Lay out the footnotes that were met in the text, under a short line."""
        if not self._footnotes:
            return []
        width = self._page.width
        indent = 4 * MM
        style = self._look.style("text", self._body.size)
        blocks = [gap(5 * MM), keep_with_next(horizontal_line(width / 4, self._look.color("line")))]
        for footnote in self._footnotes:
            marker = text_block(
                self._inline.footnote_mark(footnote), style, leading=self._body.leading
            )
            body = self._lay_out_nodes(footnote.children, width - indent, spacing=MM)
            blocks += [gap(MM), *list_item(marker, body, indent)]
        return blocks


def _is_heading_with_text(node: SyntaxTreeNode, words: str) -> bool:
    """Tell whether the node is a heading that says just these words, in any case."""
    if node.type != "heading":
        return False
    return node.children[0].content.casefold() == words.casefold()


def _with_style(parts: Iterator[InlinePart], style: TextStyle) -> Iterator[InlinePart]:
    """Yield the parts with all of their words in one style."""
    for part in parts:
        if isinstance(part, InlineText) and not (
            part.style.typed_underscores or part.style.is_check_box
        ):
            part = InlineText(part.words, style)
        yield part


def _item_labels(list_node: SyntaxTreeNode) -> list[str]:
    """Return the bullet or the number that stands before each item of a list."""
    items = list_node.children
    if list_node.type != "ordered_list":
        return [_BULLET] * len(items)
    numbers = [int(item.info) for item in items]
    # Identical numbers ask to be counted up. Other numbers stay, since they may be the clues' own.
    if len(set(numbers)) == 1:
        numbers = list(range(numbers[0], numbers[0] + len(items)))
    return [f"{number}{list_node.markup}" for number in numbers]


def _with_quote_bar(look: Look, block: Block) -> Block:
    """Return the block with a piece of a quote's bar along its left edge."""
    # Each piece overlaps the next a little, so that no seam shows.
    bar_height = block.height + 0.1

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x + MM, y, 0.8 * MM, bar_height, fill=look.color("accent"))
        block.draw(pen, x, y)

    return replace(block, draw=draw)


def _take_marker_from(node: SyntaxTreeNode, marker: re.Pattern[str]) -> re.Match[str] | None:
    """Remove a marker such as "[x]" from the start of the node's text, and return its match.

    Return None, and change nothing, if the text does not start with the marker.
    """
    first_leaf = next(inner for inner in node.walk() if not inner.children)
    if first_leaf.type != "text" or first_leaf.token is None:
        return None
    found = marker.match(first_leaf.content)
    if found:
        first_leaf.token.content = first_leaf.content[found.end() :]
    return found
