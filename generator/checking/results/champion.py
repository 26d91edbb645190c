"""Words the sentences about the champion that open the results."""

from generator.checking.layout import CellGrid
from generator.checking.report import Report
from generator.checking.results.titles import title_of_game
from generator.checking.verdicts import Verdict
from generator.files.message_words import quoted
from generator.wording.numbers_and_lists import counted, listed
from generator.wording.page_phrases import Phrases

# These limits keep the opening of the results short, however many cards tie.
_MOST_CHAMPIONS_NAMED = 100
_MOST_CARDS_LOCATED = 10
_MOST_REMARKS = 40
_LONGEST_REMARK = 200


def champion_sentence(report: Report) -> str:
    """Say who is champion and with what total, or else why that is open and who leads so far."""
    day = report.day
    names = list(dict.fromkeys(map(_name_with_venue, day.champions)))
    leaders = ""
    if names:
        are_too_many = len(names) > _MOST_CHAMPIONS_NAMED
        players = counted(len(names), "player") if are_too_many else listed(names)
        leaders = f"{players}, with {day.champions[0].total}"

    if day.open_because:
        best_so_far = f" Best so far: {leaders}." if leaders else ""
        return f"The champion is open{day.open_because}{best_so_far}"
    heading = "Champions" if len(names) > 1 else "Champion"
    return f"{heading}: {leaders}, the day's best single total."


def describe_champions_cards(report: Report) -> list[str]:
    """Say where each champion's card stands in its file, and quote what is written around it.

    Only a person can judge those remarks, which may say that the card does not count.
    """
    descriptions = []
    for verdict in report.day.champions[:_MOST_CARDS_LOCATED]:
        if layout := verdict.card.layout:
            location = _locate_card(verdict, layout.table.grid, report.game.say)
            descriptions.append(location + _quote_remarks(verdict))
    return descriptions


def _name_with_venue(verdict: Verdict) -> str:
    return f"{verdict.player} ({verdict.venue})" if verdict.venue else verdict.player


def _locate_card(verdict: Verdict, grid: CellGrid, say: Phrases) -> str:
    """Return a sentence that gives a card's game, file, worksheet and row or column."""
    # The date is quoted among the remarks.
    title = title_of_game(verdict.card.played._replace(date=None), say)
    card = f"{verdict.player}'s card ({title})" if title else f"{verdict.player}'s card"
    worksheet = f"{grid.file} [{grid.title}]" if grid.title else grid.file
    return f"{card} is at {worksheet}, {verdict.place}."


def _quote_remarks(verdict: Verdict) -> str:
    """Return " With it: ..." and the remarks around a card, or "" if there are none."""
    remarks = [quoted(remark, _LONGEST_REMARK) for remark in verdict.remarks[:_MOST_REMARKS]]
    return f" With it: {', '.join(remarks)}." if remarks else ""
