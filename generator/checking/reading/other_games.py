"""Telling that some cards belong to another game."""

from collections.abc import Collection
from contextlib import suppress
from functools import cache

from generator.checking.card_plan import CardPlan
from generator.checking.reading.headings import Headings
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.shipped import SHIPPED_DATA, yaml_files
from generator.game.game import Game
from generator.game.loading import load_game
from generator.rules.rules_code import is_same_code


@cache
def shipped_games() -> list[Game]:
    games = []
    for path in yaml_files(SHIPPED_DATA / "rulesets").values():
        with suppress(ScorepadError):
            games.append(load_game(path))
    return games


def require_code(typed: str, game: Game, place: str) -> None:
    if is_same_code(typed, game.code):
        return
    other = next((other for other in shipped_games() if is_same_code(typed, other.code)), None)
    mend = (
        f"It is the code of {other.stem}: check these cards with that game."
        if other
        else "Look at the code again, or use the ruleset that the paper was printed from."
    )
    raise ScorepadError(
        f"{place}: The rules code {quoted(typed)} is not {game.stem}'s, which is {game.code}: "
        f"that paper was printed for other rules. {mend}"
    )


def games_that_fit(texts: Collection[str], besides: Game) -> list[str]:
    """Of the shipped games that find all their categories here, those that find the most."""
    fits = {}
    for game in (game for game in shipped_games() if game.code != besides.code):
        plan = CardPlan(game)
        meanings = {*map(Headings(plan, {}).meaning, texts)}
        if meanings >= {*plan.category_slots} and game.rules.has_columns == ("column" in meanings):
            fits[game.stem] = len(meanings)
    return [name for name, matched in fits.items() if matched == max(fits.values())]
