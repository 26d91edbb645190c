"""A table's lines gathered into cards, with the doubts that each card raises."""

import re
from collections.abc import Iterable
from itertools import pairwise
from math import inf

from generator.checking.cards import TICKS, Card, Cell, Line, PlayedGame, name_key, read_name
from generator.checking.form import Form
from generator.checking.judging import Tally
from generator.checking.reading.account import Account
from generator.checking.reading.lines import Entry, Lines
from generator.checking.reading.roles import roles_of
from generator.checking.reading.tables import Table, text_at
from generator.files.errors import quoted
from generator.game.headings import key_of
from generator.wording.numbers_and_lists import capitalized, counted

_THOUSANDS = re.compile(r"\s*[+-]?[1-9]\d{0,2}\.000\s*")

Gathered = list[tuple[Card, list[Entry]]]


def cards_in(table: Table, played: PlayedGame, account: Account, is_hidden: bool) -> Gathered:
    roles = roles_of(table, account)
    lines, form, source = Lines(table, roles, account), account.form, table.source
    gathered = _gathered(lines.entries(played), form)
    _name_the_nameless(gathered, "player" in lines.fields, account)
    totals = [
        slot for slot, row in enumerate(form.rows) if row.category is None and row.kind != "joker"
    ]
    thousands = []
    for card, entries in gathered:
        for entry in entries:
            everything = "".join(entry.record[1])
            if "=" in everything:
                _skip_unsaved_formulas(entry.line, totals, account)
            if ".000" in everything:
                thousands += [
                    (entry, i)
                    for i in lines.slots
                    if _THOUSANDS.fullmatch(text_at(entry.record[1], i))
                ]
        if is_hidden or (table.hidden and any(e.record[0] in table.hidden for e in entries)):
            account.doubt(
                source,
                source.line(entries[0].record[0]),
                f"The card of {quoted(card.player)} is hidden. It was counted, since a filter may "
                "hide real cards. Show it, or delete it.",
                card,
            )
        if lines.is_best(*card.lines):
            account.doubt(
                source,
                source.line(entries[0].record[0]),
                f"The card of {quoted(card.player)} has the best score in every category. If it "
                f'only lists those, delete it or skip it with --map "{card.player}=".',
                card,
            )
        if form.joker is not None:
            _read_ticks(card, entries, lines.slots[form.joker], account)
    if thousands:
        entry, index = thousands[0]
        text, where = text_at(entry.record[1], index), source.line(entry.record[0])
        others = f" So were {counted(len(thousands) - 1, 'more cell')}." * (len(thousands) > 1)
        message = (
            f"{text} was read as {text[:-4]}, but it may mean {text.replace('.', '')}.{others}"
        )
        account.doubt(source, where, f"{message} Write it without the point.", reach=inf)
    for index in (index for index, role in roles.items() if role == "unknown"):
        _weigh_unknown(table, index, gathered, account)
    return gathered


def _gathered(entries: Iterable[Entry], form: Form) -> Gathered:
    """A blank name beside a column that its card still lacks is the name above."""
    if not form.rules.has_columns:
        return [(Card(e.played, e.player, [e.line], e.winner), [e]) for e in entries]
    groups: list[dict[int, Entry]] = []
    latest: dict[tuple[PlayedGame, str], dict[int, Entry]] = {}
    own: dict[int, Entry] = {}
    for entry in entries:
        key = entry.played, name_key(entry.player)
        own = latest.get(key, {}) if entry.player else own
        if not own or entry.column in own or next(iter(own.values())).played != entry.played:
            groups.append(own := {})
            latest[key] = own
        own[entry.column] = entry
    gathered = []
    for own in groups:
        first = next(iter(own.values()))
        lines = [
            own[n].line if n in own else form.blank_line() for n in range(len(form.rules.columns))
        ]
        winner = next((entry.winner for entry in own.values() if entry.winner), "")
        if first.player or any(any(line.cells) for line in lines):  # or else the place was unused
            gathered.append((Card(first.played, first.player, lines, winner), [*own.values()]))
    return gathered


