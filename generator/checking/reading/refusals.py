"""Why a table cannot be read, and advice that works when followed."""

from collections.abc import Collection, Sequence

from generator.checking.cards import Source, read_cell
from generator.checking.form import Form
from generator.checking.reading.account import Account
from generator.checking.reading.headings import Meaning
from generator.checking.reading.other_games import games_that_fit
from generator.checking.reading.tables import Table
from generator.files.errors import ScorepadError, closest, quoted
from generator.wording.numbers_and_lists import capitalized, listed

_MAY_REPEAT = (None, "unknown", "remark", "ignored", "title", "sum")
_ROLES = {
    **{"player": "the player", "surname": "the player's last name", "number": "the game's number"},
    **{"code": "the rules code", "export": "the export id", "title": "titles of games"},
    **{"remark": "remarks, set aside", "ignored": "skipped by --map", "unknown": "set aside"},
}


def role_in_words(role: Meaning | None, form: Form) -> str:
    return form.rows[role].label if isinstance(role, int) else _ROLES.get(str(role), f"the {role}")


def advice_to_map(missing: Sequence[str], unknown: Sequence[str]) -> str:
    if not unknown:
        return f"Add {'it' if len(missing) == 1 else 'them'}."
    pairs = [
        (closest(row, unknown) or (unknown[0] if len(unknown) == 1 else "HEADING"), row)
        for row in missing[:3]
    ]
    flags = " ".join(f'--map "{heading}={row}"' for heading, row in pairs)
    return (
        f"These headings matched nothing: {', '.join(map(quoted, unknown[:20]))}. Say what they "
        f"are, as in {flags}."
    )


def refuse_twins(
    source: Source,
    header: Sequence[str],
    cells: Sequence[str],
    roles: Sequence[Meaning | None],
    account: Account,
) -> None:
    firsts: dict[Meaning | None, int] = {}
    for index, role in enumerate(roles):
        if role not in _MAY_REPEAT and (first := firsts.setdefault(role, index)) < index:
            one, other = (f"{quoted(header[i])} ({cells[i]})" for i in (first, index))
            cell = cells[index].removeprefix("cell ")
            raise ScorepadError(
                f"{source.name}: Two headings stand for {role_in_words(role, account.form)}: {one} "
                f'and {other}. Say what the second is with --map "{cell}=ROW", or skip it with '
                f'--map "{cell}=".'
            )


def refuse_overflow(source: Source, position: int, beyond: Sequence[str]) -> None:
    """A score pushed past the headings means that all have shifted. A remark there does no harm."""
    if any(isinstance(read_cell(cell), int) for cell in beyond):
        raise ScorepadError(
            f"{source.name}: {capitalized(source.line(position))} has more cells than there are "
            "headings. Quote a name that has a comma, or add the heading."
        )


def refuse_missing_categories(table: Table, roles: Collection[Meaning], account: Account) -> None:
    form, meaning = account.form, account.headings.meaning
    if missing := [form.rows[slot].label for slot in form.categories if slot not in roles]:
        unknown = [text.strip() for text in table.header if text.strip() and meaning(text) is None]
        mend = games_that_fit(table.header[:200], form.game) or advice_to_map(missing, unknown)
        raise ScorepadError(
            f"{table.source.name}: There is no heading for the "
            f"{'category' if len(missing) == 1 else 'categories'} "
            f"{listed(map(quoted, missing))}. {mend}"
        )
