"""What a reader of the Markdown must click to see. It may well be an answer."""

import re
from collections.abc import Iterator

_FENCE = r"^ *(?P<fence>```|~~~)(?s:.*?)(?:^ *(?P=fence)|\Z)|`[^`\n]+`"
_HIDDEN_TAG = (
    r"<(?P<tag>details|spoiler|template|script|style)\b[^<>]*>"
    r"|<(?P<marked>[a-z]\w*)\s[^<>]{0,300}?(?:(?<=\s)hidden\b|display *: *none|"
    r"visibility *: *hidden|class *= *[\"']?[\w -]*spoiler)[^<>]*>"
)
_OTHER_TOOLS = (
    r">![^\n]{1,1000}?!<",
    r"(?<!\|)\|\|(?![| ])[^|\n]{1,1000}\|\|(?!\|)",
    r"%%(?s:.{1,5000}?)%%",
    r"\[spoiler[^\]\n]*\](?s:.*?)(?:\[/spoiler\]|\Z)",
    r"^ *>!.*(?:\n *>!.*)*",
    r"^ *> *\[!\w+\]-.*(?:\n *>.*)*",
    r"^ *\?\?\? .*(?:\n(?:    .*| *$))*",
    r"^ *:::+ *(?:details|spoiler)\b(?s:.*?)(?:^ *:::+ *$|\Z)",
)
"""Spoilers, comments and folded call-outs, as forums and note programs write them."""
_START = re.compile("|".join([f"(?P<code>{_FENCE})", _HIDDEN_TAG, *_OTHER_TOOLS]), re.I | re.M)


def folded_in(text: str) -> Iterator[slice]:
    position = 0
    while found := _START.search(text, position):
        position = found.end()
        if tag := found["tag"] or found["marked"]:
            position = _end_of(tag, text, position)
        line = text[text.rfind("\n", 0, found.start()) + 1 : found.start() + 1].lstrip()
        is_empty_cells = found[0].startswith("||") and line.startswith("|") and line != "|"
        if not (found["code"] or is_empty_cells):
            yield slice(found.start(), position)


def _end_of(tag: str, text: str, start: int) -> int:
    """One that is never closed hides the rest, as it does in a browser."""
    if tag.lower() in ("img", "input", "br", "hr"):
        return start
    depth = 1
    for found in re.compile(rf"<(/?){tag}\b[^<>]*>", re.IGNORECASE).finditer(text, start):
        if not (depth := depth + (-1 if found[1] else 1)):
            return found.end()
    return len(text)
