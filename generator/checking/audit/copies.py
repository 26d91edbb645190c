"""A card counts once. The same player and game with other scores is a doubt."""

from collections.abc import Iterator, Sequence
from operator import ne
from pathlib import PurePath
from typing import NamedTuple

from generator.checking.audit.concerns import Cause, Concern, Games, about, places_of
from generator.checking.card_plan import CardPlan
from generator.checking.cards import CardSource, PlayedGame
from generator.checking.cell_text import Cell
from generator.checking.game_facts import spelling_key, with_title_facts
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.game.name_matching import name_key

_MOST_ALIKE = 50
"""Looking further back among games with one number or one card would only cost time."""


class Copy(NamedTuple):
    dropped: Sequence[Verdict]
    kept: Verdict


class _Game(NamedTuple):
    played: PlayedGame
    verdicts: list[Verdict]
    facts: dict[str, object]
    """With any that the name of its file or worksheet gives."""
    cards: dict[tuple[str, tuple[Cell, ...]], Verdict]
    names: set[str]


_Pair = tuple[_Game, _Game]


def copies_within(games: Games, plan: CardPlan) -> Iterator[Copy]:
    """One card typed twice into its game."""
    for verdicts in games.values():
        if len({verdict.name_key for verdict in verdicts}) < len(verdicts):
            for twins in grouped(verdicts, lambda v: (v.name_key, plan.scores_of(v.card))).values():
                kept = max(twins, key=lambda verdict: _worth([verdict]))
                yield from [Copy([v for v in twins if v is not kept], kept)] if twins[1:] else ()


def lists_of_others(games: Games, plan: CardPlan) -> Iterator[Copy]:
    """A ranking or a list of the best holds cards of several games again, with no numbers."""
    unnumbered = [some for played, some in games.items() if not played.game_id]
    numbered = (some for played, some in games.items() if played.game_id and unnumbered)
    known = {(v.name_key, plan.scores_of(v.card)): v for some in numbered for v in some}
    for some in unnumbered if known else ():
        twins = [known.get((v.name_key, plan.scores_of(v.card))) for v in some]
        if twins[0] and all(twins):
            yield Copy(some, twins[0])


def compare_sources(games: Games, plan: CardPlan) -> tuple[list[Copy], list[Concern]]:
    """Games are local to a file, a worksheet or a pad, so one may stand in several."""
    copies, unsettled = list[Copy](), list[_Pair]()
    dropped, matched = set[PlayedGame](), set[tuple[PlayedGame, CardSource]]()
    for earlier, later in _alike(games, plan):
        first, second = earlier.played, later.played
        if first in dropped or second in dropped or (first, second.source) in matched:
            continue
        poorer, richer = sorted([later, earlier], key=lambda game: _worth(game.verdicts))
        differ = any(earlier.facts.get(fact, key) != key for fact, key in later.facts.items())
        share_an_id = first.export and first.export == second.export
        # One card may recur by luck, and a whole game cannot.
        is_whole = len(poorer.cards) > 1 and not _share_a_grid(earlier, later)
        if poorer.cards.keys() <= richer.cards.keys() and (share_an_id or is_whole or not differ):
            copies.append(Copy(poorer.verdicts, richer.verdicts[0]))
            dropped.add(poorer.played)
            matched.add((first, second.source))
        elif share_an_id or not differ:
            unsettled.append((earlier, later))
    related = {(played.source, source) for played, source in matched}
    standing = [(a, b) for a, b in unsettled if dropped.isdisjoint([a.played, b.played])]
    by_sources = grouped(standing, lambda pair: (pair[0].played.source, pair[1].played.source))
    return copies, [c for key, pairs in by_sources.items() for c in _clashes(pairs, key in related)]


