"""A card part of the way through a game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from generator.files.errors import ScorepadError, quoted, suggest
from generator.game.game import Game
from generator.game.headings import GENERAL_HEADINGS, key_of
from generator.game.rows import Row
from generator.rules.compiled import Bonus, Rules
from generator.rules.joker import Joker
from generator.wording.numbers_and_lists import counted, value_list


@dataclass(frozen=True)
class Position:
    rules: Rules
    filled: Mapping[int, int] = field(default_factory=dict)
    spares_used: int = 0
    joker_points: int = 0

    @cached_property
    def open(self) -> list[int]:
        return [c for c in range(len(self.rules.values)) if c not in self.filled]

    @property
    def spares(self) -> int:
        return self.rules.spare_turns - self.spares_used

    def towards(self, bonus: Bonus) -> int:
        return sum(self.filled.get(category, 0) for category in bonus.categories)

    @property
    def points(self) -> int:
        bonuses = sum(bonus.pays(self.towards(bonus)) for bonus in self.rules.bonuses)
        return sum(self.filled.values()) + bonuses + self.joker_points


def read_position(game: Game, entries: Iterable[tuple[str, int | str]]) -> Position:
    """From rows' names and what is written in them. A card that cannot arise is refused."""
    written: dict[Row, int] = {}
    for name, value in entries:
        row = _row_named(name, game)
        if row in written:
            raise ScorepadError(f"{row.label} is given twice. Give it once.")
        if str(value) not in map(str, row.values):
            raise ScorepadError(
                f"{row.label} cannot be {quoted(value)}: it can only be {value_list(row.values)}."
            )
        written[row] = int(value)
    others = {row.kind: value for row, value in written.items()}
    filled = {row.category: n for row, n in written.items() if row.category is not None}
    position = Position(game.rules, filled, others.get("spare", 0), others.get("joker", 0))
    if not position.open:
        raise ScorepadError("Every category is filled, so the game is over. Leave one open.")
    if game.rules.joker and (
        problem := _joker_problem(position, game.rules.joker, game.categories)
    ):
        raise ScorepadError(f"This card cannot arise: {problem}.")
    return position


def _joker_problem(position: Position, joker: Joker, names: Sequence[str]) -> str | None:
    filled, bonus, name = position.filled, position.joker_points, names[joker.category]
    for category, score in filled.items() if joker.category not in filled else ():
        if score not in position.rules.table.scores[category]:
            return f"{score} in {names[category]} needs a joker, and {name} is not filled"
    if not joker.allows(bonus, filled.get(joker.category, 0)):
        return f"{joker.name} is {bonus}, but it needs a score above 0 in {name}"
    fitting = sum(joker.could_have_filled(*entry) for entry in filled.items())
    if bonus > joker.bonus * fitting:
        return (
            f"{joker.name} is {bonus}, but each {joker.bonus} of it fills another category with "
            f"a joker's score, and this card has {counted(fitting, 'such score')}"
        )
    return None


def _row_named(name: str, game: Game) -> Row:
    rows = [row for row in game.rows if row.kind in ("category", "spare", "joker")]
    for row in rows:
        general = GENERAL_HEADINGS["spare"] if row.kind == "spare" else ()
        if key_of(name) in map(key_of, [row.label, *row.aliases, *general]):
            return row
    choices = suggest(name, [row.label for row in rows])
    raise ScorepadError(f"{game.name} has no category {quoted(name)} to fill. {choices}")
