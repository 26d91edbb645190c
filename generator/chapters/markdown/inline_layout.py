"""This module lays out the words and pictures in a paragraph, a heading or a table's cell."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from generator.chapters.body_type import body_type_at
from generator.chapters.markdown.inline_pictures import (
    TYPED_WIDTH,
    InlinePicture,
    load_inline_picture,
)
from generator.chapters.markdown.parsing import MarkdownFile
from generator.chapters.markdown.picture_rows import lay_out_side_by_side
from generator.chapters.markdown.unsupported_markup import find_unsupported_markup
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block
from generator.drawing.fonts import TextStyle
from generator.drawing.form_blanks import UNDERSCORES, with_form_blanks
from generator.drawing.pen import MM
from generator.drawing.text import CENTER, LEFT, wrap_lines

_BOLD_NODE_TYPES = {"strong", "th"}
_ITALIC_NODE_TYPES = {"em", "blockquote"}
_STRUCK_NODE_TYPE = "s"
_HTML_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TO_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class InlineText(NamedTuple):
    """These words are all set in one style."""

    words: str
    style: TextStyle


InlinePart = InlineText | InlinePicture


class InlineLayout:
    """This class turns Markdown nodes into styled words and pictures, and sets those in lines."""

    def __init__(self, file: MarkdownFile, page: PageTemplate) -> None:
        self.file = file
        self.look = page.look
        self.body = body_type_at(page.density)
        self.height = page.content_height - 2 * MM
        """Nothing that must stay on one page, such as a picture, may be taller than this."""
        self._density = page.density
        self._chapter_width = page.width
        self._footnote_numbers: dict[str, int] = {}

    def parts_of(
        self, node: SyntaxTreeNode, enclosing: frozenset[str] = frozenset()
    ) -> Iterator[InlinePart]:
        """Yield the styled words and the pictures in a node, in reading order.

        `enclosing` holds the types of the nodes around it, such as "strong", which set its style.
        """
        match node.type:
            case "em" | "strong" if _is_multiplication(node):
                yield self._styled(node.markup, enclosing)
                yield from self._parts_of_children(node, enclosing)
                yield self._styled(node.markup, enclosing)
            case "image":
                if picture := load_inline_picture(self.file, node, self._chapter_width):
                    yield picture
            case "softbreak":
                yield self._styled("\n" if _is_in_a_form(node) else " ", enclosing)
            case "hardbreak":
                yield self._styled("\n", enclosing)
            case "footnote_ref":
                yield self._styled(self.footnote_mark(node), enclosing)
            case "code_inline":
                yield self._styled(_printed_words_of(node), enclosing)
            case "text":
                words = _printed_words_of(node)
                self._warn_of_unsupported_markup(node, words)
                yield from self.plain_words(words, enclosing)
            case "link":
                yield from self._parts_of_children(node, enclosing)
                # Paper cannot be clicked, so a link's address is printed after its words.
                if target := _link_target_in_words(node):
                    yield self._styled(f" ({target})", enclosing)
            case _:
                yield from self._parts_of_children(node, enclosing | {node.type})

    def plain_words(self, words: str, enclosing: frozenset[str] = frozenset()) -> list[InlineText]:
        """Return words in their style, with their lines to write on and their check boxes."""
        style = self._styled(words, enclosing).style
        runs = with_form_blanks(words, style, self.look.color("line"))
        return [InlineText(*run) for run in runs]

    def footnote_mark(self, node: SyntaxTreeNode) -> str:
        """Return a footnote's raised number. Footnotes are numbered as they are first met."""
        next_number = len(self._footnote_numbers) + 1
        number = self._footnote_numbers.setdefault(node.meta["label"], next_number)
        return str(number).translate(_TO_SUPERSCRIPT)

    def lay_out_parts(
        self, parts: Iterable[InlinePart], width: float, align: float | None = None
    ) -> list[Block]:
        """Set the words in lines, and pictures that have no words between them side by side.

        If no alignment is given, words are set to the left and pictures are centered.
        """
        text_align = LEFT if align is None else align
        picture_align = CENTER if align is None else align

        def rows_of(pictures: list[InlinePicture]) -> list[Block]:
            return lay_out_side_by_side(pictures, width, self.height, picture_align, self._density)

        blocks: list[Block] = []
        # At any time, only one of these two lists holds parts that are waiting to be laid out.
        texts: list[InlineText] = []
        pictures: list[InlinePicture] = []
        for part in parts:
            if isinstance(part, InlinePicture):
                blocks += wrap_lines(texts, width, text_align, self.body.leading)
                texts = []
                pictures.append(part)
            elif not pictures:
                texts.append(part)
            elif part.words.strip(" "):
                blocks += rows_of(pictures)
                pictures = []
                # A line break ends the row of pictures, and needs no empty line of its own.
                if not part.words.isspace():
                    texts.append(part)
        blocks += wrap_lines(texts, width, text_align, self.body.leading)
        blocks += rows_of(pictures)
        return blocks

    def _parts_of_children(
        self, node: SyntaxTreeNode, enclosing: frozenset[str]
    ) -> Iterator[InlinePart]:
        for child in node.children:
            yield from self.parts_of(child, enclosing)

    def _styled(self, words: str, enclosing: frozenset[str]) -> InlineText:
        """Give the words the style that the types of the nodes around them call for."""
        style = self.look.style(_font_within(enclosing), self.body.size)
        is_struck = _STRUCK_NODE_TYPE in enclosing
        return InlineText(words, replace(style, is_struck_through=is_struck))

    def _warn_of_unsupported_markup(self, node: SyntaxTreeNode, words: str) -> None:
        if markup := find_unsupported_markup(words):
            file_line = self.file.file_line_of(node, containing=markup.typed)
            self.file.proof.warn(file_line, markup.warning)


