"""A check's results in the terminal: the champion first, and short however many cards there are."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import TypeVar

from generator.checking.day import PlayerRecord
from generator.checking.report import Report
from generator.checking.results.titles import (
    champion_sentence,
    champions_cards,
    short_titles_of,
    titles_of,
)
from generator.checking.standings import Verdict
from generator.cli import console
from generator.wording.numbers_and_lists import counted

_MOST_FAULTY = 30
_MOST_ROWS = 60
_MOST_PLAYERS = 25
_MOST_NOTES = 10
_FOR_ALL = "Use -o or --json for all of them."

Item = TypeVar("Item")


def show_report(report: Report) -> None:
    titles = titles_of(report)
    faulty = [verdict for verdict in report.cards if verdict.findings]
    console.say("\n  ".join([champion_sentence(report), *champions_cards(report)]) + "\n")
    for verdict in faulty[:_MOST_FAULTY]:
        console.say(", ".join(filter(None, [verdict.player, titles[verdict.card.played]])))
        console.say("\n".join(f"  {message}" for message in _messages(verdict, report)))
    _say_more(len(faulty) - _MOST_FAULTY, "more card", " with findings")
    if faulty:
        console.say()
    if len(report.standings) > 1:
        _show_players(report.day.players)
    show_standings(report)
    for doubt in report.doubts[:_MOST_NOTES]:
        console.say(f"Doubt at {doubt.source}, {doubt.place}: {doubt.message}")
    _say_more(len(report.doubts) - _MOST_NOTES, "more doubt")
    findings = counted(sum(len(verdict.findings) for verdict in faulty), "finding")
    doubts = counted(len(report.doubts), "doubt")
    if faulty:
        found = f"{findings} on {counted(len(faulty), 'card')}"
        found += f", and {doubts}" if report.doubts else ""
    else:
        found = f"no findings, but {doubts}" if report.doubts else "all correct"
    checked = counted(len(report.cards), "card")
    console.say(f"{report.game.name}, rules {report.game.code}: {checked} checked, {found}.")


def _messages(verdict: Verdict, report: Report) -> Iterator[str]:
    """A game that was broken off has many empty rounds, which take one line."""
    rounds = report.game.categories if report.game.ruleset.rounds else ()
    for is_blank, run in groupby(
        verdict.findings, lambda f: f.kind == "blank" and f.field in rounds
    ):
        first, *others = run
        if is_blank and others[1:] and rounds[-len(others) - 1] == first.field:
            yield f"{first.field} to {others[-1].field} are blank."
        else:
            yield from (finding.message for finding in (first, *others))


def show_standings(report: Report, aside: bool = False) -> None:
    say, titles = console.note if aside else console.say, short_titles_of(report)
    rows: list[tuple[object, ...]] = []
    before, doubted = None, {game.played for game in report.standings if game.doubt}
    for verdict in _whole((game.cards for game in report.standings), _MOST_ROWS):
        title = titles[verdict.card.played] if verdict.card.played != before else ""
        remark = "not ranked" if not verdict.rank else "corrected" if verdict.corrected else ""
        if verdict.rank == 1 and verdict.card.played in doubted:
            remark = ", ".join(filter(None, [remark, "in doubt"]))
        rows.append((title, verdict.rank or "-", verdict.player, verdict.total, remark))
        before = verdict.card.played
    skip = 0 if any(titles.values()) else 1
    if rows:
        say("Standings")
        headings = ["Game", "Rank", "Player", "Total", ""]
        console.table(headings[skip:], [row[skip:] for row in rows], [1 - skip, 3 - skip], aside)
    _say_more(len(report.cards) - len(rows), "more card", say=say)
    noted = [game for game in report.standings if game.note and not game.doubt]
    for game in noted[:_MOST_NOTES]:
        say(": ".join(filter(None, [titles[game.played], game.note])))
    _say_more(len(noted) - _MOST_NOTES, "more game", " with such a note", say)
    say("")


def _show_players(players: list[PlayerRecord]) -> None:
    shown = _whole((list(tied) for _, tied in groupby(players, lambda p: p.best)), _MOST_PLAYERS)
    venues = list(dict.fromkeys(player.venue for player in shown))
    for venue in venues:
        console.say(
            f"Players at {venue}" if venue else "Other players" if any(venues) else "Players"
        )
        rows = [
            (p.player, p.games, p.wins, "-" if p.best is None else p.best)
            for p in shown
            if p.venue == venue
        ]
        console.table(["Player", "Games", "Wins", "Best"], rows, numbers=[1, 2, 3])
        console.say()
    _say_more(len(players) - len(shown), "more player")


def _whole(groups: Iterable[list[Item]], about: int) -> list[Item]:
    """The first groups, up to about so many items. A game or a tie is never cut in two."""
    items: list[Item] = []
    for group in groups:
        if len(items) >= about or len(items) + len(group) > about * 2:
            break
        items += group
    return items


def _say_more(
    count: int, noun: str, what: str = "", say: Callable[[str], None] = console.say
) -> None:
    if count > 0:
        say(f"And {counted(count, noun)}{what}. {_FOR_ALL}")
