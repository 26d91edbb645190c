"""When two headings are the same to someone who types them in a spreadsheet."""

import re
import unicodedata


def key_of(heading: str) -> str:
    """The heading without case, spacing, punctuation or accents."""
    folded = unicodedata.normalize("NFKD", heading).casefold()
    plain = re.sub(r"[\W_]+", "", folded)
    return plain or "".join(folded.split())


GENERAL_HEADINGS = {
    "player": ("Player", "Players", "Name", "Player name", "Who"),
    "game": (
        *("Game", "Game ID", "Game no", "Game number", "Game seq", "Game num"),
        *("Pad", "Pad no", "Pad number", "Pad ID", "Serial", "Serial no", "Serial number"),
    ),
    "winner": ("Winner", "Won", "Is winner"),
    "code": ("Rules code", "Code"),
    "total": (
        *("Total", "Grand total", "Recorded total", "Total score", "Final score", "Final total"),
    ),
    "spare": ("Spare turn", "Spare turns", "Spare"),
}
"""The usual names of what every card has. A ruleset's own names come before these."""
CARD_FACTS = ("player", "game", "winner", "code")
"""What a card says besides its rows."""


def subtotal_headings(section: str) -> tuple[str, ...]:
    forms = (
        *("{} subtotal", "{} total", "{} section", "{} section total", "{} section subtotal"),
        *("{} sum", "{} score", "Total {}", "Subtotal {}", "Total of {} section", "{}"),
        *("{} total with bonus", "{} with bonus", "{} total before bonus", "{} total score"),
    )
    return tuple(form.replace("{}", section) for form in forms)
