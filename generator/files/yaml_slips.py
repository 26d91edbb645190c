"""What people type that YAML would refuse or misread, in their words."""

import re

import yaml

from generator.files.errors import quoted

_CURLY_PAIRS = {"“": "”", "‘": "’", "„": "“", "”": "”"}
_ODD_SPACE = "\u00a0\u2007\u202f\u2002\u2003\u2009\u3000"
_SPACE_AS_SYNTAX = re.compile(f"(?m)^[ {_ODD_SPACE}-]+|[:,][ {_ODD_SPACE}]+|[{_ODD_SPACE}]+(?=#)")
_TO_SPACE = str.maketrans(dict.fromkeys(_ODD_SPACE, " "))
_QUOTE_IT = 'Put the whole text in straight quotes: "like this".'
STARTS_WITH_LOOKUP = (
    "Text that starts with {{, or has it inside { } or [ ], needs quotes. "
    "Put the whole text in single quotes: '{{ turns }} turns'."
)
COMMENT_IN_TEXT = (
    'This line starts with "# ", so it is a comment and is not printed. To print it, remove the '
    "space after the #. To keep it as a comment, move it out of the text."
)
_SYNTAX_SLIPS = (
    (r"^\s*```", "This line of backticks came with a pasted code block. Remove it."),
    (r"^[ -]*\t", "This line is indented with a tab. Use spaces."),
    (r"(^\s*-|:)\s+[“‘„]", 'YAML does not read curly quotes as quotes. Use straight ones: ".'),
    (r"^\s*[–—•]\s", "A list item must start with a plain hyphen and a space: - like this."),
    (r"(^\s*-|:)\s+\{\{|[:-]\s+[{\[].*\{\{", STARTS_WITH_LOOKUP),
    (
        r"^[\s-]*\w+:\s+[^\s\"'{\[#][^#]*:(\s|$)",
        f"A colon inside text starts a new key. {_QUOTE_IT}",
    ),
    (r"(^\s*-|:)\s+[*&!@`%]", f"YAML gives a meaning to the text's first character. {_QUOTE_IT}"),
    (r"^[\s-]*\w+:[^\s/]", "The colon after a key needs a space after it."),
    (r"^\s*-[^\s-]", "The hyphen of a list item needs a space after it."),
    (r"^[\s-]*\w+\s*=", "Write a colon, not =, between a key and its value."),
    (
        r"""(^\s*-|:)\s+("[^"]*"|'[^']*')\s*[^\s#,\]}:]""",
        "The text goes on after its closing quote. Put all of it in the other kind of quotes.",
    ),
)
_BY_CONTEXT = {
    "quoted scalar": "A quote opens here and is never closed, or has a backslash in it. Close it.",
    "flow sequence": "A [ opens here and its ] or a comma is missing. Add it.",
    "flow mapping": "A { opens here and its } or a comma is missing. Add it.",
    "simple key": "This line is not a key. Write key: value, or indent it under the text above.",
}


def with_plain_spaces(text: str) -> str:
    """Word processors and web pages paste no-break spaces where YAML needs plain ones."""
    text = _SPACE_AS_SYNTAX.sub(lambda run: run[0].translate(_TO_SPACE), text)
    text = re.sub(r"(?m)^[ \t]+$", "", text.replace("\u200b", ""))
    return re.sub(r"(?m)^[ \t]+(?=#)", lambda indent: indent[0].expandtabs(4), text)


def without_curly_quotes(value: str) -> str:
    closing = _CURLY_PAIRS.get(value[:1])
    if closing and len(value) > 1 and value.endswith(closing) and value[0] not in value[1:-1]:
        return value[1:-1]
    return value


def misreading(value: str, before: str, after: str, in_brackets: bool) -> str | None:
    """Why an unquoted value is probably not what was meant, given the rest of its line."""
    if re.match(r" #\d", after) and not value.isdigit():
        return f"YAML takes {quoted(after)} for a comment and would drop it. {_QUOTE_IT}"
    if in_brackets and re.search(r"\d,$", before) and re.fullmatch(r"0\d\d", value):
        return "Inside brackets a comma splits a number in two. Write 1000, not 1,000."
    if in_brackets and value[:1] in _CURLY_PAIRS and _CURLY_PAIRS[value[0]] not in value[1:]:
        return 'A comma inside curly quotes splits the text in two. Use straight quotes: ".'
    return None


def syntax_slip(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line and the likely cause of a syntax error."""
    at, opened = (
        min(mark.line, len(lines) - 1) if mark else 0
        for mark in (error.problem_mark, error.context_mark or error.problem_mark)
    )
    by_context = [text for words, text in _BY_CONTEXT.items() if words in (error.context or "")]
    # YAML often notices a slip one line late.
    for number in (at, opened if by_context else max(at - 1, 0)):
        for pattern, cause in _SYNTAX_SLIPS:
            if re.search(pattern, lines[number][:300]) and not lines[number].lstrip().startswith(
                "#"
            ):
                return number + 1, cause
    if by_context:
        return opened + 1, by_context[0]
    return at + 1, (
        "This line does not line up with the ones above it. Check its indent, "
        "and that the line before has a colon after its key."
    )
