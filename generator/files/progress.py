"""How a long job says how far it is."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Takes what is being done, and the share of it that is finished."""


def silent(what: str, share: float) -> None:
    pass
