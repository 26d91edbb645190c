"""Clauses are joined with "and" and "or" so that the sentence can be read in only one way."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.wording.numbers_and_lists import listed

# Clauses that all start with one of these say it only once: "you have a 1 and a 6".
_SHARED_OPENINGS = ("you have ", "the dice add up to ", "every die is ")


@dataclass(frozen=True)
class Clause:
    """A clause words a condition or a score at two lengths."""

    full: str
    """This goes into a sentence on the rules page. For a condition, it follows "if"."""
    short: str
    """This stands alone on the pad."""
    conjunction: str = ""
    """This is "and" or "or" if the clause joins others, and otherwise empty."""
    parts: tuple["Clause", ...] = ()
    """These are the clauses that it joins."""
    short_as_a_choice: str = ""
    """If there is any, this replaces `short` in a list with "or", where its "and" would mislead."""

    def __add__(self, ending: "Clause") -> "Clause":
        """Return a clause with the ending's words added directly after these, at both lengths."""
        return Clause(self.full + ending.full, self.short + ending.short)


def join_clauses(clauses: Sequence[Clause], conjunction: str) -> Clause:
    """Join clauses with "and" or "or", so that their grouping can be read in only one way."""
    flattened: list[Clause] = []
    for clause in clauses:
        if clause.conjunction == conjunction:
            flattened += clause.parts
        else:
            flattened.append(clause)
    distinct = dict.fromkeys(flattened)
    # Plain clauses go first, so that nothing trails a nested one.
    parts = sorted(distinct, key=lambda part: bool(part.parts))
    if len(parts) == 1:
        return parts[0]
    full = _join_full_texts(parts, conjunction, is_nested=False)
    short = _join_short_texts(parts, conjunction)
    return Clause(full, short, conjunction, tuple(parts))


def _join_short_texts(parts: Sequence[Clause], conjunction: str) -> str:
    """Join the pad's short forms of the clauses, with brackets around any nested group."""
    texts = [_short_text_as_part(part, conjunction) for part in parts]
    if conjunction == "and" and any(" and " in text for text in texts):
        return "; ".join(texts)
    return f" {conjunction} ".join(texts)


def _short_text_as_part(part: Clause, conjunction: str) -> str:
    """Return a clause's short form, as it stands in a list that is joined by "and" or "or"."""
    if part.parts:
        return f"({part.short})"
    if conjunction == "or" and part.short_as_a_choice:
        return part.short_as_a_choice
    return part.short


def _join_full_texts(parts: Sequence[Clause], conjunction: str, is_nested: bool) -> str:
    """Join the rules page's full forms of the clauses, as a whole condition or as part of one."""
    # The outermost alternatives can each have an "if" of their own, which sets them apart.
    repeats_if = conjunction == "or" and not is_nested
    texts = [_full_text_as_part(part, has_own_if=repeats_if) for part in parts]
    if any(" and " in text or " or " in text for text in texts):
        separator = ", or if " if repeats_if else f", {conjunction} "
        return separator.join(texts)

    opening = _shared_opening(texts)
    endings = [text.removeprefix(opening) for text in texts]
    # "You have no 1s or a 6" would read as having neither.
    would_mislead = conjunction == "or" and any(ending.startswith("no ") for ending in endings)
    if opening and not would_mislead:
        return opening + listed(endings, conjunction)
    return listed(texts, conjunction)


def _full_text_as_part(part: Clause, has_own_if: bool) -> str:
    """Return a clause's full form for use inside a longer one, marking off a nested group.

    A group of "or" is marked with "either". A group of "and" is put in brackets, unless an "if"
    of its own already sets it apart.
    """
    if not part.parts:
        return part.full
    text = _join_full_texts(part.parts, part.conjunction, is_nested=True)
    if part.conjunction == "and":
        return text if has_own_if else f"({text})"
    opening = _shared_opening([text, *(inner.full for inner in part.parts)])
    if opening and text.count(opening) == 1:
        return f"{opening}either {text.removeprefix(opening)}"
    return f"either {text}"


def _shared_opening(texts: Sequence[str]) -> str:
    """Return the stock opening, such as "you have ", that starts all the texts, or else ""."""
    for opening in _SHARED_OPENINGS:
        if all(text.startswith(opening) for text in texts):
            return opening
    return ""
