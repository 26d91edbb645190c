"""The same game in two files counts once."""

from collections.abc import Iterator

from generator.checking.cards import Card, Cell, PlayedGame, name_key
from generator.checking.reading.account import Account
from generator.checking.reading.facts import GAME_FACTS, spelling_key

_MOST_ALIKE = 100
"""Looking further back among games with the very same scores would only cost time."""


def without_repeats(cards: list[Card], account: Account) -> list[Card]:
    games: dict[PlayedGame, list[Card]] = {}
    for card in cards:
        games.setdefault(card.played, []).append(card)
    seen: dict[object, list[PlayedGame]] = {}
    exports: dict[str | None, PlayedGame] = {}
    dropped = set()
    for played, own in games.items():
        own.sort(key=lambda card: name_key(card.player))
        content = tuple((name_key(c.player), *account.form.scores_of(c)) for c in own)
        keys = [(spelling_key("number", played.game_id or ""), content)]
        if played.export:
            keys.append((played.export, content))
        alike = (other for key in keys for other in seen.get(key, [])[: -_MOST_ALIKE - 1 : -1])
        twin = next((other for other in alike if _may_be_one(played, other)), None)
        if twin and _cells_agree(own, games[twin]):
            game = f"Game {played.game_id}" if played.game_id else "One game"
            account.note(
                f"{game} is in both {twin.source.name} and {played.source.name}. It counts once."
            )
            if _filled(own) <= _filled(games[twin]):  # the one with more sums can show more slips
                dropped.add(played)
                continue
            dropped.add(twin)
        elif other := twin or exports.get(played.export):
            message = (
                f"It has the same {'players and scores' if twin else 'Export id'} as a game in "
                f"{other.source.name}, but other figures. Both were counted. Keep the "
                "corrected one."
            )
            account.doubt(
                played.source, f"game {played.game_id or 1}", message, *own, *games[other]
            )
        for key in keys:
            seen.setdefault(key, []).append(played)
        if played.export:
            exports[played.export] = played
    return [card for card in cards if card.played not in dropped]


def _may_be_one(one: PlayedGame, other: PlayedGame) -> bool:
    if one.source.file == other.source.file:
        return False
    if one.export and one.export == other.export:
        return True
    pairs = zip(GAME_FACTS[1:], one[2:], other[2:], strict=True)
    return all(spelling_key(f, a) == spelling_key(f, b) for f, a, b in pairs if a and b)


def _cells(cards: list[Card]) -> Iterator[Cell]:
    return (cell for card in cards for line in card.lines for cell in line.cells)


def _cells_agree(one: list[Card], other: list[Card]) -> bool:
    return all(a == b or None in (a, b) for a, b in zip(_cells(one), _cells(other), strict=True))


def _filled(cards: list[Card]) -> int:
    return sum(cell is not None for cell in _cells(cards))
