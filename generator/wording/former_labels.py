"""Labels that stored files may name, though the phrases no longer have them."""

from collections.abc import Mapping

MERGED_LABELS = {
    "reminder_what": "reminder",
    "reminder_what_one_roll": "reminder_one_roll",
    "spare_rule_columns": "spare_rule",
}
"""Each served the games that its successor did not."""
RETIRED_LABELS = {
    *("players_shown", "earlier_players", "later_players", "add_to_standings"),
    *("ask_save_over", "imported", "skip_photo", "same_rules", "names_or_skip"),
    *("what_is_written", "cannot_tell", "not_a_card"),
}


def migrate_labels(labels: Mapping[str, str], is_plain: bool, has_boxes: bool) -> dict[str, str]:
    """By today's names, so that a game prints the words that it always did."""
    applies = {
        old: has_boxes if old == "spare_rule_columns" else not is_plain for old in MERGED_LABELS
    }
    renamed = {
        new: labels[old] for old, new in MERGED_LABELS.items() if old in labels and applies[old]
    }
    return {**labels, **renamed}
