"""The rows are the lines of the pad, in order, each with its label, hint and legal values."""

from dataclasses import dataclass
from typing import Literal

from generator.game.bonus_text import bonus_hint
from generator.game.sections import category_groups, section_holding
from generator.rules.bonuses import Bonus
from generator.rules.compiled_rules import Rules
from generator.rules.format import Ruleset
from generator.rules.joker import Joker
from generator.wording.category_sentences import category_hint
from generator.wording.fact_lookups import fill_lookups
from generator.wording.page_phrases import Phrases

RowKind = Literal[
    "category",  # The row takes the score of a category, or of a round.
    "sofar",  # It takes the running total after a round.
    "subtotal",  # It takes the sum of a section.
    "bonus",  # It takes what a bonus pays.
    "joker",  # It takes the sum of the joker bonuses.
    "spare",  # It is marked for each spare turn that is used.
    "saved",  # It is marked for each roll that is saved.
    "total",  # It takes the total of a column.
    "times",  # It takes that total times the column's multiplier.
    "grand",  # It takes the total of all the columns.
]

# A spreadsheet may head a running total in these ways. The round's number goes in the braces.
_RUNNING_TOTAL_SPELLINGS = (
    "So far {}",
    "So far, round {}",
    "So far after round {}",
    "After round {}",
    "Total {}",
    "Round {} so far",
    "R{} so far",
    "Running total {}",
    "Round {} running total",
    "Subtotal {}",
)


@dataclass(frozen=True)
class Row:
    """A row is one line of the pad."""

    kind: RowKind
    label: str
    hint: str
    section: str | None = None
    aliases: tuple[str, ...] = ()
    """The row also goes by these headings in a spreadsheet."""
    legal_values: tuple[int, ...] = ()
    """These values may be written in the row. A subtotal or a total lists none."""
    summed_categories: tuple[int, ...] = ()
    """These are the indexes of the categories that a subtotal, a bonus or a total adds up."""
    bonus: Bonus | None = None
    category: int | None = None
    """This is the index of the row's category, if the row is one."""

    @property
    def is_tally(self) -> bool:
        """Tell whether the row is only marked during play, and so is not judged."""
        return self.kind in ("spare", "saved")

    @property
    def spans_columns(self) -> bool:
        """Tell whether the row has one box for the whole card, rather than one in each column."""
        return self.is_tally or self.kind == "grand"


def compile_rows(ruleset: Ruleset, rules: Rules, say: Phrases) -> tuple[Row, ...]:
    """Return all the rows of the pad, from the top down."""
    rows: list[Row] = []
    groups = category_groups(ruleset)
    for section, categories in groups:
        for index in categories:
            rows.append(_category_row(ruleset, rules, say, index, section))
            if rules.target:
                rows.append(_running_total_row(round_number=index + 1, say=say))
        if not section:
            continue
        bonus_rows = _bonus_rows_under(section, ruleset, rules, say)
        # The subtotal of an only section with no bonus would just repeat the total.
        if bonus_rows or len(groups) > 1:
            label = say("subtotal", section=section)
            rows.append(
                Row(
                    "subtotal", label, hint="", section=section, summed_categories=tuple(categories)
                )
            )
            rows += bonus_rows
    rows += _bonus_rows_under(None, ruleset, rules, say)
    rows += closing_rows(rules, say)
    return tuple(rows)


def closing_rows(rules: Rules, say: Phrases) -> list[Row]:
    """Return the rows at the foot of the pad: any tallies, and then the totals."""
    rows = []
    if rules.spare_turns:
        hint = say("spare_hint", spare_times=say.times(rules.spare_turns))
        counts = tuple(range(rules.spare_turns + 1))
        rows.append(Row("spare", say("spare_turn"), hint, legal_values=counts))
    if rules.saved_rolls:
        rows.append(Row("saved", say("saved_rolls"), say("saved_rolls_hint")))

    every_category = tuple(range(len(rules.legal_values)))
    rows.append(
        Row("total", say("total"), _total_hint(rules, say), summed_categories=every_category)
    )

    if any(column.times > 1 for column in rules.columns):
        rows.append(Row("times", say("multiplied"), say("multiplied_hint")))
    if rules.has_columns:
        rows.append(Row("grand", say("grand_total"), say("grand_total_hint")))
    return rows


def _total_hint(rules: Rules, say: Phrases) -> str:
    """Return the reminder of what a total has in it besides the scores, or "" if nothing."""
    payouts = [points for bonus in rules.bonuses for points in bonus.payouts]
    if any(rules.merit(points) < 0 for points in payouts):
        return say("total_hint_penalties")
    has_joker_bonus = rules.joker and rules.joker.bonus
    return say("total_hint") if rules.bonuses or has_joker_bonus else ""


def _category_row(
    ruleset: Ruleset, rules: Rules, say: Phrases, index: int, section: str | None
) -> Row:
    """Return the row of the category at `index`, with the designer's hint or a generated one."""
    category = ruleset.categories[index]
    if category.hint:
        hint = fill_lookups(category.hint, say.facts)
    elif category.written:
        hint = ""
    else:
        hint = category_hint(category, rules.dice_set)
    return Row(
        "category",
        category.name,
        hint,
        section=section,
        aliases=category.aliases,
        legal_values=rules.legal_values[index],
        category=index,
    )


def _running_total_row(round_number: int, say: Phrases) -> Row:
    """Return the So far row that adds up the rounds to this one."""
    label = say("so_far_number", number=round_number)
    aliases = tuple(spelling.format(round_number) for spelling in _RUNNING_TOTAL_SPELLINGS)
    return Row(
        "sofar", label, hint="", aliases=aliases, summed_categories=tuple(range(round_number))
    )


def _bonus_rows_under(
    section: str | None, ruleset: Ruleset, rules: Rules, say: Phrases
) -> list[Row]:
    """Return the rows of the bonuses, and the joker bonus, that depend on only this section.

    For a section of None, return the rows of those that belong to no one section.
    """
    rows = [
        _bonus_row(bonus, section, ruleset, say)
        for bonus in rules.bonuses
        if section_holding(ruleset, bonus.categories) == section
    ]
    joker = rules.joker
    if joker and joker.bonus and section_holding(ruleset, (joker.category,)) == section:
        rows.append(_joker_bonus_row(joker, section, ruleset, say))
    return rows


def _bonus_row(bonus: Bonus, section: str | None, ruleset: Ruleset, say: Phrases) -> Row:
    return Row(
        "bonus",
        bonus.name,
        bonus_hint(bonus, ruleset, say),
        section=section,
        aliases=bonus.aliases,
        legal_values=bonus.payouts,
        summed_categories=bonus.categories,
        bonus=bonus,
    )


def _joker_bonus_row(joker: Joker, section: str | None, ruleset: Ruleset, say: Phrases) -> Row:
    """Return the row in which the joker bonuses of a column are added up."""
    category_name = ruleset.categories[joker.category].name
    hint = say("joker_hint", points=joker.bonus, category=category_name)
    return Row(
        "joker",
        joker.name,
        hint,
        section=section,
        aliases=joker.aliases,
        legal_values=joker.legal_bonuses,
    )
