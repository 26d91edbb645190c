"""These checks find columns and rows whose names a spreadsheet could not tell apart."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.files.document import Document, Place
from generator.files.message_words import quoted
from generator.files.messages import Message, in_file_or_form
from generator.files.validation import UNREAD
from generator.game.name_matching import name_key
from generator.game.rows import closing_rows
from generator.rules.categories import Category
from generator.rules.compiled_rules import Rules
from generator.rules.format import BonusKeys, JokerKeys, Ruleset
from generator.wording.page_phrases import Phrases


class _HeadingOwner(NamedTuple):
    """This is the row that a heading belongs to."""

    row_place: Place
    """The place is empty for a row that the pad adds by itself."""
    description: str
    """An error refers to the heading in these words."""


class _RulesetHeading(NamedTuple):
    """This is a name or an alias that a ruleset gives to a row."""

    text: str
    place: Place
    owner: _HeadingOwner


def check_column_names(ruleset: Ruleset, document: Document) -> None:
    """Record an error for each column whose name cannot be told from that of an earlier one."""
    earlier_keys: set[str] = set()
    for index, column in enumerate(ruleset.column_keys):
        key = name_key(column.name)
        if key in earlier_keys and column.name != UNREAD:
            document.add_error(
                ("columns", index, "name"),
                f"A spreadsheet could not tell the column {quoted(column.name)} from an earlier "
                "one: case, spacing and punctuation do not count there. Rename one.",
            )
        earlier_keys.add(key)


def check_row_headings(ruleset: Ruleset, rules: Rules, say: Phrases, document: Document) -> None:
    """Record an error for each name or alias that another row has too, the pad's own included."""
    owners = {
        name_key(text): _HeadingOwner(row_place=(), description=f"the pad's own {quoted(text)}")
        for text in _headings_the_pad_adds(ruleset, rules, say)
    }
    for heading in _headings_in_ruleset(ruleset, document):
        first_owner = owners.setdefault(name_key(heading.text), heading.owner)
        clashes = first_owner.row_place != heading.owner.row_place
        was_read = heading.text != UNREAD and document.is_sound(*heading.place)
        if clashes and was_read:
            cause = (
                f"A spreadsheet could not tell {quoted(heading.text)} from "
                f"{first_owner.description}: case, spacing and punctuation do not count there."
            )
            document.add_error(heading.place, Message(cause, "Rename one."))


def _headings_the_pad_adds(ruleset: Ruleset, rules: Rules, say: Phrases) -> list[str]:
    """Return the headings that a pad or spreadsheet of this game has besides the ruleset's own."""
    headings = [say("player"), say("winner"), "Player", "Game", "Winner", "Rules code"]
    headings += [row.label for row in closing_rows(rules, say)]
    if rules.has_columns:
        headings += [say("column"), "Column"]
    for category in ruleset.categories:
        if category.section:
            headings.append(say("subtotal", section=category.section))
    return headings


def _headings_in_ruleset(ruleset: Ruleset, document: Document) -> Iterator[_RulesetHeading]:
    """Yield the name and the aliases of each category and bonus, and of the joker."""
    for index, category in enumerate(ruleset.categories):
        yield from _headings_of_row(category, ("categories", index), document)
    for index, bonus in enumerate(ruleset.bonuses):
        yield from _headings_of_row(bonus, ("bonuses", index), document)
    if ruleset.joker:
        yield from _headings_of_row(ruleset.joker, ("joker",), document)


def _headings_of_row(
    row: Category | BonusKeys | JokerKeys, row_place: Place, document: Document
) -> Iterator[_RulesetHeading]:
    """Yield the name of a row and then its aliases, each described by its line in the file."""
    name_place = (*row_place, "name")
    description = quoted(row.name) + in_file_or_form(f" on line {document.line_of(name_place)}")
    yield _RulesetHeading(row.name, name_place, _HeadingOwner(row_place, description))
    for index, alias in enumerate(row.aliases):
        alias_place = (*row_place, "aliases", index)
        where = in_file_or_form(f", on line {document.line_of(alias_place)}")
        description = f"{quoted(alias)}, another heading of {quoted(row.name)}{where}"
        yield _RulesetHeading(alias, alias_place, _HeadingOwner(row_place, description))