def _alike(games: Games, plan: CardPlan) -> Iterator[_Pair]:
    """Games of two sources that share a card, a number, or all their players."""
    named = {source: _facts_in_name(source) for source in {played.source for played in games}}
    seen: dict[object, list[_Game]] = {}
    for played, verdicts in games.items() if len(named) > 1 else ():
        texts = named[played.source].facts | played.facts
        facts = {fact: spelling_key(fact, text) for fact, text in texts.items()}
        # By the name as typed: a spreadsheet cannot know which phone a player belongs to.
        cards = {(name_key(v.player), plan.scores_of(v.card)): v for v in verdicts}
        game = _Game(played, verdicts, facts, cards, {name for name, _ in cards})
        number = played.export or facts.get("number") or facts.get("table")
        keys = [*cards, number or frozenset(game.names)]
        # A card that stands alone may correct any other of its player's.
        sought = [
            *keys,
            *((name, alone) for name in game.names for alone in {True, len(cards) > 1}),
        ]
        keys += ((name, len(cards) == 1) for name in game.names)
        earlier = {g.played: g for key in sought for g in seen.get(key, [])[-_MOST_ALIKE:]}
        yield from ((other, game) for other in earlier.values() if _may_be_one(other, game))
        for key in keys:
            seen.setdefault(key, []).append(game)


def _may_be_one(one: _Game, other: _Game) -> bool:
    """Two phones' games are two, even if a Sam scored alike in each."""
    if one.played.export and other.played.export and one.played.export != other.played.export:
        return False
    return one.played.source is not other.played.source


def _facts_in_name(source: CardSource) -> PlayedGame:
    """A file's date may be the day that it was saved."""
    by_file = with_title_facts(PlayedGame(source), PurePath(source.file).stem.replace("_", " "), {})
    return with_title_facts(by_file._replace(date=None), source.part.partition("pad ")[0], {})


def _clashes(pairs: list[_Pair], share_a_game: bool) -> Iterator[Concern]:
    """Between two sources. If several games differ in every card, they are of two evenings."""
    close = [(a, b) for a, b in pairs if _is_close(a, b) or _is_close(b, a)]
    numbered = [
        (a, b) for a, b in pairs if a.played.game_id and b.played.game_id and not b.played.export
    ]
    same_players = [(a, b) for a, b in numbered if a.names <= b.names or b.names <= a.names]
    if versions := close + (same_players if close or share_a_game or not same_players[1:] else []):
        changed = [(a.cards | b.cards)[k] for a, b in versions for k in a.cards.keys() ^ b.cards]
        yield _concern(Cause.VERSIONS, versions)._replace(unsure=changed)
    one, other = sorted(name_key(PurePath(game.verdicts[0].source).stem) for game in pairs[0])
    is_sequel = other.startswith(one) and (one != other or _share_a_grid(*pairs[0]))
    parts = [(a, b) for a, b in numbered if a.names.isdisjoint(b.names)]
    if split := [(a, b) for a, b in parts if is_sequel or (a.played.venue and b.played.venue)]:
        yield _concern(Cause.SPLIT, split)


def _share_a_grid(one: _Game, other: _Game) -> bool:
    return one.verdicts[0].source == other.verdicts[0].source


def _concern(cause: Cause, pairs: list[_Pair]) -> Concern:
    earlier, later = ([*{v.card: 0 for pair in pairs for v in pair[n].verdicts}] for n in (0, 1))
    other = earlier[0].played.source.name
    concern = about(cause, later, game=later[0].played, other=other, skip_other=places_of(earlier))
    spots = about(cause, earlier + later).spots
    return concern._replace(spots=spots, games={card.played for card in earlier + later})


def _is_close(one: _Game, other: _Game) -> bool:
    """They share an id or a card, or each player's two cards differ in one box of several."""
    if one.cards.keys() & other.cards or (one.played.export or 0) == other.played.export:
        return True
    theirs = dict(other.cards.keys())
    return all(
        name in theirs and len(scores) > 3 and sum(map(ne, scores, theirs[name])) <= 1
        for name, scores in one.cards
    )


def _worth(verdicts: Sequence[Verdict]) -> tuple[int, ...]:
    """Of two copies, the one to keep: whole, in sight, and able to show the most slips."""
    cards = [verdict.card for verdict in verdicts]
    filled = sum(cell is not None for card in cards for line in card.columns for cell in line.cells)
    hidden = sum(card.is_hidden or card.is_struck for card in cards)
    slips = sum(len(verdict.findings) for verdict in verdicts)
    return len(cards), -hidden, slips, filled, sum(map(bool, cards[0].played))
