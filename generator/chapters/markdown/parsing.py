"""This module reads and parses a Markdown file, leaving out whatever its author meant to hide."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.footnote import footnote_plugin

from generator.chapters.markdown.hidden_text import (
    CLOSED_COMMENT,
    find_hidden_text,
    find_unclosed_comments,
)
from generator.chapters.markdown.pandoc_markup import without_pandoc_markup
from generator.drawing.form_blanks import UNDERSCORES
from generator.drawing.picture_kinds import PICTURE_ENDINGS
from generator.files.data_addresses import contents_of_address
from generator.files.errors import FileLine, ScorepadError
from generator.files.messages import (
    Message,
    path_name,
)
from generator.files.reading import KB, MB, FileSource
from generator.files.text_encodings import read_text
from generator.printing.proof import Proof

MAX_MARKDOWN_BYTES = 20 * MB
_MAX_TEXT_BYTES = 200 * KB
"""A file may hold this much besides the pictures that are embedded in it."""
_MAX_NESTING = 20
"""The parser silently drops what is nested deeper, so a file that reaches this depth is refused."""
_HIDDEN_TEXT_WARNING = (
    "What is folded or hidden here is not printed, since it may be an answer. To print it, write "
    "it as plain text."
)
_UNCLOSED_COMMENT_WARNING = Message(
    "A comment starts here and is never closed, so what follows is not printed: it may be an "
    "answer.",
    "Close the comment where it ends, as in <!-- owl -->.",
)
_EMBEDDED_PICTURE = re.compile(
    r"(?<=[(< ])data:(?:image|application)/[\w+.;=-]{1,100},[^\s<>()]+", re.IGNORECASE
)
_PAGE_BREAK = re.compile(
    r"<!-- *page[ -]?break *-->|\\(?:newpage|pagebreak|clearpage)"
    r"|<(?:div|p|hr|br) [^<>]{0,200}(?:page-?break|break-(?:after|before))[^<>]{0,200}>"
    r"(?: *</\w+>)?",
    re.IGNORECASE,
)
_HORIZONTAL_RULE = "***"
_FRONT_MATTER = re.compile(
    r"\A--- *\n[a-z][\w-]*:.*\n(?:(?:[\w-]+:|[ #-]).*\n|\n)*?(?:---|\.\.\.) *$", re.MULTILINE
)
_RUN_OF_UNDERSCORES = re.compile(r"_{3,}")
_LONGEST_EMPHASIS = 1000
_BOLD_ITALIC_START = re.compile(r"(?<!\w)___[^\W_]")
_PICTURE_ENDING = "|".join(map(re.escape, [*PICTURE_ENDINGS, ".pdf"]))
_PICTURE_NAME = re.compile(
    rf'(?<=\]\()([^<>()"\n]{{1,250}}(?:{_PICTURE_ENDING}))(?=\))', re.IGNORECASE
)


class EmbeddedPicture(NamedTuple):
    """A picture may lie inside the file, as Google Docs exports it. They are numbered from 1."""

    number: int
    data: bytes


class MarkdownFile:
    """A parsed Markdown file has a tree of nodes, and can tell which line each node came from."""

    def __init__(self, path: Path, proof: Proof) -> None:
        """Read and parse the file, and record any warnings about it in `proof`."""
        self.path = path
        self.proof = proof
        self._page_break_indexes: set[int] = set()
        self.embedded_pictures: dict[str, EmbeddedPicture] = {}
        """This has each picture that lies inside the file, by the name that it was given."""
        text = self._read_normalized_text()
        text = self._replace_page_breaks_with_rules(text)
        # Editors hide front matter and comments, which may therefore hold the answers.
        text = _FRONT_MATTER.sub(_only_line_breaks, text)
        unclosed_comments = find_unclosed_comments(text)
        text = self._remove_with_warning(text, unclosed_comments, _UNCLOSED_COMMENT_WARNING)
        text = CLOSED_COMMENT.sub(_only_line_breaks, text)
        text = self._remove_with_warning(text, find_hidden_text(text), _HIDDEN_TEXT_WARNING)
        text = without_pandoc_markup(text)
        self.lines = text.split("\n")
        """Hidden text is gone from these lines, but each has kept its place in the file."""
        self.root = self._parse(text)
        links = self.nodes_of_type("link", "image")
        self.linked_labels = {link.meta.get("label") for link in links}
        """Links and pictures refer to the definitions with these labels."""

    def nodes_of_type(self, *types: str) -> list[SyntaxTreeNode]:
        """Return the nodes of these types from the whole file, in reading order."""
        return [node for node in self.root.walk(include_self=False) if node.type in types]

    def is_page_break(self, rule_node: SyntaxTreeNode) -> bool:
        """Tell whether a horizontal rule stands in for a page break that the author typed."""
        return self.line_indexes_of(rule_node).start in self._page_break_indexes

    def goes_on_line_to_write_on(self, rule_node: SyntaxTreeNode) -> bool:
        """Tell whether a rule is typed as underscores, under a line that ends in some."""
        if not rule_node.markup.startswith("_"):
            return False
        for index in reversed(range(self.line_indexes_of(rule_node).start)):
            if line := self.lines[index].strip(" "):
                return line.replace("\\", "").endswith(UNDERSCORES)
        return False

    def picture_path_of(self, image_node: SyntaxTreeNode) -> Path:
        """Return the path of the picture that a node names, which starts at this file's folder."""
        return self.path.parent / picture_name_of(image_node).replace("\\", "/")

    def line_indexes_of(self, node: SyntaxTreeNode) -> range:
        """Return the indexes, from 0, of the lines that a node or the block around it came from."""
        while not node.map and node.parent and not node.parent.is_root:
            node = node.parent
        first, past_last = node.map or (0, 1)
        return range(first, past_last)

    def file_line_of(self, node: SyntaxTreeNode, containing: str = "") -> FileLine:
        """Return the first of the node's lines that contains the given text, or else its first."""
        indexes = self.line_indexes_of(node)
        node_lines = self.lines[indexes.start : indexes.stop]
        for line_number, line in enumerate(node_lines, indexes.start + 1):
            if containing in line:
                return FileLine(str(self.path), line_number)
        return FileLine(str(self.path), indexes.start + 1)

    def _warn(self, line_number: int, message: str) -> None:
        self.proof.warn(FileLine(str(self.path), line_number), message)

    def _read_normalized_text(self) -> str:
        """Return the file's text, with accents joined to their letters and with tabs as spaces."""
        decoded = read_text(self.path, MAX_MARKDOWN_BYTES, self.proof.source)
        if decoded.note:
            self._warn(1, decoded.note)
        text = _EMBEDDED_PICTURE.sub(self._set_picture_aside, decoded.text)
        if len(text.encode()) > _MAX_TEXT_BYTES:
            cause = f"The text is larger than the limit of {_MAX_TEXT_BYTES // KB} KB."
            raise ScorepadError(Message(f"{path_name(self.path)}: {cause}", "Shorten it."))
        return unicodedata.normalize("NFC", text).expandtabs(4)

    def _set_picture_aside(self, address: re.Match[str]) -> str:
        """Keep the picture that an address holds, and return a short name to stand in its place."""
        number = len(self.embedded_pictures) + 1
        name = f"embedded-picture:{number}"
        self.embedded_pictures[name] = EmbeddedPicture(number, contents_of_address(address[0]))
        return name

    def _replace_page_breaks_with_rules(self, text: str) -> str:
        """Turn each page break into a horizontal rule, which the parser knows, and note its line.

        A page break that shares its line with other text gets a warning instead.
        """
        lines = text.split("\n")
        for index, line in enumerate(lines):
            if _PAGE_BREAK.fullmatch(line.strip()):
                lines[index] = _HORIZONTAL_RULE
                self._page_break_indexes.add(index)
            elif _PAGE_BREAK.search(line):
                self._warn(index + 1, "This page break is ignored. Put it on a line of its own.")
        return "\n".join(lines)

    def _remove_with_warning(self, text: str, stretches: Iterable[slice], warning: str) -> str:
        """Remove each stretch of the text with a warning, and keep only its line breaks."""
        pieces = []
        position = 0
        line_number = 1
        for hidden in stretches:
            shown_before = text[position : hidden.start]
            line_number += shown_before.count("\n")
            self._warn(line_number, warning)
            hidden_line_breaks = text[hidden].count("\n")
            pieces += [shown_before, "\n" * hidden_line_breaks]
            line_number += hidden_line_breaks
            position = hidden.stop
        pieces.append(text[position:])
        return "".join(pieces)

    def _parse(self, text: str) -> SyntaxTreeNode:
        """Parse the text into a tree, or raise ScorepadError if it is nested too deeply."""
        options = {
            "html": False,
            "maxNesting": _MAX_NESTING,
            "inline_definitions": True,
            "store_labels": True,
        }
        parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
        parser.use(footnote_plugin, inline=False, move_to_end=False)
        parser.inline.ruler.before("emphasis", "underscores", _keep_underscores_as_text)
        # Without angle brackets, a picture whose name has a space would print as text.
        tokens = parser.parse(_PICTURE_NAME.sub(r"<\1>", text))
        for token in tokens:
            if token.level >= _MAX_NESTING - 1:
                line_number = token.map[0] + 1 if token.map else 1
                message = Message(
                    "These lists or quotes have too many levels.", "Indent them less."
                )
                raise ScorepadError(message.after(f"{path_name(self.path)}:{line_number}:"))
        return SyntaxTreeNode(tokens)


