"""Print a check's results, with the champion first, and briefly however many cards there are."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import TypeVar

from generator.checking.doubt import Doubt
from generator.checking.player_records import PlayerRecord, Season
from generator.checking.report import Report
from generator.checking.results.champion import champion_sentence, describe_champions_cards
from generator.checking.results.grounds import NAMES_ARE_NOT_PEOPLE, describe_grounds
from generator.checking.results.proved_totals import proved_sums, total_in_standings
from generator.checking.results.titles import game_titles, short_game_titles
from generator.checking.verdicts import Verdict
from generator.cli.console import print_note, print_result
from generator.cli.tables import print_table
from generator.wording.numbers_and_lists import counted

# These limits keep the report to a few screens. A file or the JSON has everything.
_MOST_CARDS_WITH_FINDINGS = 30
_MOST_ROWS_OF_STANDINGS = 60
_MOST_PLAYERS = 25
_MOST_DOUBTS = 10
_MOST_GAME_NOTES = 10
_MOST_GROUNDS_OF_A_KIND = 8

_WIDEST_PARAGRAPH = 100
"""Longer lines are hard to read, however wide the terminal is."""
_FLAGS_INDENT = " " * 6
_LINE_GOES_ON = " `" if sys.platform == "win32" else " \\"
"""PowerShell, or any other system's shell, reads on in the next line after this."""

_FEWEST_BLANK_ROUNDS_TO_JOIN = 3
"""Fewer blank rounds than this make no range, and keep a line each."""

Item = TypeVar("Item")


def print_report(report: Report) -> None:
    """Print the verdict and its doubts, the findings, the tables, other doubts and a summary."""
    _print_verdict(report)
    shown_doubts = report.doubts[:_MOST_DOUBTS]
    for doubt in shown_doubts:
        if doubt.opens_champion:
            _print_doubt(doubt)

    faulty_cards = [verdict for verdict in report.cards if verdict.findings]
    if faulty_cards:
        _print_findings(report, faulty_cards)
    if report.day.season:
        _print_season(report, report.day.season)
    elif len(report.standings) > 1:
        _print_names(report.day.players)
    print_standings(report)

    for doubt in shown_doubts:
        if not doubt.opens_champion:
            _print_doubt(doubt)
    _print_count_left_out(len(report.doubts) - _MOST_DOUBTS, "more doubt")
    print_result(_summary_line(report, faulty_cards))


def _print_verdict(report: Report) -> None:
    """Print who is champion, and under that what the verdict rests on."""
    _print_paragraph(champion_sentence(report))
    sentences = [sentence for _, sentence in describe_champions_cards(report)]
    sentences += describe_grounds(report, _MOST_GROUNDS_OF_A_KIND)
    for sentence in sentences:
        _print_paragraph(sentence, first_indent="  ", later_indent="    ")
    print_result()


def _print_doubt(doubt: Doubt) -> None:
    """Print a doubt's place and question, and then each answer over the flags that give it."""
    print_result(_wrapped(f"Doubt at {doubt.source}, {doubt.place}:"))
    _print_paragraph(doubt.question, first_indent="  ", later_indent="  ")
    for answer in doubt.answers:
        _print_paragraph(answer.label, first_indent="  - ", later_indent="    ")
        if answer.typed_flags:
            _print_flags(answer.typed_flags)
        if answer.hint:
            _print_paragraph(answer.hint, first_indent=_FLAGS_INDENT, later_indent=_FLAGS_INDENT)
    print_result()


def _print_flags(flags: list[str]) -> None:
    """Print flags on as many lines as they need, so that they can still be pasted together."""
    first, *others = flags
    line = _FLAGS_INDENT + first
    for flag in others:
        if len(f"{line} {flag}{_LINE_GOES_ON}") > _line_width():
            print_result(line + _LINE_GOES_ON)
            line = _FLAGS_INDENT + flag
        else:
            line += f" {flag}"
    print_result(line)


def _line_width() -> int:
    """Return how long a line may be. A file or a pipe takes lines of any length."""
    if not sys.stdout.isatty():
        return sys.maxsize
    return min(shutil.get_terminal_size().columns, _WIDEST_PARAGRAPH)


