"""Counts a card once, however often it stands in the files, and asks about two versions of one."""

import re
from collections.abc import Iterator, Sequence
from operator import attrgetter, ne
from pathlib import PurePath
from typing import NamedTuple

from generator.checking.audit.answers import skipping_cards
from generator.checking.audit.concerns import (
    CardsByGame,
    Concern,
    Option,
    cards_of,
    game_label,
    grid_of,
    spots_of,
)
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, CardSource, PlayedGame
from generator.checking.cell_text import Cell
from generator.checking.game_facts import spelling_key, with_title_facts
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.game.name_matching import name_key
from generator.wording.numbers_and_lists import capitalized, counted

_GAME_OF = attrgetter("card.played")
_NUMBERED_EVENING = re.compile(r"\b(?:week|night|evening|day) *(\d+)", re.IGNORECASE)
_MOST_COMPARED = 50
"""Looking further back among games with one number or one card would only cost time."""
_FEWEST_BOXES_TO_COMPARE = 4
"""With fewer boxes than this, two different cards agree in all but one by luck."""


class RepeatedCards(NamedTuple):
    """Holds some cards that were dropped as copies, and one of the cards that they repeat."""

    dropped: Sequence[Verdict]
    kept: Verdict


class CountedCards(NamedTuple):
    """Holds the cards that count, the copies that do not, and the questions that are left."""

    verdicts: list[Verdict]
    games: CardsByGame
    copies: list[RepeatedCards]
    concerns: list[Concern]


class _ListedGame(NamedTuple):
    """Holds a game as one source lists it, in the form in which two sources are compared."""

    played: PlayedGame
    verdicts: list[Verdict]
    facts: dict[str, object]
    """These include any that the name of its file or worksheet gives."""
    cards: dict[tuple[str, tuple[Cell, ...]], Verdict]
    """Each card is under its player's name and its scores."""
    names: set[str]


class _GamePair(NamedTuple):
    """Holds two games of different sources that may be one."""

    earlier: _ListedGame
    later: _ListedGame


def count_each_once(verdicts: list[Verdict], plan: CardPlan, adds_up_players: bool) -> CountedCards:
    """Drop the copies among some cards, first within each source and then between sources.

    If each player's cards are added up, a copy changes the title. So a game that may have been
    played twice is then asked about.
    """
    counted_cards = CountedCards(verdicts, grouped(verdicts, _GAME_OF), [], [])
    games = counted_cards.games
    within_sources = [*_typed_twice(games, plan), *_rankings_of_other_cards(games, plan)]
    counted_cards = _without(within_sources, counted_cards)
    between_sources, concerns = _compare_sources(counted_cards.games, plan, adds_up_players)
    return _without(between_sources, counted_cards)._replace(concerns=concerns)


def _without(copies: list[RepeatedCards], cards: CountedCards) -> CountedCards:
    if not copies:
        return cards
    dropped = {verdict for copy in copies for verdict in copy.dropped}
    verdicts = [verdict for verdict in cards.verdicts if verdict not in dropped]
    return CountedCards(verdicts, grouped(verdicts, _GAME_OF), cards.copies + copies, [])


def _name_and_scores(verdict: Verdict, plan: CardPlan) -> tuple[str, tuple[Cell, ...]]:
    return verdict.name_key, plan.scores_of(verdict.card)


def _typed_twice(games: CardsByGame, plan: CardPlan) -> Iterator[RepeatedCards]:
    """Yield the cards that stand more than once in their own game."""
    for verdicts in games.values():
        if len({verdict.name_key for verdict in verdicts}) == len(verdicts):
            continue
        for twins in grouped(verdicts, lambda verdict: _name_and_scores(verdict, plan)).values():
            if len(twins) > 1:
                kept = max(twins, key=lambda verdict: _usefulness([verdict]))
                yield RepeatedCards([verdict for verdict in twins if verdict is not kept], kept)