def _name_the_nameless(gathered: Gathered, has_names: bool, account: Account) -> None:
    """Where one player's games stand side by side, the name is written once."""
    games = [None, None, *(card.played for card, _ in gathered), None]
    nameless: list[Card] = []
    for index, (card, entries) in enumerate(gathered):
        if card.player:
            continue
        is_alone = all(a != b or a is None for a, b in pairwise(games[index : index + 4]))
        if is_alone and index and gathered[index - 1][0] not in nameless[-1:]:
            card.player = gathered[index - 1][0].player
        elif is_alone and not has_names and any(card.played[1:]):
            card.player = account.form.game.say("player")
        else:
            card.player = capitalized(card.played.source.line(entries[0].record[0]))
            nameless.append(card)
    mend = (
        "Write the player's name."
        if has_names
        else 'Add a Player heading, or name it: --map "HEADING=Player".'
    )
    for cards in ([card] for card in nameless) if has_names else [nameless] * bool(nameless):
        what = "This card has" if len(cards) == 1 else f"{len(cards):,} cards have"
        account.doubt(
            cards[0].played.source, cards[0].player.lower(), f"{what} no name. {mend}", *cards
        )


def _skip_unsaved_formulas(line: Line, sums: list[int], account: Account) -> None:
    """Nobody added these up by hand, so there is nothing to judge."""
    for slot in sums:
        if str(line.cells[slot]).startswith("="):
            line.cells[slot] = None
            account.note(
                "Not judged: sums written as a formula with no saved result. "
                "Open the file in a spreadsheet and save it."
            )


def _read_ticks(card: Card, entries: list[Entry], field: int | None, account: Account) -> None:
    """A mark in the joker's row may be a bonus or a zero. templates/web/shared/judge.js agrees."""
    form, joker, slot = account.form, account.form.rules.joker, account.form.joker
    marked = [entry for entry in entries if TICKS.fullmatch(text_at(entry.record[1], field))]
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
    counts = [len(re.sub(r"[ ,\ufe0f]", "", text_at(entry.record[1], field))) for entry in marked]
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
            *[card] * form.rules.lowest_wins,
            reach=form.rules.merit(as_bonus.total),
        )


def _weigh_unknown(table: Table, index: int, gathered: Gathered, account: Account) -> None:
    """Figures may be points, and words may tell games apart. Anything else is a remark."""
    heading = read_name("".join(table.header[index : index + 1]))
    cell, filled = (
        table.heading_cell(index),
        [t for _, es in gathered for e in es if (t := text_at(e.record[1], index))],
    )
    name = quoted(heading, 30) if heading else "This field with no heading"
    key = (
        heading
        if heading and table.header.count(table.header[index]) == 1
        else cell.removeprefix("cell ")
    )
    figures = [text for text in filled if re.fullmatch(r"[+−-]?[\d.,]+%?", text)]
    groups: dict[PlayedGame, list[str]] = {}
    for card, entries in gathered if filled else ():
        own = groups.setdefault(card.played, [])
        own.append(key_of(text_at(entries[0].record[1], index)) or (own[-1] if own else ""))
    is_remarks = any(len(text.split()) > 3 for text in filled) or "" in (
        own[0] for own in groups.values()
    )
    splits = any(1 < len({*own}) < len(own) for own in groups.values()) and not is_remarks
    if len(figures) * 2 > len(filled) and any(figure.strip("0.,") for figure in figures):
        message = f'{name} holds figures, and was set aside. Say what it is with --map "{key}=ROW"'
        account.doubt(table.source, cell, f'{message}, or skip it with --map "{key}=".', reach=inf)
    elif splits:
        message = (
            f"{name} splits a game's players into groups, which were ranked together. If those"
        )
        account.doubt(
            table.source,
            cell,
            f'{message} are separate games, use --map "{key}=Table"; if not, --map "{key}=".',
        )
    elif filled:
        account.note(
            f"Ignored {name if heading else f'what is under {cell}, which has no heading'}, as "
            f"remarks."
        )
