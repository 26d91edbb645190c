"""A row per category: `game,player,category,score`."""

from collections.abc import Iterable
from operator import itemgetter

from generator.checking.cards import Card, Source, read_cell, read_name
from generator.checking.reading.context import Context
from generator.checking.reading.headings import Meaning
from generator.checking.reading.wide import read_game_id
from generator.files.errors import ScorepadError, quoted


def read_long(
    source: Source, header: list[str], records: Iterable[tuple[int, list[str]]], context: Context
) -> list[Card]:
    headings, width = context.headings, len(header)
    columns = _columns(source, header, context)
    facts = ("game", "player", "category", "score", "winner", "code")
    pick = itemgetter(*(columns.get(fact, width) for fact in facts))
    own_columns = {slot: index for slot, index in columns.items() if isinstance(slot, int)}
    pile = _Pile(source, columns["score"], context)
    labels: dict[str, None] = {}
    game_id, player = None, ""
    for line, record in records:
        padded = record[:width] + [""] * (width + 1 - min(len(record), width))
        game, name, label, score, winner, code = pick(padded)
        if record == header or not (label.strip() or score.strip()):
            continue
        if any(isinstance(read_cell(cell), int) for cell in record[width:]):
            raise ScorepadError(
                f"{source.name}:{line + 1}: This row has more cells than there are headings. "
                "Put quotes around a name with a comma, or add the heading."
            )
        # Both are often written on their first row only.
        game_id, player = read_game_id(game) or game_id, read_name(name) or player
        labels[label] = None
        meaning = headings.meaning(label)
        context.check_code(score if meaning == "code" else code, f"{source.name}:{line + 1}")
        if isinstance(meaning, int):
            card = pile.write(game_id, player, meaning, score, line)
            card.winner = card.winner or read_name(winner)
            for slot, index in own_columns.items():
                pile.repeat(card, slot, padded[index], line)
        elif meaning == "winner":
            pile.latest(game_id, player).winner = read_name(score)
        elif meaning not in ("code", "ignored"):
            context.ignore(label if label.strip() else f"row {line + 1}")
    if pile.cards:
        context.require_categories(source.name, headings.categories_in(labels), labels)
    pile.check_twins()
    return pile.cards


def _columns(source: Source, header: list[str], context: Context) -> dict[Meaning, int]:
    columns: dict[Meaning, int] = {}
    for index, heading in enumerate(header):
        meaning = context.headings.meaning(heading)
        if meaning is None and heading.strip():
            context.ignore(heading)
        elif meaning not in (None, "ignored") and columns.setdefault(meaning, index) != index:
            raise ScorepadError(
                f"{source.name}: Two headings stand for one thing: "
                f"{quoted(header[columns[meaning]])} and {quoted(heading)}. "
                f'Remove one, or skip it with --map "{heading.strip()}=".'
            )
    return columns


class _Pile:
    """Cards in the making. A category that comes twice starts a second player of the same name."""

    def __init__(self, source: Source, score_column: int, context: Context) -> None:
        self.source, self.score_column, self.context = source, score_column, context
        self.form = context.form
        self.cards: list[Card] = []
        self.by_player: dict[tuple[str | None, str], list[tuple[Card, list[int | None]]]] = {}
        self.second_totals = {
            section.subtotal: section.second_total for section in self.form.sections
        }

    def write(self, game_id: str | None, player: str, slot: int, score: str, line: int) -> Card:
        twins = self.by_player.setdefault((game_id, player), [])
        second = self.second_totals.get(slot, slot)
        # No table has more players of one name; looking further back would only cost time.
        vacancies = [(twin, slot) for twin in twins[-8:]] + [(twin, second) for twin in twins[-1:]]
        vacancy = next(((twin, at) for twin, at in vacancies if twin[1][at] is None), None)
        (card, lines), slot = vacancy or (self._start(game_id, player), slot)
        card.cells[slot], lines[slot] = read_cell(score), line
        return card

    def latest(self, game_id: str | None, player: str) -> Card:
        twins = self.by_player.setdefault((game_id, player), [])
        return (twins[-1] if twins else self._start(game_id, player))[0]

    def repeat(self, card: Card, slot: int, text: str, line: int) -> None:
        """A figure with its own column, such as the total, may stand on each of a card's rows."""
        cell, earlier = read_cell(text), card.cells[slot]
        if cell is not None and earlier is not None and cell != earlier:
            raise ScorepadError(
                f"{self.source.name}:{line + 1}: {self.form.rows[slot].label} is {cell} here, but "
                f"{earlier} on another row of {quoted(card.player)}'s card. Make them agree."
            )
        if cell is not None:
            card.cells[slot] = cell

    def check_twins(self) -> None:
        for twins in self.by_player.values():
            for card, lines in twins[1:]:
                if any(lines[slot] is None for slot in self.form.categories):
                    line, slot = min((n, s) for s, n in enumerate(lines) if n is not None)
                    raise ScorepadError(
                        f"{self.source.name}:{line + 1}: {quoted(card.player)} has "
                        f"{self.form.rows[slot].label} twice in one game. Remove one row, or give "
                        "it its own game or player."
                    )

    def _start(self, game_id: str | None, player: str) -> tuple[Card, list[int | None]]:
        lines: list[int | None] = [None] * len(self.form.rows)
        name = player or f"Card {len(self.cards) + 1}"
        card = Card(self.source, name, game_id, [None] * len(lines), lines, self.score_column)
        self.cards.append(self.context.counted(card))
        self.by_player[game_id, player].append((card, lines))
        return card, lines