def _wrapped(text: str, first_indent: str = "", later_indent: str = "  ") -> str:
    """Return text broken between words to fit a terminal, or on one line for a file or a pipe."""
    if not sys.stdout.isatty():
        return first_indent + text
    return textwrap.fill(
        text,
        width=_line_width(),
        initial_indent=first_indent,
        subsequent_indent=later_indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _print_paragraph(text: str, first_indent: str = "", later_indent: str = "") -> None:
    print_result(_wrapped(text, first_indent, later_indent))


def _print_findings(report: Report, faulty_cards: list[Verdict]) -> None:
    """Print the findings of the first cards that have any, each under its player and game."""
    titles = game_titles(report)
    for verdict in faulty_cards[:_MOST_CARDS_WITH_FINDINGS]:
        print_result(_join_nonempty(", ", verdict.player, titles[verdict.card.played]))
        for message in _finding_messages(report, verdict):
            _print_paragraph(message, first_indent="  ", later_indent="    ")
    left_out = len(faulty_cards) - _MOST_CARDS_WITH_FINDINGS
    _print_count_left_out(left_out, "more card", qualifier=" with findings")
    print_result()


def _finding_messages(report: Report, verdict: Verdict) -> Iterator[str]:
    """Yield a card's findings in words. The blank last rounds of a broken-off game share one."""
    rounds = report.game.categories if report.game.ruleset.rounds else ()
    runs = groupby(verdict.findings, lambda each: each.kind == "blank" and each.field in rounds)
    for are_blank_rounds, run in runs:
        findings = list(run)
        if are_blank_rounds and len(findings) >= _FEWEST_BLANK_ROUNDS_TO_JOIN:
            lasts_to_the_end = findings[0].field == rounds[-len(findings)]
            if lasts_to_the_end:
                yield f"{findings[0].field} to {findings[-1].field} are blank."
                continue
        for finding in findings:
            yield finding.message


def _summary_line(report: Report, faulty_cards: list[Verdict]) -> str:
    """Return the report's last line, which counts the cards, the findings and the doubts."""
    doubts = counted(len(report.doubts), "doubt")
    if faulty_cards:
        finding_count = sum(len(verdict.findings) for verdict in faulty_cards)
        outcome = f"{counted(finding_count, 'finding')} on {counted(len(faulty_cards), 'card')}"
        if report.doubts:
            outcome += f", and {doubts}"
    elif report.doubts:
        outcome = f"no findings, but {doubts}"
    else:
        outcome = "all correct"
    cards = counted(len(report.cards), "card")
    return f"{report.game.name}, rules {report.game.code}: {cards} checked, {outcome}."


def print_standings(report: Report, *, to_stderr: bool = False) -> None:
    """Print a table of the first games' cards by rank, and then the notes on those games."""
    print_line = print_note if to_stderr else print_result
    titles = short_game_titles(report)
    games_in_doubt = {game.played for game in report.standings if game.doubt}
    shown = _take_whole_groups((game.cards for game in report.standings), _MOST_ROWS_OF_STANDINGS)

    has_game_column = any(titles.values())
    headings = ["Rank", "Player", "Total", ""]
    if has_game_column:
        headings.insert(0, "Game")
    rows = []
    previous_game = None
    for verdict in shown:
        played = verdict.card.played
        remark = _remark_on(verdict, game_is_in_doubt=played in games_in_doubt)
        total = total_in_standings(report, verdict)
        row: list[object] = [verdict.rank or "-", verdict.player, total, remark]
        if has_game_column:
            row.insert(0, titles[played] if played != previous_game else "")
        rows.append(row)
        previous_game = played
    if rows:
        print_line("Standings")
        number_columns = [headings.index("Rank"), headings.index("Total")]
        print_table(headings, rows, right_aligned=number_columns, to_stderr=to_stderr)
    _print_count_left_out(len(report.cards) - len(rows), "more card", print_line=print_line)

    noted_games = [game for game in report.standings if game.note and not game.doubt]
    for game in noted_games[:_MOST_GAME_NOTES]:
        print_line(_wrapped(_join_nonempty(": ", titles[game.played], game.note)))
    left_out = len(noted_games) - _MOST_GAME_NOTES
    _print_count_left_out(
        left_out, "more game", qualifier=" with such a note", print_line=print_line
    )
    print_line("")


def _remark_on(verdict: Verdict, *, game_is_in_doubt: bool) -> str:
    """Return what the standings say beside a card's total, such as "corrected", or else ""."""
    if not verdict.rank:
        return "not ranked"
    remarks = []
    if verdict.corrected:
        remarks.append("corrected")
    if verdict.rank == 1 and game_is_in_doubt:
        remarks.append("in doubt")
    return ", ".join(remarks)


def _print_season(report: Report, season: Season) -> None:
    """Print the leading players in order of their sums or their wins."""
    shown = season.players[:_MOST_PLAYERS]
    if not shown:
        return
    rows = []
    for place, record, total in zip(season.places, shown, proved_sums(report, shown), strict=False):
        rows.append([place, record.player, record.games, record.wins, total.words])
    order = "wins, then by total" if report.day.ranked_by == "wins" else "total"
    print_result(f"Players, by {order}")
    print_table(["Place", "Player", "Games", "Wins", "Total"], rows, right_aligned=[0, 2, 3, 4])
    _print_count_left_out(len(season.players) - len(shown), "more player")
    print_result()


def _print_names(records: list[PlayerRecord]) -> None:
    """Print the cards, wins and best total under the leading names, in a table for each venue."""
    ties = (list(tied) for _, tied in groupby(records, lambda record: record.best))
    shown = _take_whole_groups(ties, _MOST_PLAYERS)
    if not shown:
        return
    venues = list(dict.fromkeys(record.venue for record in shown))
    for venue in venues:
        if venue:
            print_result(f"Names at {venue}")
        elif any(venues):
            print_result("Other names")
        else:
            print_result("Names")
        rows = []
        for record in shown:
            if record.venue == venue:
                best = "-" if record.best is None else record.best
                rows.append([record.player, record.games, record.wins, best])
        print_table(["Name", "Cards", "Wins", "Best"], rows, right_aligned=[1, 2, 3])
        print_result()

    _print_count_left_out(len(records) - len(shown), "more name")
    if any(record.games > 1 for record in shown):
        _print_paragraph(f"{NAMES_ARE_NOT_PEOPLE} To rank players, use --rank-by total or wins.")
        print_result()


def _take_whole_groups(groups: Iterable[list[Item]], wanted: int) -> list[Item]:
    """Return the items of the first groups, stopping once there are as many as wanted.

    A group, such as a game or a tie, is never cut in two. One that would bring the items to more
    than twice as many as wanted is left out, with all that follow it.
    """
    most_items = 2 * wanted
    items: list[Item] = []
    for group in groups:
        if len(items) >= wanted or len(items) + len(group) > most_items:
            break
        items += group
    return items


def _print_count_left_out(
    count: int, noun: str, *, qualifier: str = "", print_line: Callable[[str], None] = print_result
) -> None:
    """Say how many items were not shown and how to see them, if the count is above 0."""
    if count > 0:
        print_line(f"And {counted(count, noun)}{qualifier}. Use -o or --json for all of them.")


def _join_nonempty(separator: str, *texts: str | None) -> str:
    return separator.join(text for text in texts if text)