def _rankings_of_other_cards(games: CardsByGame, plan: CardPlan) -> Iterator[RepeatedCards]:
    """Yield each list with no game numbers whose cards all stand in numbered games too."""
    unnumbered = [verdicts for played, verdicts in games.items() if not played.game_id]
    if not unnumbered:
        return
    numbered = (verdict for played in games if played.game_id for verdict in games[played])
    originals = {_name_and_scores(verdict, plan): verdict for verdict in numbered}
    if not originals:
        return
    for verdicts in unnumbered:
        keys = [_name_and_scores(verdict, plan) for verdict in verdicts]
        if all(key in originals for key in keys):
            yield RepeatedCards(verdicts, originals[keys[0]])


def _compare_sources(
    games: CardsByGame, plan: CardPlan, adds_up_players: bool
) -> tuple[list[RepeatedCards], list[Concern]]:
    """Return the games that another source has too, and concerns about those that differ."""
    copies = []
    unsettled = []
    repeats: dict[PlayedGame, _GamePair] = {}
    dropped: set[PlayedGame] = set()
    # A game is matched with one game of each other source at most.
    matched: set[tuple[PlayedGame, CardSource]] = set()
    for pair in _games_that_may_be_one(games, plan):
        first = pair.earlier.played
        second = pair.later.played
        if first in dropped or second in dropped or (first, second.source) in matched:
            continue
        poorer, richer = sorted([pair.later, pair.earlier], key=lambda g: _usefulness(g.verdicts))
        may_be_one_game = _share_an_export_id(pair) or not _facts_differ(pair)
        # One card may recur by luck, and a whole game cannot.
        is_whole_game = len(poorer.cards) > 1 and not _share_a_grid(pair)
        is_repeat = poorer.cards.keys() <= richer.cards.keys() and (
            may_be_one_game or is_whole_game
        )
        if is_repeat and adds_up_players and _may_be_two_occasions(pair):
            repeats.setdefault(poorer.played, _GamePair(richer, poorer))
        elif is_repeat:
            copies.append(RepeatedCards(poorer.verdicts, richer.verdicts[0]))
            dropped.add(poorer.played)
            matched.add((first, second.source))
        elif may_be_one_game:
            unsettled.append(pair)

    sources_with_copies = {(played.source, source) for played, source in matched}
    standing = [pair for pair in unsettled if dropped.isdisjoint(game.played for game in pair)]
    by_sources = grouped(standing, lambda p: (p.earlier.played.source, p.later.played.source))
    concerns: list[Concern] = []
    for sources, pairs in by_sources.items():
        concerns += _two_versions(pairs, share_a_game=sources in sources_with_copies)
        concerns += _split_games(pairs)
    undecided = [pair for pair in repeats.values() if dropped.isdisjoint(g.played for g in pair)]
    for pairs in grouped(undecided, lambda pair: pair.later.played.source).values():
        concerns.append(_about_repeats(pairs))
    return copies, concerns


def _games_that_may_be_one(games: CardsByGame, plan: CardPlan) -> Iterator[_GamePair]:
    """Yield the games of two sources that share a card, a number, or all their players."""
    sources = {played.source for played in games}
    if len(sources) <= 1:
        return
    facts_by_source = {source: _facts_in_name(source) for source in sources}
    seen: dict[object, list[_ListedGame]] = {}
    for played, verdicts in games.items():
        game = _listed_game(played, verdicts, facts_by_source[played.source], plan)
        number = played.export or game.facts.get("number") or game.facts.get("table")
        own_keys: list[object] = [*game.cards, number or frozenset(game.names)]
        # A card that stands alone may correct any other card of its player's.
        stands_alone = len(game.cards) == 1
        sought = own_keys + [(name, "alone") for name in game.names]
        if stands_alone:
            sought += [(name, "with others") for name in game.names]
        own_keys += [(name, "alone" if stands_alone else "with others") for name in game.names]

        alike = (other for key in sought for other in seen.get(key, [])[-_MOST_COMPARED:])
        for other in {other.played: other for other in alike}.values():
            if _may_be_one(other.played, played):
                yield _GamePair(other, game)
        for key in own_keys:
            seen.setdefault(key, []).append(game)


def _listed_game(
    played: PlayedGame, verdicts: list[Verdict], facts_of_source: dict[str, str], plan: CardPlan
) -> _ListedGame:
    texts = facts_of_source | played.facts
    facts = {fact: spelling_key(fact, text) for fact, text in texts.items()}
    # The name is taken as it was typed: a spreadsheet cannot know a player's phone.
    cards = {(name_key(each.player), plan.scores_of(each.card)): each for each in verdicts}
    return _ListedGame(played, verdicts, facts, cards, names={name for name, _ in cards})


