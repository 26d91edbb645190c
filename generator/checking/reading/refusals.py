"""Why a table cannot be read, and advice that works when followed."""

from collections.abc import Collection, Sequence

from generator.checking.card_plan import CardPlan
from generator.checking.cell_names import cell_name
from generator.checking.cell_text import is_words, read_cell
from generator.checking.layout import CardTable, CellGrid, FieldMeaning, TableLayout, TableLine
from generator.checking.reading.heading_lines import NEAR
from generator.checking.reading.headings import Headings
from generator.checking.reading.other_games import games_that_fit
from generator.checking.reading.so_far_fields import missing_from
from generator.files.errors import ScorepadError
from generator.files.message_words import closest_name, quoted
from generator.wording.numbers_and_lists import capitalized, listed

_MAY_REPEAT = ("unknown", "remark", "ignored", "title", "copy")
_ROLES = {
    **{"player": "the player", "surname": "the player's last name", "number": "the game's number"},
    **{"code": "the rules code", "export": "the export id", "title": "titles of games"},
    **{"remark": "remarks, set aside", "ignored": "skipped by --map", "unknown": "set aside"},
    **{"copy": "the labels again", "caption": "the heading of one card"},
}


def role_in_words(role: FieldMeaning, plan: CardPlan) -> str:
    return plan.rows[role].label if isinstance(role, int) else _ROLES.get(role, f"the {role}")


def refuse_twins(layout: TableLayout, plan: CardPlan, has_cards: bool) -> None:
    table, firsts = layout.table, dict[FieldMeaning, int]()
    if plan.rules.has_columns and has_cards and "column" not in layout.field_by_role:
        choices = listed((column.name for column in plan.rules.columns), "or")
        raise ScorepadError(
            f"{table.grid.name}: There is no Column heading. {plan.game.name} needs a line for "
            f"each of a player's columns, with {choices} under that heading."
        )
    for index, role in layout.roles.items():
        if role not in _MAY_REPEAT and (first := firsts.setdefault(role, index)) < index:
            cells = {n: cell_name(table.heading_spot(n)) for n in (first, index)}
            both = listed(f"{quoted(table.header.text(n))} ({cell})" for n, cell in cells.items())
            cell = cells[index].removeprefix("cell ")
            raise ScorepadError(
                f"{table.grid.name}: Two headings stand for {role_in_words(role, plan)}: {both}. "
                f'Say what the second is with --map "{cell}=ROW", or skip it with --map "{cell}=".'
            )


def refuse_missing(table: CardTable, roles: Collection[FieldMeaning], headings: Headings) -> None:
    if missing_from({*roles}, headings.plan):
        raise ScorepadError(f"{table.grid.name}: {what_it_lacks(table, headings, roles)}")


def refuse_misspelled_round(
    layout: TableLayout, sample: Sequence[TableLine], headings: Headings
) -> None:
    """Later rounds may be left out, so one under an unknown heading would be dropped."""
    plan, roles = headings.plan, layout.roles
    index = max(n for n, role in roles.items() if role in plan.score_slots) + 1
    cells = {read_cell(record.text(index)) for record in sample} - {None}
    unnamed = [
        slot
        for slot in plan.category_slots
        if slot > max(s for s in plan.score_slots if s in layout.field_by_role)
    ]
    if unnamed and roles.get(index) == "unknown" and any(cells) and cells <= plan.all_legal_scores:
        cell = cell_name(layout.table.heading_spot(index)).removeprefix("cell ")
        raise ScorepadError(
            f"{layout.table.grid.name}: {quoted(layout.table.header.text(index))} (cell {cell}) "
            f'may be one more round. Say so with --map "{cell}={plan.rows[unnamed[0]].label}", or '
            f'skip it with --map "{cell}=".'
        )


def what_it_lacks(
    table: CardTable, headings: Headings, roles: Collection[FieldMeaning] = ()
) -> str:
    plan, found = (
        headings.plan,
        {*roles, *map(headings.meaning, () if roles else table.header.texts)},
    )
    missing = [plan.rows[slot].label for slot in missing_from(found, plan)]
    return (
        f"There is no heading for the {'categories' if missing[1:] else 'category'} "
        f"{listed(map(quoted, missing))}. {_mend(missing, table.header.texts, headings)}"
    )


def shifted_line(table: CardTable, record: TableLine) -> ScorepadError:
    return ScorepadError(
        f"{table.grid.name}: {capitalized(table.name_place([record]))} has more cells than "
        "there are headings. Quote a name that has a comma, or add the heading."
    )


def no_headings(name: str, grids: Sequence[CellGrid], headings: Headings) -> ScorepadError:
    game = headings.plan.game
    texts = [
        text for grid in grids for row in grid.rows[:NEAR] for text in row[:NEAR] if text.strip()
    ]
    if not texts:
        return ScorepadError(f"{name}: It is empty. It needs a line of headings and some cards.")
    needed = (
        f"{game.categories[0]} and the rest" if game.ruleset.rounds else listed(game.categories)
    )
    mend = _mend(game.categories, texts, headings, f"It needs {needed}. ")
    return ScorepadError(
        f"{name}: The categories of {game.name} are missing from its headings. {mend}"
    )


def _mend(missing: Sequence[str], texts: Sequence[str], headings: Headings, lead: str = "") -> str:
    texts = [*dict.fromkeys(map(str.strip, texts))][: 2 * NEAR]
    if others := games_that_fit(texts, headings.plan.game):
        return f"The headings fit {listed(others, 'or')}: try scorepad check {others[0]}."
    unknown = [text for text in texts if is_words(text) and headings.meaning(text) is None]
    if not unknown:
        return f"{lead}Add {'them' if missing[1:] else 'it'}."
    default = "HEADING" if unknown[1:] or missing[1:] else unknown[0]
    flags = " ".join(
        f'--map "{closest_name(row, unknown) or default}={row}"' for row in missing[:3]
    )
    names = ", ".join(map(quoted, unknown[:20]))
    return f"{lead}These headings matched nothing: {names}. Say what they are, as in {flags}."
