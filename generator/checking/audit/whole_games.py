"""Checks that each game is whole: not two taken for one, and not one taken for two."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from generator.checking.audit.answers import (
    describe_cards,
    leave_out_cards,
    renumbering,
    setting,
    skipping_cards,
    skipping_cells,
    unused_game_number,
)
from generator.checking.audit.concerns import (
    CardsByGame,
    Concern,
    Option,
    cards_of,
    game_label,
    grid_of,
    label,
    spots_of,
)
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, GapBeforeCard, PlayedGame
from generator.checking.doubt import VALUE_TO_COME, Flag
from generator.checking.game_facts import Venues, spelling_key
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.game.name_matching import name_key
from generator.wording.numbers_and_lists import capitalized, counted

_MOST_AT_A_TABLE = 20
"""A game that sets no limit of its own is taken to have at most this many players."""
_GAME_FOR_SHORT = re.compile(r"(?:g|gm|r|rd|rnd)[ .#-]*(\d+)", re.IGNORECASE)
_LEAST_AGREEMENT = 0.75
"""Two cards that agree in this share of their boxes are taken for versions of one."""
_LONGEST_VENUE = 100


def merged_games(
    games: CardsByGame, verdicts: Sequence[Verdict], plan: CardPlan
) -> Iterator[Concern]:
    """Yield a concern for each sign that the cards were sorted into the wrong games."""
    free_number = unused_game_number({played.number for played in games})
    restarts: dict[PlayedGame, set[Verdict]] = {}
    for previous, verdict in pairwise(verdicts):
        card = verdict.card
        is_same_game = card.played == previous.card.played
        if is_same_game and card.gap is GapBeforeCard.NOTHING:
            continue
        game = games[card.played]
        if is_same_game and card.gap is GapBeforeCard.HEADINGS:
            later_cards = cards_of(game[game.index(verdict) :])
            yield _about_parted_game(later_cards, "the repeated headings", free_number)
        elif verdict is not game[0]:
            restarts.setdefault(card.played, set()).add(verdict)
        elif card.titles != previous.card.titles and _may_be_a_remark(previous.card, card):
            yield _about_title(previous.card, card)
    for played, game in games.items():
        if len(game) > 1:
            concern = _sign_of_two_games(game, restarts.get(played, ()), free_number, plan)
            if concern:
                yield concern


def short_games(
    games: CardsByGame, in_doubt: Collection[PlayedGame], plan: CardPlan
) -> Iterator[Concern]:
    """Yield a concern if games have too few cards, unless all the cards are one player's."""
    fewest = plan.game.ruleset.players.fewest
    short = [played for played in games if len(games[played]) < fewest and played not in in_doubt]
    if not short or len({verdict.name_key for game in games.values() for verdict in game}) == 1:
        return
    # A short game's cards may belong to another game of that number, or to the one before a remark.
    numbers = {spelling_key("number", played.game_id or "") for played in short}
    homes = {played for played in games if spelling_key("number", played.game_id or "") in numbers}
    short_set = set(short)
    for earlier, later in pairwise(games):
        if later in short_set and _has_words_for_a_number(earlier, later):
            homes.add(earlier)

    cards = cards_of(games[short[0]])
    all_cards = [verdict.card for played in short for verdict in games[played]]
    others = f" The same goes for {counted(len(short) - 1, 'more game')}." if len(short) > 1 else ""
    move = Option(
        f"Move {describe_cards(cards)} to another game", renumbering(cards, VALUE_TO_COME)
    )
    yield Concern(
        topic="short",
        grid=grid_of(cards[0]),
        place=cards[0].place,
        question=(
            f"{capitalized(game_label(short[0]))} has fewer cards than a game needs.{others} "
            "Does it belong with other cards?"
        ),
        accepting=f"Count {describe_cards(all_cards)} as read",
        options=[move, leave_out_cards(cards)],
        spots=spots_of(all_cards),
        games=homes,
    )


