"""From what --filled says to a position. A card that cannot arise is refused."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from generator.files.errors import ScorepadError, quoted, suggest
from generator.game.game import Game
from generator.game.headings import key_of
from generator.game.rows import Row
from generator.rules.columns import Box
from generator.rules.compiled import joker_scores
from generator.solving.position import Position
from generator.wording.languages import ENGLISH, language_of
from generator.wording.numbers_and_lists import counted, value_list


def read_position(game: Game, entries: Iterable[tuple[str, int | str]]) -> Position:
    written: dict[tuple[Row, int], int] = {}
    for name, value in entries:
        row, column = _cell_named(name, game)
        label, number = _label(game, row, column), str(value).replace("−", "-")
        if (row, column) in written:
            raise ScorepadError(f"{label} is given twice. Give it once.")
        if number not in map(str, row.values):
            raise ScorepadError(
                f"{label} cannot be {quoted(value)}: it can only be {value_list(row.values)}."
            )
        written[row, column] = int(number)
    cells = [(row, column, number) for (row, column), number in written.items()]
    position = Position(
        game.rules,
        {Box(column, row.category): n for row, column, n in cells if row.category is not None},
        sum(n for row, _, n in cells if row.kind == "spare"),
        {column: n for row, column, n in cells if row.kind == "joker"},
    )
    if len(position.filled) == len(game.rules.boxes):
        what = "box" if game.rules.has_columns else "category"
        raise ScorepadError(f"Every {what} is filled, so the game is over. Leave one open.")
    for problem in (*_order_problems(game, position), *_joker_problems(game, position)):
        raise ScorepadError(f"This card cannot arise: {problem}.")
    return position


def _order_problems(game: Game, position: Position) -> Iterator[str]:
    for index, column in enumerate(game.rules.columns):
        boxes = [Box(index, category) for category in column.sequence]
        for earlier, later in pairwise(boxes):
            if later in position.filled and earlier not in position.filled:
                first, second = _name(game, earlier), _name(game, later)
                way = "top down" if column.order == "down" else "bottom up"
                yield (
                    f"{second} is filled, but the order is from the {way}, so {first} comes "
                    f"before it. Give {first} too, or leave {second} out"
                )


def _joker_problems(game: Game, position: Position) -> Iterator[str]:
    rules, table, joker = game.rules, game.rules.table, game.rules.joker
    if not joker:
        return
    name, held = game.categories[joker.category], position.held_in(joker.category)
    is_filled = len(held) == len(rules.columns)
    everywhere = " in every column" if len(rules.columns) > 1 else ""
    for box, score in position.filled.items() if not is_filled else ():
        if score not in table.scores[box.category] + table.first_scores[box.category]:
            said = f"{score} in {_name(game, box)}"
            yield f"{said} needs a joker, and {name} is not filled{everywhere}"
    for column, bonus in position.joker_points.items():
        said = f"{game.box_name(joker.name, column)} is {bonus}"
        if bonus and not (is_filled and joker.earns_bonus(*held)):
            yield f"{said}, but it needs a score above 0 in {name}{everywhere}"
        fitting = sum(
            box.column == column and score in joker_scores(rules, joker, box.category)
            for box, score in position.filled.items()
        )
        if bonus > joker.bonus * fitting:
            yield (
                f"{said}, but each {joker.bonus} of it fills another category with a joker's "
                f"score, and this {'column' if rules.has_columns else 'card'} has "
                f"{counted(fitting, 'such score')}"
            )


def _cell_named(name: str, game: Game) -> tuple[Row, int]:
    """A row, and the column that follows it in parentheses."""
    rows = [row for row in game.rows if row.kind in ("category", "spare", "joker")]
    by_key = {
        key_of(n): row
        for row in rows
        if row.kind == "spare"
        for n in language_of(ENGLISH).headings["spare"]
    }
    by_key |= {key_of(n): row for row in rows for n in (row.label, *row.aliases)}
    columns, bare = [column.name for column in game.rules.columns], by_key.get(key_of(name))
    if bare and (bare.spans_columns or len(columns) == 1):
        return bare, 0
    text = name.strip().removesuffix(")")
    # Either name may have parentheses of its own.
    splits = [(text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == "("]
    unknown_column = None
    for before, inside in splits if game.rules.has_columns else ():
        if (row := by_key.get(key_of(before))) and not row.spans_columns:
            if key_of(inside) in (keys := [*map(key_of, columns)]):
                return row, keys.index(key_of(inside))
            unknown_column = f"no column {quoted(inside)}. {suggest(inside, columns)}"
    if bare:
        example = quoted(_label(game, bare, 0))
        raise ScorepadError(f"{bare.label} is in every column. Name one, as in {example}.")
    labels = {_label(game, row, column): None for column in range(len(columns)) for row in rows}
    what = "box" if game.rules.has_columns else "category"
    unknown_row = f"no {what} {quoted(name)} to fill. {suggest(name, labels)}"
    raise ScorepadError(f"{game.name} has {unknown_column or unknown_row}")


def _label(game: Game, row: Row, column: int) -> str:
    return row.label if row.spans_columns else game.box_name(row.label, column)


def _name(game: Game, box: Box) -> str:
    return game.box_name(game.categories[box.category], box.column)
