"""Errors that only show when a ruleset's keys are read together."""

from collections.abc import Iterator
from math import comb

from generator.files.document import Document, Place
from generator.files.errors import quoted
from generator.files.validation import UNREAD
from generator.game.headings import key_of
from generator.game.rows import closing_rows
from generator.rules import limits
from generator.rules.compiled import Bonus, Rules
from generator.rules.dice import Roll
from generator.rules.faces import listed_faces
from generator.rules.format import BonusKeys, Category, JokerKeys, Ruleset
from generator.rules.scoring import meets_when
from generator.wording.fact_lookups import BadLookupError, Facts, fill
from generator.wording.numbers_and_lists import counted
from generator.wording.page_phrases import Phrases


def check_size(ruleset: Ruleset, document: Document) -> None:
    rolls = comb(ruleset.dice + ruleset.sides - 1, ruleset.dice)
    conditions = sum(len(list(c.when.walk())) for c in ruleset.categories if c.when)
    for key, size, limit, what in (
        ("dice", rolls, limits.DISTINCT_ROLLS, "distinct rolls"),
        ("categories", rolls * len(ruleset.categories), limits.TABLE_CELLS, "scores"),
        ("categories", rolls * conditions, limits.CONDITION_CHECKS, "conditions to check"),
    ):
        if size > limit:
            fewer = "dice or sides" if key == "dice" else "dice, sides, categories or conditions"
            document.error(
                (key,),
                f"With {ruleset.dice} dice of {ruleset.sides} sides the table has {size:,} {what}, "
                f"past the limit of {limit:,}. Use fewer {fewer}.",
            )
            raise document.failure()


def check_columns(ruleset: Ruleset, document: Document) -> None:
    names = [key_of(column.name) for column in ruleset.column_keys]
    for index, column in enumerate(ruleset.column_keys):
        if names.index(names[index]) < index and column.name != UNREAD:
            document.error(
                ("columns", index, "name"),
                f"A spreadsheet could not tell the column {quoted(column.name)} from an earlier "
                "one: case, spacing and punctuation do not count there. Rename one.",
            )
    if (boxes := len(names) * len(ruleset.categories)) > limits.BOXES:
        document.error(
            ("columns",),
            f"{len(names)} columns of {len(ruleset.categories)} categories make {boxes} boxes, "
            f"past the limit of {limits.BOXES}. Use fewer of either.",
        )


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


def check_category(ruleset: Ruleset, index: int, document: Document) -> None:
    """The faults that keep a category out of the table."""
    category, place = ruleset.categories[index], ("categories", index)
    if document.sound("sides"):
        for below, faces in _named_faces(category):
            if lacking := [face for face in faces if face > ruleset.sides]:
                document.error(
                    (*place, *below),
                    f"{quoted(category.name)} names the face {lacking[0]}, which dice of "
                    f"{ruleset.sides} sides lack. Use 1 to {ruleset.sides}, or raise sides.",
                )
    name, when_is_read = quoted(category.name), document.sound(*place, "when")
    has_kind = category.when and category.when.of_a_kind
    for key in (key for key, formula in category.formulas.items() if formula.sum == "matched"):
        if key == "otherwise":
            mend = "no dice match when the category is missed. Give otherwise another score."
        elif when_is_read and not has_kind:
            mend = "nothing says which match. Put of_a_kind directly under when."
        else:
            continue
        document.error((*place, key), f"{name} sums the matched dice, but {mend}")
    if category.first_roll is not None and ruleset.rolls == 1:
        document.error(
            (*place, "first_roll"),
            f"With rolls: 1 every roll is a first roll. Give {name} just a score, or raise rolls.",
        )
    lacks_when = when_is_read and not (category.when or category.written)
    if category.otherwise and lacks_when and document.sound(*place, UNREAD):
        document.error(
            (*place, "otherwise"),
            f"{name} has no when, so it cannot be missed. Add a when, or remove otherwise.",
        )


def _named_faces(category: Category) -> Iterator[tuple[Place, Roll]]:
    if category.when:
        for place, condition in category.when.walk():
            yield ("when", *place), condition.faces()
    for name, formula in category.formulas.items():
        for key in ("sum", "count", "minus"):
            yield (name, key), listed_faces(getattr(formula, key))
    for index, example in enumerate(category.examples):
        yield ("examples", index), example.dice