def strange_venues(games: CardsByGame, venues: Venues) -> Iterator[Concern]:
    """Yield a concern for each venue that is not the event's, and may be a spelling of one."""
    known = list(dict.fromkeys(venues.values()))
    if not known:
        return
    elsewhere = [played for played in games if played.venue and played.venue not in known]
    for venue, played_there in grouped(elsewhere, lambda played: str(played.venue)).items():
        card = games[played_there[0]][0].card
        # Such a game may be the rest of one that has the same number at the right venue.
        alike = {played._replace(venue=name) for played in played_there for name in known}
        likeliest_first = sorted(known, key=lambda name: _likeness(venue, name), reverse=True)
        yield Concern(
            topic=("venue", venue),
            grid=grid_of(card),
            place=card.place,
            question=f"{label(venue)} is not one of the event's venues. Which venue is meant?",
            accepting=f"Keep {label(venue)} as a venue of its own",
            options=[
                Option(f"Read {label(venue)} as {name}", [Flag("--map", f"{venue}={name}")])
                for name in likeliest_first
            ],
            spots=spots_of([card]),
            games={*played_there, *(alike & games.keys())},
        )


def _likeness(typed: str, venue: str) -> float:
    """Rate how well a text spells a venue, by the start of its name or by its initials."""
    key = name_key(typed)[:_LONGEST_VENUE]
    start = name_key(venue)[: 2 * len(key)]
    initials = "".join(name_key(word)[:1] for word in venue.split())
    return max(SequenceMatcher(None, key, spelling).ratio() for spelling in (start, initials))


def _may_be_a_remark(previous: Card, card: Card) -> bool:
    """Tell whether a title began a game with only a date, a table, or words for a number."""
    earlier = previous.played
    later = card.played
    lacks_one_fact = earlier in (later._replace(date=None), later._replace(table=None))
    return lacks_one_fact or _has_words_for_a_number(earlier, later)


def _has_words_for_a_number(earlier: PlayedGame, later: PlayedGame) -> bool:
    return (earlier.number or "").isdigit() and bool(re.fullmatch(r"\D{2,}", later.number or ""))


def _about_title(previous: Card, card: Card) -> Concern:
    title = card.titles[-1] if card.titles else ""
    assert card.layout is not None
    table = card.layout.table
    lines_above = [line for line in table.records if line.position < card.records[0].position]
    title_spots = [spot for line in lines_above[-1:] for _, spot in table.cells(line)]
    is_title_line = lines_above and lines_above[-1] not in previous.records
    leave_out = skipping_cells(table.grid, title_spots) if is_title_line else []
    return Concern(
        topic="title",
        grid=table.grid,
        place=card.place,
        question=f"{label(title)} was taken to start another game. Does it?",
        accepting=f"Start another game with the card of {label(card.player)}",
        options=[Option(f"Take {label(title)} for a remark, within one game", leave_out)],
        spots=spots_of([card]),
        games=[previous.played, card.played],
    )


def _about_parted_game(later_cards: list[Card], between: str, free_number: str) -> Concern:
    first = later_cards[0]
    split = f"Make a game of their own of {describe_cards(later_cards)}"
    return Concern(
        topic="parted",
        grid=grid_of(first),
        place=first.place,
        question=f"The cards on both sides of {between} were ranked as one game. Are they one?",
        accepting="Rank them as one game",
        options=[Option(split, renumbering(later_cards, free_number))],
        spots=spots_of(later_cards),
        games=[first.played],
    )


def _sign_of_two_games(
    game: list[Verdict], restarts: Collection[Verdict], free_number: str, plan: CardPlan
) -> Concern | None:
    """Return a concern about the first sign that a game's cards are of several games, if any.

    `restarts` are its cards that stand apart from the one before.
    """
    first = game[0].card
    last = game[-1].card
    has_namesakes = len({verdict.name_key for verdict in game}) < len(game)
    # A phone keeps two players of one name apart.
    if has_namesakes and not first.played.export:
        return _about_namesakes(game, free_number, plan)
    if last.layout is first.layout:
        for title in last.titles:
            # A player's name may head that player's cards.
            if title not in first.titles and name_key(title) != game[-1].name_key:
                under_title = [verdict.card for verdict in game if title in verdict.card.titles]
                return _about_parted_game(under_title, label(title), free_number)
    most_players = plan.game.ruleset.players.most or _MOST_AT_A_TABLE
    if len(game) > most_players and not (first.played.game_id or first.played.export):
        return _about_crowd(game)
    if _GAME_FOR_SHORT.fullmatch(last.player) and _GAME_FOR_SHORT.fullmatch(first.player):
        return _about_games_as_names(game)
    return _about_scattered_game(game, restarts, free_number) if restarts else None


