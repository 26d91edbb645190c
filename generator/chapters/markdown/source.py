"""A Markdown file, parsed as its author meant it."""

import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.footnote import footnote_plugin

from generator.chapters.markdown.hidden_text import folded_in
from generator.files.errors import ScorepadError, Spot
from generator.files.reading import KB, FileSource, read_text
from generator.printing.proof import Proof

MAX_MARKDOWN = 200 * KB
_MAX_DEPTH = 20
_FOLDED = (
    "What is folded or hidden here is not printed, since it may be an answer. To print it, write "
    "it as plain text."
)
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_PAGE_BREAK = re.compile(
    r"<!-- *page[ -]?break *-->|\\(?:newpage|pagebreak|clearpage)"
    r"|<(?:div|p|hr|br) [^<>]{0,200}(?:page-?break|break-(?:after|before))[^<>]{0,200}>"
    r"(?: *</\w+>)?",
    re.IGNORECASE,
)
_FRONT_MATTER = re.compile(
    r"\A--- *\n[a-z][\w-]*:.*\n(?:(?:[\w-]+:|[ #-]).*\n|\n)*?(?:---|\.\.\.) *$", re.MULTILINE
)
_SPACED_PICTURE = re.compile(r"(?<=\]\()([^<>()\"\n]{1,250}\.(?:png|jpe?g))(?=\))", re.IGNORECASE)


class MarkdownFile:
    def __init__(self, path: Path, proof: Proof) -> None:
        self.path, self.proof = path, proof
        text, note = read_text(path, MAX_MARKDOWN, proof.source)
        if note:
            proof.warn(Spot(str(path)), note)
        lines = unicodedata.normalize("NFC", text).expandtabs(4).split("\n")
        self.page_breaks = {
            n for n, line in enumerate(lines) if _PAGE_BREAK.fullmatch(line.strip())
        }
        for number, line in enumerate(lines):
            if number in self.page_breaks:
                lines[number] = "***"
            elif _PAGE_BREAK.search(line):
                proof.warn(Spot(str(path), number + 1), "A page break needs a line of its own.")
        text = "\n".join(lines)
        # Editors hide these, and they may hold the answers. Lines keep their numbers.
        for hidden in (_FRONT_MATTER, _COMMENT):
            text = hidden.sub(lambda match: "\n" * match[0].count("\n"), text)
        text = self._without_folded(text)
        self.lines = text.split("\n")
        options = {
            "html": False,
            "maxNesting": _MAX_DEPTH,
            "inline_definitions": True,
            "store_labels": True,
        }
        parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
        parser.use(footnote_plugin, inline=False, move_to_end=False)
        # Markdown would print a picture whose name has a space as text.
        tokens = parser.parse(_SPACED_PICTURE.sub(r"<\1>", text))
        if deep := next((token for token in tokens if token.level >= _MAX_DEPTH - 1), None):
            line_number = (deep.map or [0])[0] + 1
            raise ScorepadError(
                f"{path}:{line_number}: This is nested too deeply to print. Flatten it."
            )
        self.root = SyntaxTreeNode(tokens)
        links = (
            node for node in self.root.walk(include_self=False) if node.type in ("link", "image")
        )
        self.used_labels = {node.meta.get("label") for node in links}

    def _without_folded(self, text: str) -> str:
        kept, position, line = [], 0, 1
        for folded in folded_in(text):
            line += text.count("\n", position, folded.start)
            self.proof.warn(Spot(str(self.path), line), _FOLDED)
            breaks = text[folded].count("\n")
            kept += [text[position : folded.start], "\n" * breaks]
            position, line = folded.stop, line + breaks
        return "".join([*kept, text[position:]])

    def picture_of(self, node: SyntaxTreeNode) -> tuple[str, Path]:
        """Its name as typed, and its file."""
        name = unquote(str(node.attrs["src"]))
        return name, self.path.parent / name.replace("\\", "/")

    def lines_of(self, node: SyntaxTreeNode) -> range:
        while node.parent and node.parent.parent and not node.map:
            node = node.parent
        return range(*node.map or (0, 1))

    def spot(self, node: SyntaxTreeNode, text: str = "") -> Spot:
        """The node's first line, or its first that has `text`."""
        lines = self.lines_of(node)
        number = next((n for n in lines if text in "".join(self.lines[n : n + 1])), lines.start)
        return Spot(str(self.path), number + 1)


def pictures_in(path: Path, source: FileSource) -> list[Path]:
    markdown = MarkdownFile(path, Proof([path], source=source))
    nodes = markdown.root.walk(include_self=False)
    return [markdown.picture_of(node)[1] for node in nodes if node.type == "image"]
