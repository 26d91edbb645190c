"""What each of a table's headings stands for, by its words, its place and the figures under it."""

from collections.abc import Sequence
from typing import cast

from generator.checking.cards import Source, read_cell, read_name
from generator.checking.form import Form, Section
from generator.checking.reading.account import Account
from generator.checking.reading.facts import is_title, is_written
from generator.checking.reading.headings import Meaning
from generator.checking.reading.other_games import games_that_fit
from generator.checking.reading.tables import Table
from generator.files.errors import ScorepadError, closest, quoted
from generator.game.headings import key_of
from generator.wording.numbers_and_lists import capitalized, listed

_SAMPLE = 200
_ROLES = {
    **{"player": "the player", "surname": "the player's last name", "number": "the game's number"},
    **{"code": "the rules code", "export": "the export id", "title": "titles of games"},
    **{"remark": "remarks, set aside", "ignored": "skipped by --map", "unknown": "set aside"},
}


def role_by_name(heading: str, cell: str, account: Account) -> Meaning | None:
    mapped = account.headings.mapped(cell, cell.removeprefix("cell "))
    return account.headings.meaning(heading) if mapped is None else mapped


def roles_of(table: Table, account: Account) -> dict[int, Meaning]:
    """For each field that holds anything: a meaning, `title` or `unknown`."""
    roles = _Roles(table, account).roles
    for index, role in roles.items():
        heading = read_name(table.header[index]) if index < len(table.header) else ""
        place = table.heading_cell(index)
        account.explain(f"  {place} {quoted(heading, 30)}: {_in_words(role, account.form)}")
    return roles


def _in_words(role: Meaning | None, form: Form) -> str:
    return form.rows[role].label if isinstance(role, int) else _ROLES.get(str(role), f"the {role}")


