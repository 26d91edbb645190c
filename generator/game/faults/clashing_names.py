"""These checks find names that a spreadsheet could not tell apart."""

from generator.files.document import Document, Place
from generator.files.errors import quoted
from generator.files.validation import UNREAD
from generator.game.headings import key_of
from generator.game.rows import closing_rows
from generator.rules import limits
from generator.rules.compiled import Rules
from generator.rules.format import BonusKeys, Category, JokerKeys, Ruleset
from generator.wording.page_phrases import Phrases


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
