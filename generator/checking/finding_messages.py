"""A finding's message: what is written, what is possible and, if the evidence fits, the slip."""

from collections.abc import Iterator

from generator.checking.card_plan import CardPlan
from generator.checking.judging import CardArithmetic, ColumnArithmetic, Finding
from generator.checking.layout import cell_name
from generator.files.errors import quoted
from generator.game.rows import Row
from generator.wording.numbers_and_lists import counted, listed, spelled, value_list


def explain(finding: Finding, card: CardArithmetic) -> str:
    plan, written, arithmetic = card.plan, finding.written, card.columns[finding.line]
    row = plan.rows[finding.slot]
    if finding.kind == "blank":
        zero = card.is_zero(finding)
        facts = "is blank; " + ("the total shows that it was a zero" if zero else _possible(row))
    elif not isinstance(written, int):
        is_free = finding.expected is None or row.kind == "joker"
        possible = _possible(row) if is_free else f"it should be {finding.expected}"
        facts = f"is {quoted(written)}, {_not_a_number(str(written))}; {possible}"
    elif finding.kind == "impossible" and arithmetic.line.cells[finding.slot] is None:
        slot = plan.so_far[row.category or 0]
        cell = cell_name(arithmetic.line.spot(slot))
        source = f"{plan.rows[slot].label}{f' ({cell})' if cell else ''}"
        return f"By {source}, {row.label} comes to {written}, but {_possible(row)}."
    elif finding.kind == "impossible":
        facts = f"is {written}, but {_possible(row)}"
        facts += _perhaps(_category_slips(finding, written, arithmetic))
    elif finding.kind == "bonus":
        facts = f"is {written}, but {_bonus_facts(row, written, arithmetic)}"
    elif row.kind in ("times", "grand"):
        columns = card.columns if row.kind == "grand" else [arithmetic]
        terms = (f"{c.total} x {c.times}" if c.times > 1 else str(c.total) for c in columns)
        facts = f"is {written}, but {' + '.join(terms).replace('+ -', '- ')} is {finding.expected}"
        facts += _perhaps(_column_slips(written, finding.expected or 0, columns))
    else:
        facts = f"is {written}, but {_sum_facts(finding, arithmetic)}"
        facts += _perhaps(_sum_slips(finding, written, arithmetic))
    name = row.label + (f" ({finding.column})" if finding.column else "")
    cell = cell_name(arithmetic.line.spot(finding.slot))
    if cell:
        name += f", {cell}," if finding.column else f" ({cell})"
    return f"{name} {facts}."


def objection(row: Row, written: int | str) -> str:
    """For a value that is questioned as it is typed."""
    shown = written if isinstance(written, int) else quoted(written)
    return f"{row.label} cannot be {shown}: {_possible(row)}."


def _possible(row: Row) -> str:
    return f"it can only be {value_list(row.values)}" if row.values else "it must be a number"


def _not_a_number(text: str) -> str:
    if text.startswith("="):
        return "a formula with no saved result (open the file in a spreadsheet and save it)"
    return "not a whole number"


def _perhaps(slips: Iterator[str]) -> str:
    likeliest = list(dict.fromkeys(slips))[:2]
    return f". Perhaps {', or '.join(likeliest)}" if likeliest else ""


def _digit_swaps(number: int) -> set[int]:
    digits = str(abs(number))
    swaps = (
        digits[:i] + digits[i + 1] + digits[i] + digits[i + 2 :] for i in range(len(digits) - 1)
    )
    return {int(swap) for swap in swaps if not swap.startswith("0")} - {number}


def _category_slips(finding: Finding, written: int, arithmetic: ColumnArithmetic) -> Iterator[str]:
    plan = arithmetic.plan
    values = plan.rows[finding.slot].values
    if -written in values:
        yield "its minus sign was dropped" if written > 0 else "it should have no minus sign"
        return
    if (
        arithmetic.times > 1
        and written % arithmetic.times == 0
        and written // arithmetic.times in values
    ):
        times = arithmetic.times
        yield f"{written // times} was multiplied by {times}, which only the total is"
        return
    partners = {
        slot: cell
        for slot in plan.categories
        if isinstance(cell := arithmetic.cells[slot], int)
        and cell in values
        and written in plan.rows[slot].values
    }
    # Two impossible values that fit each other's place settle the matter.
    mutual = [slot for slot, cell in partners.items() if cell not in plan.rows[slot].values]
    if mutual:
        nearest = min(mutual, key=lambda slot: abs(slot - finding.slot))
        yield f"it was swapped with {plan.rows[nearest].label} ({partners[nearest]})"
        return
    each, dice = values[1] if len(values) > 1 else 0, plan.game.rules.dice
    if 0 < written <= dice and values == tuple(each * count for count in range(dice + 1)):
        how_many = f"{spelled(written)} dice make" if written > 1 else "one die makes"
        yield f"the dice were counted, not added: {how_many} {written * each}"
        return
    if swaps := sorted(_digit_swaps(written) & {*values}):
        yield f"the digits of {swaps[0]} were swapped"
        return
    for slot in (finding.slot - 1, finding.slot + 1):
        if partners.get(slot):
            yield f"it was swapped with {plan.rows[slot].label} ({partners[slot]})"


