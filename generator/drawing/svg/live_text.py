"""The renderer drops or changes an SVG's text without a word, so this module tells of it first.

The computer's own fonts are never used, since the same event must print alike everywhere.
"""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from generator.drawing.fonts import read_font
from generator.drawing.svg.elements import local_name
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.messages import Message
from generator.files.shipped import TEMPLATES

FONT_FAMILY = "Source Sans 3"
FONT_FILES = [
    TEMPLATES / "fonts" / f"SourceSans3-{style}.ttf"
    for style in ("Regular", "Bold", "It", "BoldIt")
]
_TAGS_OF_UNDRAWN_TEXT = ("foreignObject", "flowRoot", "textArea")
_CONVERT_TO_OUTLINES = "Export it with its text converted to outlines (paths), or as a PNG or PDF."


def check_text(roots: Sequence[Element]) -> list[str]:
    """Return a warning if these SVGs have text, or raise ScorepadError if some cannot print."""
    for root in roots:
        for element in _undrawn_text_in(root):
            if words := _words_of(element):
                cause = f"The text {quoted(words)} in this SVG is of a kind that cannot be drawn."
                raise ScorepadError(Message(cause, _CONVERT_TO_OUTLINES))

    texts = [element for root in roots for element in root.iter() if _is_text(element)]
    words = " ".join(filter(None, map(_words_of, texts)))
    if not words:
        return []
    if lacking := read_font(FONT_FILES[0]).unprintable_characters(dict.fromkeys(words)):
        cause = f"This SVG has text with {quoted(lacking[0])}, which the fonts lack."
        raise ScorepadError(Message(cause, _CONVERT_TO_OUTLINES))
    cause = f"The text {quoted(words)} in this SVG prints in Scorepad's font, and not in its own."
    return [Message(cause, _CONVERT_TO_OUTLINES)]


def _undrawn_text_in(root: Element) -> Iterator[Element]:
    """Yield each box of HTML or of flowing text, unless plain text stands by to take its place."""
    for parent in root.iter():
        undrawn = [child for child in parent if local_name(child.tag) in _TAGS_OF_UNDRAWN_TEXT]
        is_a_choice = local_name(parent.tag) == "switch" and len(undrawn) < len(parent)
        # The renderer passes over a choice only if that asks for something which it lacks.
        yield from (child for child in undrawn if not (is_a_choice and _is_conditional(child)))


def _is_conditional(element: Element) -> bool:
    return "requiredFeatures" in element.attrib or "requiredExtensions" in element.attrib


def _is_text(element: Element) -> bool:
    return local_name(element.tag) == "text"


def _words_of(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
