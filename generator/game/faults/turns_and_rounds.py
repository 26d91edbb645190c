"""These checks find faults in how long a game lasts."""

from generator.files.document import Document
from generator.rules.format import Ruleset
from generator.wording.numbers_and_lists import counted


def check_turns(ruleset: Ruleset, document: Document) -> None:
    if ruleset.saved_rolls and ruleset.rolls == 1:
        document.error(
            ("saved_rolls",),
            "With rolls: 1 no roll is ever left to save. Raise rolls, or remove saved_rolls.",
        )
    columns, spares, turns = len(ruleset.column_keys), ruleset.spare_turns, ruleset.turns
    count, box = (
        len(ruleset.categories) * columns,
        ("box", "boxes") if columns > 1 else ("category", "categories"),
    )
    if turns in (None, count + spares) or not (
        all(map(document.sound, ("spare_turns", "columns", "rounds")))
    ):
        return
    assert turns
    if ruleset.rounds:
        document.error(
            ("turns",), f"The game has {count} rounds, and a turn in each. Remove turns."
        )
        return
    other = (
        f"set spare_turns: {turns - count}"
        if turns >= count and not ruleset.joker
        else f"{'add' if turns > count else 'remove'} " + counted(abs(count + spares - turns), *box)
    )
    document.error(
        ("turns",),
        f"The game has {counted(turns, 'turn')}, but {counted(count, *box)} "
        f"and {counted(spares, 'spare turn')} make {count + spares}. "
        f"Set turns: {count + spares}, or {other}.",
    )


def check_rounds(ruleset: Ruleset, document: Document) -> None:
    others = {
        "columns": ruleset.columns != 1,
        "bonuses": ruleset.bonuses,
        "joker": ruleset.joker,
        "spare_turns": ruleset.spare_turns,
        "order": ruleset.order == "up",
    }
    for key in (key for key, is_used in others.items() if is_used and ruleset.rounds):
        document.error(
            (key,), f"A game of rounds is one column, filled from the top. Remove {key}, or rounds."
        )
    if ruleset.rounds and (count := len(ruleset.categories)) > 1:
        document.error(
            ("rounds",),
            f"A game of rounds has one category, and this has {count}. Keep one, or remove rounds.",
        )
    is_written = any(category.written for category in ruleset.categories)
    lacks = {
        "rounds": not ruleset.rounds and document.sound("rounds"),
        "a written category, whose points players write themselves": not is_written
        and document.sound("categories"),
        "wins: highest": ruleset.wins != "highest",
    }
    for what in (what for what, is_lacking in lacks.items() if is_lacking and ruleset.target):
        document.error(("target",), f"A target needs {what}. Add that, or remove target.")
