"""The rows of the pad, in order."""

from dataclasses import dataclass, replace
from typing import Literal

from generator.game.sections import sections_of
from generator.rules.compiled import Bonus, Rules
from generator.rules.format import Ruleset
from generator.wording.category_sentences import category_hint
from generator.wording.fact_lookups import fill
from generator.wording.numbers_and_lists import with_minus_signs
from generator.wording.page_phrases import Phrases

Kind = Literal[
    "category", "sofar", "subtotal", "bonus", "joker", "spare", "saved", "total", "times", "grand"
]
_SO_FAR_SPELLINGS = (
    *("So far {}", "So far, round {}", "So far after round {}", "After round {}", "Total {}"),
    *("Round {} so far", "R{} so far", "Running total {}", "Round {} running total", "Subtotal {}"),
)


@dataclass(frozen=True)
class Row:
    kind: Kind
    label: str
    hint: str
    section: str | None = None
    aliases: tuple[str, ...] = ()
    values: tuple[int, ...] = ()
    """What may be written. Empty for a subtotal or the total."""
    sums: tuple[int, ...] = ()
    """The categories that a subtotal, a bonus or the total adds up."""
    bonus: Bonus | None = None
    category: int | None = None

    @property
    def is_tally(self) -> bool:
        """Marked during play, and not judged."""
        return self.kind in ("spare", "saved")

    @property
    def spans_columns(self) -> bool:
        return self.is_tally or self.kind == "grand"


def compile_rows(ruleset: Ruleset, rules: Rules, say: Phrases) -> tuple[Row, ...]:
    rows: list[Row] = []
    groups = sections_of(ruleset)
    for section, members in groups:
        for index in members:
            rows.append(_category(ruleset, rules, say, index, section))
            if rules.target:
                rows.append(_so_far(index + 1, say))
        if section:
            extras = _bonus_rows(ruleset, rules, say, section)
            if extras or len(groups) > 1:
                label = say("subtotal", section=section)
                rows += [Row("subtotal", label, "", section, sums=tuple(members)), *extras]
    return (*rows, *_bonus_rows(ruleset, rules, say, None), *closing_rows(rules, say))


def _so_far(number: int, say: Phrases) -> Row:
    aliases = tuple(spelling.format(number) for spelling in _SO_FAR_SPELLINGS)
    label = say("so_far_number", number=number)
    return Row("sofar", label, "", aliases=aliases, sums=tuple(range(number)))


def closing_rows(rules: Rules, say: Phrases) -> list[Row]:
    tallies = []
    if spares := rules.spare_turns:
        hint = say("spare_hint", spare_times=say.times(spares))
        tallies.append(Row("spare", say("spare_turn"), hint, values=tuple(range(spares + 1))))
    if rules.saved_rolls:
        tallies.append(Row("saved", say("saved_rolls"), say("saved_rolls_hint")))
    hint = say("total_hint") if rules.bonuses or (rules.joker and rules.joker.bonus) else ""
    total = Row("total", say("total"), hint, sums=tuple(range(len(rules.values))))
    if not rules.has_columns:
        return [*tallies, total]
    is_multiplied = any(column.times > 1 for column in rules.columns)
    multiplied = [Row("times", say("multiplied"), say("multiplied_hint"))] if is_multiplied else []
    return [*tallies, total, *multiplied, Row("grand", say("grand_total"), say("grand_total_hint"))]


def describe_bonus_members(ruleset: Ruleset, bonus: Bonus, say: Phrases) -> str:
    """What a bonus counts, in words."""
    for section, members in sections_of(ruleset):
        if section and tuple(members) == bonus.categories:
            return say("section_scores", section=section)
    if len(bonus.categories) == len(ruleset.categories) > 1:
        return say("all_scores")
    return say.listed(ruleset.categories[index].name for index in bonus.categories)


def _category(ruleset: Ruleset, rules: Rules, say: Phrases, index: int, section: str | None) -> Row:
    category = ruleset.categories[index]
    values = rules.values[index]
    if category.hint:
        hint = fill(category.hint, say.facts)
    else:
        hint = "" if category.written else category_hint(category, rules.dice)
    return Row("category", category.name, hint, section, category.aliases, values, category=index)


def _bonus_rows(ruleset: Ruleset, rules: Rules, say: Phrases, section: str | None) -> list[Row]:
    """The bonuses that count only this section; for None, those that no section has."""
    groups = sections_of(ruleset)

    def home(categories: tuple[int, ...]) -> str | None:
        return next((name for name, members in groups if {*categories} <= {*members}), None)

    rows = []
    for bonus in rules.bonuses:
        if home(bonus.categories) == section:
            whole_section = (section, list(bonus.categories)) in groups and section
            names = describe_bonus_members(ruleset, bonus, say)
            tiers = ", ".join(
                say("tier_hint", points=p, at_least=with_minus_signs(n)) for n, p in bonus.tiers
            )
            hint = tiers if whole_section else f"{names}: {tiers}"
            values = tuple(sorted({0, *(points for _, points in bonus.tiers)}))
            row = Row("bonus", bonus.name, hint, section, bonus.aliases, values)
            rows.append(replace(row, sums=bonus.categories, bonus=bonus))
    joker = rules.joker
    if joker and joker.bonus and home((joker.category,)) == section:
        hint = say(
            "joker_hint", points=joker.bonus, category=ruleset.categories[joker.category].name
        )
        rows.append(Row("joker", joker.name, hint, section, joker.aliases, joker.legal_bonuses))
    return rows