def _may_be_one(one: PlayedGame, other: PlayedGame) -> bool:
    """Tell whether two games could be one. Two phones' games are two, however alike."""
    if one.export and other.export and one.export != other.export:
        return False
    return one.source is not other.source


def _facts_in_name(source: CardSource) -> dict[str, str]:
    """Return what the name of a file or a worksheet says, such as "Round 2"."""
    file_name = PurePath(source.file).stem.replace("_", " ")
    # A date in a file's name may be only the day on which it was saved.
    played = with_title_facts(PlayedGame(source), file_name, {})._replace(date=None)
    worksheet, _, _ = source.part.partition("pad ")
    facts = with_title_facts(played, worksheet, {}).facts
    if evening := _NUMBERED_EVENING.search(f"{worksheet} {file_name}"):
        return facts | {"evening": evening[1]}
    return facts


def _share_an_export_id(pair: _GamePair) -> bool:
    export_id = pair.earlier.played.export
    return bool(export_id) and export_id == pair.later.played.export


def _share_a_grid(pair: _GamePair) -> bool:
    return pair.earlier.verdicts[0].source == pair.later.verdicts[0].source


def _facts_differ(pair: _GamePair) -> bool:
    """Tell whether both games give some fact, such as a venue, and give it differently."""
    return any(pair.earlier.facts.get(fact, key) != key for fact, key in pair.later.facts.items())


def _may_be_two_occasions(pair: _GamePair) -> bool:
    """Tell whether two games with the same cards are given as being of different weeks or places.

    Their facts may say so. So may the names of two files or worksheets of the same length,
    unless one is named after the other, as "Copy of North" is.
    """
    if _share_an_export_id(pair) or _share_a_grid(pair):
        return False
    if _facts_differ(pair):
        return True
    if pair.earlier.played.export or pair.later.played.export:
        return False
    first, second = (grid_of(game.verdicts[0].card) for game in pair)
    if first.file == second.file:
        names = [first.title, second.title]
    else:
        names = [PurePath(grid.file).stem for grid in (first, second)]
    shorter, longer = sorted(map(name_key, names), key=len)
    has_same_size = sum(map(any, first.rows)) == sum(map(any, second.rows))
    return has_same_size and shorter not in longer


def _about_repeats(pairs: list[_GamePair]) -> Concern:
    """Return the concern that the games of one source have the very cards of another's."""
    earlier, later = _cards_in_each(pairs)
    other = earlier[0].played.source.name
    games = "these games" if len(pairs) > 1 else game_label(later[0].played)
    return Concern(
        topic=("repeats", other),
        grid=grid_of(later[0]),
        place=later[0].place,
        question=(
            f"The cards of {games} are also in {other}, with the very same scores. "
            "Were they copied, or played twice?"
        ),
        accepting="Count both, as games of their own",
        options=[_keeping(earlier, instead_of=later), _keeping(later, instead_of=earlier)],
        spots=spots_of(earlier + later),
        unsure=[verdict for pair in pairs for verdict in pair.later.verdicts],
        spares_games=True,
    )


def _are_numbered(pair: _GamePair) -> bool:
    """Tell whether both games have a number that a person gave them."""
    has_numbers = pair.earlier.played.game_id and pair.later.played.game_id
    return bool(has_numbers) and not pair.later.played.export


def _are_nearly_the_same(pair: _GamePair) -> bool:
    """Tell whether two games share an id or a card, or one's cards each differ in one box."""
    if _share_an_export_id(pair) or pair.earlier.cards.keys() & pair.later.cards.keys():
        return True
    return _differs_by_one_box(*pair) or _differs_by_one_box(pair.later, pair.earlier)


def _differs_by_one_box(game: _ListedGame, other: _ListedGame) -> bool:
    other_scores = dict(other.cards.keys())
    for name, scores in game.cards:
        if name not in other_scores or len(scores) < _FEWEST_BOXES_TO_COMPARE:
            return False
        if sum(map(ne, scores, other_scores[name])) > 1:
            return False
    return True


