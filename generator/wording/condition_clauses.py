"""Each condition of `when` in words, and how several join into one sentence."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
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
from generator.wording.dice_names import a_face, alike_dice, one_die, these_dice
from generator.wording.numbers_and_lists import listed, spelled

_SUBJECTS = ("you have ", "the dice add up to ", "every die is ")


@dataclass(frozen=True)
class Clause:
    full: str
    """Follows "if" on the rules page."""
    short: str
    """Stands alone on the pad."""
    conjunction: str = ""
    parts: tuple["Clause", ...] = ()


def joined(clauses: Sequence[Clause], conjunction: str) -> Clause:
    """Join with "and" or "or" so that the grouping can be read only one way."""
    parts: list[Clause] = []
    for clause in clauses:
        parts += clause.parts if clause.conjunction == conjunction else [clause]
    # Plain clauses go first, so that nothing trails a nested one.
    parts = sorted(dict.fromkeys(parts), key=lambda part: bool(part.parts))
    if len(parts) == 1:
        return parts[0]
    shorts = [f"({part.short})" if part.parts else part.short for part in parts]
    plain_and = conjunction == "and" and any(" and " in short for short in shorts)
    short = ("; " if plain_and else f" {conjunction} ").join(shorts)
    return Clause(_full(parts, conjunction), short, conjunction, tuple(parts))


def _full(parts: Sequence[Clause], conjunction: str, nested: bool = False) -> str:
    texts = [_inner(part, conjunction == "or" and not nested) for part in parts]
    if any(" and " in text or " or " in text for text in texts):
        return (", or if " if conjunction == "or" and not nested else f", {conjunction} ").join(
            texts
        )
    for subject in _SUBJECTS:
        if all(text.startswith(subject) for text in texts):
            rests = [text.removeprefix(subject) for text in texts]
            # "no 1s or a 6" would read as neither.
            if conjunction == "and" or not any(rest.startswith("no ") for rest in rests):
                return subject + listed(rests, conjunction)
    return listed(texts, conjunction)


def _inner(part: Clause, after_or_if: bool) -> str:
    if not part.parts:
        return part.full
    text = _full(part.parts, part.conjunction, nested=True)
    if part.conjunction == "and":
        return text if after_or_if else f"({text})"
    shared = next((s for s in _SUBJECTS if text.startswith(s) and text.count(s) == 1), "")
    if shared and all(inner.full.startswith(shared) for inner in part.parts):
        return f"{shared}either {text.removeprefix(shared)}"
    return f"either {text}"


def clause_of(condition: When | Condition[Any], dice: int, negated: bool = False) -> Clause:
    def all_of(parts: Iterable[When | Condition[Any]], conjunction: str) -> Clause:
        return joined([clause_of(part, dice, negated) for part in parts], conjunction)

    every, some = ("or", "and") if negated else ("and", "or")
    match condition:
        case When():
            return all_of(condition.conditions.values(), every)
        case AllOf():
            return all_of(condition.inner(), every)
        case AnyOf():
            return all_of(condition.inner(), some)
        case Not():
            return clause_of(condition.inner()[0], dice, not negated)
        case Has():
            return _has(condition.faces(), dice, negated)
        case OfAKind():
            return _of_a_kind(condition.groups, dice, negated)
        case Straight(root=int(run)):
            return _you_have(f"{spelled(run)} numbers in a row", f"{run} in a row", negated)
        case Total():
            return _total(*condition.ends, negated)
        case Only():
            return _only(condition.root, negated)
    raise NotImplementedError(f"{type(condition).__name__} has no words")


def _you_have(what: str, short: str, negated: bool) -> Clause:
    if negated:
        return Clause(f"you do not have {what}", f"not {short}")
    return Clause(f"you have {what}", short)


def _has(faces: Roll, dice: int, negated: bool) -> Clause:
    counts = sorted(Counter(faces).items())
    what = listed(a_face(face) if n == 1 else f"{spelled(n)} {face}s" for face, n in counts)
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
    size, noun = groups[0], alike_dice(groups)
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
        what = f"{a_face(min(faces)).split()[0]} {one_die(faces)}"
        short = f"only {these_dice(faces)}"
    else:
        what = "any number" if faces == "all" else faces
        short = f"all {what}"
    if negated:
        return Clause(f"at least one die is not {what}", f"not {short}")
    return Clause(f"every die is {what}", short)
