"""Whether the cards of one game belong together, and whether a game was read twice."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from operator import itemgetter

from generator.checking.cards import Card, Cell, PlayedGame, name_key
from generator.checking.reading.account import Account
from generator.checking.reading.facts import GAME_FACTS, spelling_key
from generator.checking.reading.gathering import Gathered
from generator.checking.reading.lines import AN_EMPTY_LINE
from generator.files.errors import quoted

_MOST_AT_A_TABLE = 20
_SEPARATE = "If those are separate games, give each its own game number."


def weigh_groups(gathered: Gathered, account: Account) -> None:
    games: dict[PlayedGame, list[list[Card]]] = {}
    starts: list[int] = []
    before = None
    for card, entries in gathered:
        played, divider, position = card.played, entries[0].divider, entries[0].record[0]
        if played != before:
            if played not in games:
                starts.append(position)
            (runs := games.setdefault(played, [])).append([])
        elif divider == AN_EMPTY_LINE:
            runs += [[]] * (played.game_id is None)
        elif divider:
            message = f"The cards before and after {divider} were ranked as one game. {_SEPARATE}"
            account.doubt(played.source, played.source.line(position), message)
        runs[-1].append(card)
        before = played
    firsts = [runs[0][0] for runs in games.values()]
    for index, (played, runs) in enumerate(games.items()):
        cards = [*chain(*runs)]
        if account.explains:
            pairs = zip(GAME_FACTS, played[1:], strict=True)
            facts = ", ".join(f"{fact} {own}" for fact, own in pairs if own)
            account.explain(
                f"  game{f' ({facts})' * bool(facts)}: {', '.join(c.player for c in cards)}"
            )
        if len(cards) > 1:
            sign = _sign_of_merging(cards, runs, account)
        else:
            sign = _sign_of_splitting(cards[0], firsts[max(index - 1, 0) : index + 2], account)
        if sign:
            account.doubt(played.source, played.source.line(starts[index]), sign)


def _sign_of_splitting(card: Card, neighbors: list[Card], account: Account) -> str:
    played = card.played
    for other in (
        neighbors if played.number and account.form.game.ruleset.players.fewest > 1 else ()
    ):
        differs = (other.played.venue, other.played.date) != (played.venue, played.date)
        if differs and other.played.number == played.number and other.player != card.player:
            return (
                f"{quoted(card.player)} is alone in game {played.number}, as the venue or date "
                f"is not that of {quoted(other.player)}. If they played together, write it the "
                f"same."
            )
    return ""


def _sign_of_merging(cards: list[Card], runs: list[list[Card]], account: Account) -> str:
    played, players = cards[0].played, account.form.game.ruleset.players
    is_numbered = played.number or played.table or played.export
    if repeats := len(cards) - len({name_key(card.player) for card in cards}):
        [(twice, _)] = Counter(card.player.title() for card in cards).most_common(1)
        sign = f"{quoted(twice)} has more than one card in this game. {_SEPARATE}"
        if not is_numbered or repeats > 1:
            return sign
        account.note(f"{played.source.name}, game {played.game_id}: {sign}")
    if not is_numbered and len(cards) > (players.most or _MOST_AT_A_TABLE):
        return (
            f"{len(cards):,} cards were ranked as one game, which is more than it allows. "
            f"{_SEPARATE}"
        )
    if len(runs) > 1 and sum(len(run) > 1 for run in runs) > 1:
        return (
            f"The cards of this game stand in {len(runs)} groups, and were ranked together. "
            f"{_SEPARATE}"
        )
    return ""


def without_repeats(cards: list[Card], account: Account) -> list[Card]:
    """The same game in two files counts once."""
    games: dict[PlayedGame, list[Card]] = {}
    for card in cards:
        games.setdefault(card.played, []).append(card)
    form, dropped = account.form, set()
    seen: dict[object, list[PlayedGame]] = {}
    scores = itemgetter(*form.categories)
    exports: dict[str, PlayedGame] = {}
    for played, own in games.items():
        own.sort(key=lambda card: name_key(card.player))
        content = tuple(
            (name_key(c.player), *(scores(line.cells) for line in c.lines)) for c in own
        )
        number = spelling_key("number", played.game_id or "")
        keys = [(number, content), *[(played.export, content)] * bool(played.export)]
        twin = next(
            (other for key in keys for other in seen.get(key, ()) if _may_be_one(played, other)),
            None,
        )
        if twin and _cells_agree(own, games[twin]):
            fuller = max(twin, played, key=lambda game: _filled(games[game]))
            dropped.add(twin if fuller is played else played)
            game = f"Game {played.game_id}" if played.game_id else "One game"
            account.note(
                f"{game} is in both {twin.source.name} and {played.source.name}. It counts once."
            )
            account.explain(
                f"{game} of {played.source.name} is also in {twin.source.name}: counted once"
            )
            if fuller is twin:
                continue
        elif other := twin or exports.get(played.export or ""):
            why = "the same Export id as" if not twin else "the same players and scores as"
            account.doubt(
                played.source,
                f"game {played.game_id or 1}",
                f"It has {why} a game in {other.source.name}, but other figures. Both were "
                f"counted. "
                "Keep the corrected one.",
                *own,
                *games[other],
            )
        for key in keys:
            seen.setdefault(key, []).insert(0, played)
        if played.export:
            exports[played.export] = played
    return [card for card in cards if card.played not in dropped]


def _may_be_one(one: PlayedGame, other: PlayedGame) -> bool:
    pairs = zip(GAME_FACTS[1:], one[2:], other[2:], strict=True)
    agree = all(
        not (a and b) or spelling_key(fact, a) == spelling_key(fact, b) for fact, a, b in pairs
    )
    return one.source.file != other.source.file and (
        agree or one.export == other.export is not None
    )


def _cells(cards: list[Card]) -> Iterator[Cell]:
    return (cell for card in cards for line in card.lines for cell in line.cells)


def _cells_agree(one: list[Card], other: list[Card]) -> bool:
    return all(a == b or None in (a, b) for a, b in zip(_cells(one), _cells(other), strict=True))


def _filled(cards: list[Card]) -> int:
    return sum(cell is not None for cell in _cells(cards))
