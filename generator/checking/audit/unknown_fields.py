"""Asks about a field that no heading explains: it may hold points, or tell games apart."""

import re
from collections.abc import Iterator, Sequence

from generator.checking.audit.adding_cards import ways_to_add_card
from generator.checking.audit.answers import asking_for_scores
from generator.checking.audit.concerns import Concern, Option, Rival, label
from generator.checking.audit.explained_figures import ExplainedFigures
from generator.checking.audit.leftover_cells import LooseField
from generator.checking.audit.misplaced_jokers import may_have_joker_bonus
from generator.checking.audit.stray_figures import StrayFigure
from generator.checking.card_plan import CardPlan
from generator.checking.cards import PlayedGame
from generator.checking.cell_names import cell_name
from generator.checking.cell_text import TICKS, read_cell
from generator.checking.doubt import Flag
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.game.name_matching import name_key

_HEADINGS_BY_FACT = {
    "table": "Table",
    "round": "Round",
    "number": "Game",
    "venue": "Venue",
    "date": "Date",
}
_HEADING_OF_A_CHECK = re.compile("check|diff|delta|discrep|err|off|varian", re.IGNORECASE)
_MOST_SEATS = 12
_MOST_WORDS_IN_A_GROUP = 3
"""A longer text is a remark, and not the name of a group, unless every card has one."""


def only_counts(field: LooseField) -> bool:
    """Tell whether a field holds ages, or row numbers, seats or places that count up."""
    if name_key(field.heading) in ("age", "ages"):
        return all(cell.text.strip().isdecimal() for cell in field.cells)
    cells = [read_cell(cell.text.rstrip(".")) for cell in field.cells]
    numbers = [cell for cell in cells if isinstance(cell, int)]
    is_mostly_filled = len(cells) * 2 > len(field.verdicts)
    if len(numbers) < len(cells) or len(set(numbers)) <= 1 or not is_mostly_filled:
        return False
    has_no_gap = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    most_places = max(len(field.verdicts), _MOST_SEATS)
    return has_no_gap or (min(numbers) == 1 and max(numbers) <= most_places)


def only_checks_totals(field: LooseField, explained: ExplainedFigures) -> bool:
    """Tell whether a field after the total only gives how far off each written total is."""
    total_index = field.layout.field_by_role.get(explained.plan.card_total_slot)
    if total_index is None or field.index_in_line < total_index:
        return False
    is_mostly_filled = len(field.cells) * 2 > len(field.verdicts)
    if not is_mostly_filled and not any(read_cell(cell.text) for cell in field.cells):
        return False
    may_have_been_added = False
    for cell in field.cells:
        assert cell.card is not None
        true_total, written = explained.true_and_written_total(field.verdicts[cell.card])
        differences = (written - true_total, true_total - written)
        if TICKS.fullmatch(cell.text) or read_cell(cell.text) not in differences:
            return False
        may_have_been_added = may_have_been_added or written > true_total
    # Points that a player added to the total look just the same, unless the heading says not.
    return not may_have_been_added or bool(_HEADING_OF_A_CHECK.search(field.heading))


def about_figures(
    field: LooseField, strays: Sequence[StrayFigure], plan: CardPlan
) -> Iterator[Concern]:
    """Yield a concern if a field may hold a better total, a card's points or an unjudged sum."""
    fields = field.layout.field_by_role
    score_indexes = [fields[slot] for slot in plan.score_slots if slot in fields]
    cells = [read_cell(cell.text) for cell in field.cells]
    numbers = [cell for cell in cells if isinstance(cell, int)]
    rivals = [Rival(plan.rules.merit(figure.total)) for figure in strays]
    may_be_a_sum = False
    if field.role == "unknown" and field.index_in_line > min(score_indexes):
        is_sometimes_empty = len(numbers) < len(field.verdicts) or 0 in numbers
        rivals += _rivals_with_more_points(field, is_sometimes_empty, plan)
        last_index = max(fields.get(plan.total_slot, 0), *score_indexes)
        is_mostly_figures = any(numbers) and len(numbers) * 2 > len(cells)
        may_be_a_sum = field.index_in_line < last_index and is_mostly_figures
    if not rivals and not may_be_a_sum:
        return

    name = _name_of(field)
    question = f"What are the figures under {name}?"
    options = _ways_to_read_figures(field, numbers, plan)
    if strays:
        best = max(strays, key=lambda figure: plan.rules.merit(figure.total))
        question = f"The {best.total} under {name} may be a total that the cards lack. {question}"
        options += ways_to_add_card(best, strays, plan)
        if card := best.cells[0].card:
            correct = f"Correct the scores of {label(card.player)}, on whose line it stands"
            options.append(Option(correct, asking_for_scores(card, plan)))
    options.append(Option(f"Ignore {name}, and count the cards as they are", _mapping(field, "")))
    concern = _concern_about(field, "figures", question, options)
    concern.rivals = rivals
    yield concern


