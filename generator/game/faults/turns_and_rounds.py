"""These checks find faults in a game's turns, saved rolls, rounds and target."""

from generator.files.document import Document
from generator.files.messages import Message, in_file_or_form, key_name, key_with_value
from generator.rules import limits
from generator.rules.compiled_rules import Rules
from generator.rules.format import Ruleset
from generator.wording.numbers_and_lists import counted


def check_saved_rolls(ruleset: Ruleset, document: Document) -> None:
    """Record an error if rolls are saved in a game whose turns have only one."""
    if ruleset.saved_rolls and ruleset.rolls == 1:
        one_roll = in_file_or_form("rolls: 1", "one roll in a turn,")
        cause = f"With {one_roll} no roll is ever left to save."
        stop_saving = in_file_or_form("remove saved_rolls", "do not let players keep them")
        mend = f"Raise {key_name('rolls')}, or {stop_saving}."
        document.add_error(("saved_rolls",), Message(cause, mend))


def check_turn_count(as_played: Ruleset, document: Document) -> None:
    """Record an error if `turns` is given and is not the boxes plus the spare turns.

    A game of rounds must already have its category for each round.
    """
    stated_turns = as_played.turns
    boxes = len(as_played.categories) * len(as_played.column_keys)
    if stated_turns is None or stated_turns == boxes + as_played.spare_turns:
        return
    if not all(document.is_sound(key) for key in ("spare_turns", "columns", "rounds")):
        return
    if as_played.rounds:
        cause = f"The game has {boxes} rounds, and a turn in each."
        message = Message(cause, f"Remove {key_name('turns')}.")
    else:
        message = _wrong_turn_count_message(as_played, stated_turns, boxes)
    document.add_error(("turns",), message)


def _wrong_turn_count_message(ruleset: Ruleset, stated_turns: int, boxes: int) -> Message:
    """Say why the stated number of turns is wrong, and give two ways to mend it."""

    def boxes_in_words(count: int) -> str:
        if len(ruleset.column_keys) > 1:
            return counted(count, "box", "boxes")
        return counted(count, "category", "categories")

    actual_turns = boxes + ruleset.spare_turns
    # Spare turns cannot make up the difference in a game with a joker, which may have none.
    if 0 <= stated_turns - boxes <= limits.SPARE_TURNS and not ruleset.joker:
        other_remedy = f"set {key_with_value('spare_turns', stated_turns - boxes)}"
    else:
        action = "add" if stated_turns > boxes else "remove"
        other_remedy = f"{action} {boxes_in_words(abs(actual_turns - stated_turns))}"
    return Message(
        f"The game has {counted(stated_turns, 'turn')}, but {boxes_in_words(boxes)} "
        f"and {counted(ruleset.spare_turns, 'spare turn')} make {actual_turns}.",
        f"Set {key_with_value('turns', actual_turns)}, or {other_remedy}.",
    )


def check_rounds(ruleset: Ruleset, document: Document) -> None:
    """Record an error for each key that a game of rounds cannot have, and for extra categories."""
    if not ruleset.rounds:
        return
    conflicts_by_key = {
        "columns": ruleset.columns != 1,
        "bonuses": bool(ruleset.bonuses),
        "joker": ruleset.joker is not None,
        "spare_turns": ruleset.spare_turns > 0,
        "order": ruleset.order == "up",
    }
    for key, conflicts in conflicts_by_key.items():
        if conflicts:
            cause = "A game of rounds is one column, filled from the top."
            mend = f"Remove {key_name(key)}, or {key_name('rounds')}."
            document.add_error((key,), Message(cause, mend))
    count = len(ruleset.categories)
    if count > 1:
        cause = f"A game of rounds has one category, and this has {count}."
        mend = f"Keep one, or remove {key_name('rounds')}."
        document.add_error(("rounds",), Message(cause, mend))


def check_target(ruleset: Ruleset, document: Document) -> None:
    """Record an error for each thing that a game with a target needs and this one lacks."""
    if not ruleset.target:
        return
    missing = []
    if not ruleset.rounds and document.is_sound("rounds"):
        missing.append("rounds")
    has_written_points = any(category.written for category in ruleset.categories)
    if not has_written_points and document.is_sound("categories"):
        missing.append("a written category, whose points players write themselves")
    if ruleset.wins != "highest":
        missing.append(in_file_or_form("wins: highest", "a game that the highest total wins"))
    for needed in missing:
        mend = f"Add that, or remove {key_name('target')}."
        document.add_error(("target",), Message(f"A target needs {needed}.", mend))


def check_target_is_reachable(rules: Rules, document: Document) -> None:
    """Record an error if the target is more than all the rounds can add up to."""
    highest_total = sum(values[-1] for values in rules.legal_values)
    if rules.target and rules.target > highest_total:
        cause = f"No pad can reach the target: its rounds add up to {highest_total:,} at most."
        mend = f"Lower {key_name('target')}, or raise {key_name('rounds')}."
        document.add_error(("target",), Message(cause, mend))
