"""This module warns of keys of an event that are legal, but will work badly."""

import re

from generator.files.colors import WHITE, color_from_hex, contrast
from generator.files.document import Document

_LEGIBLE_CONTRAST = 3
"""Large text needs this contrast ratio to be legible, by the WCAG accessibility guidelines."""
# Cloudflare Pages puts eight hexadecimal digits in front of a project's address for each upload.
_FROZEN_UPLOAD = re.compile(r"https?://[0-9a-f]{8}\.(?P<project>[\w-]+\.pages\.dev)\b", re.I)


def warn_of_pale_accent(accent: str, document: Document) -> None:
    """Warn if titles in the accent color would be hard to read on white paper."""
    if contrast(color_from_hex(accent), WHITE) < _LEGIBLE_CONTRAST:
        message = "Titles in this pale accent are hard to read. Pick a darker one."
        document.add_warning(("accent",), message)


def warn_of_unsuitable_checker_url(url: str, document: Document) -> None:
    """Warn if phones could not keep the page at this address offline, or would miss its updates."""
    place = ("checker_url",)
    if url.startswith("http:"):
        document.add_warning(
            place,
            "Phones keep only an https address for when they have no signal, so this one will "
            "never work offline. Use https://.",
        )
    if frozen := _FROZEN_UPLOAD.match(url):
        document.add_warning(
            place,
            "This is the address of one upload, which never changes, so phones would miss every "
            f"later one. Use the project's own address, https://{frozen['project']}/.",
        )
