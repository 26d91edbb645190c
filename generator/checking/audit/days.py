"""Asks which day the title is for, when an event's or a phone's cards are of several days."""

import calendar
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from generator.checking.audit.answers import skipping_cards
from generator.checking.audit.concerns import Concern, Option, cards_of, grid_of, spots_of
from generator.checking.cards import Card
from generator.checking.game_facts import DATE_PATTERN, NO_YEAR, day_of
from generator.checking.verdicts import Verdict, WhyRankedApart
from generator.files.grouping import grouped
from generator.wording.numbers_and_lists import counted

_DATE_OR_YEAR = re.compile(rf"\b(?:{DATE_PATTERN})\b|^20\d\d$", re.IGNORECASE)
_WEEKDAY = re.compile("|".join(calendar.day_name), re.IGNORECASE | re.ASCII)
_YEAR_OF_WEEKDAYS = 1
"""A weekday with no date is kept as that day in this year, which began on a Monday."""
_MOST_DAYS_NAMED = 6


def reopen_earlier_days(verdicts: Sequence[Verdict], event_date: str | None) -> None:
    """Put the phones' earlier days back in the running, if the latest may not be the one meant.

    That is so if an earlier day has more games, as it does after one leftover pad was entered the
    next morning, or if an earlier day is the event's.
    """
    on_paper = [
        verdict
        for verdict in verdicts
        if verdict.card.played.export and verdict.apart is not WhyRankedApart.ON_SCREEN
    ]
    cards_by_day = _cards_by_day(on_paper)
    if len(cards_by_day) <= 1:
        return
    latest_day = max(cards_by_day)
    game_counts = {day: len(_export_ids(cards)) for day, cards in cards_by_day.items()}
    latest_has_fewer = game_counts[latest_day] < max(game_counts.values())
    event_was_earlier = any(day < latest_day for day in _event_days(cards_by_day, event_date))
    if latest_has_fewer or event_was_earlier:
        for cards in cards_by_day.values():
            for verdict in cards:
                verdict.apart = None


def cards_of_several_days(
    verdicts: Sequence[Verdict], proposed: Sequence[Card], event_date: str | None
) -> Iterator[Concern]:
    """Yield a concern if the cards in the running are of several days. Each game's winner stands.

    With no event, `event_date` is None, and only phones' exports are asked about. `proposed` also
    has the cards that do not count, since they are copies or were corrected later.
    """
    in_the_running = [verdict for verdict in verdicts if not verdict.apart]
    if event_date is None:
        in_the_running = [verdict for verdict in in_the_running if verdict.card.played.export]
    cards_by_day = _cards_by_day(in_the_running)
    event_days = _event_days(cards_by_day, event_date)
    if len(cards_by_day) <= 1:
        return

    busiest_day = max(cards_by_day, key=lambda day: (len(cards_by_day[day]), day))
    likeliest_day = max(event_days or cards_by_day)
    others = _cards_of_other_days(likeliest_day, cards_by_day)
    dated = others + cards_by_day[likeliest_day]
    named_days = sorted({likeliest_day, busiest_day, *sorted(cards_by_day)[-_MOST_DAYS_NAMED:]})
    options = []
    for day in sorted(named_days, key=lambda day: day == likeliest_day):
        left_out = _cards_of_other_days(day, cards_by_day)
        text = f"Keep only {_name_of(day)}, and leave out {counted(len(left_out), 'card')}"
        options.append(Option(text, skipping_cards(_with_every_copy(left_out, proposed))))
    every_day = "both days" if len(cards_by_day) == 2 else f"all {len(cards_by_day)} days"
    yield Concern(
        topic="days",
        grid=grid_of(others[0].card),
        place=others[0].place,
        question=(
            f"The cards are of more than one day: {'; '.join(map(_name_of, named_days))}. "
            "Which days is the title for?"
        ),
        accepting=f"Count {every_day}, with their {len(dated):,} cards",
        options=options,
        spots=spots_of(cards_of(others)),
        # The event's own day counts whatever the answer.
        unsure=others if event_days else dated,
        spares_games=True,
    )


def _event_days(days: Iterable[datetime], event_date: str | None) -> list[datetime]:
    """Return those of the days that may be the event's, whose date need not have a year."""
    event_day = _day_in(event_date or "")
    return [day for day in days if event_day in (day, day.replace(year=NO_YEAR))]


def _export_ids(verdicts: Sequence[Verdict]) -> set[str]:
    """Return the id of each game among these cards that came from a phone."""
    return {verdict.card.played.export for verdict in verdicts if verdict.card.played.export}


def _with_every_copy(verdicts: Sequence[Verdict], proposed: Sequence[Card]) -> list[Card]:
    """Return these cards, with every export's copy of their games, which would take their place."""
    export_ids = _export_ids(verdicts)
    typed = [card for card in cards_of(verdicts) if not card.played.export]
    return typed + [card for card in proposed if card.played.export in export_ids]


def _cards_by_day(verdicts: Sequence[Verdict]) -> dict[datetime, list[Verdict]]:
    """Group the cards that have a day. One that is partly given joins the latest that fits it."""
    by_day = {day: cards for day, cards in grouped(verdicts, _day_of_card).items() if day}
    for day in [day for day in by_day if day.year == NO_YEAR]:
        with_year = [other for other in by_day if other != day == other.replace(year=NO_YEAR)]
        if with_year:
            by_day[max(with_year)] += by_day.pop(day)
    for weekday in [day for day in by_day if day.year == _YEAR_OF_WEEKDAYS]:
        if dates := [day for day in by_day if _may_fall_on(day, weekday)]:
            by_day[max(dates)] += by_day.pop(weekday)
    return by_day


def _may_fall_on(date: datetime, weekday: datetime) -> bool:
    """Tell whether a date may be on a weekday, as any without a year may."""
    if date.year == _YEAR_OF_WEEKDAYS:
        return False
    return date.year == NO_YEAR or date.weekday() == weekday.weekday()


def _cards_of_other_days(day: datetime, by_day: dict[datetime, list[Verdict]]) -> list[Verdict]:
    return [verdict for other, cards in by_day.items() if other != day for verdict in cards]


def _day_of_card(verdict: Verdict) -> datetime | None:
    """Return the first date on a card's line, above it or in the name of its worksheet.

    Without one, a weekday will do, unless it is only in a remark.
    """
    card = verdict.card
    for text in (card.played.date or "", *card.remarks, grid_of(card).title):
        if day := _day_in(text):
            return day
    for text in (card.played.date or "", *card.titles, grid_of(card).title):
        if weekday := _WEEKDAY.search(text):
            days_after_monday = list(calendar.day_name).index(weekday[0].title())
            return datetime(_YEAR_OF_WEEKDAYS, 1, 1 + days_after_monday)
    return None


def _day_in(text: str) -> datetime | None:
    match = _DATE_OR_YEAR.search(text.replace("_", " "))
    return day_of(match[0]) if match else None


def _name_of(day: datetime) -> str:
    """Return a day in words. A year that stood alone was read as its first day."""
    if day.year == _YEAR_OF_WEEKDAYS:
        return f"{day:%A}"
    if day.year == NO_YEAR:
        return f"{day:%B} {day.day}"
    return str(day.year) if (day.month, day.day) == (1, 1) else f"{day:%B} {day.day}, {day.year}"
