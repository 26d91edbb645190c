"""What one card's cells leave open."""

import re
from collections.abc import Iterable
from math import inf

from generator.checking.cards import TICKS, Card, Cell
from generator.checking.judging import Tally
from generator.checking.reading.account import Account
from generator.checking.reading.gathering import Gathered
from generator.checking.reading.lines import Entry, Lines
from generator.checking.reading.no_cards import advice_to_remove
from generator.checking.reading.tables import text_at
from generator.files.errors import quoted
from generator.wording.numbers_and_lists import counted

_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.000")


def weigh_cards(gathered: Gathered, lines: Lines, account: Account, all_hidden: bool) -> None:
    hidden, joker = lines.table.hidden, account.form.joker

    def doubt(what: str) -> None:
        place = lines.source.line(entries[0].position)
        account.doubt(lines.source, place, f"The card of {quoted(card.player)} {what}", card)

    for card, entries in gathered:
        if all_hidden or (hidden and any(entry.position in hidden for entry in entries)):
            doubt(
                "is hidden. It was counted, since a filter may hide real cards. Show it, or "
                "delete it."
            )
        if lines.is_best(card.lines):
            mend = advice_to_remove(entries[0].player)
            doubt(f"has the best score in every category. If it only lists those, {mend}.")
        if joker is not None:
            _read_ticks(card, entries, lines.slots[joker], account)
    _weigh_thousands(gathered, lines, account)


def _weigh_thousands(gathered: Gathered, lines: Lines, account: Account) -> None:
    found = [
        (entry.position, text)
        for _, entries in gathered
        for entry in entries
        if ".000" in "".join(entry.texts)
        for index in lines.slots
        if _THOUSANDS.fullmatch(text := text_at(entry.texts, index))
    ]
    if found:
        position, text = found[0]
        others = f" So were {counted(len(found) - 1, 'more cell')}." if found[1:] else ""
        message = (
            f"{text} was read as {text[:-4]}, but it may mean {text.replace('.', '')}.{others} "
            "Write it without the point."
        )
        account.doubt(lines.source, lines.source.line(position), message, reach=inf)


def _read_ticks(card: Card, entries: list[Entry], field: int | None, account: Account) -> None:
    """A mark in the joker's row may be a bonus or a zero. templates/web/shared/judge.js agrees."""
    form, joker, slot = account.form, account.form.rules.joker, account.form.joker
    marked = [entry for entry in entries if TICKS.fullmatch(text_at(entry.texts, field))]
    if not (marked and joker and slot is not None):
        return
    as_read = [entry.line.cells[slot] for entry in marked]

    def tally_with(cells: Iterable[Cell]) -> tuple[Tally, bool]:
        for entry, cell in zip(marked, cells, strict=True):
            entry.line.cells[slot] = cell
        tally = Tally(form, card)
        due = [(line.cells[form.last], tally.total) for line in card.lines]
        due += [
            (tally.columns[e.column].cells[form.total], tally.columns[e.column].total)
            for e in marked
        ]
        return tally, any(written == total for written, total in due)

    as_zero, zero_adds_up = tally_with([0] * len(marked))
    counts = [len(re.sub(r"[ ,\ufe0f]", "", text_at(entry.texts, field))) for entry in marked]
    as_bonus, bonus_adds_up = tally_with(count * joker.bonus for count in counts)
    if bonus_adds_up and as_bonus.total != as_zero.total:
        return
    is_settled = zero_adds_up or as_bonus.total == as_zero.total
    tally_with([0] * len(marked) if is_settled else as_read)
    if not is_settled:
        source = card.played.source
        account.doubt(
            source,
            source.cell(marked[0].line.position, marked[0].line.places[slot]),
            f"The mark in {quoted(card.player)}'s {joker.name} counted as 0, but it may mean "
            f"{as_bonus.total - as_zero.total}, and no total bears either out. Write it in digits.",
            *([card] if form.rules.lowest_wins else []),  # a bonus could cost it the lead
            reach=form.rules.merit(as_bonus.total),
        )
