"""Ask the user a question, and read the answer from the keyboard or from a pipe."""

import sys
from contextlib import suppress

from generator.cli.console import mask_control_characters, print_note

_LONGEST_PIPED_ANSWER = 1000
"""No more characters are read at once, so that input with no line breaks cannot fill the memory."""
_BYTE_ORDER_MARK = "\ufeff"


def ask(prompt: str) -> str:
    """Show the prompt and return the answer. Raise EOFError at the end of input, or on Ctrl-C.

    An answer from a pipe is echoed on standard error.
    """
    try:
        line = _read_line(prompt)
    except (KeyboardInterrupt, EOFError):
        line = ""
    if not line:
        print_note("")  # This ends the prompt's line.
        raise EOFError
    answer = line.rstrip("\r\n")
    if not sys.stdin.isatty():
        print_note(answer)  # No terminal has echoed it.
    return answer.removeprefix(_BYTE_ORDER_MARK)


def _read_line(prompt: str) -> str:
    """Show the prompt, and return the next line with its line break, or "" if there is none."""
    is_interactive = all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    if not is_interactive:
        print_note(prompt, end="")
        return sys.stdin.readline(_LONGEST_PIPED_ANSWER)

    # Importing readline makes the arrow keys work. A Windows console edits lines by itself.
    with suppress(ImportError):
        import readline  # noqa: F401

    if prompt.startswith("\n"):
        print_note("")
    one_line_prompt = prompt.lstrip("\n")
    return input(mask_control_characters(one_line_prompt)) + "\n"
