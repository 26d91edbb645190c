"""Gives each game one spelling, so that `1`, `01` and `Game #1` are the same game."""

from collections.abc import Sequence
from dataclasses import replace

from generator.checking.cards import Card, PlayedGame
from generator.checking.game_facts import Venues, spelling_key, venue_called
from generator.checking.layout import GAME_FACTS


def with_games_spelled_alike(cards: Sequence[Card], venues: Venues) -> list[Card]:
    """Return the cards with each fact as it was first written, and venues as the event has them."""
    respelled = {card.played: card.played for card in cards}
    for fact in GAME_FACTS:
        _respell_fact(respelled, fact, venues)
    changed = {typed: played for typed, played in respelled.items() if played != typed}
    if not changed:
        return list(cards)
    return [
        replace(card, played=changed[card.played]) if card.played in changed else card
        for card in cards
    ]


def _respell_fact(respelled: dict[PlayedGame, PlayedGame], fact: str, venues: Venues) -> None:
    """Give one fact its usual spelling in every value of `respelled`."""
    is_venue = fact == "venue"
    first_spellings: dict[object, str] = {}
    usual_spellings: dict[object, str] = {}
    for typed, played in respelled.items():
        text = getattr(played, fact)
        if not text:
            continue
        # A venue is the same in every file. Any other fact is compared only within its source.
        scope = None if is_venue else played.source
        if (scope, text) not in usual_spellings:
            usual = venue_called(text, venues) if is_venue else None
            if usual is None:
                usual = first_spellings.setdefault((scope, spelling_key(fact, text)), text)
            usual_spellings[scope, text] = usual
        usual = usual_spellings[scope, text]
        if usual != text:
            respelled[typed] = played._replace(**{fact: usual})  # type: ignore[arg-type]
