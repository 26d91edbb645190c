"""Other programs' markup prints here as it was typed. This module finds it, to warn the author."""

import re
from typing import NamedTuple

from generator.files.message_words import quoted

_PICTURE_ADVICE = "Write a picture as ![](map.png), or with its width as ![](map.png){width=30%}."
_NEW_PAGE_ADVICE = "For a new page, write <!-- pagebreak --> on a line of its own."
_TABLE_ADVICE = "Write a table with | between its cells, and |---|---| under its headings."
_GENERAL_ADVICE = "If it is another program's markup, remove it."
_HTML_TAG_NAMES = (
    "a|b|big|blockquote|center|code|div|em|font|h[1-6]|hr|i|iframe|kbd|li|mark|ol|p|pre|s|section|"
    "small|span|strong|sub|sup|table|td|th|tr|u|ul"
)

_UNREAD_PICTURE = r"!\[[^\]]{0,200}\]\(|!\[\[|<img\b"
_CSS_OR_LATEX_PAGE_BREAK = (
    r"page[ _-]?break-|break-(?:after|before) *:|\\(?:newpage|pagebreak|clearpage)\b"
)
_OTHER_PAGE_BREAK = r"(?:\{\{?[<%]?|\[|<) *page[ _-]?break\b|^(?:\+\+\+|<<<)$"
_HTML_TAG = rf"</?(?:{_HTML_TAG_NAMES})(?: [^<>]{{0,300}})?/?>|</[a-z]\w*>|<[a-z]\w* [\w-]+="
_WIKI_LINK_OR_DIRECTIVE = (
    r"\[\[[^\]]{1,200}\]\]|\[TOC\]|\[![a-z]+\]|\[/[a-z]+\]|^:::|^!!! \w|\{[#.:][\w -]+\}"
)
_TEMPLATE_MATH_OR_HIGHLIGHT = r"\{\{[^}]{1,200}\}\}|\{%|\$\$|\\[a-z]{2,}\{|==\w[^=]{0,200}=="
_EMOJI_NAME = r"(?<!\w):[a-z_]{3,}:(?!\w)"
_NOTE_SUPERSCRIPT_SUBSCRIPT_OR_INSERTION = (
    r"\^\[[^\]]{1,200}\]|\w\^\w{1,9}\^|\w~\w{1,9}~|\+\+\w[^+]{0,200}\+\+"
)
_TABLE_OF_DASHES = r"\+[-=:]{3,}\+[-=:]{3}|-{8,} +-{8}"

_ADVICE_BY_PATTERN = {
    _TABLE_OF_DASHES: _TABLE_ADVICE,
    _UNREAD_PICTURE: _PICTURE_ADVICE,
    _CSS_OR_LATEX_PAGE_BREAK: _NEW_PAGE_ADVICE,
    _OTHER_PAGE_BREAK: _NEW_PAGE_ADVICE,
    _HTML_TAG: _GENERAL_ADVICE,
    _WIKI_LINK_OR_DIRECTIVE: _GENERAL_ADVICE,
    _TEMPLATE_MATH_OR_HIGHLIGHT: _GENERAL_ADVICE,
    _EMOJI_NAME: _GENERAL_ADVICE,
    _NOTE_SUPERSCRIPT_SUBSCRIPT_OR_INSERTION: _GENERAL_ADVICE,
}
"""The patterns are tried in this order, so that the most specific advice wins."""


class UnsupportedMarkup(NamedTuple):
    """This holds a piece of markup as it was typed, and the warning to give about it."""

    typed: str
    warning: str


def find_unsupported_markup(text: str) -> UnsupportedMarkup | None:
    """Return one piece of another program's markup in the text, or None if there is none."""
    for pattern, advice in _ADVICE_BY_PATTERN.items():
        if found := re.search(pattern, text, re.IGNORECASE):
            excerpt = quoted(text[found.start() :], 40)
            return UnsupportedMarkup(found[0], f"{excerpt} prints as it is typed. {advice}")
    return None