def _two_versions(pairs: list[_GamePair], share_a_game: bool) -> Iterator[Concern]:
    """Yield a concern if two sources give other scores for the same games."""
    versions = [pair for pair in pairs if _are_nearly_the_same(pair)]
    same_players = [
        pair
        for pair in pairs
        if _are_numbered(pair)
        and (pair.earlier.names <= pair.later.names or pair.later.names <= pair.earlier.names)
    ]
    # Where several games differ in every card and none is shared, they are of two evenings.
    if versions or share_a_game or len(same_players) == 1:
        versions += same_players
    if not versions:
        return
    earlier, later = _cards_in_each(versions)
    other = earlier[0].played.source.name
    changed = [
        (pair.earlier.cards | pair.later.cards)[key]
        for pair in versions
        for key in pair.earlier.cards.keys() ^ pair.later.cards.keys()
    ]
    yield Concern(
        topic=("versions", other),
        grid=grid_of(later[0]),
        place=later[0].place,
        question=(
            f"{capitalized(game_label(later[0].played))} is also in {other}, with other scores. "
            "Is one a correction of the other?"
        ),
        accepting="Count both, as games of their own",
        options=[_keeping(later, instead_of=earlier), _keeping(earlier, instead_of=later)],
        spots=spots_of(earlier + later),
        unsure=changed,
        games={card.played for card in earlier + later},
    )


def _keeping(kept: list[Card], instead_of: list[Card]) -> Option:
    """Return the answer that keeps one version, and leaves out the cards that it replaces.

    A lone corrected card replaces only its own player's card, and not the rest of that game.
    """
    kept_names = {name_key(card.player) for card in kept}
    replaced = [card for card in instead_of if name_key(card.player) in kept_names]
    if len(kept) >= len(instead_of) or not replaced:
        replaced = instead_of
    return Option(
        f"Keep the scores in {kept[0].played.source.name}, and leave out "
        f"{counted(len(replaced), 'card')} in {instead_of[0].played.source.name}",
        skipping_cards(replaced),
    )


def _split_games(pairs: list[_GamePair]) -> Iterator[Concern]:
    """Yield a concern if two sources each have some of the players of one game."""
    first, second = sorted(name_key(PurePath(game.verdicts[0].source).stem) for game in pairs[0])
    is_sequel = second.startswith(first) and (first != second or _share_a_grid(pairs[0]))
    split = [
        pair
        for pair in pairs
        if _are_numbered(pair)
        and pair.earlier.names.isdisjoint(pair.later.names)
        and (is_sequel or (pair.earlier.played.venue and pair.later.played.venue))
    ]
    if not split:
        return
    earlier, later = _cards_in_each(split)
    other = earlier[0].played.source.name
    yield Concern(
        topic=("split", other),
        grid=grid_of(later[0]),
        place=later[0].place,
        question=(
            f"{capitalized(game_label(later[0].played))} is also in {other}, with other players. "
            "Are those two games? If they are one, put its cards together in one table."
        ),
        accepting="Rank each part as a game of its own",
        spots=spots_of(earlier + later),
        games={card.played for card in earlier + later},
    )


def _cards_in_each(pairs: list[_GamePair]) -> tuple[list[Card], list[Card]]:
    """Return the cards of the earlier games and those of the later ones, each card once."""
    earlier = dict.fromkeys(verdict for pair in pairs for verdict in pair.earlier.verdicts)
    later = dict.fromkeys(verdict for pair in pairs for verdict in pair.later.verdicts)
    return cards_of(earlier), cards_of(later)


def _usefulness(verdicts: Sequence[Verdict]) -> tuple[int, ...]:
    """Rate a copy, to keep the one that is whole, in sight and able to show the most slips."""
    cards = cards_of(verdicts)
    cells = [cell for card in cards for column in card.columns for cell in column.cells]
    filled_count = len(cells) - cells.count(None)
    hidden_count = sum(1 for card in cards if card.is_hidden or card.is_struck)
    finding_count = sum(len(verdict.findings) for verdict in verdicts)
    return len(cards), -hidden_count, finding_count, filled_count, len(cards[0].played.facts)
