"""Each concern weighed by what it could change, and then put into words."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from math import inf
from typing import Any

from generator.checking.audit.concerns import Concern, Rival
from generator.checking.audit.outcome import Outcome
from generator.checking.cards import PlayedGame
from generator.checking.doubt import Doubt, Remedy
from generator.checking.game_facts import NO_YEAR
from generator.checking.reading.headings import Headings
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.files.message_words import quoted
from generator.files.shipped import TEMPLATES
from generator.files.yaml_reader import read_yaml
from generator.wording.numbers_and_lists import capitalized, counted

_LONGEST_ADVICE = 300
"""Past this, editing the file is less work than typing the flags."""
_Leaders = Mapping[PlayedGame | None, Sequence[Verdict]]
"""Of each game, and under None of the day."""


def doubts_of(outcome: Outcome, headings: Headings, is_one_grid: bool) -> list[Doubt]:
    """One for each cause in each grid, with those that hold up the champion first."""
    if not outcome.concerns:
        return []
    ranked = sorted((v for v in outcome.verdicts if v.rankable), key=lambda v: -v.merit)
    running = [verdict for verdict in ranked if not verdict.apart]
    apart = {verdict.card.played for verdict in outcome.verdicts if verdict.apart}
    scopes = [(None, running), *grouped(ranked, lambda verdict: verdict.card.played).items()]
    leaders = {key: [v for v in some if v.merit == some[0].merit] for key, some in scopes}
    texts, doubts = read_yaml(TEMPLATES / "doubts.yaml").data, []
    for same in grouped(outcome.concerns, _sameness).values():
        upset = [{*_upset_by(concern, leaders, apart)} for concern in same]
        first = next((c for c, some in zip(same, upset, strict=True) if None in some), same[0])
        cause, remedies = _words(first, texts[first.cause.name], headings, is_one_grid)
        more = f" The same goes for {counted(len(same) - 1, 'more place')}." if same[1:] else ""
        message = cause + "".join(map(_as_flags, remedies)) + more
        games = set[PlayedGame | None]().union(*upset)
        spots = [spot for concern in same for spot in concern.spots]
        where = first.grid.name, first.place
        doubts.append(
            Doubt(
                *where,
                message,
                None in games,
                {*filter(None, games)},
                spots,
                remedies,
                cause + more,
            )
        )
    return sorted(doubts, key=lambda doubt: not doubt.opens_champion)


def _sameness(concern: Concern) -> object:
    return concern.cause, concern.grid, concern.details.get("key"), concern.details.get("other")


def _upset_by(
    concern: Concern, leaders: _Leaders, apart: set[PlayedGame]
) -> Iterator[PlayedGame | None]:
    """The games whose winner it could change, and None for the champion."""
    yield from concern.games
    unsure = (Rival(v.merit, v.card.played) for v in concern.unsure)
    for merit, played, card in (rival for rival in [*concern.rivals, *unsure] if rival[0] > -inf):
        for scope in {played} if played in apart else {None, played}:
            best = leaders.get(scope, ())
            reaches = not best or merit >= best[0].merit
            # Whoever leads alone still does with a better card, and may not with a worse one.
            if reaches != (len(best) == 1 and best[0].card is card):
                yield scope


def _words(
    concern: Concern, texts: Mapping[str, Any], headings: Headings, is_one_grid: bool
) -> tuple[str, list[Remedy]]:
    phrases = _PHRASES
    details = {
        name: phrases[name](value) if name in phrases else value
        for name, value in concern.details.items()
        if value is not None or name in phrases
    }
    message, remedies = capitalized(texts["say"].format_map(details)), []
    for action, advice in texts.get("to", {}).items():
        flag, _, value = advice.partition(" ")
        with suppress(KeyError):
            places: Any = details[value.strip("{}")] if flag == "--skip" else None
            values = [value.format_map(details)] if places is None else []
            for grid, place in places or ():
                values += [place if place and is_one_grid else f"{grid.name}, {place}".rstrip(", ")]
            remedies += [Remedy(action.format_map(details), flag, values)] if values else []
    return message, remedies


def _as_flags(remedy: Remedy) -> str:
    flags = " ".join(f'{remedy.flag} "{value}"' for value in remedy.values)
    advice = f"use {flags}" if len(flags) < _LONGEST_ADVICE else "edit the file"
    return f" To {remedy.action}, {advice}."


def _figure_in(total: int, text: str) -> str:
    return str(total) if text.strip() == str(total) else f"the {total} in {quoted(text)}"


def _days(days: Sequence[Any]) -> str:
    names = (f"{day:%B} {day.day}, {day.year}".removesuffix(f", {NO_YEAR}") for day in days[-6:])
    return "; ".join(name.removeprefix("January 1, ") for name in names)  # a year alone


_PHRASES: dict[str, Callable[[Any], str]] = {
    "who": lambda name: quoted(name, 30) if name else "what stands here",
    "cards": lambda cards: (
        f"the card of {quoted(cards[0].player, 30)} "
        + (f"and {len(cards) - 1:,} more are" if cards[1:] else "is")
    ),
    "what": lambda figure: (
        f"scores that may add up to {figure.total} stand"
        if figure.is_run
        else f"{_figure_in(figure.total, figure.cells[0].text)}, which may be a total, stands"
    ),
    "more": lambda count: f" (and {count:,} more like it)" if count else "",
    "best": lambda total: "" if total == "" else f", such as {total}, which may be a total",
    "between": lambda title: quoted(title, 30) if title else "the repeated headings",
    "game": lambda played: f"game {quoted(played.game_id, 30)}" if played.game_id else "this game",
    "days": _days,
    "day": _days,
}
