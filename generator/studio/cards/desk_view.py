"""Describes a desk to the page: its files, its decisions, and the verdict or the refusal."""

from functools import partial
from typing import Any

from generator.checking.report import Report
from generator.files.errors import ScorepadError
from generator.studio.cards.checking import Outcome
from generator.studio.cards.desk import Desk
from generator.studio.cards.offered_answers import OfferedAnswer, offered_answers
from generator.studio.form_messages import in_form_words
from generator.web.marked_copy import marked_copy_values, without_control_characters
from generator.web.marked_grids import box_names
from generator.web.rendering import template_environment


def describe_desk(desk: Desk, outcome: Outcome) -> dict[str, Any]:
    """Return the fields of a desk's view that its files and decisions decide."""
    return {
        "filesStamp": desk.files_stamp,
        "files": [file.name for file in desk.files],
        "rankBy": desk.rank_by,
        "decisions": [
            {
                "key": decision.key,
                "words": decision.words,
                "about": decision.about,
                "whyUnused": outcome.why_unused.get(decision, ""),
            }
            for decision in desk.decisions
        ],
        "hasResults": isinstance(outcome.result, Report) and not outcome.lapsed_corrections,
        "html": without_control_characters(_html_of(outcome)),
    }


def _html_of(outcome: Outcome) -> str:
    """Return the verdict over the marked copy, or why the files were refused, or else ""."""
    result = outcome.result
    template = template_environment().get_template
    if isinstance(result, ScorepadError):
        answers = offered_answers(outcome)
        message = in_form_words(str(result))
        return template("studio/refusal.html").render(message=message, answers=answers)
    if result is None:
        return ""
    result.notes = [in_form_words(note) for note in result.notes]
    return template("studio/verdict.html").render(
        marked_copy_values(result), offered=OfferedAnswer, box_names=partial(box_names, result)
    )
