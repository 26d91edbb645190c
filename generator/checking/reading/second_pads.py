"""Finds the games that went on with a second pad, whose rounds start again at 1."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, GapBeforeCard
from generator.checking.layout import GAME_FACTS
from generator.checking.proposal import TableReading
from generator.game.name_matching import name_key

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
    """Find the games in one grid whose players filled a pad, short of the target, and went on."""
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
        if len(game.pads) == 2:
            games.append(game)
        if _needs_another_pad(game, plan):
            unfinished = [*unfinished[-_MOST_UNFINISHED_GAMES:], game]
    return games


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
    last_pad = game.pads[-1]
    if rounds_on(last_pad, plan) < plan.rounds_on_pad or last_pad[0].played.export:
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
    is_pad_number = any("pad" in title.lower() for title in pad[0].titles) and not is_whole_game
    if differing - {"number"} or (differing and not is_pad_number):
        return None

    if all(card.is_nameless for card in pad):
        return pad
    card_by_name = {name_key(card.player): card for card in pad}
    names = [name_key(card.player) for card in first_pad]
    if set(names) != set(card_by_name):
        return None
    return [card_by_name[name] for name in names]
