"""Write text to the terminal: results on standard output, and everything else on standard error."""

import errno
import os
import re
import sys
from io import TextIOWrapper
from typing import TextIO

_CONTROL_CHARACTERS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""These are the control codes other than a newline, and the marks that turn text around."""
_CLOSED_PIPE_ERRORS = (errno.EPIPE, errno.EINVAL)
"""Windows reports a closed pipe as EINVAL."""


def set_stream_encodings() -> None:
    """Make the standard streams show a question mark for a character that their encoding lacks.

    Windows gives a redirected stream its old code page, which loses names, so that gets UTF-8.
    """
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if not isinstance(stream, TextIOWrapper):
            continue
        has_code_page = stream.encoding.lower().startswith("cp")
        if has_code_page and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace")
        else:
            stream.reconfigure(errors="replace")


def print_result(text: str = "") -> None:
    """Print a line on standard output, with a question mark for each control character."""
    write_raw(sys.stdout, mask_control_characters(text) + "\n")


def print_note(text: str, end: str = "\n") -> None:
    """Print a line on standard error, with a question mark for each control character."""
    write_raw(sys.stderr, mask_control_characters(text) + end)


def mask_control_characters(text: str) -> str:
    """Replace each control character with "?", so that a user's text cannot steer the terminal."""
    return _CONTROL_CHARACTERS.sub("?", text)


def write_raw(stream: TextIO, text: str) -> None:
    """Write the text as it is and flush it. Once the reader has gone, discard all output."""
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        if error.errno not in _CLOSED_PIPE_ERRORS:
            raise
        # The reader has seen enough. The job still finishes, with its own exit code.
        null_device = os.open(os.devnull, os.O_WRONLY)
        os.dup2(null_device, stream.fileno())


def may_use_color(stream: TextIO) -> bool:
    """Tell whether the stream is a terminal, and the user has not set NO_COLOR."""
    return stream.isatty() and not os.environ.get("NO_COLOR")
