"""A card is in sight, has a name, and is of the day."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from math import inf

from generator.checking.audit.concerns import Cause, Concern, Rival, about
from generator.checking.audit.harmless import BEST, SUM, summarizes
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_names import cell_name
from generator.checking.cell_text import TICKS
from generator.checking.game_facts import DATE_PATTERN, NO_YEAR, day_of
from generator.checking.judging import CardArithmetic
from generator.checking.layout import CellGrid
from generator.checking.reading.asides import SUMMARY_WORD
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped

_THOUSANDS = re.compile(r"\s*[+-]?[1-9]\d{0,2}\.000\s*")
_DAY = re.compile(rf"\b(?:{DATE_PATTERN})\b|^20\d\d$", re.IGNORECASE)


def unsure_cards(
    grid: CellGrid, verdicts: Sequence[Verdict], plan: CardPlan, alone: bool
) -> list[Concern]:
    """Of one grid. A card that is `alone` needs no name to tell it from others."""
    tests: dict[Cause, Callable[[Card], bool]] = {
        Cause.NAMELESS: lambda card: card.is_nameless and not alone,
        # A phone has already asked about it.
        Cause.PERFECT: lambda card: plan.is_perfect(card) and not card.played.export,
    }
    if grid.is_hidden or grid.hidden_rows or grid.hidden_columns:
        tests[Cause.HIDDEN] = lambda card: card.is_hidden
    if grid.struck_cells:
        tests[Cause.STRUCK] = lambda card: card.is_struck
    found = {cause: [v for v in verdicts if test(v.card)] for cause, test in tests.items()}
    return [unsure(cause, some) for cause, some in found.items() if some]


def unsure(cause: Cause, verdicts: Sequence[Verdict], **details: object) -> Concern:
    return about(cause, [verdict.card for verdict in verdicts], **details)._replace(unsure=verdicts)


def summaries(
    groups: Iterable[list[Verdict]], plan: CardPlan
) -> tuple[list[Verdict], list[Verdict]]:
    """First and last lines that add up the others, and those that may pick their best."""
    sums, picks = dict[Verdict, None](), dict[Verdict, None]()
    for group in (group for group in groups if len(group) > 2):
        for verdict in group[0], group[-1]:
            card = verdict.card
            is_labeled = SUMMARY_WORD.search(card.player) or card.is_nameless
            if (is_labeled or not verdict.rankable) and None not in plan.scores_of(card):
                others = [v.card for v in group if v is not verdict and v not in sums]
                is_new = plan.scores_of(card) not in map(plan.scores_of, others)
                if is_new and summarizes(card, others, plan, [SUM]):
                    sums[verdict] = None
                elif is_new and is_labeled and summarizes(card, others, plan, BEST):
                    picks[verdict] = None
    return [*sums], [*picks]


def thousands(grid: CellGrid, verdicts: Sequence[Verdict], plan: CardPlan) -> Iterator[Concern]:
    """1.000 was read as 1."""
    dotted = {text.strip() for text in grid.texts if ".000" in text and _THOUSANDS.fullmatch(text)}
    found = [
        (verdict.card, int(text.replace(".", "")), plan.rows[slot].legal_values)
        for verdict in (verdicts if dotted else ())
        for line in verdict.card.columns
        for slot, index in (line.layout.field_by_role.items() if line.layout else ())
        if isinstance(slot, int) and (text := line.record.text(index)) in dotted
    ]
    for _, large, _ in found[:1]:
        cards, text = [card for card, *_ in found], f"{large // 1000}.000"
        concern = about(Cause.THOUSANDS, cards, text=text, small=large // 1000, large=large)
        yield concern._replace(rivals=[Rival(inf, c.played) for c, n, legal in found if n in legal])


def with_ticks_read(card: Card, plan: CardPlan) -> tuple[Card, Concern | None]:
    """A mark in the joker's row may be a bonus or a zero. The page's judge agrees."""
    slot, joker, layout = plan.joker_slot, plan.rules.joker, card.layout
    if slot is None or not joker or not layout:
        return card, None
    marks = [
        TICKS.fullmatch(line.record.text(layout.field_by_role.get(slot))) for line in card.columns
    ]
    counts = [len(re.sub(r"[ ,\ufe0f]", "", mark[0])) if mark else 0 for mark in marks]
    if not any(counts):
        return card, None

    def tally_with(points: int) -> tuple[CardArithmetic, bool]:
        lines = [replace(line, cells=list(line.cells)) for line in card.columns]
        for line, count in zip(lines, counts, strict=True):
            line.cells[slot] = count * points if count else line.cells[slot]
        arithmetic = CardArithmetic(plan, replace(card, columns=lines))
        marked = [column for column in arithmetic.columns if counts[column.index]]
        adds_up = any(column.cells[plan.total_slot] == column.total for column in marked)
        return arithmetic, adds_up or arithmetic.total in [
            line.cells[plan.card_total_slot] for line in lines
        ]

    (zero, zero_adds_up), (bonus, bonus_adds_up) = tally_with(0), tally_with(joker.bonus)
    if zero.total == bonus.total or zero_adds_up or bonus_adds_up:
        return (bonus if bonus_adds_up and zero.total != bonus.total else zero).card, None
    place = cell_name(card.columns[counts.index(max(counts))].spot(slot))
    concern = about(Cause.TICK, [card], row=joker.name, points=bonus.total - zero.total)
    rival = Rival(plan.rules.merit(bonus.total), card.played, card)
    return card, concern._replace(place=place, rivals=[rival])


def other_days(verdicts: Sequence[Verdict], event_date: str) -> Iterator[Concern]:
    """Any date on a card's line, above it or on its worksheet counts."""
    days = {day: some for day, some in grouped(verdicts, _day_of_card).items() if day}
    for day in [day for day in days if day.year == NO_YEAR]:  # "July 25" is any year's
        if dated := [other for other in days if other.replace(year=NO_YEAR) == day != other]:
            days[max(dated)] += days.pop(day)
    named = [day for day in days if _day_in(event_date) in (day, day.replace(year=NO_YEAR))]
    # A phone's other days are out of the running already, unless one is the event's.
    days = {d: some for d, some in days.items() if d in named or not all(v.apart for v in some)}
    if len(days) > 1:
        kept = max(named or days)
        strays = [verdict for day, some in days.items() if day != kept for verdict in some]
        concern = about(Cause.DAYS, [v.card for v in strays], days=sorted(days), day=[kept])
        yield concern._replace(unsure=strays if named else strays + days[kept])


def _day_of_card(verdict: Verdict) -> datetime | None:
    card = verdict.card
    sheet = card.layout.table.grid.title if card.layout else ""
    return next(filter(None, map(_day_in, [card.played.date or "", *card.remarks, sheet])), None)


def _day_in(text: str) -> datetime | None:
    match = _DAY.search(text.replace("_", " "))
    return day_of(match[0]) if match else None