def check_scores(ruleset: Ruleset, rules: Rules, index: int, document: Document) -> None:
    category, place = ruleset.categories[index], ("categories", index)
    scores, name = rules.table.scores[index], quoted(category.name)
    unmet = not any(meets_when(category, roll) for roll in rules.table.rolls)
    if unmet or not any(scores + rules.table.first_scores[index]):
        why = "meets its when. Ask for less" if unmet else "gives it a point. Change its score"
        document.error(
            (*place, "when" if unmet else "score"),
            f"{name} can never score: no roll of {counted(rules.dice, 'die', 'dice')} with "
            f"{rules.sides} sides {why}.",
        )
        return
    for number, example in enumerate(category.examples):
        here, dice = (*place, "examples", number), " ".join(map(str, example.dice))
        if not document.sound(*here):
            continue
        if len(example.dice) != rules.dice:
            document.error(
                here,
                f"The example {dice} has {counted(len(example.dice), 'die', 'dice')}, but the game "
                f"has {rules.dice}. Give it {rules.dice}.",
            )
        elif (real := scores[rules.table.position[tuple(sorted(example.dice))]]) != example.score:
            document.error(
                here,
                f"The example {dice} scores {real} in {name}, not {example.score}. "
                f"Write score: {real}, or change the rule.",
            )


def check_reach(bonus: Bonus, index: int, rules: Rules, document: Document) -> None:
    most = sum(rules.values[category][-1] for category in bonus.categories)
    if (needed := bonus.tiers[-1][0]) > most:
        document.error(
            ("bonuses", index, "tiers" if len(bonus.tiers) > 1 else "at_least"),
            f"{quoted(bonus.name)} cannot be reached: it needs {needed}, and its categories add "
            f"up to {most} at most. Ask for {most} or less.",
        )


def free_texts(ruleset: Ruleset) -> Iterator[tuple[Place, str]]:
    for key in ("tagline", "intro", "closing"):
        yield (key,), getattr(ruleset, key) or ""
    for key in ("steps", "notes", "tips"):
        yield from (((key, index), text) for index, text in enumerate(getattr(ruleset, key)))
    yield from ((("chart", n, "text"), line.text) for n, line in enumerate(ruleset.chart))
    for index, category in enumerate(ruleset.categories):
        for key in ("text", "hint"):
            yield ("categories", index, key), getattr(category, key) or ""


def check_lookups(ruleset: Ruleset, facts: Facts, document: Document) -> None:
    for place, text in free_texts(ruleset):
        try:
            fill(text, facts, slow_facts=False)
        except BadLookupError as error:
            document.error(place, str(error))


def check_headings(ruleset: Ruleset, rules: Rules, say: Phrases, document: Document) -> None:
    """No two rows may share a heading, the pad's own rows included."""
    on_every_pad = [*map(say, ("player", "winner")), "Player", "Game", "Winner", "Rules code"]
    on_every_pad += [row.label for row in closing_rows(rules, say)]
    on_every_pad += [say("column"), "Column"] if rules.has_columns else []
    on_every_pad += [say("subtotal", section=c.section) for c in ruleset.categories if c.section]
    owners: dict[str, tuple[Place, str]] = {
        key_of(heading): ((), f"the pad's own {quoted(heading)}") for heading in on_every_pad
    }
    rows: list[tuple[Place, Category | BonusKeys | JokerKeys]] = [
        *((("categories", index), row) for index, row in enumerate(ruleset.categories)),
        *((("bonuses", index), row) for index, row in enumerate(ruleset.bonuses)),
        *((("joker",), row) for row in [ruleset.joker] if row),
    ]
    for place, row in rows:
        aliases = [(("aliases", index), alias) for index, alias in enumerate(row.aliases)]
        for below, heading in [(("name",), row.name), *aliases]:
            here = (*place, *below)
            whose = f", another heading of {quoted(row.name)}," if below != ("name",) else ""
            described = f"{quoted(heading)}{whose} on line {document.line(here)}"
            owner, other = owners.setdefault(key_of(heading), (place, described))
            if owner != place and heading != UNREAD and document.sound(*here):
                document.error(
                    here,
                    f"A spreadsheet could not tell {quoted(heading)} from {other}: case, spacing "
                    "and punctuation do not count there. Rename one.",
                )
