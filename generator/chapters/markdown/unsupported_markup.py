"""Other programs' markup, which prints here as it was typed."""

import re
from collections.abc import Iterator

from generator.files.errors import quoted

_PICTURE = "Write a picture as ![](map.png), or with its width as ![](map.png){width=30%}."
_NEW_PAGE = "For a new page, write <!-- pagebreak --> on a line of its own."
_OTHER = "If it is another program's markup, remove it."
_TAGS = (
    "a|b|big|blockquote|center|code|div|em|font|h[1-6]|hr|i|iframe|kbd|li|mark|ol|p|pre|s|section|"
    "small|span|strong|sub|sup|table|td|th|tr|u|ul"
)
_MARKUP = {
    r"!\[[^\]]{0,200}\]\(|!\[\[|<img\b": _PICTURE,
    r"page[ _-]?break-|break-(?:after|before) *:|\\(?:newpage|pagebreak|clearpage)\b": _NEW_PAGE,
    r"(?:\{\{?[<%]?|\[|<) *page[ _-]?break\b|^(?:\+\+\+|<<<)$": _NEW_PAGE,
    rf"</?(?:{_TAGS})(?: [^<>]{{0,300}})?/?>|</[a-z]\w*>|<[a-z]\w* [\w-]+=": _OTHER,
    r"\[\[[^\]]{1,200}\]\]|\[TOC\]|\[![a-z]+\]|\[/[a-z]+\]|^:::|^!!! \w|\{[#.:][\w -]+\}": _OTHER,
    r"\{\{[^}]{1,200}\}\}|\{%|\$\$|\\[a-z]{2,}\{|==\w[^=]{0,200}==": _OTHER,
    r"(?<!\w):[a-z_]{3,}:(?!\w)": _OTHER,
    r"\^\[[^\]]{1,200}\]|\w\^\w{1,9}\^|\w~\w{1,9}~|\+\+\w[^+]{0,200}\+\+": _OTHER,
}


def other_markup_in(text: str) -> Iterator[tuple[str, str]]:
    """The first, with its warning."""
    for pattern, mend in _MARKUP.items():
        if found := re.search(pattern, text, re.IGNORECASE):
            yield found[0], f"{quoted(text[found.start() :], 40)} prints as it is typed. {mend}"
            return