def _bonus_facts(row: Row, written: int, arithmetic: ColumnArithmetic) -> str:
    if not row.bonus:
        game, step = arithmetic.plan.game, row.values[1]
        assert game.rules.joker
        if written in row.values:
            name = game.categories[game.rules.joker.category]
            where = " in every column" if len(arithmetic.held) > 1 else ""
            return f"it needs a score above 0 in {name}{where}"
        if written < 0 or written % step:
            return f"it comes in steps of {step}"
        return f"the turns allow {counted(len(row.values) - 1, 'bonus', 'bonuses')} at most"
    reached = arithmetic.sum_of(row.sums)
    due = row.bonus.pays(reached)
    facts = f"its categories add up to {reached}, which earns {due}"
    if written in row.values:
        if written < due:
            return f"{facts}: the bonus was missed"
        needed = next(needed for needed, points in row.bonus.tiers if points == written)
        return f"{facts}: the bonus was not earned, as {written} needs {needed}"
    if written in (reached, reached + due):
        return f"{facts}. Perhaps the subtotal was written in the bonus row"
    return facts


def _bonuses_in(slot: int, plan: CardPlan) -> tuple[int, ...]:
    """The bonus slots that a sum includes, or may."""
    for section in plan.sections:
        if slot in (section.subtotal, section.second_total, section.copy):
            return section.bonuses
    return tuple(plan.bonuses)


def _sum_facts(finding: Finding, arithmetic: ColumnArithmetic) -> str:
    plan = arithmetic.plan
    bonus = sum(arithmetic.earned[slot] for slot in _bonuses_in(finding.slot, plan))
    plain = arithmetic.sum_of(plan.rows[finding.slot].sums)
    if bonus and finding.expected == plain:
        return f"the scores add up to {plain} ({plain + bonus} with the bonus)"
    if finding.slot in plan.so_far:
        return f"the rounds up to there add up to {finding.expected}"
    return f"the scores{' and bonuses' if bonus else ''} add up to {finding.expected}"


def _sum_slips(finding: Finding, written: int, arithmetic: ColumnArithmetic) -> Iterator[str]:
    plan, expected = arithmetic.plan, finding.expected or 0
    off = written - expected
    for other in arithmetic.findings:
        is_sum = (
            other.kind in ("subtotal", "total")
            and other.line == finding.line
            and other is not finding
        )
        if (
            is_sum
            and written in _rights(other, arithmetic)
            and other.written in _rights(finding, arithmetic)
        ):
            yield f"it was swapped with {other.field} ({other.written})"
            return
    if (
        finding.slot == plan.total
        and arithmetic.times > 1
        and written == expected * arithmetic.times
    ):
        yield f"it was multiplied by {arithmetic.times} already"
    members = plan.rows[finding.slot].sums
    for index in members if plan.rules.has_negatives else ():
        score = arithmetic.scores[index]
        if off == -2 * score and -abs(score) in plan.legal[index]:
            yield f"the minus sign of {plan.game.categories[index]} ({-abs(score)}) was dropped"
    for slot in _bonuses_in(finding.slot, plan):
        row, earned = plan.rows[slot], arithmetic.earned[slot]
        if abs(off) == earned:
            yield f"{row.label} ({earned}) was {'left out' if off < 0 else 'counted twice'}"
        elif not earned and off in row.values:
            lacking = "earned" if row.bonus else "written down"
            yield f"{row.label} ({off}) was added but not {lacking}"
    yield from _figure_slips(written, expected)
    alike = [
        plan.game.categories[index] for index in members if arithmetic.scores[index] == abs(off)
    ]
    if 0 < len(alike) <= 3:
        yield f"{listed(alike, 'or')} ({abs(off)}) was {'left out' if off < 0 else 'counted twice'}"


def _column_slips(written: int, expected: int, columns: list[ColumnArithmetic]) -> Iterator[str]:
    multiplied = [column for column in columns if column.times > 1]
    if len(multiplied) > 1 and written == sum(column.total for column in columns):
        yield "the multipliers were forgotten"
    for column in columns:
        name, due = column.plan.rules.columns[column.index].name, column.total * column.times
        if column.times > 1 and written == expected - due + column.total:
            yield f"the multiplier of {name} (x {column.times}) was forgotten"
        if len(columns) > 1 and due < 0 and written == expected - 2 * due:
            yield f"the minus sign of column {name} ({due}) was dropped"
        if len(columns) > 1 and written == expected - due:
            yield f"column {name} ({due}) was left out"
    yield from _figure_slips(written, expected)


def _figure_slips(written: int, expected: int) -> Iterator[str]:
    if written == -expected > 0:
        yield "its minus sign was dropped"
    if abs(written - expected) in (10, 100):
        yield f"a carry slipped: it is off by {abs(written - expected)}"
    if written in _digit_swaps(expected):
        yield "two digits were swapped"


def _rights(finding: Finding, arithmetic: ColumnArithmetic) -> tuple[int, int]:
    """A sum without its bonuses, and with them."""
    plain = arithmetic.sum_of(arithmetic.plan.rows[finding.slot].sums)
    return plain, plain + sum(
        arithmetic.earned[slot] for slot in _bonuses_in(finding.slot, arithmetic.plan)
    )
