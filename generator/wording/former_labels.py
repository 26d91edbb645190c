"""Stored rulesets and events may have labels for phrases that no longer exist.

Those files must still load, and must print the words that they always did.
"""

from collections.abc import Mapping

MERGED_LABELS = {
    "reminder_what": "reminder",
    "reminder_what_one_roll": "reminder_one_roll",
    "spare_rule_columns": "spare_rule",
}
"""This maps each former label to its successor. It served the games that the successor did not."""

RETIRED_LABELS = {
    "add_to_standings",
    "ask_save_over",
    "cannot_tell",
    "earlier_players",
    "imported",
    "later_players",
    "names_or_skip",
    "not_a_card",
    "players_shown",
    "same_rules",
    "skip_photo",
    "what_is_written",
}
"""These labels have no successor. They are accepted, and never shown."""


def migrate_labels(
    labels: Mapping[str, str], *, fills_plainly: bool, has_several_columns: bool
) -> dict[str, str]:
    """Return the labels, with each former one that served this game copied to its present name.

    A game fills plainly if a turn may take any empty category, for a zero at worst.
    """
    serves_this_game = {
        "reminder_what": not fills_plainly,
        "reminder_what_one_roll": not fills_plainly,
        "spare_rule_columns": has_several_columns,
    }
    migrated = dict(labels)
    for former_name, present_name in MERGED_LABELS.items():
        if former_name in labels and serves_this_game[former_name]:
            migrated[present_name] = labels[former_name]
    return migrated
