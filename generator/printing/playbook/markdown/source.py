"""A Markdown file, parsed as its author meant it."""

import re
import unicodedata
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.footnote import footnote_plugin

from generator.event.format import MAX_MARKDOWN
from generator.files.errors import ScorepadError, Spot
from generator.files.reading import read_text
from generator.printing.proof import Proof

_MAX_DEPTH = 20
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_PAGE_BREAK = re.compile(r"<!-- *page[ -]?break *-->", re.IGNORECASE)
_FRONT_MATTER = re.compile(
    r"\A--- *\n[a-z][\w-]*:.*\n(?:(?:[\w-]+:|[ #-]).*\n|\n)*?(?:---|\.\.\.) *$", re.MULTILINE
)
_SPACED_PICTURE = re.compile(r"(?<=\]\()([^<>()\"\n]{1,250}\.(?:png|jpe?g))(?=\))", re.IGNORECASE)


class Markdown:
    def __init__(self, path: Path, proof: Proof) -> None:
        self.path, self.proof = path, proof
        text, note = read_text(path, MAX_MARKDOWN)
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

    def lines_of(self, node: SyntaxTreeNode) -> range:
        while node.parent and node.parent.parent and not node.map:
            node = node.parent
        return range(*node.map or (0, 1))

    def spot(self, node: SyntaxTreeNode, text: str = "") -> Spot:
        """The node's first line, or its first that has `text`."""
        lines = self.lines_of(node)
        number = next((n for n in lines if text in "".join(self.lines[n : n + 1])), lines.start)
        return Spot(str(self.path), number + 1)
