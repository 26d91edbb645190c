"""Gives later rounds to the players whose names head them, where a table has its names again."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.checking.cell_text import is_figure, is_words
from generator.checking.layout import CardTable, CellRun, TableLine
from generator.checking.reading.headings import Headings
from generator.game.name_matching import name_key

_Owner = tuple[str, int]
"""This is a player's name key, and how many lines after the one with that name a line stands."""
_MEANINGS_OF_REMARKS = ("winner", "remark", "ignored")


def with_rounds_under_their_names(table: CardTable, headings: Headings) -> CardTable:
    """Return the table with the rounds after each repeat of the names in their players' lines."""
    if not headings.plan.game.ruleset.rounds:
        return table
    return _RoundsMover(table, headings).moved_table()


class _RoundsMover:
    """Finds where one table of rounds has its names again, and sorts what follows by them."""

    def __init__(self, table: CardTable, headings: Headings) -> None:
        self.table = table
        self.headings = headings
        self.round_fields = list(headings.categories_by_field(table.header.texts))
        self.lines = [line for line in table.records if line.position > table.header.position]

    def moved_table(self) -> CardTable:
        """Return the table itself if its names keep their order, or else a sorted one."""
        table = self.table
        starts = list(self._fields_that_may_repeat_names())
        name_field = self._first_field_of_names(starts)
        if name_field is None:
            return table
        starts = [start for start in starts if self._repeats_names(start, name_field)]
        if not starts:
            return table

        width = max(len(line.texts) for line in [table.header, *table.records])
        records = {line.position: self._part_of(line, range(starts[0])) for line in self.lines}
        games = list(self._homes_by_game(name_field))
        game_starts = [min(game.values()) for game in games]
        free_position = max(records) + 1
        has_moved = False
        for start, end in zip(starts, [*starts[1:], width], strict=True):
            owners = self._owners_by(start)
            for line in self.lines:
                part = self._part_of(line, range(start, end))
                if not any(part.texts):
                    continue
                home = line.position
                if owner := owners.get(line.position):
                    game = games[max(bisect_right(game_starts, line.position) - 1, 0)]
                    home = game.setdefault(owner, free_position)
                # A new player gets a line, and so does a name that stands twice over one pad.
                if home == free_position or any(records[home].texts[start:]):
                    home = free_position
                    free_position += 1
                    records[home] = TableLine(home, [*[""] * name_field, line.text(start)])
                has_moved = has_moved or home != line.position
                records[home] = _with_part(records[home], part)
        if not has_moved:
            return table

        titles = [line for line in table.records if line.position < table.header.position]
        filled = [line for line in records.values() if any(line.texts)]
        # With an end, a card's place is named by its cells, since it shares its lines with others.
        return replace(table, records=[*titles, *filled], end=table.end or table.start + width)

    def _fields_that_may_repeat_names(self) -> Iterator[int]:
        """Yield each field between the rounds that has names and no figure."""
        first_round = min(self.round_fields, default=0)
        for index in range(first_round + 1, max(self.round_fields, default=0)):
            if self.headings.meaning(self.table.header.text(index)) in _MEANINGS_OF_REMARKS:
                continue
            has_figures = any(is_figure(line.text(index)) for line in self.lines)
            if not has_figures and self._names_in(index):
                yield index

    def _first_field_of_names(self, later_fields: Sequence[int]) -> int | None:
        """Return the field before the rounds that shares most names with the later fields."""
        if not later_fields:
            return None
        later_names = set().union(*map(self._names_in, later_fields))
        fields = [index for index in range(min(self.round_fields)) if self._names_in(index)]
        return max(
            reversed(fields),
            key=lambda index: len(self._names_in(index) & later_names),
            default=None,
        )

    def _repeats_names(self, index: int, name_field: int) -> bool:
        """Tell whether a field heads the next round with names, unlike a remark between rounds."""
        next_round = min(each for each in self.round_fields if each > index)
        owners = self._owners_by(index)
        scoring = [line for line in self.lines if line.text(next_round)]
        if not all(line.position in owners for line in scoring):
            return False
        header = self.table.header
        heading = name_key(header.text(index))
        if heading and heading == name_key(header.text(name_field)):
            return True
        first_names = self._names_in(name_field)
        first_owners = self._owners_by(name_field)
        # A player's own line has a name again, unlike that player's line of running totals.
        lacks_a_name = any(
            owners[line.position][1] and first_owners.get(line.position, ("", 0))[1] == 0
            for line in scoring
        )
        names = self._names_in(index)
        names_one_for_all = len(names) == 1 and len(scoring) > 1
        return not lacks_a_name and not names_one_for_all and bool(names & first_names)

    def _name_on(self, line: TableLine, index: int) -> str:
        """Return the key of the name that a line has in a field, or "" if it has none."""
        text = line.text(index)
        return name_key(text) if is_words(text) and self.headings.meaning(text) is None else ""

    def _names_in(self, index: int) -> set[str]:
        return {self._name_on(line, index) for line in self.lines} - {""}

    def _owners_by(self, index: int) -> dict[int, _Owner]:
        """Return whose each line is by the names in a field. One with none follows the last."""
        owners = {}
        name = ""
        named_at = 0
        for line in self.lines:
            if own_name := self._name_on(line, index):
                name = own_name
                named_at = line.position
            if name and any(line.texts[index:]):
                owners[line.position] = (name, line.position - named_at)
        return owners

    def _homes_by_game(self, name_field: int) -> Iterator[dict[_Owner, int]]:
        """Yield the position of each owner's line, game by game. A name that recurs starts one."""
        game: dict[_Owner, int] = {}
        for position, owner in self._owners_by(name_field).items():
            if owner in game:
                yield game
                game = {}
            game[owner] = position
        yield game

    def _part_of(self, line: TableLine, fields: range) -> TableLine:
        """Return a line with only its cells in some neighboring fields."""
        texts = [line.text(index) if index in fields else "" for index in range(fields.stop)]
        piece = CellRun(line.position, self.table.start + fields.start, fields)
        return TableLine(line.position, texts, [piece])


def _with_part(line: TableLine, part: TableLine) -> TableLine:
    """Return a line with the cells of a later part."""
    texts = [line.text(index) or text for index, text in enumerate(part.texts)]
    return TableLine(line.position, texts, [*line.pieces, *part.pieces])
