"""Says why a table cannot be read, with advice that works when it is followed."""

from collections.abc import Collection, Sequence
from itertools import product

from generator.checking.card_plan import CardPlan
from generator.checking.cell_names import cell_name
from generator.checking.cell_text import is_figure, is_words
from generator.checking.doubt import VALUE_TO_COME, Answer, Flag, answer_from
from generator.checking.layout import CardTable, CellGrid, FieldMeaning, TableLayout, TableLine
from generator.checking.reading.heading_lines import LINES_SEARCHED, GridLine
from generator.checking.reading.headings import Headings
from generator.checking.reading.long_games import round_named_by
from generator.checking.reading.other_games import games_that_fit
from generator.checking.refusal_errors import UnclearFileError
from generator.files.errors import ScorepadError
from generator.files.message_words import closest_name, quoted
from generator.files.messages import Message, in_file_or_form
from generator.wording.numbers_and_lists import capitalized, listed

_ROLES_THAT_MAY_REPEAT = ("unknown", "remark", "ignored", "title", "copy", "serial")
_ROLES_IN_WORDS = {
    "player": "the player",
    "surname": "the player's last name",
    "player_number": "the player's number",
    "number": "the game's number",
    "serial": "the pad's serial number",
    "code": "the rules code",
    "export": "the export id",
    "title": "titles of games",
    "remark": "remarks, set aside",
    "ignored": "skipped by --map",
    "unknown": "set aside",
    "copy": "the labels again",
    "caption": "the heading of one card",
}
MOST_HEADINGS_COMPARED = 200
# More of these would make a message too long to read.
_MOST_HEADINGS_LISTED = 20
_MOST_MAPS_SUGGESTED = 3


def role_in_words(role: FieldMeaning, plan: CardPlan) -> str:
    """Say what a field with this role is taken for, such as "the player" or "Full house"."""
    if isinstance(role, int):
        return plan.rows[role].label
    return _ROLES_IN_WORDS.get(role, f"the {role}")


def missing_categories(meanings: Collection[FieldMeaning | None], plan: CardPlan) -> list[int]:
    """Return the slots of the categories that these meanings lack.

    A game with a target needs only the rounds up to the last that is named, by points or So far.
    """
    if not plan.so_far_slots:
        return [slot for slot in plan.category_slots if slot not in meanings]
    rounds = zip(plan.category_slots, plan.so_far_slots, strict=True)
    are_named = [points in meanings or so_far in meanings for points, so_far in rounds]
    last_named = max((index for index, is_named in enumerate(are_named) if is_named), default=0)
    return [plan.category_slots[index] for index in range(last_named + 1) if not are_named[index]]


def refuse_missing_categories(
    table: CardTable, roles: Collection[FieldMeaning], headings: Headings
) -> None:
    plan = headings.plan
    missing = [plan.rows[slot].label for slot in missing_categories(roles, plan)]
    if missing:
        noun = "categories" if len(missing) > 1 else "category"
        cause = (
            f"{table.grid.name}: There is no heading for the {noun} {listed(map(quoted, missing))}."
        )
        raise _lacking_headings_error(cause, missing, table.header.texts, headings)


def refuse_missing_column_heading(layout: TableLayout, plan: CardPlan) -> None:
    """Refuse a table that does not say which of a player's columns each line is."""
    if plan.rules.has_columns and "column" not in layout.field_by_role:
        choices = listed((column.name for column in plan.rules.columns), "or")
        raise ScorepadError(
            f"{layout.table.grid.name}: There is no Column heading. {plan.game.name} needs a line "
            f"for each of a player's columns, with {choices} under that heading."
        )


def refuse_twin_headings(layout: TableLayout, plan: CardPlan) -> None:
    """Refuse a table in which two fields have a role that only one may have."""
    table = layout.table
    first_field_by_role: dict[FieldMeaning, int] = {}
    for index, role in layout.roles.items():
        first = first_field_by_role.setdefault(role, index)
        if first == index or role in _ROLES_THAT_MAY_REPEAT:
            continue
        both = listed(_heading_and_cell(table, field) for field in (first, index))
        cell = _heading_reference(table, index)
        mend = in_file_or_form(
            f'Say which row of the pad the second means, as in --map "{cell}=NAME", '
            f'or skip it with --map "{cell}=".',
            "Which one is something else?",
        )
        cause = f"{table.grid.name}: Two headings stand for {role_in_words(role, plan)}: {both}."
        answers = [
            _reading_field_as(table, field, meaning)
            for field in (index, first)
            for meaning in ("", VALUE_TO_COME)
        ]
        raise UnclearFileError(Message(cause, mend), answers)


def refuse_misspelled_round(
    layout: TableLayout, sample: Sequence[TableLine], plan: CardPlan
) -> None:
    """Refuse legal scores under an unknown heading right after the last round.

    Later rounds may be left out of a table, so that round would be dropped without a word.
    """
    score_slots = set(plan.score_slots)
    slot_by_field = {
        index: int(role) for index, role in layout.roles.items() if role in score_slots
    }
    index = max(slot_by_field) + 1
    last_slot = max(slot_by_field.values())
    later_rounds = [slot for slot in plan.category_slots if slot > last_slot]
    if not later_rounds or layout.roles.get(index) != "unknown":
        return
    cells = {plan.read_score(record.text(index)) for record in sample} - {None}
    if any(cells) and cells <= plan.all_legal_scores:
        table = layout.table
        cell = _heading_reference(table, index)
        next_round = plan.rows[later_rounds[0]].label
        mend = in_file_or_form(
            f'Say so with --map "{cell}={next_round}", or skip it with --map "{cell}=".', "Is it?"
        )
        cause = f"{table.grid.name}: {_heading_and_cell(table, index)} may be one more round."
        answers = [_reading_field_as(table, index, meaning) for meaning in (next_round, "")]
        raise UnclearFileError(Message(cause, mend), answers)


