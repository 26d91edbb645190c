"""Finds the fields that only count each player's lost turns, in a table of rounds."""

from collections.abc import Sequence

from generator.checking.card_plan import CardPlan
from generator.checking.layout import FieldMeaning, TableLine
from generator.game.name_matching import name_key


def with_lost_turn_counts_ignored(
    roles: dict[int, FieldMeaning], header: TableLine, lines: Sequence[TableLine], plan: CardPlan
) -> dict[int, FieldMeaning]:
    """Ignore each unknown field that has counts under the game's word for a lost turn."""
    words = {name_key(word) for word in plan.game.as_written.zero_words}
    headings = {word + ending for word in words for ending in ("", "s", "es")}
    counts = {"", *map(str, range(plan.round_count + 1))}
    new_roles = dict(roles)
    for index, role in roles.items():
        is_headed_so = role == "unknown" and name_key(header.text(index)) in headings
        if is_headed_so and all(line.text(index) in counts for line in lines):
            new_roles[index] = "ignored"
    return new_roles