def _keep_underscores_as_text(state: StateInline, silent: bool) -> bool:
    """Keep the parser from taking lines to write on, as in ___/___/___, for emphasis."""
    underscores = _RUN_OF_UNDERSCORES.match(state.src, state.pos, state.posMax)
    if underscores is None:
        return False
    # These may open emphasis themselves, or close one that was opened a little earlier.
    search_start = max(state.pos - _LONGEST_EMPHASIS, 0)
    opening = _BOLD_ITALIC_START.search(state.src, search_start, underscores.end() + 1)
    if opening and underscores[0] == UNDERSCORES:
        return False
    if not silent:
        state.pending += underscores[0]
    state.pos = underscores.end()
    return True


def _only_line_breaks(found: re.Match[str]) -> str:
    """Return just the line breaks of the matched text, so that later lines keep their numbers."""
    return "\n" * found[0].count("\n")


def picture_name_of(image_node: SyntaxTreeNode) -> str:
    """Return a picture's file name or address as the author typed it."""
    return unquote(str(image_node.attrs["src"]))


def picture_paths_in(path: Path, source: FileSource) -> list[Path]:
    """Return the paths of the pictures that a Markdown file shows, whether or not they exist."""
    file = MarkdownFile(path, Proof([path], source=source))
    return [
        file.picture_path_of(node)
        for node in file.nodes_of_type("image")
        if picture_name_of(node) not in file.embedded_pictures
    ]


def printed_texts_in(path: Path, source: FileSource) -> Iterator[tuple[str, FileLine]]:
    """Yield the words of each paragraph, heading, cell and code block, with its first line."""
    file = MarkdownFile(path, Proof([path], source=source))
    for node in file.nodes_of_type("inline", "fence", "code_block"):
        yield _printed_words_of(node), file.file_line_of(node)


def _printed_words_of(node: SyntaxTreeNode) -> str:
    """Return a node's words without their markup. A picture's description is not printed."""
    if node.type == "image":
        return " "
    if node.children:
        return "".join(map(_printed_words_of, node.children))
    if node.type in ("softbreak", "hardbreak"):
        return " "
    return node.content
