"""Finds the games that went on with a second pad, whose rounds start again at 1."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, GapBeforeCard
from generator.checking.layout import GAME_FACTS
from generator.checking.proposal import TableReading
from generator.game.name_matching import name_key
from generator.rules.limits import ROUNDS_PLAYED

_NUMBER = re.compile(r"\d{1,3}")
_MOST_UNFINISHED_GAMES = 20
"""A second pad is looked for only this many unfinished games after its first."""

PadCards = list[Card]
"""These are the cards on one pad, one for each player."""


class GameOnSeveralPads(NamedTuple):
    """Holds the pads of one game. Each has its cards in the order of the first pad's players."""

    pads: list[PadCards]

    def round_count(self, plan: CardPlan) -> int:
        return sum(rounds_on(pad, plan) for pad in self.pads)


def rounds_on(pad: PadCards, plan: CardPlan) -> int:
    """Count the rounds on a pad, up to the last that any player has."""
    return max(plan.rounds_written(card.columns[0].cells) for card in pad)


def games_on_several_pads(
    readings: Sequence[TableReading], plan: CardPlan
) -> list[GameOnSeveralPads]:
    """Find the games in one grid whose players left a pad, short of the target, and went on."""
    games = _with_short_pads_joined(_games_by_full_pads(readings, plan), plan)
    return [game for game in games if len(game.pads) > 1]


def _games_by_full_pads(
    readings: Sequence[TableReading], plan: CardPlan
) -> list[GameOnSeveralPads]:
    """Return every game in one grid, with each pad that follows a full one joined to it."""
    games = []
    unfinished: list[GameOnSeveralPads] = []
    for pad in _pads_in(readings):
        game = GameOnSeveralPads([pad])
        # The latest is tried first, but pads of other tables may stand between.
        for earlier in reversed(unfinished):
            if cards := _as_next_pad(earlier, pad, plan):
                game = earlier
                unfinished.remove(earlier)
                game.pads.append(cards)
                break
        if len(game.pads) == 1:
            games.append(game)
        if _needs_another_pad(game, plan):
            unfinished = [*unfinished[-_MOST_UNFINISHED_GAMES:], game]
    return games


def _with_short_pads_joined(
    games: Sequence[GameOnSeveralPads], plan: CardPlan
) -> list[GameOnSeveralPads]:
    """Join the unfinished games of the same players, where together they end properly."""
    kept = dict(enumerate(games))
    unfinished: dict[frozenset[str], tuple[list[int], GameOnSeveralPads]] = {}
    for index, game in enumerate(games):
        players = frozenset(name_key(card.player) for card in game.pads[0])
        indexes = [index]
        whole = game
        if players in unfinished:
            earlier_indexes, earlier = unfinished.pop(players)
            if later_pads := _as_rest_of(earlier, game, plan):
                indexes = [*earlier_indexes, index]
                whole = GameOnSeveralPads([*earlier.pads, *later_pads])
        if whole.round_count(plan) > ROUNDS_PLAYED:
            continue
        if _is_unfinished(whole, plan):
            unfinished[players] = (indexes, whole)
        elif len(indexes) > 1 and _ends_properly(whole, plan):
            kept[indexes[0]] = whole
            for later_index in indexes[1:]:
                del kept[later_index]
    return list(kept.values())


def _as_rest_of(
    earlier: GameOnSeveralPads, later: GameOnSeveralPads, plan: CardPlan
) -> list[PadCards]:
    """Return a later game's pads in the order of an earlier one's players, if it may be its rest.

    A whole game or a copy is no such rest. Nor is a game with a number of its own, without names,
    or with rounds whose numbers neither start again nor go on.
    """
    card = later.pads[0][0]
    is_numbered_apart = card.played.number not in (None, earlier.pads[-1][0].played.number)
    if card.played.export or (is_numbered_apart and not _is_titled_as_pad(card)):
        return []
    if card.is_nameless or not later.round_count(plan):
        return []
    if _first_round_over(later.pads[0], plan) not in (1, earlier.round_count(plan) + 1):
        return []
    if max(map(sum, _points_by_round(later, plan))) >= (plan.rules.target or 0):
        return []
    pads = [cards for pad in later.pads if (cards := _as_next_pad(earlier, pad, plan))]
    if len(pads) < len(later.pads):
        return []
    is_copy = _points_by_round(GameOnSeveralPads(pads), plan) == _points_by_round(earlier, plan)
    return [] if is_copy else pads


def _first_round_over(pad: PadCards, plan: CardPlan) -> int:
    """Return the round with which headings right over a pad begin, or 1 if none stand there."""
    layout = pad[0].layout
    assert layout
    table = layout.table
    name_field = layout.field_by_role.get("player")
    round_field = layout.field_by_role.get(plan.category_slots[0])
    position = pad[0].columns[0].record.position
    index = bisect_left(table.records, position, key=lambda record: record.position)
    if index == 0:
        return 1
    above = table.records[index - 1]
    number = _NUMBER.search(above.text(round_field))
    is_headings = above.text(name_field) == table.header.text(name_field)
    return int(number[0]) if number and is_headings else 1


