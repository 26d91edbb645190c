"""Mends or explains what people type that YAML would refuse or misread."""

import re
from typing import NamedTuple

import yaml

from generator.files.message_words import quoted

_CLOSING_CURLY_QUOTES = {"“": "”", "‘": "’", "„": "“", "”": "”"}
_ZERO_WIDTH_SPACE = "\u200b"
_ODD_SPACES = "\u00a0\u2007\u202f\u2002\u2003\u2009\u3000"
_TO_PLAIN_SPACES = str.maketrans(dict.fromkeys(_ODD_SPACES, " "))
# A space means something to YAML in an indent, after a colon or a comma, and before a comment.
_SPACE_AS_SYNTAX = re.compile(
    f"(?m)^[ {_ODD_SPACES}-]+|[:,][ {_ODD_SPACES}]+|[{_ODD_SPACES}]+(?=#)"
)
_BLANK_LINE = re.compile(r"(?m)^[ \t]+$")
_COMMENT_INDENT = re.compile(r"(?m)^[ \t]+(?=#)")
# Only this much of a line is searched for a slip, so that a very long line stays quick.
_MOST_CHARACTERS_SEARCHED = 300

_QUOTE_IT = 'Put the whole text in straight quotes: "like this".'
STARTS_WITH_LOOKUP = (
    "Text that starts with {{, or has it inside { } or [ ], needs quotes. "
    "Put the whole text in single quotes: '{{ turns }} turns'."
)
COMMENT_IN_TEXT = (
    'This line starts with "# ", so it is a comment and is not printed. To print it, remove the '
    "space after the #. To keep it as a comment, move it out of the text."
)
_BAD_INDENT = (
    "This line does not line up with the ones above it. Check its indent, "
    "and that the line before has a colon after its key."
)
# The first of these patterns that is found in a line gives the cause of its syntax error.
_CAUSES_BY_PATTERN = {
    r"^\s*```": "This line of backticks came with a pasted code block. Remove it.",
    r"^[ -]*\t": "This line is indented with a tab. Use spaces.",
    r"(^\s*-|:)\s+[“‘„]": 'YAML does not read curly quotes as quotes. Use straight ones: ".',
    r"^\s*[–—•]\s": "A list item must start with a plain hyphen and a space: - like this.",
    r"(^\s*-|:)\s+\{\{|[:-]\s+[{\[].*\{\{": STARTS_WITH_LOOKUP,
    r"^[\s-]*\w+:\s+[^\s\"'{\[#][^#]*:(\s|$)": (
        f"A colon inside text starts a new key. {_QUOTE_IT}"
    ),
    r"(^\s*-|:)\s+[*&!@`%]": f"YAML gives a meaning to the text's first character. {_QUOTE_IT}",
    r"^[\s-]*\w+:[^\s/]": "The colon after a key needs a space after it.",
    r"^\s*-[^\s-]": "The hyphen of a list item needs a space after it.",
    r"^[\s-]*\w+\s*=": "Write a colon, not =, between a key and its value.",
    r"""(^\s*-|:)\s+("[^"]*"|'[^']*')\s*[^\s#,\]}:]""": (
        "The text goes on after its closing quote. Put all of it in the other kind of quotes."
    ),
}
# These are the parser's words for what it was in the middle of when it met the error.
_CAUSES_BY_CONTEXT = {
    "quoted scalar": "A quote opens here and is never closed, or has a backslash in it. Close it.",
    "flow sequence": "A [ opens here and its ] or a comma is missing. Add it.",
    "flow mapping": "A { opens here and its } or a comma is missing. Add it.",
    "simple key": "This line is not a key. Write key: value, or indent it under the text above.",
}


class SyntaxSlip(NamedTuple):
    """This is the line at fault in a syntax error, and the likely cause in the author's words."""

    line: int
    cause: str


def with_plain_spaces(text: str) -> str:
    """Return YAML text with plain spaces wherever YAML needs them.

    Word processors and web pages paste no-break spaces and the like. Zero-width spaces are dropped
    everywhere, even inside values.
    """
    text = _SPACE_AS_SYNTAX.sub(lambda spaces: spaces[0].translate(_TO_PLAIN_SPACES), text)
    text = text.replace(_ZERO_WIDTH_SPACE, "")
    text = _BLANK_LINE.sub("", text)
    return _COMMENT_INDENT.sub(lambda indent: indent[0].expandtabs(4), text)


def without_curly_quotes(value: str) -> str:
    """Return a value without the curly quotes around it, if one pair encloses all of it."""
    opening = value[:1]
    closing = _CLOSING_CURLY_QUOTES.get(opening)
    if closing is None or not value[1:].endswith(closing):
        return value
    inside = value[1:-1]
    return value if opening in inside else inside


def explain_misreading(value: str, before: str, after: str, in_brackets: bool) -> str | None:
    """Return why an unquoted value is probably not what was meant, or None if it looks right.

    `before` and `after` are the text on either side of it in its line.
    """
    is_followed_by_number_sign = re.match(r" #\d", after)
    if is_followed_by_number_sign and not value.isdigit():
        return f"YAML takes {quoted(after)} for a comment and would drop it. {_QUOTE_IT}"
    if not in_brackets:
        return None
    is_end_of_thousands = re.search(r"\d,$", before) and re.fullmatch(r"0\d\d", value)
    if is_end_of_thousands:
        return "Inside brackets a comma splits a number in two. Write 1000, not 1,000."
    closing_quote = _CLOSING_CURLY_QUOTES.get(value[:1])
    if closing_quote and closing_quote not in value[1:]:
        return 'A comma inside curly quotes splits the text in two. Use straight quotes: ".'
    return None


def explain_syntax_error(error: yaml.MarkedYAMLError, lines: list[str]) -> SyntaxSlip:
    """Return the line and the likely cause of a syntax error in a file with these lines."""
    error_index = _line_index(error.problem_mark, lines)
    context_index = _line_index(error.context_mark or error.problem_mark, lines)
    context_cause = _cause_in_context(error.context or "")
    # YAML often notices a slip late: after the line where a bracket or a quote was opened, or
    # else one line after the slip.
    earlier_index = context_index if context_cause else max(error_index - 1, 0)
    for index in (error_index, earlier_index):
        if cause := _cause_in_line(lines[index]):
            return SyntaxSlip(index + 1, cause)
    if context_cause:
        return SyntaxSlip(context_index + 1, context_cause)
    return SyntaxSlip(error_index + 1, _BAD_INDENT)


def _line_index(mark: yaml.Mark | None, lines: list[str]) -> int:
    """Return the index of the line that the parser marked. It may mark one past the last."""
    if mark is None:
        return 0
    return min(mark.line, len(lines) - 1)


def _cause_in_context(context: str) -> str | None:
    """Return the cause of a syntax error that the parser's context points to, if any."""
    for words, cause in _CAUSES_BY_CONTEXT.items():
        if words in context:
            return cause
    return None


def _cause_in_line(line: str) -> str | None:
    """Return the cause of a syntax error that shows in this line, if any. A comment has none."""
    if line.lstrip().startswith("#"):
        return None
    for pattern, cause in _CAUSES_BY_PATTERN.items():
        if re.search(pattern, line[:_MOST_CHARACTERS_SEARCHED]):
            return cause
    return None
