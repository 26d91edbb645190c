"""Asks about each correction that no longer fits its file, since nothing else would."""

from generator.checking.cell_text import is_words
from generator.checking.doubt import Answer, Doubt
from generator.files.message_words import quoted
from generator.studio.cards.decision_bases import DeskGrids
from generator.studio.cards.desk import Decision


def may_still_be_needed(decision: Decision, grids: DeskGrids) -> bool:
    """Tell whether a decision is a correction that has lapsed, and whose card may still be here."""
    files = [step.file for step in decision.steps if step.file and step.action in ("set", "map")]
    if not files or not grids.why_lapsed(decision):
        return False
    if any(map(grids.of_file, files)):
        return True
    # Its file is gone, but the same cards may have come back under another name.
    names = {text.strip() for grid in grids.of_all_files() for text in grid.texts if is_words(text)}
    return any(f"{name}'s " in decision.words or quoted(name) in decision.words for name in names)


def doubt_about(correction: Decision, why_lapsed: str) -> Doubt:
    """Return the doubt that holds up the champion until a correction is dropped or made again."""
    question = (
        f"You decided: {correction.words}. That is no longer used. {why_lapsed} "
        "If it is still needed, make it again in the cell where it now belongs."
    )
    step = next(step for step in correction.steps if step.file)
    return Doubt(
        source=step.file,
        place=f"the old {step.place}",
        question=question,
        answers=[answer_that_drops(correction)],
        opens_champion=True,
        games=(),
        spots=(),
    )


def answer_that_drops(correction: Decision) -> Answer:
    """Return an answer with no steps. The correction's key tells it from any other."""
    return Answer("Drop that correction", flags=[correction.key])
