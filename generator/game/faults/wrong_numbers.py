"""Warnings: what is allowed in a ruleset but probably not meant."""

import operator
import re
from collections.abc import Iterable, Iterator

from generator.files.document import Document
from generator.files.errors import quoted
from generator.game.free_texts import free_texts
from generator.rules.compiled import Rules
from generator.rules.format import Ruleset
from generator.wording.languages import ENGLISH
from generator.wording.numbers_and_lists import spelled, value_list
from generator.wording.page_phrases import Phrases

_NUMBER_WORDS = {spelled(number): number for number in range(2, 13)}
_DIGITS = r"\d{1,3}[,.\u00a0\u202f ]\d{3}|\d{1,7}"
# "2 turns in 3" and "the last 2 turns" do not say how long the game is.
_TURNS = (
    rf"(?<!first )(?<!last )(?<!final )(?<!next )(?<!every )(?<![\w.–-])"
    rf"(\d{{1,4}}|{'|'.join(_NUMBER_WORDS)})\s(?:turns|NOUN)\b"
    r"(?! (in (\d|a row)|out of|left|to go))"
)
_POINTS = rf"(?<![\w.,–-])({_DIGITS})\s(?:points?|pts|NOUN)\b"


def warn_of_wrong_numbers(
    ruleset: Ruleset, rules: Rules, sound: list[int], say: Phrases, document: Document
) -> None:
    for place, text in free_texts(ruleset) if document.sound("turns") else ():
        index = int(place[1]) if place[0] == "categories" and place[1] in sound else None
        for message in wrong_number_messages(text, ruleset, index, rules, say):
            document.warn(place, message)


def wrong_number_messages(
    text: str, ruleset: Ruleset, index: int | None, rules: Rules, say: Phrases, original: str = ""
) -> Iterator[str]:
    """Of turns and, in the text of the category at `index`, of points.

    A translation may repeat any number of its `original`, whose own words say what that counts.
    """
    repeated = {*map(_number, re.findall(rf"{_DIGITS}|{'|'.join(_NUMBER_WORDS)}", original))}
    for match in _counts(_TURNS, text, say, "fact_turns"):
        if _number(match[1]) not in (rules.turns, *repeated):
            yield (
                f"The text says {quoted(match[0])}, but the game has {rules.turns} turns. "
                "Write {{ turns }} to keep it right."
            )
    if index is None or (category := ruleset.categories[index]).written:
        return
    # "5 points for each 6, plus 10 points" names the parts of a score.
    parts = [n for formula in category.formulas.values() for n in (formula.times, formula.plus)]
    if category.first_roll is not None:  # "5 points more on the first roll"
        parts += map(operator.sub, rules.table.first_scores[index], rules.table.scores[index])
    for match in _counts(_POINTS, text, say, "points", "one_point"):
        if _number(match[1]) not in map(abs, (*rules.values[index], *parts)):
            yield (
                f"The text says {quoted(match[0])}, but {quoted(category.name)} pays "
                f"{value_list(rules.values[index])}. Mend the text or the score."
            )


def _counts(pattern: str, text: str, say: Phrases, *phrases: str) -> Iterable[re.Match[str]]:
    """A language's noun is the word after the number in its own phrases, with any ending."""
    if not re.search(r"\d|turns", text, re.IGNORECASE):  # which saves compiling the pattern
        return ()
    nouns = [n for name in phrases for n in re.findall(r"(?:\}\}|\d)\s(\w+)", say.unfilled(name))]
    is_english = say.unfilled("language").startswith(ENGLISH)
    noun = "(?!)" if is_english or not nouns else rf"(?:{'|'.join(nouns)})\w?"
    return re.finditer(pattern.replace("NOUN", noun), text, re.IGNORECASE)


def _number(text: str) -> int:
    return _NUMBER_WORDS.get(text.lower()) or int(re.sub(r"\D", "", text))
