"""Whether the cards that were ranked as one game belong together."""

import re
from collections import Counter
from dataclasses import dataclass

from generator.checking.cards import Card, PlayedGame, name_key
from generator.checking.form import Form
from generator.checking.judging import Tally
from generator.checking.reading.account import Account
from generator.checking.reading.facts import GAME_FACTS
from generator.checking.reading.gathering import Gathered
from generator.checking.reading.lines import AN_EMPTY_LINE
from generator.checking.reading.no_cards import HEADINGS_AGAIN, SUMMARY_WORD, advice_to_remove
from generator.files.errors import quoted

_MOST_AT_A_TABLE = 20
_GAME_FOR_SHORT = re.compile(r"(?:g|gm|r|rd|rnd)[ .#-]*\d+", re.IGNORECASE)
_SEPARATE = "If those are separate games, give each its own game number."


@dataclass(slots=True)
class _Game:
    position: int
    cards: list[Card]
    runs: list[int]
    """How many cards stand together, for each place in which some do."""
    titles: int
    """How many titles the file had before its latest card."""


def weigh_games(gathered: Gathered, account: Account) -> None:
    games = _games_in(gathered, account)
    for index, game in enumerate(games):
        played = game.cards[0].played
        if account.explains:
            pairs = zip(GAME_FACTS, played[1:], strict=True)
            facts = ", ".join(f"{fact} {own}" for fact, own in pairs if own)
            players = ", ".join(card.player for card in game.cards)
            account.explain(f"  game ({facts}): {players}" if facts else f"  game: {players}")
        if len(game.cards) > 1:
            sign = _sign_of_merging(game, account)
        else:
            sign = _sign_of_splitting(game.cards[0], games[max(index - 1, 0) : index + 2], account)
        if sign:
            account.doubt(played.source, played.source.line(game.position), sign)
    groups = [*(game.cards for game in games), [card for card, _ in gathered]]
    summaries = {card for own in groups if len(own) > 2 for card in _summaries(own, account)}
    for card, entries in gathered if summaries else ():
        if card in summaries:
            message = (
                f"The card of {quoted(card.player)} only adds up or picks from the others' scores. "
                f"If it is a summary, {advice_to_remove(card.player)}."
            )
            source = card.played.source
            account.doubt(source, source.line(entries[0].position), message, card)


def _games_in(gathered: Gathered, account: Account) -> list[_Game]:
    """With a doubt wherever a title, or the headings again, part one game's cards."""
    games: dict[PlayedGame, _Game] = {}
    titles: list[str] = []
    before: _Game | None = None
    for card, entries in gathered:
        played, divider, position = card.played, entries[0].divider, entries[0].position
        if divider and divider not in (AN_EMPTY_LINE, HEADINGS_AGAIN, quoted(card.player, 30)):
            titles.append(divider)
        if (game := games.get(played)) is None:
            game = games[played] = _Game(position, [], [0], len(titles))
            has_title = before and before.titles < len(titles)
            if before and has_title and _may_be_a_remark(before.cards[0].played, played):
                message = (
                    f"{titles[-1]} was taken to start another game. If it does, title it and the "
                    "cards before it alike, as in Game 2. If not, delete it."
                )
                account.doubt(played.source, played.source.line(position), message)
        elif game.titles < len(titles) or (game is before and divider == HEADINGS_AGAIN):
            between = titles[game.titles] if game.titles < len(titles) else divider
            message = f"The cards before and after {between} were ranked as one game. {_SEPARATE}"
            account.doubt(played.source, played.source.line(position), message)
        elif game is not before or divider == AN_EMPTY_LINE:
            game.runs.append(0)
        game.cards.append(card)
        game.runs[-1] += 1
        game.titles, before = len(titles), game
    return [*games.values()]


def _may_be_a_remark(earlier: PlayedGame, later: PlayedGame) -> bool:
    """A date, a table or words in a lone title may be a remark, or a team with no scores."""
    lacks_a_fact = earlier in (later._replace(date=None), later._replace(table=None))
    return lacks_a_fact or _has_words_for_a_number(earlier, later)


def _has_words_for_a_number(other: PlayedGame, played: PlayedGame) -> bool:
    theirs, own = other.number or "", played.number or ""
    return theirs.isdigit() and len(own) > 1 and not any(map(str.isdigit, own))


def _sign_of_splitting(card: Card, neighbors: list[_Game], account: Account) -> str:
    played = card.played
    if not played.number or account.form.game.ruleset.players.fewest < 2:
        return ""
    for other in (game.cards[0] for game in neighbors):
        if _has_words_for_a_number(other.played, played):
            return (
                f"{quoted(card.player)} is alone in a game called {quoted(played.number)}. "
                "If that is a remark, write the game's number in its place."
            )
        differs = (other.played.venue, other.played.date) != (played.venue, played.date)
        if differs and other.played.number == played.number and other.player != card.player:
            return (
                f"{quoted(card.player)} is alone in game {played.number}, as the venue or date is "
                f"not that of {quoted(other.player)}. If they played together, write it the same."
            )
    return ""


def _sign_of_merging(game: _Game, account: Account) -> str:
    cards, played = game.cards, game.cards[0].played
    is_numbered = played.number or played.table or played.export
    if repeats := len(cards) - len({name_key(card.player) for card in cards}):
        [(twice, _)] = Counter(card.player.title() for card in cards).most_common(1)
        sign = f"{quoted(twice)} has more than one card in this game. {_SEPARATE}"
        if (
            not (played.number or played.export) or repeats > 1
        ):  # two Sams may well sit at one table
            return sign
        account.note(f"{played.source.name}, game {played.game_id}: {sign}")
    if not is_numbered and len(cards) > (
        account.form.game.ruleset.players.most or _MOST_AT_A_TABLE
    ):
        sign = f"{len(cards):,} cards were ranked as one game, which is more than it allows."
        return f"{sign} {_SEPARATE}"
    if all(_GAME_FOR_SHORT.fullmatch(card.player) for card in cards):
        sign = f"{quoted(cards[0].player)} and the others were taken for players."
        return f'{sign} If they are games, head them "Game 1", "Game 2" and so on.'
    # One card may be entered late, which matters only if it wins.
    is_late = game.runs[0] > 1 and game.runs[1:] == [1]
    if len(game.runs) - game.runs.count(1) > 1 or (is_late and _last_leads(cards, account.form)):
        sign = f"The cards of this game stand in {len(game.runs)} groups, and were ranked together."
        return f"{sign} {_SEPARATE}"
    return ""


def _last_leads(cards: list[Card], form: Form) -> bool:
    *others, last = (form.rules.merit(Tally(form, card).total) for card in cards)
    return last >= max(others)


def _summaries(cards: list[Card], account: Account) -> list[Card]:
    """The first or the last, if both its name and its figures say that it sums up the rest."""
    found = []
    for card in (card for card in (cards[0], cards[-1]) if SUMMARY_WORD.search(card.player)):
        own = account.form.scores_of(card)
        others = [account.form.scores_of(other) for other in cards if other is not card]
        boxes = [[n if isinstance(n, int) else 0 for n in box] for box in zip(*others, strict=True)]
        best = [max(box, key=account.form.rules.merit) for box in boxes]
        if own in (best, [*map(sum, boxes)]) and own not in others:
            found.append(card)
    return found
