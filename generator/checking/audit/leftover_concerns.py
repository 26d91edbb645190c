"""Asks about figures that are on no card, with one concern for each file and each field."""

from collections.abc import Iterator
from math import inf

from generator.checking.audit import unknown_fields
from generator.checking.audit.adding_cards import ways_to_add_card
from generator.checking.audit.answers import (
    asking_for_player,
    leave_out_grid,
    skipping_cells,
)
from generator.checking.audit.concerns import Concern, Option, Rival, grid_of, spots_of
from generator.checking.audit.explained_figures import ExplainedFigures
from generator.checking.audit.leftover_cells import LeftoverCell, Leftovers
from generator.checking.audit.stray_figures import FigureSearch, StrayFigure
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, PlayedGame
from generator.checking.cell_names import cell_name
from generator.checking.proposal import WhySetAside
from generator.files.grouping import grouped
from generator.files.message_words import quoted
from generator.wording.numbers_and_lists import capitalized, counted


def concerns_about_leftovers(
    leftovers: Leftovers, explained: ExplainedFigures, adds_up_players: bool
) -> Iterator[Concern]:
    """Yield the concerns about stray figures, unknown fields and nameless lines of maxima."""
    plan = explained.plan
    fields = [
        field
        for field in leftovers.fields
        if not unknown_fields.only_checks_totals(field, explained)
    ]
    fields_of_figures = [field for field in fields if not unknown_fields.only_counts(field)]
    cells = [cell for cell in leftovers.cells if not _is_accounted_for(cell, plan)]
    cells += [cell for field in fields_of_figures for cell in field.cells]
    strays = grouped(_stray_figures(cells, explained, adds_up_players), _field_or_grid)

    for field in fields_of_figures:
        in_field = strays.pop((field.layout, field.index_in_line), [])
        yield from unknown_fields.about_figures(field, in_field, plan)
    for field in fields:
        yield from unknown_fields.about_groups(field)
    grids_with_cards = {table.layout.table.grid for table in leftovers.tables if table.cards}
    for figures in strays.values():
        grid = figures[0].cells[0].grid
        if grid not in leftovers.unread_grids:
            yield _about_stray_figures(figures, grid in grids_with_cards, plan)
    for table in leftovers.tables:
        for why, line in table.asides:
            if why is WhySetAside.MAXIMA and not line.player:
                yield _about_line_of_maxima(line)


def _is_accounted_for(cell: LeftoverCell, plan: CardPlan) -> bool:
    """Tell whether a cell is a box of a summary. The total of the maxima is searched."""
    if cell.why not in (WhySetAside.SUMMARY, WhySetAside.MAXIMA):
        return False
    assert cell.card is not None and cell.card.layout is not None
    role = cell.card.layout.roles.get(cell.field)
    if role == plan.card_total_slot and plan.has_maxima(cell.card.columns[0].cells):
        return False
    return isinstance(role, int)


def _stray_figures(
    cells: list[LeftoverCell], explained: ExplainedFigures, adds_up_players: bool
) -> list[StrayFigure]:
    if not cells:
        return []
    merits = [verdict.worst_merit for verdict in explained.verdicts if not verdict.apart]
    best_merit = max(merits, default=-inf)
    # Where cards are added up, any card that was missed matters, and not only a better one.
    merit_apart = min(merits, default=-inf) if adds_up_players else best_merit
    search = FigureSearch(cells, explained)
    return [*search.totals(best_merit, merit_apart), *search.runs(best_merit)]


def _field_or_grid(figure: StrayFigure) -> object:
    """Return the table and field of a figure that is beside a card, or else its grid."""
    cell = figure.cells[-1]
    if cell.card and cell.is_beside_a_card:
        return cell.card.layout, cell.field
    return cell.grid


def _about_stray_figures(figures: list[StrayFigure], has_cards: bool, plan: CardPlan) -> Concern:
    """Ask about the best of a grid's stray figures. `has_cards` says that the grid has a table."""
    best = max(figures, key=lambda figure: (plan.rules.merit(figure.total), not figure.is_run))
    first = best.cells[0]
    grid = first.grid
    all_spots = list(dict.fromkeys(cell.spot for figure in figures for cell in figure.cells))
    other_lines = {figure.cells[0].line for figure in figures if not figure.is_run} - {first.line}

    options = ways_to_add_card(best, figures, plan)
    if not has_cards:
        options.append(leave_out_grid(grid, card_count=0))
    elif not first.is_comment:
        text = f"Leave out {counted(len(all_spots), 'cell')} that no card has"
        options.append(Option(text, skipping_cells(grid, all_spots)))

    more_figures = counted(len(other_lines), "more figure")
    more = f" The same goes for {more_figures}." if other_lines else ""
    is_in_a_table = first.card is not None and first.why not in (None, WhySetAside.TITLE)
    return Concern(
        topic="stray figures",
        grid=grid,
        place=first.card.place if first.card and is_in_a_table else cell_name(first.spot),
        question=f"{_describe(best)}, but there is no card for it.{more} Is a card missing?",
        accepting="Go on with the cards that there are",
        options=options,
        spots=[(grid, spot) for spot in all_spots],
        rivals=[Rival(plan.rules.merit(figure.total), _game_of(figure)) for figure in figures],
    )


def _game_of(figure: StrayFigure) -> PlayedGame | None:
    line = figure.cells[0].card
    return line.played if line else None


def _describe(figure: StrayFigure) -> str:
    cell = figure.cells[0]
    where = cell_name(cell.spot)
    if figure.is_run:
        return f"The figures from {where} on may be scores that add up to {figure.total}"
    if cell.is_comment:
        where = f"the comment on {where}"
    elif cell.text.strip() == str(figure.total):
        return f"The {figure.total} in {where} may be a total"
    return f"{capitalized(where)} says {quoted(cell.text)}. That {figure.total} may be a total"


def _about_line_of_maxima(line: Card) -> Concern:
    return Concern(
        topic="maxima",
        grid=grid_of(line),
        place=line.place,
        question="This line has no name and only the best scores, and was set aside. Is it a card?",
        accepting="Take it for a list of the best scores",
        options=[Option("Count it as a card, under its player's name", asking_for_player(line))],
        spots=spots_of([line]),
    )
