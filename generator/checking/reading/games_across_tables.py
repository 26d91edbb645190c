"""Finds one game's cards in several tables: opponents side by side, or a pad for each player."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.checking.cards import Card, CardSource, GapBeforeCard, PlayedGame
from generator.checking.layout import TableLayout
from generator.checking.proposal import TableReading
from generator.files.grouping import grouped
from generator.game.name_matching import name_key


def with_opponents_paired(readings: Sequence[TableReading]) -> Iterator[TableReading]:
    """Yield the tables, with the cards that share a line in one game if each line is a game."""
    for side_by_side in grouped(readings, _line_of_headings).values():
        game_by_line = _game_by_line(side_by_side)
        for reading in side_by_side:
            if game_by_line:
                cards = [
                    replace(card, played=game_by_line.get(_line_of(card), card.played))
                    for card in reading.cards
                ]
                reading = reading._replace(cards=cards)
            yield reading


def _game_by_line(side_by_side: Sequence[TableReading]) -> dict[int, PlayedGame]:
    """Return the game that each line holds, or nothing if the tables are not of opponents.

    They are if only the first says which game a line is, or if their names stand under different
    headings, such as "Home" and "Away".
    """
    first, *others = side_by_side
    if not others or any(other.layout.game_fact_fields for other in others):
        return {}
    name_headings = {name_key(_heading_of_names(each.layout)) for each in side_by_side}
    are_seats = len(name_headings) > 1 and not first.layout.table.is_turned
    if not are_seats and not first.layout.game_fact_fields:
        return {}
    games = {_line_of(card): card.played for card in first.cards}
    has_facts = any(card.played.facts for each in side_by_side for card in each.cards)
    if are_seats and not has_facts:
        games = {
            line: played._replace(number=str(number))
            for number, (line, played) in enumerate(games.items(), 1)
        }
    is_each_line_a_game = len(set(games.values())) == len(games)
    return games if is_each_line_a_game else {}


def _line_of(card: Card) -> int:
    return card.records[0].position


def _line_of_headings(reading: TableReading) -> object:
    table = reading.layout.table
    return table.grid, table.is_turned, table.header.position


def _heading_of_names(layout: TableLayout) -> str:
    return layout.table.header.text(layout.field_by_role.get("player"))


def with_owners_paired(readings: Sequence[TableReading]) -> list[TableReading]:
    """Where each player has a pad or a worksheet, make their games with one number one game."""
    owned = [reading for reading in readings if reading.owner]
    if len({name_key(reading.owner) for reading in owned}) < 2:
        return list(readings)
    owners_by_grid = {
        grid: {name_key(reading.owner) for reading in its_readings}
        for grid, its_readings in grouped(owned, lambda each: each.layout.table.grid).items()
    }
    sources: dict[str, CardSource] = {}
    paired = []
    for reading in readings:
        if reading.owner:
            grid = reading.layout.table.grid
            # A worksheet with several players' pads has games of its own.
            has_own_games = len(owners_by_grid[grid]) > 1 and grid.is_one_of_several
            part = grid.title if has_own_games else ""
            source = sources.setdefault(part, CardSource(grid.file, part))
            cards = [
                replace(card, played=card.played._replace(source=source), gap=GapBeforeCard.NOTHING)
                for card in reading.cards
            ]
            reading = reading._replace(cards=cards)
        paired.append(reading)
    return paired
