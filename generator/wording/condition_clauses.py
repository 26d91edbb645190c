"""Each condition of `when` in words, and how several join into one sentence."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from generator.rules.conditions import (
    AllOf,
    AnyOf,
    Condition,
    Has,
    Not,
    OfAKind,
    Only,
    Straight,
    Total,
    When,
)
from generator.rules.dice import Roll
from generator.rules.faces import Faces
from generator.wording.clause_joining import Clause, join_clauses
from generator.wording.dice_names import (
    alike_groups_name,
    face_with_article,
    plural_dice_name,
    single_die_name,
)
from generator.wording.numbers_and_lists import listed, spelled


def clause_of(condition: When | Condition[Any], dice: int, negated: bool = False) -> Clause:
    def all_of(parts: Iterable[When | Condition[Any]], conjunction: str) -> Clause:
        return join_clauses([clause_of(part, dice, negated) for part in parts], conjunction)

    every, some = ("or", "and") if negated else ("and", "or")
    match condition:
        case When():
            return all_of(condition.conditions.values(), every)
        case AllOf():
            return all_of(condition.nested_whens(), every)
        case AnyOf():
            return all_of(condition.nested_whens(), some)
        case Not():
            return clause_of(condition.nested_whens()[0], dice, not negated)
        case Has():
            return _has(condition.named_faces(), dice, negated)
        case OfAKind():
            return _of_a_kind(condition.group_sizes, dice, negated)
        case Straight(root=int(run)):
            return _you_have(f"{spelled(run)} numbers in a row", f"{run} in a row", negated)
        case Total():
            return _total(*condition.bounds, negated)
        case Only():
            return _only(condition.root, negated)
    raise NotImplementedError(f"{type(condition).__name__} has no words")


def _you_have(what: str, short: str, negated: bool) -> Clause:
    if negated:
        return Clause(f"you do not have {what}", f"not {short}")
    return Clause(f"you have {what}", short)


def _has(faces: Roll, dice: int, negated: bool) -> Clause:
    counts = sorted(Counter(faces).items())
    what = listed(
        face_with_article(face) if n == 1 else f"{spelled(n)} {face}s" for face, n in counts
    )
    if negated and len(counts) == 1:
        lack = f"no {faces[0]}s" if len(faces) == 1 else f"fewer than {what}"
        return Clause(f"you have {lack}", lack)
    if len(counts) == 1:
        return _you_have(f"at least {what}" if 1 < len(faces) < dice else what, what, False)
    short = what if len(faces) <= 3 else "-".join(map(str, sorted(faces)))
    if len(counts) == len(faces) > 3:
        what = listed(sorted(faces))
    together = " together" if negated else ""
    return _you_have(what + together, short + together, negated)


def _of_a_kind(groups: list[int], dice: int, negated: bool) -> Clause:
    size, noun = groups[0], alike_groups_name(groups)
    if len(groups) > 1:
        short = noun if size == groups[-1] <= 2 else " + ".join(f"{n} alike" for n in groups)
        return _you_have(noun, short, negated)
    if size == dice > 2:
        not_ = "not " if negated else ""
        return Clause(f"{not_}all {spelled(dice)} dice are alike", f"{not_}all alike")
    if negated:
        return Clause(f"no {spelled(size)} dice are alike", f"no {size} alike")
    return _you_have(f"at least {noun}" if size < dice else noun, f"{size} alike", False)


def _total(low: int | None, high: int | None, negated: bool) -> Clause:
    if low == high:
        amount = f"anything but {low}" if negated else f"exactly {low}"
    elif high is None:
        amount = f"less than {low}" if negated else f"at least {low}"
    elif low is None:
        amount = f"more than {high}" if negated else f"at most {high}"
    else:
        amount = f"{'anything but ' if negated else ''}{low}–{high}"
    return Clause(f"the dice add up to {amount}", f"total {amount}")


def _only(faces: Faces, negated: bool) -> Clause:
    if isinstance(faces, tuple):
        what = f"{face_with_article(min(faces)).split()[0]} {single_die_name(faces)}"
        short = f"only {plural_dice_name(faces)}"
    else:
        what = "any number" if faces == "all" else faces
        short = f"all {what}"
    if negated:
        return Clause(f"at least one die is not {what}", f"not {short}")
    return Clause(f"every die is {what}", short)
