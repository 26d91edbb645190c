"""A check's results in the terminal: faults first, and short however many cards there are."""

from generator.checking.report import Report
from generator.cli import console
from generator.wording.numbers_and_lists import counted

_MOST_FAULTY = 40
_MOST_STANDINGS = 60
_MOST_NOTES = 10
_FOR_ALL = "Use -o or --json for all of them."


def show_report(report: Report) -> None:
    titles = report.titles()
    faulty = [verdict for verdict in report.cards if verdict.findings]
    for verdict in faulty[:_MOST_FAULTY]:
        console.say(
            ", ".join(filter(None, [verdict.player, titles[verdict.card.source, verdict.game_id]]))
        )
        for finding in verdict.findings:
            console.say(f"  {finding.message}")
    if len(faulty) > _MOST_FAULTY:
        console.say(
            f"And {counted(len(faulty) - _MOST_FAULTY, 'more card')} with findings. {_FOR_ALL}"
        )
    if faulty:
        console.say()
    show_standings(report)
    if len(report.standings) > 1 and report.best:
        console.say("Best scores")
        best = [
            (place, v.player, v.total, titles[v.card.source, v.game_id]) for place, v in report.best
        ]
        console.table(["Place", "Player", "Total", "Game"], best, numbers=[0, 2])
        console.say()
    findings = sum(len(verdict.findings) for verdict in faulty)
    found = (
        f"{counted(findings, 'finding')} on {counted(len(faulty), 'card')}"
        if faulty
        else "all correct"
    )
    checked = counted(len(report.cards), "card")
    console.say(f"{report.game.name}, rules {report.game.code}: {checked} checked, {found}.")


def show_standings(report: Report, aside: bool = False) -> None:
    say, titles = console.note if aside else console.say, report.titles()
    rows: list[tuple[object, ...]] = []
    for game in report.standings:
        title = titles[game.source, game.game_id]
        for verdict in game.cards[: _MOST_STANDINGS - len(rows)]:
            remark = "corrected" * verdict.corrected if verdict.rank else "not ranked"
            first = verdict is game.cards[0]
            rows.append((title * first, verdict.rank or "-", verdict.player, verdict.total, remark))
    skip = 0 if any(titles.values()) else 1
    say("Standings")
    headings = ["Game", "Rank", "Player", "Total", ""]
    console.table(headings[skip:], [row[skip:] for row in rows], [1 - skip, 3 - skip], aside)
    if len(report.cards) > len(rows):
        say(f"And {counted(len(report.cards) - len(rows), 'more card')}. {_FOR_ALL}")
    noted = [game for game in report.standings if game.note]
    for game in noted[:_MOST_NOTES]:
        say(": ".join(filter(None, [titles[game.source, game.game_id], game.note])))
    if len(noted) > _MOST_NOTES:
        say(f"And {counted(len(noted) - _MOST_NOTES, 'more game')} with such a note. {_FOR_ALL}")
    say("")
