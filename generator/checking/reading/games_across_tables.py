"""One game's cards in several tables: opponents side by side, or a pad for each player."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.checking.cards import CardSource, GapBeforeCard
from generator.checking.layout import TableLayout
from generator.checking.proposal import TableReading
from generator.files.grouping import grouped
from generator.game.name_matching import name_key


def with_opponents(parts: Sequence[TableReading]) -> Iterator[TableReading]:
    """Where a line holds a whole game, its facts are written once, or its place says which."""
    for first, *others in grouped(parts, _line_of_headings).values():
        has_no_facts = not any(part.layout.game_fact_fields for part in others)
        labels = {name_key(_heading_of_names(part.layout)) for part in [first, *others]}
        are_seats = len(labels) > 1 and not first.layout.table.is_turned
        games = {card.records[0].position: card.played for card in first.cards if others}
        if are_seats and not any(c.played.facts for part in [first, *others] for c in part.cards):
            games = {at: p._replace(number=str(n)) for n, (at, p) in enumerate(games.items(), 1)}
        is_a_game_each = len({*games.values()}) == len(games) and (
            first.layout.game_fact_fields or are_seats
        )
        for part in [first, *others]:
            if others and has_no_facts and is_a_game_each:
                pairs = ((c, games.get(c.records[0].position, c.played)) for c in part.cards)
                part = part._replace(cards=[replace(card, played=game) for card, game in pairs])
            yield part


def _line_of_headings(part: TableReading) -> object:
    table = part.layout.table
    return table.grid, table.is_turned, table.header.position


def _heading_of_names(layout: TableLayout) -> str:
    return layout.table.header.text(layout.field_by_role.get("player"))


def with_owners(parts: Sequence[TableReading]) -> Iterator[TableReading]:
    """Where each player has a pad or a worksheet, their games with one number are one game."""
    by_grid = grouped((part for part in parts if part.owner), lambda part: part.layout.table.grid)
    owners = {grid: {name_key(part.owner) for part in some} for grid, some in by_grid.items()}
    are_several = len(set[str]().union(*owners.values())) > 1
    sources: dict[str, CardSource] = {}
    for part in parts:
        if part.owner and are_several:
            grid = part.layout.table.grid
            sheet = grid.title if len(owners[grid]) > 1 and grid.is_one_of_several else ""
            source = sources.setdefault(sheet, CardSource(grid.file, sheet))
            games = ((card, card.played._replace(source=source)) for card in part.cards)
            part = part._replace(
                cards=[replace(c, played=p, gap=GapBeforeCard.NOTHING) for c, p in games]
            )
        yield part
