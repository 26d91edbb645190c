"""Telling a card from the other lines that people put among cards."""

import re
from operator import contains

from generator.checking.cards import CardColumn, GapBeforeCard
from generator.checking.cell_text import Cell, is_words
from generator.checking.game_facts import is_title, is_written, words_in
from generator.checking.layout import TableLayout
from generator.checking.proposal import WhySetAside
from generator.checking.reading.headings import Headings
from generator.game.name_matching import name_key

_WORDS = (
    "totals?|grand|sum|averages?|avg|mean|median|all|max|maximum|maxima|min|minimum|possible|best|"
    "top|perfect|record|high|highest|low|lowest|scores?|points|pts|values?|overall|example|sample"
)
SUMMARY_WORD = re.compile(rf"\b(?:{_WORDS}|count|cards|games|players)\b", re.IGNORECASE)
LIKE_A_SUMMARY = re.compile(rf"\W*(?:(?:(?:{_WORDS})\W*){{1,4}}|(?:e\.g\.|example\b).*)", re.I)
SUMMARY = re.compile(rf"(?!(?:max|min)$){LIKE_A_SUMMARY.pattern}", re.IGNORECASE)
"""A whole label. Max and Min alone are names."""
_LABELS = ("remark", "player")


def why_no_card(
    line: CardColumn, name: str, layout: TableLayout, headings: Headings, gap: GapBeforeCard
) -> WhySetAside | None:
    plan, record, header = headings.plan, line.record, layout.table.header
    slots = plan.category_slots
    if plan.so_far_slots:  # the boxes that were used, since any may be empty
        slots = [slot for slot in plan.score_slots if line.cells[slot] is not None] or slots
    scores, words = [line.cells[slot] for slot in slots], words_in(record.texts)
    figures = sum(isinstance(cell, int) for cell in scores)
    is_wordy = sum(map(_is_word, scores)) > figures
    same = sum(record.text(n) == header.text(n) for n in map(layout.field_by_role.get, slots))
    if name and headings.mapped.get(name_key(name)) == "ignored":
        return WhySetAside.SKIPPED
    if record.text(layout.field_by_role.get("kind")) in ("deleted", "end"):  # an export's own lines
        return WhySetAside.EMPTY
    if record.position < header.position:
        return WhySetAside.TITLE
    # Under headings that are all numbers, the same numbers may be someone's scores.
    if [*record.texts] == header.texts or (str in map(type, scores) and same * 2 > len(scores)):
        return WhySetAside.HEADINGS
    if figures < min(len(scores), 2) and is_title(" ".join(words)) and any(map(is_words, words)):
        return WhySetAside.TITLE

    # A line with a rules code is a card, whatever its player is called.
    has_code = record.text(layout.field_by_role.get("code"))
    has_number = has_code or is_written(record.text(layout.field_by_role.get("number")))
    has_total = any(isinstance(line.cells[n], int) and line.cells[n] for n in plan.total_slots)
    # Where there are no names, a label may stand where the game's number goes.
    label = name or "".join(words[:1] if "caption" not in layout.field_by_role else ())
    is_label = not has_code and (SUMMARY.fullmatch(label) or headings.meaning(name) in _LABELS)
    is_legal = [*map(contains, plan.legal_scores, scores)]
    if plan.so_far_slots:
        is_legal = [isinstance(cell, int) for cell in scores]
    # Another list, under the table or beside it, puts a few figures or words where scores go.
    is_sparse = (
        figures and not (has_total or any(is_legal)) and scores.count(None) * 2 > len(scores)
    )
    is_apart = (
        gap is GapBeforeCard.EMPTY_LINE
        and sum(is_legal) * 2 < len(scores)
        and words[1:]
        and not is_label
    )
    if is_sparse or (is_apart and (is_wordy or (any(scores) and not is_words(name)))):
        return WhySetAside.EMPTY
    if is_wordy:
        if is_label or (name and record.position == header.position + 1 and not figures):
            return WhySetAside.HINTS
        return (
            WhySetAside.WORDS if name and words[1:] else WhySetAside.TITLE
        )  # which may be merged across
    if not figures and not (name and (has_total or any(scores))):
        is_quiet = is_label or has_total or (name and has_number) or not any(map(is_words, words))
        return WhySetAside.EMPTY if is_quiet else WhySetAside.TITLE
    if has_number and all(is_legal) and (name or not is_label):
        return None
    if is_label or ((not name or LIKE_A_SUMMARY.fullmatch(name)) and plan.has_maxima(line.cells)):
        return (
            WhySetAside.SUMMARY
            if name or is_label or "caption" in layout.field_by_role
            else WhySetAside.MAXIMA
        )
    return None if name or any(scores) or has_total or plan.rules.has_columns else WhySetAside.EMPTY


def _is_word(cell: Cell) -> bool:
    """An error, a formula or "3 pts" is a score that went wrong."""
    return isinstance(cell, str) and cell[0] not in "#=0123456789" and any(map(str.isalpha, cell))
