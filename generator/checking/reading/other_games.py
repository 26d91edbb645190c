"""Tells when some cards belong to another game, by their rules code or their headings."""

from collections.abc import Collection
from contextlib import suppress
from functools import cache

from generator.checking.card_plan import CardPlan
from generator.checking.reading.headings import Headings
from generator.checking.reading.printed_codes import is_serial_number, without_serial_number
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.shipped import SHIPPED_DATA, yaml_files
from generator.game.game import Game
from generator.game.loading import load_game
from generator.rules.rules_code import is_same_code


@cache
def shipped_games() -> list[Game]:
    """Return the games that come with Scorepad, leaving out any that does not load."""
    games = []
    for path in yaml_files(SHIPPED_DATA / "rulesets").values():
        with suppress(ScorepadError):
            games.append(load_game(path))
    return games


def require_code(typed: str, game: Game, place: str) -> None:
    """Raise a ScorepadError that starts with `place`, unless `typed` is the game's rules code."""
    if is_same_code(typed, game.code) or is_same_code(without_serial_number(typed), game.code):
        return
    if is_serial_number(typed):
        raise ScorepadError(
            f"{place}: {quoted(typed)} is a pad's serial number, not its rules code. "
            f"The code is in the pad's footer, and {game.stem}'s is {game.code}."
        )
    other = next((other for other in shipped_games() if is_same_code(typed, other.code)), None)
    if other:
        advice = f"It is the code of {other.stem}: check these cards with that game."
    else:
        advice = "Look at the code again, or use the ruleset that the paper was printed from."
    raise ScorepadError(
        f"{place}: The rules code {quoted(typed)} is not {game.stem}'s, which is {game.code}: "
        f"that paper was printed for other rules. {advice}"
    )


def games_that_fit(texts: Collection[str], besides: Game) -> list[str]:
    """Name the shipped games that find all their categories in `texts`, and most other headings."""
    matches_by_game = {}
    for game in shipped_games():
        if game.code == besides.code:
            continue
        plan = CardPlan(game)
        meanings = set(map(Headings(plan, {}).meaning, texts))
        has_categories = meanings.issuperset(plan.category_slots)
        if has_categories and game.rules.has_columns == ("column" in meanings):
            matches_by_game[game.stem] = len(meanings)
    most_matches = max(matches_by_game.values(), default=0)
    return [name for name, matches in matches_by_game.items() if matches == most_matches]