def _font_within(enclosing: frozenset[str]) -> str:
    """Return the name of the theme's font for text that stands inside nodes of these types."""
    is_bold = bool(enclosing & _BOLD_NODE_TYPES)
    is_italic = bool(enclosing & _ITALIC_NODE_TYPES)
    if is_bold and is_italic:
        return "bold_italic"
    if is_bold:
        return "bold"
    if is_italic:
        return "italic"
    return "text"


def _printed_words_of(node: SyntaxTreeNode) -> str:
    """Return a node's text with each <br> as a line break, and without a picture's typed width."""
    words = node.content
    previous = node.previous_sibling
    if previous and previous.type == "image":
        typed_width = TYPED_WIDTH.match(words)
        if typed_width:
            words = words[typed_width.end() :]
    return _HTML_LINE_BREAK.sub("\n", words)


def _link_target_in_words(link: SyntaxTreeNode) -> str:
    """Return the address and title to print after a link's words, or "" if there is nothing."""
    # The words of an autolink are its address already.
    if link.markup == "autolink":
        return ""
    # An anchor within the file, such as "#rules", means nothing on paper.
    address = re.sub(r"^#.*", "", unquote(str(link.attrs["href"])))
    title = str(link.attrs.get("title") or "")
    return ", ".join(filter(None, [address, title]))


def _is_in_a_form(line_end: SyntaxTreeNode) -> bool:
    """Tell whether the typed line before or after this ends in a line to write on.

    Markdown would run such lines together, but a form needs each on a line of its own.
    """
    end_of_next_line = line_end
    while (following := end_of_next_line.next_sibling) and following.type != "softbreak":
        end_of_next_line = following
    ends = [line_end.previous_sibling, end_of_next_line]
    return any(end and end.type == "text" and end.content.endswith(UNDERSCORES) for end in ends)


def _is_multiplication(emphasis: SyntaxTreeNode) -> bool:
    """Tell whether what Markdown took for emphasis follows a digit, as the *3* in 2*3*4 does."""
    previous = emphasis.previous_sibling
    if previous is None or previous.type != "text":
        return False
    return previous.content[-1:].isdigit()
