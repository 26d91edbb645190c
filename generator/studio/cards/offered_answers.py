"""Lists the answers that a check offers, under keys by which the page can choose one."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.checking.doubt import VALUE_TO_COME, Answer, Doubt, Flag
from generator.checking.refusal_errors import UnclearFileError
from generator.checking.report import Report
from generator.files.digests import fingerprint_of
from generator.studio.cards.checking import Outcome
from generator.studio.cards.decision_bases import DeskGrids
from generator.studio.cards.desk import Decision


class OfferedAnswer(NamedTuple):
    """Holds one answer, with its doubt. An answer that mends a refusal has no doubt."""

    answer: Answer
    doubt: Doubt | None = None

    @property
    def key(self) -> str:
        return fingerprint_of(ascii([self.about, self.answer.label, self.answer.flags]).encode())

    @property
    def about(self) -> str:
        return f"{self.doubt.source}, {self.doubt.place}" if self.doubt else ""

    @property
    def needs_file(self) -> bool:
        return any(not flag.name for flag in self.answer.steps)

    @property
    def prompts(self) -> list[str]:
        """Return the name of each value that has to be typed."""
        return [flag.prompt for flag in self.answer.steps if flag.name and flag.prompt]

    def decision_with(self, values: Sequence[str], grids: DeskGrids) -> Decision:
        """Return the decision that this answer is, with a value for each of its prompts."""
        values_left = iter(values)
        flags = [
            _filled_in(flag, next(values_left)) if flag.prompt else flag
            for flag in self.answer.steps
            if flag.name
        ]
        words = self.answer.label
        if values:
            words += f" ({', '.join(map(': '.join, zip(self.prompts, values, strict=True)))})"
        return grids.decision_from(words, self.about, flags, self.doubt.spots if self.doubt else ())


def offered_answers(outcome: Outcome) -> list[OfferedAnswer]:
    """Return every answer to a report's doubts, or to the question that a refusal asks."""
    if isinstance(outcome.result, UnclearFileError):
        return [OfferedAnswer(answer) for answer in outcome.result.answers]
    if isinstance(outcome.result, Report):
        doubts = outcome.result.doubts
        return [OfferedAnswer(answer, doubt) for doubt in doubts for answer in doubt.answers]
    return []


def _filled_in(flag: Flag, value: str) -> Flag:
    """Put a value into a flag, on whichever side of its "=" is waiting for one."""
    if flag.value.endswith(f"={VALUE_TO_COME}"):
        return flag._replace(value=flag.value.removesuffix(VALUE_TO_COME) + value)
    return flag._replace(value=value + flag.value.removeprefix(VALUE_TO_COME))
