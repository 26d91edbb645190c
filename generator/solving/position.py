"""A card part of the way through a game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator.files.errors import ScorepadError, quoted, suggest
from generator.game.game import Game
from generator.game.headings import GENERAL_HEADINGS, key_of
from generator.game.rows import Row
from generator.rules.bonuses import Bonus
from generator.rules.compiled import Rules
from generator.wording.numbers_and_lists import value_list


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
    filled = {row.sums[0]: value for row, value in written.items() if row.kind == "category"}
    position = Position(game.rules, filled, others.get("spare", 0), others.get("joker", 0))
    if not position.open:
        raise ScorepadError("Every category is filled, so the game is over. Leave one open.")
    if joker := game.rules.joker:
        table, points = game.rules.table, position.joker_points
        if problem := joker.position_problem(filled, points, table, game.categories):
            raise ScorepadError(f"This card cannot arise: {problem}.")
    return position


def _row_named(name: str, game: Game) -> Row:
    rows = [row for row in game.rows if row.kind in ("category", "spare", "joker")]
    for row in rows:
        general = GENERAL_HEADINGS["spare"] if row.kind == "spare" else ()
        if key_of(name) in map(key_of, [row.label, *row.aliases, *general]):
            return row
    choices = suggest(name, [row.label for row in rows])
    raise ScorepadError(f"{game.name} has no category {quoted(name)} to fill. {choices}")
