"""Each condition of `when` is put into English words here."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from generator.rules.conditions import (
    AllOf,
    AnyOf,
    Bounds,
    Condition,
    Count,
    Has,
    Not,
    OfAKind,
    Only,
    Straight,
    Total,
    When,
)
from generator.rules.dice import DiceSet, Roll
from generator.rules.faces import Faces, listed_faces
from generator.wording.clause_joining import Clause, join_clauses
from generator.wording.dice_names import (
    alike_groups_name,
    article_for_face,
    plural_dice_name,
    plural_of_face,
    single_die_name,
    word_for_a_face,
)
from generator.wording.numbers_and_lists import listed, spelled

# More dice than this are too long to name one by one, as in "a 1, a 3 and a 5".
_MOST_DICE_NAMED_IN_WORDS = 3
_PAIR = 2


def clause_of(condition: When | Condition[Any], dice: DiceSet, negated: bool = False) -> Clause:
    """Word a condition for a game with these dice. If `negated`, word its opposite."""

    def word_and_join(parts: Iterable[When | Condition[Any]], conjunction: str) -> Clause:
        return join_clauses([clause_of(part, dice, negated) for part in parts], conjunction)

    # The opposite of "A and B" is "not A or not B", and the other way around.
    conjunction_for_all = "or" if negated else "and"
    conjunction_for_any = "and" if negated else "or"
    match condition:
        case When():
            return word_and_join(condition.conditions.values(), conjunction_for_all)
        case AllOf():
            return word_and_join(condition.root, conjunction_for_all)
        case AnyOf():
            return word_and_join(condition.root, conjunction_for_any)
        case Not():
            return clause_of(condition.root, dice, not negated)
        case Has():
            return _has_clause(condition.root, dice, negated)
        case OfAKind():
            return _of_a_kind_clause(condition.group_sizes, dice, negated)
        case Straight(root=int(length)):
            run = f"{spelled(length)} {word_for_a_face(dice)}s in a row"
            return _you_have(run, f"{length} in a row", negated)
        case Total(root=str(parity)):
            return _parity_clause(parity, negated)
        case Total():
            return _total_clause(condition.bounds, negated)
        case Count():
            return _count_clause(condition.root.of, condition.bounds, dice, negated)
        case Only():
            return _only_clause(condition.root, dice, negated)
    raise NotImplementedError(f"{type(condition).__name__} has no words")


def _you_have(what: str, short: str, negated: bool) -> Clause:
    """Return the clause "you have ..." or "you do not have ...", with this short form."""
    if negated:
        return Clause(f"you do not have {what}", f"not {short}")
    return Clause(f"you have {what}", short)


def _has_clause(wanted: Roll, dice: DiceSet, negated: bool) -> Clause:
    """Word the condition that the roll includes the wanted dice."""
    count_by_face = Counter(sorted(wanted))
    if len(count_by_face) == 1:
        return _has_one_face_clause(wanted[0], len(wanted), dice, negated)

    full = listed(_count_of_face(face, count, dice) for face, count in count_by_face.items())
    short = full
    with_hyphens = "-".join(map(dice.name_of, sorted(wanted)))
    if len(wanted) > _MOST_DICE_NAMED_IN_WORDS:
        short = with_hyphens
        all_differ = len(count_by_face) == len(wanted)
        if all_differ:
            full = listed(map(dice.name_of, sorted(wanted)))
    if negated:
        # Only the whole set is ruled out, and not each of its dice.
        return _you_have(f"{full} together", f"{short} together", negated)
    return replace(_you_have(full, short, negated), short_as_a_choice=with_hyphens)


def _has_one_face_clause(face: int, count: int, dice: DiceSet, negated: bool) -> Clause:
    """Word the condition that the roll includes `count` dice of one face."""
    wanted = _count_of_face(face, count, dice)
    if negated:
        lack = f"no {plural_of_face(face, dice)}" if count == 1 else f"fewer than {wanted}"
        return Clause(f"you have {lack}", lack)
    if 1 < count < dice.number:
        return Clause(f"you have at least {wanted}", wanted)
    return Clause(f"you have {wanted}", wanted)


def _count_of_face(face: int, count: int, dice: DiceSet) -> str:
    """Name some dice of one face: "a 3", or "two 3s"."""
    if count == 1:
        return f"{article_for_face(face, dice)} {dice.name_of(face)}"
    return f"{spelled(count)} {plural_of_face(face, dice)}"


def _of_a_kind_clause(group_sizes: list[int], dice: DiceSet, negated: bool) -> Clause:
    """Word the condition that the roll has groups of alike dice, given from the largest down."""
    name = alike_groups_name(group_sizes, dice)
    size = group_sizes[0]
    if len(group_sizes) > 1:
        # "Two different pairs" is short enough for the pad, but other names are not.
        has_short_name = size <= _PAIR and size == group_sizes[-1]
        sizes_added = " + ".join(f"{each} alike" for each in group_sizes)
        return _you_have(name, name if has_short_name else sizes_added, negated)

    if size == dice.number and size > _PAIR:
        quantifier = "not all" if negated else "all"
        return Clause(f"{quantifier} {spelled(size)} dice are alike", f"{quantifier} alike")
    if negated:
        return Clause(f"no {spelled(size)} dice are alike", f"no {size} alike")
    if size < dice.number:
        name = f"at least {name}"
    return Clause(f"you have {name}", f"{size} alike")


def _parity_clause(parity: str, negated: bool) -> Clause:
    """Word the condition that the sum of the dice is "odd", or "even"."""
    if negated:
        parity = "even" if parity == "odd" else "odd"
    return Clause(f"the dice add up to an {parity} number", f"{parity} total")


def _count_clause(faces: Faces, bounds: Bounds, dice: DiceSet, negated: bool) -> Clause:
    """Word the condition that the number of dice with these faces is within the bounds."""
    low, high = bounds
    if negated and low is None and high is not None:
        return _count_clause(faces, Bounds(high + 1, None), dice, negated=False)
    if negated and high is None and low is not None:
        return _count_clause(faces, Bounds(None, low - 1), dice, negated=False)

    if high is None:
        amount = f"at least {spelled(low or 0)}"
    elif high == 0:
        amount = "no"
    elif low is None:
        amount = f"at most {spelled(high)}"
    elif low == high:
        amount = f"exactly {spelled(low)}"
    else:
        amount = f"{spelled(low)} to {spelled(high)}"
    last_number_said = low if high is None else high
    wanted = f"{amount} {_counted_dice_name(faces, dice, is_one=last_number_said == 1)}"
    return _you_have(wanted, wanted, negated)


def _counted_dice_name(faces: Faces, dice: DiceSet, is_one: bool) -> str:
    """Name the dice that a number stands before: "odd dice", "6s" or "dice showing 5 or 6"."""
    if len(listed_faces(faces)) > 1:
        # "Three 5s or 6s" might mean three of the one or three of the other.
        return f"{'die' if is_one else 'dice'} showing {single_die_name(faces, dice)}"
    return single_die_name(faces, dice) if is_one else plural_dice_name(faces, dice)


def _total_clause(bounds: Bounds, negated: bool) -> Clause:
    """Word the condition that the sum of the dice is within these bounds."""
    low, high = bounds
    if low == high:
        amount = f"anything but {low}" if negated else f"exactly {low}"
    elif high is None:
        amount = f"less than {low}" if negated else f"at least {low}"
    elif low is None:
        amount = f"more than {high}" if negated else f"at most {high}"
    else:
        amount = f"anything but {low}–{high}" if negated else f"{low}–{high}"
    return Clause(f"the dice add up to {amount}", f"total {amount}")


def _only_clause(faces: Faces, dice: DiceSet, negated: bool) -> Clause:
    """Word the condition that every die shows one of these faces."""
    if isinstance(faces, tuple):
        allowed = f"{article_for_face(min(faces), dice)} {single_die_name(faces, dice)}"
        short = f"only {plural_dice_name(faces, dice)}"
    else:
        allowed = f"any {word_for_a_face(dice)}" if faces == "all" else faces
        short = f"all {allowed}"
    if negated:
        return Clause(f"at least one die is not {allowed}", f"not {short}")
    return Clause(f"every die is {allowed}", short)
