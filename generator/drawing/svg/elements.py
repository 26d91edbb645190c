"""This module parses an SVG into elements, within limits on their number and their depth."""

from xml.etree.ElementTree import Element, ParseError, fromstring

from generator.files.errors import ScorepadError
from generator.files.messages import Message

MAX_ELEMENTS = 200_000
MAX_DEPTH = 100
SAVE_AS_PNG = "Export it as a PNG, and use that."


def parse_svg(data: bytes) -> Element:
    """Return an SVG's root, or raise ScorepadError if it is damaged or past a limit."""
    too_intricate = Message(
        f"This SVG is past the limit of {MAX_ELEMENTS:,} parts, nested {MAX_DEPTH} deep.",
        SAVE_AS_PNG,
    )
    # No element has more than two tags, so this spares parsing a file that is far too large.
    if data.count(b"<") > 2 * MAX_ELEMENTS:
        raise ScorepadError(too_intricate)
    try:
        # This parser fetches no external entity, and stops internal ones from multiplying.
        root = fromstring(data.lstrip())
    except (ParseError, ValueError, LookupError) as error:
        cause = f"Cannot read this picture: it is a damaged SVG file ({error})."
        raise ScorepadError(Message(cause, "Export it again.")) from None

    level = [root]
    element_count = 0
    for _ in range(MAX_DEPTH):
        element_count += len(level)
        level = [child for element in level for child in element]
    if level or element_count > MAX_ELEMENTS:
        raise ScorepadError(too_intricate)
    return root


def local_name(name: str) -> str:
    """Return the name of a tag or an attribute without its namespace."""
    return name.rpartition("}")[2]
