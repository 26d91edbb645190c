"""A game is whole. These doubts are about its winner, and about no champion."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise

from generator.checking.audit.concerns import Cause, Concern, Games, about, places_of
from generator.checking.card_plan import CardPlan
from generator.checking.cards import GapBeforeCard, PlayedGame
from generator.checking.game_facts import Venues, spelling_key
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.game.name_matching import name_key

_MOST_AT_A_TABLE = 20
_GAME_FOR_SHORT = re.compile(r"(?:g|gm|r|rd|rnd)[ .#-]*\d+", re.IGNORECASE)


def broken_games(games: Games, verdicts: Sequence[Verdict], plan: CardPlan) -> Iterator[Concern]:
    restarts: dict[PlayedGame, list[Verdict]] = {}
    for previous, verdict in pairwise(verdicts):
        before, card = previous.card, verdict.card
        if card.played == before.played and card.gap is GapBeforeCard.NOTHING:
            continue
        if card.played == before.played and card.gap is GapBeforeCard.HEADINGS:
            yield about(Cause.PARTED, [card], between=None)._replace(games=[card.played])
        elif verdict is not games[card.played][0]:
            restarts.setdefault(card.played, []).append(verdict)
        elif card.titles != before.titles and _may_be_a_remark(before.played, card.played):
            concern = about(Cause.REMARK, [card], who="".join(card.titles[-1:]))
            yield concern._replace(games=[before.played, card.played])
    for played, some in games.items():
        if len(some) > 1 and (sign := _sign_of_merging(some, restarts.get(played, ()), plan)):
            yield sign._replace(games=[played])


def _may_be_a_remark(earlier: PlayedGame, later: PlayedGame) -> bool:
    """A date, a table or words in a lone title may be a remark, or a team with no scores."""
    lacks_a_fact = earlier in (later._replace(date=None), later._replace(table=None))
    return lacks_a_fact or _has_words_for_a_number(earlier, later)


def _has_words_for_a_number(earlier: PlayedGame, later: PlayedGame) -> bool:
    return (earlier.number or "").isdigit() and bool(re.fullmatch(r"\D{2,}", later.number or ""))


def _sign_of_merging(
    game: list[Verdict], restarts: Sequence[Verdict], plan: CardPlan
) -> Concern | None:
    """`restarts` are its cards that stand apart from the one before."""
    first, last = game[0].card, game[-1].card
    # A phone keeps two Sams apart.
    if (repeats := len(game) - len({v.name_key for v in game})) and not first.played.export:
        twins = [some for some in grouped(game, lambda v: v.name_key).values() if len(some) > 1]
        # One may correct the other, unless several players have wholly other cards: more games.
        pairs = [some for some in twins if repeats == 1 or _are_alike(some, plan)]
        skip = places_of([verdict.card for some in pairs for verdict in some[:-1]])
        concern = about(Cause.TWICE, [verdict.card for verdict in twins[0][:2]], skip=skip)
        return concern._replace(unsure=[verdict for some in pairs for verdict in some])
    # A player's name may head that player's cards.
    titles = last.titles if last.layout is first.layout else ()
    for title in (t for t in titles if t not in first.titles and name_key(t) != game[-1].name_key):
        return about(Cause.PARTED, [v.card for v in game if title in v.card.titles], between=title)
    most = plan.game.ruleset.players.most or _MOST_AT_A_TABLE
    if len(game) > most and not (first.played.game_id or first.played.export):
        return about(Cause.CROWD, [first], count=f"{len(game):,}")
    if _GAME_FOR_SHORT.fullmatch(last.player) and _GAME_FOR_SHORT.fullmatch(first.player):
        return about(Cause.GAME_NAMES, [verdict.card for verdict in game])
    return _scattered(game, {*restarts}) if restarts else None


def _are_alike(twins: Sequence[Verdict], plan: CardPlan) -> bool:
    one, other = (plan.scores_of(verdict.card) for verdict in twins[-2:])
    used = [a == b for a, b in zip(one, other, strict=True) if a is not None or b is not None]
    return len(twins) == 2 and sum(used) * 4 >= len(used) * 3


def _scattered(game: list[Verdict], restarts: Collection[Verdict]) -> Concern | None:
    starts = [n for n, verdict in enumerate(game) if verdict in restarts]
    sizes = [end - start for start, end in pairwise([0, *starts, len(game)])]
    # One card may be entered late, which matters only if it wins.
    is_late = sizes[0] > 1 and sizes[1:] == [1] and game[-1].merit == max(v.merit for v in game)
    if is_late or len(sizes) - sizes.count(1) > 1:
        return about(Cause.SCATTERED, [game[0].card], count=len(sizes))
    return None


def short_games(
    games: Games, in_doubt: Collection[PlayedGame], plan: CardPlan
) -> Iterator[Concern]:
    """Unless the log is one player's. Their cards may belong to a game of the same number."""
    fewest = plan.game.ruleset.players.fewest
    short = {p: some for p, some in games.items() if len(some) < fewest and p not in in_doubt}
    if short and len({verdict.name_key for some in games.values() for verdict in some}) > 1:
        numbers = {spelling_key("number", played.game_id or "") for played in short}
        homes = {p for p in games if spelling_key("number", p.game_id or "") in numbers}
        homes |= {a for a, b in pairwise(games) if b in short and _has_words_for_a_number(a, b)}
        cards = [verdict.card for some in short.values() for verdict in some]
        concern = about(Cause.SHORT, cards, game=cards[0].played, more=len(short) - 1)
        yield concern._replace(games=homes)


def strange_venues(games: Games, venues: Venues) -> Iterator[Concern]:
    """Each may be another spelling of any of the event's, so games like its own are open too."""
    known = {name_key(venue): venue for venue in venues.values()}
    known |= {"".join(name_key(word)[:1] for word in name.split()): name for name in known.values()}
    strange = (p for p in games if known and p.venue and p.venue not in known.values())
    for venue, some in grouped(strange, lambda played: str(played.venue)).items():
        starts = {key[: 2 * len(venue)]: name for key, name in known.items()}
        [guess] = get_close_matches(name_key(venue)[:100], starts, n=1, cutoff=0)
        alike = {played._replace(venue=name) for played in some for name in known.values()}
        key = venue if {*'="'}.isdisjoint(venue) else None
        cards = [games[some[0]][0].card]
        concern = about(Cause.VENUE, cards, who=venue, key=key, venue=starts[guess])
        yield concern._replace(games={*some, *(alike & games.keys())})