def _points_by_round(game: GameOnSeveralPads, plan: CardPlan) -> list[list[int]]:
    """Return each player's points in the rounds of all pads, with 0 where there is no figure."""
    points: list[list[int]] = [[] for _ in game.pads[0]]
    for pad in game.pads:
        slots = plan.category_slots[: rounds_on(pad, plan)]
        for own_points, card in zip(points, pad, strict=True):
            cells = [card.columns[0].cells[slot] for slot in slots]
            own_points.extend(cell if isinstance(cell, int) else 0 for cell in cells)
    return points


def _ends_properly(game: GameOnSeveralPads, plan: CardPlan) -> bool:
    """Tell whether someone reached the target and stopped, and the rest had one turn at most."""
    target = plan.rules.target or 0
    points = _points_by_round(game, plan)
    for played in range(1, game.round_count(plan) + 1):
        are_there = [sum(own_points[:played]) >= target for own_points in points]
        if any(are_there):
            allowed = [played if is_there else played + 1 for is_there in are_there]
            return not any(any(own[count:]) for own, count in zip(points, allowed, strict=True))
    return False


def _is_titled_as_pad(card: Card) -> bool:
    """Tell whether a title over the card has the word "pad", as "Pad 2" has and "iPad" has not."""
    return any(re.search(r"\bpad(?![a-z])", title, re.IGNORECASE) for title in card.titles)


def _pads_in(readings: Sequence[TableReading]) -> Iterator[PadCards]:
    """Yield the cards of each pad, which ends with its table, its game or a name that recurs."""
    for reading in readings:
        pad: PadCards = []
        names: set[str] = set()
        for card in reading.cards:
            name = name_key(card.player)
            is_new_pad = name in names or card.gap is GapBeforeCard.HEADINGS
            if pad and (is_new_pad or card.played != pad[0].played):
                yield pad
                pad = []
                names = set()
            pad.append(card)
            names.add(name)
        if pad:
            yield pad


def _needs_another_pad(game: GameOnSeveralPads, plan: CardPlan) -> bool:
    """Tell whether a game's last pad is full, and nobody has reached the target yet."""
    return rounds_on(game.pads[-1], plan) >= plan.rounds_on_pad and _is_unfinished(game, plan)


def _is_unfinished(game: GameOnSeveralPads, plan: CardPlan) -> bool:
    """Tell whether a game on paper has begun, and nobody has reached the target yet."""
    last_pad = game.pads[-1]
    if last_pad[0].played.export or not rounds_on(last_pad, plan):
        return False
    for cards in zip(*game.pads, strict=True):
        cells = cards[-1].columns[0].cells
        written_total = cells[plan.total_slot]
        totals = [sum(points_on(card, plan) for card in cards)]
        totals += [written_total] if isinstance(written_total, int) else []
        if max(totals) >= (plan.rules.target or 0) or plan.reaches_target(cells, plan.round_count):
            return False
    return True


def points_on(card: Card, plan: CardPlan) -> int:
    """Add up the points that are written in a card's rounds."""
    cells = card.columns[0].cells
    return sum(cell for slot in plan.category_slots if isinstance(cell := cells[slot], int))


def _as_next_pad(game: GameOnSeveralPads, pad: PadCards, plan: CardPlan) -> PadCards | None:
    """Return a pad's cards in the order of a game's players, or None if it is of another game."""
    first_pad = game.pads[0]
    earlier_layout = first_pad[0].layout
    later_layout = pad[0].layout
    assert earlier_layout and later_layout
    if len(pad) != len(first_pad) or earlier_layout.table.is_turned != later_layout.table.is_turned:
        return None

    earlier_facts = game.pads[-1][0].played.facts
    later_facts = pad[0].played.facts
    differing = {
        fact
        for fact in GAME_FACTS
        if fact in earlier_facts
        and later_facts.get(fact, earlier_facts[fact]) != earlier_facts[fact]
    }
    # A title such as "Pad 2" numbers the pad and not the game, unless that pad holds a whole game.
    is_whole_game = any(points_on(card, plan) >= (plan.rules.target or 0) for card in pad)
    is_pad_number = _is_titled_as_pad(pad[0]) and not is_whole_game
    if differing - {"number"} or (differing and not is_pad_number):
        return None

    if all(card.is_nameless for card in pad):
        return pad
    card_by_name = {name_key(card.player): card for card in pad}
    names = [name_key(card.player) for card in first_pad]
    if set(names) != set(card_by_name):
        return None
    return [card_by_name[name] for name in names]