def _about_namesakes(game: list[Verdict], free_number: str, plan: CardPlan) -> Concern:
    by_name = grouped(game, lambda verdict: verdict.name_key)
    namesakes = [cards for cards in by_name.values() if len(cards) > 1]
    # One card may correct the other, unless several players have wholly other cards: more games.
    is_one_repeat = len(game) - len(by_name) == 1
    versions = [cards for cards in namesakes if is_one_repeat or _are_versions(cards, plan)]
    earlier = [verdict.card for cards in versions for verdict in cards[:-1]]
    later = [verdict.card for cards in versions for verdict in cards[1:]]
    first, second = namesakes[0][:2]
    from_second_on = cards_of(game[game.index(second) :])
    options = [
        Option(
            f"Start another game at the second card of {label(first.player)}",
            renumbering(from_second_on, free_number),
        )
    ]
    if versions:
        for kept, dropped, which in (("first", later, "later"), ("last", earlier, "earlier")):
            text = f"Keep the {kept}, and leave out {counted(len(dropped), which + ' card')}"
            options.append(Option(text, skipping_cards(dropped)))
    return Concern(
        topic="namesakes",
        grid=grid_of(first.card),
        place=first.place,
        question=(
            f"{label(first.player)} has more than one card in this game. Are those two players, "
            "two games, or a card and its correction?"
        ),
        accepting="Count them all, as players who share a name",
        options=options,
        spots=spots_of([first.card, second.card]),
        unsure=[verdict for cards in versions for verdict in cards],
        games=[first.card.played],
    )


def _are_versions(namesakes: Sequence[Verdict], plan: CardPlan) -> bool:
    """Tell whether there are just two cards, which agree in most of their filled boxes."""
    if len(namesakes) > 2:
        return False
    boxes = zip(*(plan.scores_of(verdict.card) for verdict in namesakes), strict=True)
    agreements = [one == other for one, other in boxes if (one, other) != (None, None)]
    return sum(agreements) >= len(agreements) * _LEAST_AGREEMENT


def _about_crowd(game: list[Verdict]) -> Concern:
    first = game[0].card
    return Concern(
        topic="crowd",
        grid=grid_of(first),
        place=first.place,
        question=(
            f"{len(game):,} cards were ranked as one game, which is more than it allows. "
            "Are they one? If not, give each game its own number in the file."
        ),
        accepting=f"Rank all {len(game):,} cards together",
        spots=spots_of([first]),
        games=[first.played],
    )


def _about_games_as_names(game: list[Verdict]) -> Concern:
    cards = cards_of(game)
    as_games = []
    for card in cards:
        assert card.layout is not None
        number = _GAME_FOR_SHORT.fullmatch(card.player)
        spot = card.layout.table.spot(card.records[0], card.layout.field_by_role.get("player"))
        if number and spot:
            as_games.append(setting(grid_of(card), spot, f"Game {number[1]}"))
    return Concern(
        topic="games as names",
        grid=grid_of(cards[0]),
        place=cards[0].place,
        question=f"{label(cards[0].player)} and the others were taken for players. Are they games?",
        accepting="Rank them as the players of one game",
        options=[Option(f"Read them as {len(cards)} games of one player", as_games)],
        spots=spots_of(cards),
        games=[cards[0].played],
    )


def _about_scattered_game(
    game: list[Verdict], restarts: Collection[Verdict], free_number: str
) -> Concern | None:
    """Return a concern if a game's cards stand in several groups, or its winner stands apart."""
    starts = [index for index, verdict in enumerate(game) if verdict in restarts]
    group_sizes = [end - start for start, end in pairwise([0, *starts, len(game)])]
    # One card may be entered late, which matters only if it wins.
    has_one_late_card = group_sizes[0] > 1 and group_sizes[1:] == [1]
    late_card_wins = has_one_late_card and game[-1].merit == max(each.merit for each in game)
    if not late_card_wins and sum(1 for size in group_sizes if size > 1) <= 1:
        return None
    first = game[0].card
    last_group = cards_of(game[starts[-1] :])
    split = f"Make a game of their own of {describe_cards(last_group)}"
    return Concern(
        topic="scattered",
        grid=grid_of(first),
        place=first.place,
        question=(
            f"The cards of this game stand in {len(group_sizes)} groups, and were ranked together. "
            "Are they one game?"
        ),
        accepting="Rank them as one game",
        options=[Option(split, renumbering(last_group, free_number))],
        spots=spots_of([first]),
        games=[first.played],
    )
