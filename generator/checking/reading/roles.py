"""What each of a table's fields stands for, by its heading, its place and the figures under it."""

from itertools import islice

from generator.checking.cards import read_cell
from generator.checking.reading.account import Account
from generator.checking.reading.facts import is_title, is_written
from generator.checking.reading.headings import Meaning, column_named
from generator.checking.reading.refusals import (
    refuse_missing_categories,
    refuse_twins,
    role_in_words,
)
from generator.checking.reading.sums import Sums
from generator.checking.reading.tables import Table, has_figure, text_at
from generator.files.errors import ScorepadError, quoted
from generator.game.headings import key_of
from generator.wording.numbers_and_lists import listed

_SAMPLE = 200


def roles_of(table: Table, account: Account) -> dict[int, Meaning]:
    """For each field that holds anything: a meaning, `title` or `unknown`."""
    form, headings = account.form, account.headings
    width = max([len(table.header), *(len(cells) for _, cells in table.records)])
    header = [text_at(table.header, index) for index in range(width)]
    cells = [*map(table.heading_cell, range(width))]
    named = [*map(headings.meaning_at, header, cells)]
    scores = [index for index, role in enumerate(named) if headings.is_category(role)]
    below = [line for at, line in table.records if at > table.at]
    lines = [
        *islice(
            (own for own in below if sum(has_figure(own, i) for i in scores) * 2 >= len(scores)),
            _SAMPLE,
        )
    ]

    roles: dict[int, Meaning] = {}
    for index, role in enumerate(named):
        # The corner may hold the game's name or a section's, over the players' names.
        is_spare = (
            role in named[index + 1 :] or role in roles.values() or index < min(scores, default=0)
        )
        if isinstance(role, int) and is_spare and not any(has_figure(own, index) for own in lines):
            role = None
        if headings.is_category(role) or any(text_at(line, index) for line in below):
            roles[index] = "unknown" if role is None or role == "category" else role
    refuse_missing_categories(table, roles.values(), account)
    _read_unknowns(roles, header, lines, account)
    if form.rules.has_columns and "column" not in roles.values() and lines:
        choices = listed((column.name for column in form.rules.columns), "or")
        raise ScorepadError(
            f"{table.source.name}: There is no Column heading. {form.game.name} needs a line for "
            f"each of a player's columns, with {choices} under that heading."
        )
    bare = {i: key_of(header[i]) for i in roles if headings.is_bare_sum(header[i], cells[i])}
    Sums(
        form,
        roles,
        {i: word for i, word in bare.items() if roles[i] not in ("unknown", "player")},
        lines,
    ).place()
    refuse_twins(table.source, header, cells, [*map(roles.get, range(width))], account)
    for index, role in roles.items():
        account.explain(
            f"  {cells[index]} {quoted(header[index], 30)}: {role_in_words(role, form)}"
        )
    return roles


def _read_unknowns(
    roles: dict[int, Meaning], header: list[str], lines: list[list[str]], account: Account
) -> None:
    """Titles, the columns' names and the players' names often have no heading."""
    form, names = account.form, []
    first_score = min(index for index, role in roles.items() if role in form.categories)
    for index, role in roles.items():
        values = [text for line in lines if is_written(text := text_at(line, index))]
        holds_games = role == "player" and all(text.lower().startswith("game") for text in values)
        if not values or not (role == "unknown" or holds_games):
            continue
        lacks_columns = form.rules.has_columns and "column" not in roles.values()
        if all(map(is_title, values)):
            roles[index] = "title"
        elif lacks_columns and all(column_named(text, form) is not None for text in values):
            roles[index] = "column"
        elif role == "unknown" and index < first_score:
            is_corner = (
                is_title(header[index]) or account.headings.meaning(header[index]) is not None
            )
            is_text = any(isinstance(read_cell(text), str) for text in values)
            names += [(is_text, is_corner, len({*values}), index)] * (is_text or is_corner)
    if names and "player" not in roles.values():
        roles[max(names)[-1]] = "player"
