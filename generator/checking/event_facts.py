"""Defines what an event file tells the checker about its cards."""

from collections.abc import Sequence
from typing import NamedTuple


class EventFacts(NamedTuple):
    """Says where and when an event's cards were played."""

    name: str
    venues: Sequence[str]
    venues_with_pads: Sequence[str]
    """These hand out pads or playbooks, so each of them should have sent cards."""
    date: str