class _Roles:
    def __init__(self, table: Table, account: Account) -> None:
        self.table, self.account, self.form = table, account, account.form
        is_category = account.headings.is_category
        width = max([len(table.header), *(len(cells) for _, cells in table.records)])
        self.header = table.header + [""] * (width - len(table.header))
        named = {
            i: role_by_name(h, table.heading_cell(i), account) for i, h in enumerate(self.header)
        }
        scores = [index for index, role in named.items() if is_category(role)]
        self.lines = [
            cells
            for at, cells in table.records[: _SAMPLE * 10]
            if at > table.at
            and sum(isinstance(read_cell(c), int) for i in scores for c in cells[i : i + 1]) * 2
            >= len(scores)
        ][:_SAMPLE]
        self.roles: dict[int, Meaning] = {}
        for index, role in named.items():
            has_figures = any(isinstance(read_cell(text), int) for text in self._values(index))
            comes_again = role in [*named.values()][index + 1 :] or role in self.roles.values()
            # The corner may hold the game's name or a section's, over the players' names.
            if isinstance(role, int) and not has_figures and (comes_again or index < scores[0]):
                role = None
            if is_category(role) or self._is_filled(index):
                self.roles[index] = "unknown" if role in (None, "category") else role
        self._require_categories()
        self._read_unknowns()
        self._place_sums()
        roles = [self.roles.get(index) for index in range(width)]
        refuse_twins(
            table.source, self.header, [*map(table.heading_cell, range(width))], roles, account
        )

    def _values(self, index: int) -> list[str]:
        return [cells[index] for cells in self.lines if index < len(cells) and cells[index].strip()]

    def _is_filled(self, index: int) -> bool:
        lines = (cells for at, cells in self.table.records if at > self.table.at)
        return any(index < len(cells) and cells[index].strip() for cells in lines)

    def _require_categories(self) -> None:
        form, table = self.form, self.table
        missing = [form.rows[s].label for s in form.categories if s not in self.roles.values()]
        if not missing or (table.places is not None and not table.places):
            return
        unknown = [
            h.strip() for h in self.header if h.strip() and self.account.headings.meaning(h) is None
        ]
        mend = games_that_fit([*self.header[:200]], form.game) or advice_to_map(missing, unknown)
        raise ScorepadError(
            f"{table.source.name}: There is no heading for the "
            f"{'category' if len(missing) == 1 else 'categories'} "
            f"{listed(map(quoted, missing))}. {mend}"
        )

    def _read_unknowns(self) -> None:
        """Titles, the columns' names and the players' names often have no heading."""
        roles, names = self.roles, []
        first_score = min(
            (i for i, r in roles.items() if self.account.headings.is_category(r)), default=0
        )
        for index, role in roles.items():
            values = self._values(index)
            is_games = role == "player" and all(
                v.lower().lstrip().startswith("game") for v in values
            )
            if not values or not (role == "unknown" or is_games):
                continue
            if all(is_title(value) for value in values if is_written(value)) and any(
                map(is_written, values)
            ):
                roles[index] = "title"
            elif (
                self.form.rules.has_columns
                and "column" not in roles.values()
                and all(column_named(v, self.form) is not None for v in values)
            ):
                roles[index] = "column"
            elif role == "unknown" and index < first_score:
                heading = self.header[index].strip()
                is_unheaded = (
                    not heading
                    or is_title(heading)
                    or self.account.headings.meaning(heading) is not None
                )
                is_text = any(isinstance(read_cell(value), str) for value in values)
                names += [(is_text, is_unheaded, len({*values}), index)] * (is_text or is_unheaded)
        if names and "player" not in roles.values():
            roles[max(names)[-1]] = "player"
        if self.form.rules.has_columns and "column" not in roles.values() and self.lines:
            choices = listed((column.name for column in self.form.rules.columns), "or")
            raise ScorepadError(
                f"{self.table.source.name}: There is no Column heading. {self.form.game.name} "
                f"needs "
                f"a line for each of a player's columns, with {choices} under that heading."
            )

    def _place_sums(self) -> None:
        """A "Total" adds up the section that it follows, or at the foot the whole column."""
        form, roles, is_category = self.form, self.roles, self.account.headings.is_category
        sections = {
            form.categories[c]: section for section in form.sections for c in section.categories
        }
        scores = [index for index, role in roles.items() if is_category(role)]
        bare = [i for i, role in roles.items() if self._is_bare_sum(i, role)]
        named_total = any(role == form.total for i, role in roles.items() if i not in bare)
        # Of several at the foot, the last is the total; "Score" is only if nothing else is.
        foot = (
            [i for i in bare if roles[i] != "subtotal" and not scores[0] < i < scores[-1]]
            if scores
            else []
        )
        total = (
            None if named_total else max(foot, key=lambda i: (roles[i] != "score", i), default=None)
        )
        for index, role in list(roles.items()):
            before = next((roles[i] for i in scores[::-1] if i < index), None)
            section = sections.get(before) if isinstance(before, int) else None
            if index in bare:
                is_whole = section and all(
                    i < index for i in scores if sections.get(cast(int, roles[i])) is section
                )
                role = roles[index] = self._bare_sum(
                    index, section if is_whole else None, total, scores
                )
            # A section's later totals include its bonus, or stand at the foot as a copy.
            for own in (own for own in form.sections if role == own.subtotal):
                earlier = [
                    i for i in roles if i < index and roles[i] in (own.subtotal, own.second_total)
                ]
                is_copy = earlier and any(earlier[0] < i < index for i in scores)
                roles[index] = (
                    own.copy
                    if is_copy or len(earlier) > 1
                    else own.second_total
                    if earlier
                    else role
                )

    def _is_bare_sum(self, index: int, role: Meaning) -> bool:
        heading, cell = self.header[index], self.table.heading_cell(index)
        if (
            role == self.form.total
            and self.account.headings.mapped(heading, cell, cell[5:]) is None
        ):
            return key_of(heading) in map(key_of, ["Total", self.form.rows[role].label])
        return role in ("sum", "subtotal", "score")

    def _bare_sum(
        self, index: int, section: Section | None, total: int | None, scores: list[int]
    ) -> Meaning:
        form = self.form
        if index < scores[-1] and index != total:
            return section.subtotal if section else "unknown"
        if section and index != total:
            return (
                form.first_total
                if self._adds(index, scores) > self._adds(index, self._of(section))
                else section.subtotal
            )
        # The same word may have closed each section in turn, with no total after them.
        in_turn = any(
            key_of(self.header[i]) == key_of(self.header[index])
            for i in range(scores[0], scores[-1])
        )
        if (
            section
            and in_turn
            and section.subtotal not in self.roles.values()
            and self._adds(index, self._of(section)) > self._adds(index, scores)
        ):
            return section.subtotal
        if index == total:
            return form.total
        return (
            "unknown"
            if self.roles[index] == "score" or form.first_total in self.roles.values()
            else form.first_total
        )

    def _of(self, section: Section) -> list[int]:
        slots = [self.form.categories[category] for category in section.categories]
        return [index for index, role in self.roles.items() if role in slots]

    def _adds(self, index: int, fields: list[int]) -> int:
        """On how many lines a field is the sum of some others, give or take bonuses."""
        extras = {0}
        for slot in self.form.bonuses:
            extras = {a + b for a in extras for b in self.form.rows[slot].values}
        count = 0
        for cells in self.lines:
            *parts, own = (read_cell("".join(cells[i : i + 1])) for i in [*fields, index])
            count += (
                isinstance(own, int) and own - sum(n for n in parts if isinstance(n, int)) in extras
            )
        return count


def column_named(text: str, form: Form) -> int | None:
    """By its name, with or without the marks that the pad prints, or else by those alone."""
    columns = form.rules.columns
    for spell in (
        "{0.name}",
        "{0.name} x{0.times}",
        "Column {0.name}",
        "x{0.times}",
        "{1}",
        "Column {1}",
    ):
        keys = [key_of(spell.format(column, n)) for n, column in enumerate(columns, 1)]
        if keys.count(key := key_of(text.replace("×", "x").removesuffix(".0"))) == 1:
            return keys.index(key)
    return None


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
    for index, role in enumerate(roles):
        if (
            role not in (None, "unknown", "remark", "ignored", "title", "sum")
            and (first := roles.index(role)) < index
        ):
            one, other = (f"{quoted(header[i])} ({cells[i]})" for i in (first, index))
            cell = cells[index].removeprefix("cell ")
            raise ScorepadError(
                f"{source.name}: Two headings stand for {_in_words(role, account.form)}: {one} and "
                f'{other}. Say what the second is with --map "{cell}=ROW", or skip it with --map '
                f'"{cell}=".'
            )


def refuse_overflow(source: Source, position: int, beyond: Sequence[str]) -> None:
    """A score pushed past the headings means that all have shifted. A remark there does no harm."""
    if any(isinstance(read_cell(cell), int) for cell in beyond):
        raise ScorepadError(
            f"{source.name}: {capitalized(source.line(position))} has more cells than there are "
            "headings. Quote a name that has a comma, or add the heading."
        )
