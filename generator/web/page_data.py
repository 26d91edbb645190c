"""This module describes a game for the page's scripts: its table, its rows and finished text."""

from collections.abc import Collection
from typing import Any

from generator.checking.card_plan import CardPlan
from generator.checking.cell_text import DASH, INVISIBLE, NUMBER, TICKS, ZERO_MARKS
from generator.checking.day import BEST_SCORE_PLACES
from generator.files.file_names import slug
from generator.game.game import Game
from generator.game.legal_values_text import legal_values_text
from generator.game.rows import Row
from generator.rules import limits
from generator.rules.bonuses import Bonus
from generator.rules.compiled_rules import Rules
from generator.wording.fact_lookups import lookup_names_in
from generator.wording.languages import ENGLISH, language_of

_PHRASES_SHARED_WITH_PAPER = (
    "player",
    "column",
    "scorepad",
    "this_and_that",
    "game_number",
    "best_scores",
    "corrected",
    "unranked",
    "categories",
    "points",
    "best",
    "one_point",
    "champion",
    "champions",
    "champion_open",
    "champion_total",
    "players",
    "games",
    "wins_count",
)
_BLANK_MARK = "\0"
"""This stands around the name of a value that the script fills in. No ruleset can hold it."""
_LARGEST_NUMBER_READ_FROM_PHOTOS = 999
"""The handwriting reader has been measured on up to three digits."""


def page_data(game: Game) -> dict[str, Any]:
    """Return all that the page's scripts know of a game. They have it as `GAME`."""
    rules = game.rules
    fewest_players, most_players = game.ruleset.players
    most_cards = max(most_players or fewest_players, limits.PLAYERS)
    exported_game = game.in_own_words()
    table = None if rules.written_values else _score_table(rules, is_first_roll=False)
    first_roll_table = None
    if rules.table.first_roll_matters:
        first_roll_table = _score_table(rules, is_first_roll=True)
    return {
        "code": game.code,
        "language": game.say("language"),
        "dice": rules.dice,
        "sides": rules.sides,
        "faceNames": rules.dice_set.face_names,
        "rolls": rules.rolls,
        "spareTurns": rules.spare_turns,
        "savedRolls": rules.saved_rolls,
        "lowestWins": rules.lowest_wins,
        "hasColumns": rules.has_columns,
        "columns": _describe_columns(game, exported_game),
        "unnamedInExports": [
            exported_game.say("unnamed", number=number) for number in range(1, most_cards + 1)
        ],
        "zeroIsSingular": game.say.language.zero_is_singular,
        "respellings": game.say.language.respellings,
        "target": rules.target,
        "readsPhotos": can_read_photos(game),
        "table": table,
        "firstRollTable": first_roll_table,
        "maxima": [best for _, best in CardPlan(game).maxima],
        "rows": _describe_rows(game, exported_game),
        "laterRounds": _describe_later_rounds(game, exported_game),
        "joker": _describe_joker(rules),
        "fewestPlayers": fewest_players,
        "usualPlayers": _usual_player_count(fewest_players, most_players),
        "mostPlayers": most_players or max(fewest_players, limits.PLAYERS),
        "mostCards": most_cards,
        "bestScores": BEST_SCORE_PLACES,
        "zeroes": sorted(ZERO_MARKS),
        "zeroWords": sorted(CardPlan(game).zero_words),
        "numberPattern": NUMBER.pattern,
        "dashPattern": DASH.pattern,
        "unseenPattern": INVISIBLE.pattern,
        "ticksPattern": TICKS.pattern,
        "fileStem": slug(game.stem),
        "phrases": _phrases_with_blanks(game),
    }


def can_read_photos(game: Game) -> bool:
    """Tell whether the page offers to read photos of this game's pads."""
    if not game.rules.written_values and not game.ruleset.rounds:
        return True
    if game.rules.target:
        # Such a pad has So far boxes, which the reader does not know.
        return False
    largest_total = sum(max(-scores[0], scores[-1]) for scores in game.rules.legal_values)
    return largest_total <= _LARGEST_NUMBER_READ_FROM_PHOTOS


def _usual_player_count(fewest: int, most: int | None) -> int:
    """Return how many cards a new game starts with: two, or the nearest that the game allows."""
    count = max(fewest, 2)
    return min(count, most) if most else count