def _reading_field_as(table: CardTable, index: int, meaning: str) -> Answer:
    """Return the answer that gives one field a meaning or, given none, leaves it out."""
    heading = _heading_and_cell(table, index)
    label = f"Read {heading} as {meaning}" if meaning else f"Leave out {heading}"
    prompt = ""
    if meaning == VALUE_TO_COME:
        label = f"Say what {heading} is"
        prompt = "Its row on the pad"
    value = f"{_heading_reference(table, index)}={meaning}"
    return answer_from(label, [Flag("--map", value, table.grid, prompt)])


def _heading_and_cell(table: CardTable, index: int) -> str:
    return f"{quoted(table.header.text(index))} ({cell_name(table.heading_spot(index))})"


def _heading_reference(table: CardTable, index: int) -> str:
    """Return the cell of a field's heading as --map takes it, such as "H1"."""
    return cell_name(table.heading_spot(index)).removeprefix("cell ")


def shifted_line_error(table: CardTable, record: TableLine) -> ScorepadError:
    return ScorepadError(
        f"{table.grid.name}: {capitalized(table.name_place([record]))} has more cells than "
        "there are headings. Add the missing heading or, in a CSV file, put quotation marks "
        'around a name that has a comma, as in "Lee, Ana".'
    )


def no_headings_error(grids: Sequence[CellGrid], headings: Headings) -> ScorepadError:
    """Return the error for a file in which no worksheet has a table of this game."""
    name = grids[0].file
    game = headings.plan.game
    first_rows = [row for grid in grids for row in grid.rows[:LINES_SEARCHED]]
    texts = [text for row in first_rows for text in row[:LINES_SEARCHED] if text.strip()]
    if not texts:
        return ScorepadError(f"{name}: It is empty. It needs a line of headings and some cards.")
    needed = listed(game.categories)
    if game.ruleset.rounds:
        needed = f"{game.categories[0]} and the rest"
    if any(_has_only_totals(grid, headings) for grid in grids):
        return ScorepadError(
            f"{name}: It has totals and no categories, so there is nothing to check. "
            f"Type each card's scores, under the headings {needed}."
        )
    cause = f"{name}: The categories of {game.name} are missing from its headings."
    opening = f"It needs {needed}. "
    if game.rules.target:
        opening += "If this is a second pad, type it under the first, in that pad's file. "
        # A later round's heading has been understood, and must not be offered as round 1.
        texts = [text for text in texts if not round_named_by(text, headings)]
    return _lacking_headings_error(cause, game.categories, texts, headings, opening)


def _has_only_totals(grid: CellGrid, headings: Headings) -> bool:
    """Tell whether a line has a Total over figures, and too few other figures to be categories."""
    plan = headings.plan
    words_for_a_total = {*plan.total_slots, "sum", "score"}
    # A rank or an age may stand beside the totals. With a target, two fields may be a whole game.
    most_others = 1 if plan.so_far_slots else plan.round_count // 2
    for is_turned, position in product((False, True), range(LINES_SEARCHED)):
        line = GridLine(is_turned, position)
        texts = [line.text_under(grid, index, 0) for index in range(LINES_SEARCHED)]
        total_fields = [
            index
            for index, text in enumerate(texts)
            if headings.meaning(text) in words_for_a_total
            and is_figure(line.text_under(grid, index, 1))
        ]
        if not total_fields:
            continue
        other_fields = [
            index
            for index, text in enumerate(texts)
            if not isinstance(headings.meaning(text), str)
            and index not in total_fields
            and line.has_figures_under(grid, index)
        ]
        return len(other_fields) <= most_others and not any(map(is_figure, texts))
    return False


def _lacking_headings_error(
    cause: str, missing: Sequence[str], texts: Sequence[str], headings: Headings, opening: str = ""
) -> ScorepadError:
    """Suggest another game, or else ask about the texts that matched nothing, after `opening`."""
    texts = list(dict.fromkeys(map(str.strip, texts)))[:MOST_HEADINGS_COMPARED]
    if others := games_that_fit(texts, headings.plan.game):
        advice = in_file_or_form(f"try scorepad check {others[0]}", "choose that game")
        return ScorepadError(Message(cause, f"The headings fit {listed(others, 'or')}: {advice}."))
    unknown = [text for text in texts if is_words(text) and headings.meaning(text) is None]
    if not unknown:
        return ScorepadError(f"{cause} {opening}Add {'them' if len(missing) > 1 else 'it'}.")
    fallback = unknown[0] if len(unknown) == len(missing) == 1 else "HEADING"
    flags = " ".join(
        f'--map "{closest_name(row, unknown) or fallback}={row}"'
        for row in missing[:_MOST_MAPS_SUGGESTED]
    )
    shown = unknown[:_MOST_HEADINGS_LISTED]
    found = set(map(headings.meaning, texts))
    asked = next((row for row in missing if headings.meaning(row) not in found), missing[0])
    advice = in_file_or_form(
        f"These headings matched nothing: {', '.join(map(quoted, shown))}. "
        f"Say what they are, as in {flags}.",
        f"Which heading stands for {quoted(asked)}?",
    )
    answers = [
        answer_from(f"Read {quoted(text)} as {asked}", [Flag("--map", f"{text}={asked}")])
        for text in shown
    ]
    typed = Flag("--map", f"{VALUE_TO_COME}={asked}", prompt=f"Heading of {asked}")
    answers.append(answer_from("Name another heading", [typed]))
    return UnclearFileError(Message(cause, opening + advice), answers)
