"""All of a Markdown chapter's running text is set in this size and spacing."""

BODY_SIZE = 11
BODY_LEADING = 1.36
"""A line is this many times as high as its type."""
BODY_LINE_HEIGHT = BODY_SIZE * BODY_LEADING
