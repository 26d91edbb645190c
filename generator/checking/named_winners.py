"""Reads the Winner boxes of one game's cards, which may hold a mark, a name or several names."""

from typing import NamedTuple

from generator.checking.verdicts import Verdict

_YES = {"x", "yes", "y", "true", "1", "1.0", "w", "won", "win", "winner", "*", "✓", "✔", "tie"}
_NO = {"", "no", "n", "false", "0", "0.0", "-", "l", "lost"}
WINNER_MARKS = _YES | _NO


class NamedWinners(NamedTuple):
    """Says who won a game according to its Winner boxes."""

    cards: list[Verdict]
    unknown_names: list[str]
    """Each of these entries, given as written, names someone who has no card in the game."""


def read_winner_boxes(verdicts: list[Verdict]) -> NamedWinners:
    """Return the cards that are marked or named as winners, and the names that match no card."""
    entries = [verdict.card.winner.casefold() for verdict in verdicts]
    if not any(entries):
        return NamedWinners([], [])
    card_by_name = _best_card_by_name(verdicts)
    # "X" on every card names the player X; on one card it is a mark.
    all_name_one_player = len(set(entries)) == 1 and entries[0] in card_by_name

    cards = []
    unknown_names = []
    for verdict, entry in zip(verdicts, entries, strict=True):
        if entry in WINNER_MARKS and not all_name_one_player:
            if entry in _YES:
                cards.append(verdict)
            continue
        names = [entry] if entry in card_by_name else _split_names(entry)
        for name in names:
            if name not in card_by_name:
                unknown_names.append(verdict.card.winner)
            elif name == verdict.player.casefold() and not all_name_one_player:
                # Of two players with one name, the one who has it on their own card is meant.
                cards.append(verdict)
            else:
                cards.append(card_by_name[name])
    return NamedWinners(list(dict.fromkeys(cards)), list(dict.fromkeys(unknown_names)))


def _best_card_by_name(verdicts: list[Verdict]) -> dict[str, Verdict]:
    """Return each name's best-ranked card. A card that has no rank goes before all others."""
    card_by_name: dict[str, Verdict] = {}
    for verdict in sorted(verdicts, key=lambda verdict: verdict.rank or 0):
        card_by_name.setdefault(verdict.player.casefold(), verdict)
    return card_by_name


def _split_names(entry: str) -> list[str]:
    """Split an entry such as "ana, bo and cy" or "ana/bo" into its names."""
    for separator in (" and ", "&", "/"):
        entry = entry.replace(separator, ",")
    return [name.strip() for name in entry.split(",")]
