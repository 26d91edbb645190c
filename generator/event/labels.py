"""This module checks an event's labels, which replace the pages' own phrases."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.files.document import Document
from generator.files.message_words import quoted
from generator.game.game import Game
from generator.game.name_matching import name_key
from generator.wording.label_checks import check_labels

_LABELS_OF_PAD_ROWS = {
    "player",
    "winner",
    "total",
    "subtotal",
    "spare_turn",
    "saved_rolls",
    "multiplied",
    "grand_total",
}


def check_and_drop_faulty_labels(
    labels: dict[str, str], games: Sequence[Game], document: Document
) -> None:
    """Record the errors in an event's labels, and delete the labels that cannot be printed.

    The games share this dictionary, so they too can still be laid out afterward.
    """
    for game in games:
        check_labels(labels, game.say.facts, document)
    if not games:
        check_labels(labels, {}, document)
    for name in list(labels):
        if not document.is_sound("labels", name):
            del labels[name]
    for game in games:
        _check_rows_stay_distinct(game, labels, document)


def _check_rows_stay_distinct(game: Game, labels: Mapping[str, str], document: Document) -> None:
    """Record an error for each label that would give the game's pad two rows of one name."""
    unlabeled_game = game.without_event_labels()
    for name, text in labels.items():
        if name not in _LABELS_OF_PAD_ROWS:
            continue
        game_with_this_label = replace(unlabeled_game, event_labels={name: text})
        repeated = _repeated_row_name(game_with_this_label)
        if repeated is not None:
            message = f"With this label, {game.name}'s pad has {quoted(repeated)} twice. Reword it."
            document.add_error(("labels", name), message)


def _repeated_row_name(game: Game) -> str | None:
    """Return a name that stands on more than one row of the game's pad, or None if all differ."""
    row_names = [game.say("player"), game.say("winner"), *(row.label for row in game.rows)]
    [(commonest_key, count)] = Counter(map(name_key, row_names)).most_common(1)
    if count == 1:
        return None
    return next(name for name in row_names if name_key(name) == commonest_key)
