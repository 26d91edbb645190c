"""Lines gathered into cards, each with a name, and each game under one spelling."""

import calendar
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, PlayedGame
from generator.checking.cell_text import read_name
from generator.checking.game_facts import Venues, is_title, spelling_key, venue_called
from generator.checking.layout import GAME_FACTS, TableLayout
from generator.checking.reading.headings import Headings, column_named
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted, suggestion_for
from generator.game.name_matching import name_key
from generator.wording.numbers_and_lists import capitalized

_DAYS_AND_MONTHS = {*map(name_key, [*calendar.day_name, *calendar.day_abbr, *calendar.month_name])}


def with_columns_gathered(
    lines: Sequence[Card], layout: TableLayout, plan: CardPlan
) -> Iterator[Card]:
    """A blank name beside a column that the card above still lacks belongs to that card."""
    cards: list[dict[int, Card]] = []
    latest: dict[tuple[PlayedGame, str], dict[int, Card]] = {}
    columns: dict[int, Card] = {}
    for line in lines:
        key, column = (line.played, name_key(line.player)), _column_of(line, layout, plan)
        columns = latest.get(key, {}) if line.player else columns
        if not columns or column in columns or next(iter(columns.values())).played != line.played:
            cards.append(columns := {})
            latest[key] = columns
        columns[column] = line
    blank = replace(plan.blank_column(), layout=layout)
    for columns in cards:
        first, *_ = parts = [*columns.values()]
        ordered = [
            columns[n].columns[0] if n in columns else blank for n in range(len(plan.rules.columns))
        ]
        if first.player or any(any(line.cells) for line in ordered):  # or else the place was unused
            yield replace(first, columns=ordered, winner=max(part.winner for part in parts))


def _column_of(line: Card, layout: TableLayout, plan: CardPlan) -> int:
    text = line.columns[0].record.text(layout.field_by_role.get("column"))
    if (column := column_named(read_name(text), plan)) is None:
        raise ScorepadError(
            f"{layout.table.grid.name}, {line.place}: {plan.game.name} has no column "
            f"{quoted(text)}. "
            f"{suggestion_for(text, [column.name for column in plan.rules.columns])}"
        )
    return column


def owner_of(layout: TableLayout, cards: Sequence[Card], headings: Headings) -> str:
    """Whose games a table with no names holds: by a cell such as "Name: Ana", or its worksheet."""
    grid = layout.table.grid
    if (
        "player" in layout.field_by_role
        or not cards
        or len({card.played for card in cards}) < len(cards)
    ):
        return ""
    for label, _, name in (title.partition(":") for title in cards[0].titles):
        if name.strip() and headings.meaning(label) == "player":
            return name.strip()
    is_name = not (any(map(str.isdigit, grid.title)) or is_title(grid.title))
    is_name = is_name and name_key(grid.title) not in _DAYS_AND_MONTHS
    return read_name(grid.title) if is_name and grid.is_one_of_several else ""


def with_names(cards: Sequence[Card], layout: TableLayout, plan: CardPlan) -> Iterator[Card]:
    """Where one player's games stand side by side, the name is written once, or not at all."""
    sizes, before = Counter(card.played for card in cards), None
    for index, card in enumerate(cards):
        if not card.player:
            nearby = [other.played for other in cards[max(index - 2, 0) : index + 2]]
            if (
                "player" in layout.field_by_role
                and before
                and not before.is_nameless
                and all(a != b for a, b in pairwise(nearby))
            ):
                card = replace(card, player=before.player)
            elif "player" not in layout.field_by_role and sizes[card.played] == 1:
                card = replace(
                    card, player=plan.game.say("player"), is_nameless=not card.played.facts
                )
            else:
                card = replace(card, player=capitalized(card.place), is_nameless=True)
        yield (before := card)


def spelled_alike(cards: Sequence[Card], venues: Venues) -> list[Card]:
    """Each fact as it was first written, and each of the event's venues as the event has it."""
    games = {played: played for played in (card.played for card in cards)}
    for index, fact in enumerate(GAME_FACTS, 1):
        first: dict[object, str] = {}
        usual: dict[object, str] = {}
        for typed, played in games.items():
            if text := played[index]:
                scope = None if fact == "venue" else played.source
                if (scope, text) not in usual:
                    known = venue_called(str(text), venues) if fact == "venue" else None
                    usual[scope, text] = known or first.setdefault(
                        (scope, spelling_key(fact, str(text))), str(text)
                    )
                if usual[scope, text] != text:
                    games[typed] = played._replace(**{fact: usual[scope, text]})  # type: ignore[arg-type]
    return [
        card if (game := games[card.played]) == card.played else replace(card, played=game)
        for card in cards
    ]
