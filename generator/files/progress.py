"""Lets a long job say how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""A job calls this with what it is doing, and the share of that which is finished, from 0 to 1."""


def no_progress(task: str, share_done: float) -> None:
    """Take a report of progress, and show nothing."""
