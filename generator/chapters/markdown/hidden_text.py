"""This module finds what a reader of Markdown must click to see, since it may well be an answer."""

import re
from collections.abc import Iterator

FENCED_CODE = r"^ *(?P<fence>```|~~~)(?s:.*?)(?:^ *(?P=fence)|\Z)"
_INLINE_CODE = r"`[^`\n]+`"
_CODE = f"(?P<code>{FENCED_CODE}|{_INLINE_CODE})"
"""Code is matched only to be passed over, since markup inside it hides nothing."""

_HIDING_TAG = r"<(?P<hiding_tag>details|spoiler|template|script|style)\b[^<>]*>"
_TAG_MARKED_HIDDEN = (
    r"<(?P<tag_marked_hidden>[a-z]\w*)\s[^<>]{0,300}?(?:(?<=\s)hidden\b|display *: *none|"
    r"visibility *: *hidden|class *= *[\"']?[\w -]*spoiler)[^<>]*>"
)
_TAGS_WITHOUT_CONTENT = ("img", "input", "br", "hr")

# Forums and note programs write spoilers, comments and folded call-outs in these ways.
_ARROW_SPOILER = r">![^\n]{1,1000}?!<"
_DOUBLE_BAR_SPOILER = r"(?<!\|)\|\|(?![| ])[^|\n]{1,1000}\|\|(?!\|)"
_PERCENT_COMMENT = r"%%(?s:.{1,5000}?)%%"
_BRACKET_SPOILER = r"\[spoiler[^\]\n]*\](?s:.*?)(?:\[/spoiler\]|\Z)"
_SPOILER_QUOTE = r"^ *>!.*(?:\n *>!.*)*"
_FOLDED_CALLOUT = r"^ *> *\[!\w+\]-.*(?:\n *>.*)*"
_QUESTION_MARK_FOLD = r"^ *\?\?\? .*(?:\n(?:    .*| *$))*"
_AUTOCORRECTED_COMMENT = r"<!-?[–—](?s:.*?)(?:[-–—]>|\Z)"
_COLON_FENCED_FOLD = r"^ *:::+ *(?:details|spoiler)\b(?s:.*?)(?:^ *:::+ *$|\Z)"

_CODE_OR_HIDDEN_TEXT = re.compile(
    "|".join(
        [
            _CODE,
            _HIDING_TAG,
            _TAG_MARKED_HIDDEN,
            _ARROW_SPOILER,
            _DOUBLE_BAR_SPOILER,
            _PERCENT_COMMENT,
            _BRACKET_SPOILER,
            _SPOILER_QUOTE,
            _FOLDED_CALLOUT,
            _QUESTION_MARK_FOLD,
            _COLON_FENCED_FOLD,
            _AUTOCORRECTED_COMMENT,
        ]
    ),
    re.IGNORECASE | re.MULTILINE,
)

_CLOSED_HTML_COMMENT = r"<!--(?s:(?!<!--).)*?-->"
_LINK_COMMENT_START = r"^ *\[(?://|comment)\]: *(?:#|<>) *\("
_CLOSED_LINK_COMMENT = rf"{_LINK_COMMENT_START}(?:.+\n){{0,50}}?.*\) *$"
CLOSED_COMMENT = re.compile(f"{_CLOSED_HTML_COMMENT}|{_CLOSED_LINK_COMMENT}", re.MULTILINE)

# Each of these runs as far as an editor would hide it, or else to the end of its paragraph.
_UNCLOSED_HTML_COMMENT = r"<!--(?s:.*?)(?:-->|\Z)"
_UNCLOSED_PERCENT_COMMENT = r"(?<!\S)%%(?!%)(?s:.*)"
_UNCLOSED_LINK_COMMENT = rf"{_LINK_COMMENT_START}.*(?:\n.+)*"
_CODE_OR_COMMENT = re.compile(
    f"{_CODE}|{CLOSED_COMMENT.pattern}|{_PERCENT_COMMENT}"
    f"|(?P<unclosed>{_UNCLOSED_HTML_COMMENT}|{_UNCLOSED_PERCENT_COMMENT}|{_UNCLOSED_LINK_COMMENT})",
    re.MULTILINE,
)


def find_unclosed_comments(text: str) -> Iterator[slice]:
    """Yield the stretch of text that each comment which is never closed may hide, in order."""
    for found in _CODE_OR_COMMENT.finditer(text):
        if found["unclosed"]:
            yield slice(*found.span())


def find_hidden_text(text: str) -> Iterator[slice]:
    """Yield each stretch of the text that is folded or hidden, with its markup, in order."""
    position = 0
    while found := _CODE_OR_HIDDEN_TEXT.search(text, position):
        position = found.end()
        tag = found["hiding_tag"] or found["tag_marked_hidden"]
        if tag:
            position = _end_of_element(tag, text, position)
        if not found["code"] and not _is_empty_table_cells(found):
            yield slice(found.start(), position)


def _is_empty_table_cells(found: re.Match[str]) -> bool:
    """Tell whether what looks like ||a spoiler|| is really empty cells in a table's row."""
    if not found[0].startswith("||"):
        return False
    line_start = found.string.rfind("\n", 0, found.start()) + 1
    earlier_in_line = found.string[line_start : found.start()]
    return earlier_in_line.lstrip().startswith("|")


def _end_of_element(tag: str, text: str, content_start: int) -> int:
    """Return the position just after the tag that closes an HTML element.

    An element that is never closed runs to the end of the text, as it does in a browser.
    """
    if tag.lower() in _TAGS_WITHOUT_CONTENT:
        return content_start
    opening_or_closing_tag = re.compile(rf"<(?P<closes>/?){tag}\b[^<>]*>", re.IGNORECASE)
    depth = 1
    for found in opening_or_closing_tag.finditer(text, content_start):
        depth += -1 if found["closes"] else 1
        if depth == 0:
            return found.end()
    return len(text)
