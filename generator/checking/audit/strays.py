"""Doubts about whatever is on no card: one for each cause, however many cells it has."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf

from generator.checking.audit.concerns import Cause, Concern, Rival, about, places_of
from generator.checking.audit.fields import Field
from generator.checking.audit.figures import Figure, stray_figures
from generator.checking.audit.harmless import Harmless
from generator.checking.audit.leftovers import Leftover, all_of, leftovers_in
from generator.checking.card_plan import CardPlan
from generator.checking.cell_names import cell_name, cell_ranges_name
from generator.checking.layout import CellGrid, TableLayout
from generator.checking.proposal import Proposal, TableReading, WhySetAside
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped


def left_over(
    proposal: Proposal, by_layout: Mapping[TableLayout | None, list[Verdict]], harmless: Harmless
) -> Iterator[Concern]:
    plan, fields, cells = harmless.plan, list[Field](), list[Leftover]()
    for part in proposal.tables:
        cards = {verdict.card: verdict for verdict in by_layout.get(part.layout, ())}
        garbled = [v.card for v in cards.values() if not v.rankable and _is_garbled(v, plan)]
        every = leftovers_in(part, [*cards], garbled)
        loose = grouped(every, lambda cell: cell.is_beside_a_card and cell.field + 1)
        cells += _unexplained(loose.pop(False, []), part, harmless)
        fields += (Field(part.layout, some, cards) for some in loose.values())
        yield from _set_aside(part)
    uncounted = [field for field in fields if not field.is_numbering]
    cells += (cell for field in uncounted for cell in field.cells)
    read = {part.layout.table.grid for part in proposal.tables}
    cells += (cell for grid in proposal.grids if grid not in read for cell in all_of(grid))

    best = max((v.merit for v in harmless.verdicts if v.rankable and not v.apart), default=-inf)
    strays = grouped(stray_figures(cells, best, harmless), lambda f: _cause_of(f.cells[-1]))
    for field in uncounted:
        yield from field.figures(strays.pop((field.layout, field.index), []), plan)
    yield from (concern for field in fields for concern in field.groups())
    for grid, at, *_ in proposal.unread_worksheets:
        rivals = _rivals(strays.pop((grid, False), []), plan)
        details = {"mend": "", "skip": [(grid, "")]}
        yield Concern(Cause.OTHER_SHEET, grid, cell_name(at), details, [(grid, at)], rivals=rivals)
    with_cards = {layout.table.grid for layout in by_layout if layout}
    yield from (_of_figures(figures, with_cards, plan) for figures in strays.values())


def _is_garbled(verdict: Verdict, plan: CardPlan) -> bool:
    """More slips than a player makes: over a quarter of its boxes."""
    slips = sum(finding.kind in ("impossible", "unreadable") for finding in verdict.findings)
    return slips > 2 and slips * 4 > len(plan.category_slots) * len(verdict.card.columns)


def _unexplained(
    cells: Sequence[Leftover], part: TableReading, harmless: Harmless
) -> Iterator[Leftover]:
    """Without a summary's boxes, where arithmetic bears it out. A total answers for itself."""
    plan, roles = harmless.plan, part.layout.roles
    lines = [line for why, line in part.asides if why in (WhySetAside.SUMMARY, WhySetAside.MAXIMA)]
    maxima = {line for line in lines if plan.has_maxima(line.columns[0].cells)}
    sums = {line for line in lines if any(plan.scores_of(line)) and harmless.sums_up(line)}
    for cell in cells:
        role = roles.get(cell.field)
        is_settled = cell.card in sums or (cell.card in maxima and role != plan.card_total_slot)
        if not (is_settled and isinstance(role, int)):
            yield cell


def _set_aside(part: TableReading) -> Iterator[Concern]:
    for why, cause, merit in (
        (WhySetAside.MAXIMA, Cause.MAXIMA, -inf),
        (WhySetAside.WORDS, Cause.WORDS, inf),
    ):
        if lines := [aside.card for aside in part.asides if aside.why is why]:
            yield about(cause, lines)._replace(rivals=[Rival(merit, line.played) for line in lines])


def _cause_of(cell: Leftover) -> object:
    if cell.card and cell.is_beside_a_card:
        return cell.card.layout, cell.field
    return cell.grid, cell.why is WhySetAside.SUMMARY


def _rivals(figures: Sequence[Figure], plan: CardPlan) -> list[Rival]:
    lines = ((figure.total, figure.cells[0].card) for figure in figures)
    return [Rival(plan.rules.merit(total), line.played if line else None) for total, line in lines]


def _of_figures(figures: Sequence[Figure], with_cards: set[CellGrid], plan: CardPlan) -> Concern:
    """At the best of them. Its remedy is the least that takes them all out."""
    best = max(figures, key=lambda figure: (plan.rules.merit(figure.total), not figure.is_run))
    first, cells = best.cells[0], {cell.spot: cell for figure in figures for cell in figure.cells}
    grid, place = first.grid, cell_name(first.spot)
    skip = [(grid, cell_ranges_name((spot, spot) for spot in cells) if grid in with_cards else "")]
    if first.card and all(cell.why not in (None, WhySetAside.TITLE) for cell in cells.values()):
        place, skip = first.card.place, places_of([*{c.card: 0 for c in cells.values() if c.card}])
    more = len({figure.cells[0].line for figure in figures if not figure.is_run} - {first.line})
    details = {"what": best, "more": more, "who": first.card and first.card.player, "skip": skip}
    cause = Cause.SUMMARY if first.why is WhySetAside.SUMMARY else Cause.LEFT_OVER
    spots = [(grid, spot) for spot in cells]
    return Concern(cause, grid, place, details, spots, rivals=_rivals(figures, plan))
