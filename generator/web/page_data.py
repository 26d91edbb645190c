"""A game as the page's scripts get it: the table, the rows and finished text."""

from collections.abc import Collection
from typing import Any

from generator.checking.card_plan import CardPlan
from generator.checking.cells import DASH, NUMBER, TICKS, UNSEEN, ZEROES
from generator.checking.day import BEST_SCORES
from generator.files.writing import slug
from generator.game.game import Game
from generator.game.rows import Row
from generator.game.rules_text import values_of
from generator.rules.compiled import Rules
from generator.rules.limits import MAX_PLAYERS
from generator.wording.fact_lookups import names_in
from generator.wording.languages import ENGLISH, language_of

_SHARED_PHRASES = (
    *("player", "column", "scorepad", "this_and_that"),
    *("game_number", "best_scores", "corrected", "unranked", "categories", "points", "best"),
    "one_point",
    *("champion", "champions", "champion_open", "champion_total", "players", "games", "wins_count"),
)
_MARK = "\0"
"""Around the name of a value that the script fills in. No ruleset can hold it."""


def page_data(game: Game) -> dict[str, Any]:
    rules, joker = game.rules, game.rules.joker
    fewest, most = game.ruleset.players
    usual = min(max(fewest, 2), most or fewest + 1)
    most_cards, exported = max(most or fewest, MAX_PLAYERS), game.as_exported()
    return {
        "code": game.code,
        "language": game.say("language"),
        "dice": rules.dice,
        "sides": rules.sides,
        "rolls": rules.rolls,
        "spareTurns": rules.spare_turns,
        "savedRolls": rules.saved_rolls,
        "lowestWins": rules.lowest_wins,
        "hasColumns": rules.has_columns,
        "columns": [
            column._asdict() | {"heading": plain.name}
            for column, plain in zip(rules.columns, exported.rules.columns, strict=True)
        ],
        "unnamedInExports": [exported.say("unnamed", number=n + 1) for n in range(most_cards)],
        "zeroIsSingular": game.say.language.zero_is_singular,
        "respellings": game.say.language.respellings,
        "target": rules.target,
        "readsPhotos": reads_photos(game),
        "table": None if rules.written else _table(rules, first_roll=False),
        "firstRollTable": _table(rules, first_roll=True)
        if rules.table.first_roll_matters
        else None,
        "maxima": [best for _, best in CardPlan(game).maxima],
        "rows": _rows(game),
        "joker": joker
        and {
            "category": joker.category,
            "bonus": joker.bonus,
            "forced": joker.forced,
            "faceCategories": joker.face_categories,
            "scores": joker.scores,
        },
        "fewestPlayers": fewest,
        "usualPlayers": usual,
        "mostPlayers": most or max(fewest, MAX_PLAYERS),
        "mostCards": most_cards,
        "bestScores": BEST_SCORES,
        "zeroes": sorted(ZEROES),
        "numberPattern": NUMBER.pattern,
        "dashPattern": DASH.pattern,
        "unseenPattern": UNSEEN.pattern,
        "ticksPattern": TICKS.pattern,
        "fileStem": slug(game.stem),
        "phrases": _phrases(game),
    }


def reads_photos(game: Game) -> bool:
    """The reader has been measured on up to three digits, and knows no So far boxes."""
    if not (game.rules.written or game.ruleset.rounds):
        return True
    longest = sum(max(-values[0], values[-1]) for values in game.rules.values)
    return longest < 1000 and not game.rules.target


def _table(rules: Rules, first_roll: bool) -> dict[str, tuple[int, ...]]:
    table = rules.table
    return {" ".join(map(str, roll)): table.scores_of(roll, first_roll) for roll in table.rolls}


def _rows(game: Game) -> list[dict[str, Any]]:
    rows: dict[str, dict[str, Any]] = {}
    for row, plain in zip(game.rows, game.as_exported().rows, strict=True):
        key = _key(row, rows)
        rows[key] = {
            "key": key,
            "kind": row.kind,
            "label": row.label,
            "heading": plain.label,
            "hint": row.hint,
            "section": row.section,
            "values": None if game.ruleset.rounds and row.category else row.values,
            "allValues": game.say.values(row.values),
            "shortValues": values_of(game, row),
            "category": row.category,
            "sums": row.sums,
            "isTally": row.is_tally,
            "spansColumns": row.spans_columns,
            "tiers": row.bonus.tiers if row.bonus else (),
        }
    return list(rows.values())


def _key(row: Row, taken: Collection[str]) -> str:
    """A row's name in a save. Like the rules code, it outlives new names, sections and order."""
    parts: list[object] = [row.kind] if row.category is None else [row.kind, row.category]
    parts += {"total": (), "sofar": row.sums[-1:]}.get(row.kind, row.sums)
    parts += [f"{needed}:{paid}" for needed, paid in row.bonus.steps] if row.bonus else []
    key = " ".join(map(str, parts))
    while key in taken:
        key += "+"
    return key


def _phrases(game: Game) -> dict[str, list[str]]:
    english, phrases = language_of(ENGLISH), {}
    for name in (*english.groups["web"], *_SHARED_PHRASES):
        lookups = names_in(english.phrases[name]) - {*game.say.facts}
        blanks = {key: f"{_MARK}{key}{_MARK}" for key in lookups}
        phrases[name] = game.say(name, **blanks).split(_MARK)
    return phrases