def about_groups(field: LooseField) -> Iterator[Concern]:
    """Yield a concern if a field sorts the cards of some game into groups."""
    if field.role != "unknown":
        return
    texts = {cell.card: cell.text for cell in reversed(field.cells)}
    has_sentences = any(len(text.split()) > _MOST_WORDS_IN_A_GROUP for text in texts.values())
    if has_sentences and len(texts) < len(field.verdicts):
        return
    split_games: list[PlayedGame] = []
    for played, cards in grouped(field.verdicts, lambda card: card.played).items():
        group_count = len({name_key(texts[card]) for card in cards if card in texts})
        # A blank repeats the group above, so a game's first card must have one.
        if cards[0] in texts and 1 < group_count < len(cards):
            split_games.append(played)
    if not split_games:
        return

    name = _name_of(field)
    taken = field.layout.field_by_role
    free_headings = [heading for fact, heading in _HEADINGS_BY_FACT.items() if fact not in taken]
    has_names = any(re.fullmatch(r"\D{2,}", text) for text in texts.values())
    if has_names and "Venue" in free_headings:
        free_headings = ["Venue"]
    options = [
        Option(f"Make each group a game, by reading {name} as {heading}", _mapping(field, heading))
        for heading in free_headings[:1]
    ]
    options.append(Option(f"Ignore {name}, and rank the groups together", _mapping(field, "")))
    question = f"What stands under {name} sorts a game's cards into groups. Are those games?"
    concern = _concern_about(field, "groups", question, options)
    concern.games = split_games
    yield concern


def _ways_to_read_figures(field: LooseField, numbers: list[int], plan: CardPlan) -> list[Option]:
    """Return answers that read a field as the total or a bonus, where the table lacks that row."""
    slots = [slot for slot in plan.bonus_slots if set(numbers) <= set(plan.rows[slot].legal_values)]
    if plan.joker_slot is not None and plan.joker_slot not in slots:
        # The field may count the jokers, and is then asked about box by box.
        slots.append(plan.joker_slot)
    slots += [section.subtotal for section in plan.sections if plan.rows[section.subtotal].section]
    slots.append(plan.total_slot)
    rows = [plan.rows[slot].label for slot in slots if slot not in field.layout.field_by_role]
    return [Option(f"Read {_name_of(field)} as {row}", _mapping(field, row)) for row in rows]


def _rivals_with_more_points(
    field: LooseField, is_sometimes_empty: bool, plan: CardPlan
) -> Iterator[Rival]:
    """Yield each card as it would be if its figure in this field were points.

    A written total shows whether the player added them. Without one, only a field that is
    sometimes blank or 0 may hold points: an age never is.
    """
    joker_bonus = plan.rules.joker.bonus if plan.rules.joker else 0
    for cell in field.cells:
        assert cell.card is not None
        verdict = field.verdicts[cell.card]
        number = len(cell.text) if TICKS.fullmatch(cell.text) else read_cell(cell.text)
        if not isinstance(number, int) or number in (0, verdict.total):
            continue
        possible_points = {abs(number), number * joker_bonus} & _sizes_of_slips(verdict)
        if not possible_points and is_sometimes_empty and not _has_written_total(verdict, plan):
            possible_points = {abs(number)}
            if may_have_joker_bonus(cell.card, plan):
                possible_points.add(abs(number) * joker_bonus)
        for points in possible_points:
            yield Rival(verdict.merit + points, verdict.card.played, verdict.card)


def _sizes_of_slips(verdict: Verdict) -> set[int]:
    """Return by how much each wrong sum on a card is off."""
    return {
        abs(finding.written - finding.expected)
        for finding in verdict.findings
        if isinstance(finding.written, int) and finding.expected is not None
    }


def _has_written_total(verdict: Verdict, plan: CardPlan) -> bool:
    columns = verdict.card.columns
    return any(column.cells[slot] is not None for column in columns for slot in plan.total_slots)


def _name_of(field: LooseField) -> str:
    """Return a field's heading in quotes or, if it has none, the name of that empty cell."""
    if field.heading:
        return label(field.heading)
    cell = cell_name(field.layout.table.heading_spot(field.index_in_line))
    return f"the empty {cell}" if cell else "no heading"


def _mapping(field: LooseField, row: str) -> list[Flag]:
    """Return the flag that says what a field is: by its heading, or else by its cell."""
    table = field.layout.table
    is_unique = list(map(name_key, table.header.texts)).count(name_key(field.heading)) == 1
    if is_unique and re.fullmatch(r'[^="]+', field.heading):
        return [Flag("--map", f"{field.heading}={row}")]
    cell = cell_name(table.heading_spot(field.index_in_line)).removeprefix("cell ")
    return [Flag("--map", f"{cell}={row}", table.grid)] if cell else []


def _concern_about(field: LooseField, topic: str, question: str, options: list[Option]) -> Concern:
    table = field.layout.table
    heading_spot = table.heading_spot(field.index_in_line) or field.cells[0].spot
    spots = [heading_spot, *(cell.spot for cell in field.cells)]
    can_be_mapped = bool(_mapping(field, ""))
    return Concern(
        topic=(topic, field.heading, field.index_in_line),
        grid=table.grid,
        place=cell_name(heading_spot),
        question=question,
        accepting="" if can_be_mapped else "Count the cards as they are",
        options=options,
        spots=[(table.grid, spot) for spot in spots],
    )