def _score_table(rules: Rules, *, is_first_roll: bool) -> dict[str, tuple[int, ...]]:
    """Return each roll's score in every category, under a key such as "1 1 3 5 5"."""
    table = rules.table
    return {" ".join(map(str, roll)): table.scores_of(roll, is_first_roll) for roll in table.rolls}


def _describe_columns(game: Game, exported_game: Game) -> list[dict[str, Any]]:
    """Return the game's columns, each with the `heading` that it has in an export."""
    pairs = zip(game.rules.columns, exported_game.rules.columns, strict=True)
    return [
        {
            "name": column.name,
            "times": column.times,
            "order": column.order,
            "sequence": column.fill_order,
            "heading": exported.name,
        }
        for column, exported in pairs
    ]


def _describe_joker(rules: Rules) -> dict[str, Any] | None:
    joker = rules.joker
    if joker is None:
        return None
    return {
        "category": joker.category,
        "bonus": joker.bonus,
        "forced": joker.forced,
        "faceCategories": joker.face_categories,
        "scores": joker.scores,
    }


def _describe_bonus(bonus: Bonus) -> dict[str, Any]:
    return {"kind": bonus.kind, "tiers": bonus.tiers, "basePoints": bonus.base_points}


def _describe_rows(game: Game, exported_game: Game) -> list[dict[str, Any]]:
    """Return the pad's rows, each with its key in a save and its `heading` in an export."""
    rows_by_key: dict[str, dict[str, Any]] = {}
    for row, exported_row in zip(game.rows, exported_game.rows, strict=True):
        key = _key_in_saves(row, taken_keys=rows_by_key)
        # Every round has the legal values of the first, so the page is given them only once.
        is_later_round = bool(game.ruleset.rounds and row.category)
        rows_by_key[key] = {
            "key": key,
            "kind": row.kind,
            "label": row.label,
            "heading": exported_row.label,
            "hint": _hint_for_a_phone(game, row),
            "section": row.section,
            "values": None if is_later_round else row.legal_values,
            "allValues": game.say.values(row.legal_values),
            "shortValues": legal_values_text(game, row),
            "category": row.category,
            "sums": row.summed_categories,
            "isTally": row.is_tally,
            "spansColumns": row.spans_columns,
            "bonus": _describe_bonus(row.bonus) if row.bonus else None,
        }
    return list(rows_by_key.values())


def _hint_for_a_phone(game: Game, row: Row) -> str:
    """Return a row's hint, or "" if it lists tiers, which would fill a phone's screen."""
    if row.category is None:
        return row.hint
    category = game.ruleset.categories[row.category]
    return "" if category.has_tiers and not category.hint else row.hint


def _describe_later_rounds(game: Game, exported_game: Game) -> list[list[dict[str, str]]]:
    """Return the names of both rows of each round that may be played after the pad's last."""
    if not game.rules.target:
        return []
    first_number = len(game.ruleset.categories) + 1
    return [
        [
            {
                "label": game.say(phrase, number=number),
                "heading": exported_game.say(phrase, number=number),
            }
            for phrase in ("round_number", "so_far_number")
        ]
        for number in range(first_number, limits.ROUNDS_PLAYED + 1)
    ]


def _key_in_saves(row: Row, taken_keys: Collection[str]) -> str:
    """Return a row's name in a save.

    Like the rules code, it outlives new names, new sections and a new order.
    """
    parts: list[object] = [row.kind]
    if row.category is not None:
        parts.append(row.category)
    if row.kind == "sofar":
        parts += row.summed_categories[-1:]
    elif row.kind != "total":
        parts += row.summed_categories
    if row.bonus:
        parts += row.bonus.terms
    key = " ".join(map(str, parts))
    while key in taken_keys:
        key += "+"
    return key


def _phrases_with_blanks(game: Game) -> dict[str, list[str]]:
    """Return each phrase of the page as a list: text, the name of a value, text, and so on.

    The game's own facts, such as its number of dice, are already filled in.
    """
    english = language_of(ENGLISH)
    phrases = {}
    for name in (*english.groups["web"], *_PHRASES_SHARED_WITH_PAPER):
        value_names = lookup_names_in(english.phrases[name]) - set(game.say.facts)
        blanks = {value: f"{_BLANK_MARK}{value}{_BLANK_MARK}" for value in value_names}
        phrases[name] = game.say(name, **blanks).split(_BLANK_MARK)
    return phrases
