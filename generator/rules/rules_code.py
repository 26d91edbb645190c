"""The rules code is a short hash of all that decides play.

Printed pads outlive releases, so the hashed bytes must never change. docs/ruleset-reference.md
lists them.
"""

import hashlib
from collections.abc import Iterable, Iterator

from generator.rules.bonuses import Bonus
from generator.rules.compiled_rules import Rules
from generator.rules.joker import Joker

# People copy the code from paper, so the alphabet has no look-alikes, such as O and 0.
_ALPHABET = "34679ACDEFHJKMNPRTWXY"
_CHARACTERS_PER_HALF = 3


def rules_code(rules: Rules) -> str:
    """Return the code of these rules, such as "MDP-7T6".

    Names and wording do not count, but the order of the categories does.
    """
    hashed_bytes = "".join(_lines_to_hash(rules)).encode("ascii")
    number = int.from_bytes(hashlib.sha256(hashed_bytes).digest(), "big")
    characters = ""
    for _ in range(2 * _CHARACTERS_PER_HALF):
        number, digit = divmod(number, len(_ALPHABET))
        characters += _ALPHABET[digit]
    return f"{characters[:_CHARACTERS_PER_HALF]}-{characters[_CHARACTERS_PER_HALF:]}"


def is_same_code(typed: str, code: str) -> bool:
    """Tell whether a code that was copied from paper is this one.

    Case, spacing and punctuation do not count, and the word "Rules" may come first.
    """
    characters = "".join(filter(str.isalnum, typed)).upper()
    return characters.removeprefix("RULES") == code.replace("-", "")


def _lines_to_hash(rules: Rules) -> Iterator[str]:
    """Yield the lines that describe the play. A feature that the game does not use adds none."""
    table = rules.table
    yield _line_to_hash("game", [rules.dice, rules.sides, rules.rolls, rules.turns])
    for scores in table.scores:
        yield _line_to_hash("category", scores)
    yield from sorted(_bonus_line(bonus) for bonus in rules.bonuses)
    if rules.joker:
        yield from _joker_lines(rules.joker)
    for category, first_scores in enumerate(table.first_roll_scores):
        if first_scores != table.scores[category]:
            yield _line_to_hash("first-roll", [category, *first_scores])
    if rules.has_columns or rules.columns[0].fill_order:
        for column in rules.columns:
            yield _line_to_hash("column", [column.times, *column.fill_order])
    if rules.lowest_wins:
        yield "lowest-wins\n"
    if rules.saved_rolls:
        yield "saved-rolls\n"
    for category, legal_values in rules.written_values.items():
        yield _line_to_hash("written", [category, *legal_values])
    if rules.target:
        yield _line_to_hash("target", [rules.target])


def _bonus_line(bonus: Bonus) -> str:
    """Return the line to hash for a bonus: its categories, and then its terms."""
    return _line_to_hash("bonus", [*bonus.categories, *bonus.terms])


def _joker_lines(joker: Joker) -> Iterator[str]:
    """Yield the lines to hash for the joker: its settings, and then the scores of each face."""
    settings = [joker.category, joker.bonus, int(joker.forced), *joker.face_categories]
    yield _line_to_hash("joker", settings)
    for scores in joker.scores:
        yield _line_to_hash("joker-scores", scores)


def _line_to_hash(keyword: str, items: Iterable[object]) -> str:
    """Return the keyword and the items as plain text, parted by spaces and ending in a newline.

    Nothing is hashed here. `rules_code` hashes all the lines together.
    """
    return f"{keyword} {' '.join(map(str, items))}\n"
