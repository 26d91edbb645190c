"""Clauses are joined with "and" and "or" into one sentence."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.wording.numbers_and_lists import listed

_SUBJECTS = ("you have ", "the dice add up to ", "every die is ")


@dataclass(frozen=True)
class Clause:
    full: str
    """Follows "if" on the rules page."""
    short: str
    """Stands alone on the pad."""
    conjunction: str = ""
    parts: tuple["Clause", ...] = ()


def join_clauses(clauses: Sequence[Clause], conjunction: str) -> Clause:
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
