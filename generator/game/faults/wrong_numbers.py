"""These checks warn of turns, dice or points in a designer's text that the rules contradict."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.files.document import Document
from generator.files.message_words import quoted
from generator.files.messages import Message, key_name
from generator.game.free_texts import free_texts
from generator.rules.categories import Category
from generator.rules.compiled_rules import Rules
from generator.rules.format import Ruleset
from generator.wording.languages import ENGLISH
from generator.wording.numbers_and_lists import abbreviate_values, counted, spelled
from generator.wording.page_phrases import Phrases

_NUMBER_BY_WORD = {spelled(number): number for number in range(2, 13)}
_NUMBER_IN_WORDS = "|".join(_NUMBER_BY_WORD)
# The first form has a mark between its thousands, in the style of any language.
_NUMBER_IN_DIGITS = r"\d{1,3}[,.\u00a0\u202f ]\d{3}|\d{1,7}"

# In the next two patterns, NOUN stands for the word in a language other than English.
_COUNT_OF_POINTS = rf"(?<![\w.,–-])(?P<number>{_NUMBER_IN_DIGITS})\s(?:points?|pts|NOUN)\b"
_COUNT_OF_TURNS = (
    # "The last 2 turns" does not say how long the game is.
    r"(?<!first )(?<!last )(?<!final )(?<!next )(?<!every )"
    rf"(?<![\w.–-])(?P<number>\d{{1,4}}|{_NUMBER_IN_WORDS})\s(?:turns|NOUN)\b"
    # Neither does "2 turns in 3".
    r"(?! (in (\d|a row)|out of|left|to go))"
)
# "All three dice" may be some of them, but "roll all five dice" is the whole set.
_COUNT_OF_DICE = rf"\b(?:roll|throw|shake)s? all (?P<number>\d{{1,2}}|{_NUMBER_IN_WORDS}) dice\b"
# "Your spare is gone" means the turn. "A spare die" and "dice to spare" do not.
_SPARE_TURN = (
    r"\bspare[ -]turns?\b"
    r"|\b(?:a|the|your|their) spare(?=\W*$|[.,;:!?]| (?:is|was|to|for|if|when|on|until|row)\b)"
)
_DENIAL_JUST_BEFORE = r"(?:\bno|\bwithout|(?:\bnot|n[’']t) (?:have|get))(?: an?y?| the)? $"
_WORD_AFTER_A_NUMBER_OR_LOOKUP = r"(?:\}\}|\d)\s(\w+)"
_MATCHES_NOTHING = "(?!)"


class _StatedCount(NamedTuple):
    """This is a place where a text counts something, such as "13 turns"."""

    words: str
    number: int


def warn_of_wrong_numbers(
    ruleset: Ruleset, rules: Rules, sound_categories: list[int], say: Phrases, document: Document
) -> None:
    """Warn of each number of turns or points in the free texts that the rules contradict."""
    if not document.is_sound("turns") or not document.is_sound("spare_turns"):
        return
    for free_text in free_texts(ruleset):
        # The points of a faulty category are not known.
        category = free_text.category if free_text.category in sound_categories else None
        for message in wrong_number_messages(free_text.text, ruleset, category, rules, say):
            document.add_warning(free_text.place, message)


def wrong_number_messages(
    text: str,
    ruleset: Ruleset,
    category_index: int | None,
    rules: Rules,
    say: Phrases,
    original: str = "",
) -> Iterator[str]:
    """Yield a warning for each wrong number of turns in a text, and of points in a category's text.

    A wrong number of dice gets one too, as does a spare turn that the game lacks. For a translated
    text, give its `original`.
    """
    yield from _wrong_turns_messages(text, rules, say, original)
    yield from _wrong_dice_messages(text, rules)
    if not rules.spare_turns and not original:
        yield from _missing_spare_turn_messages(text, say)
    if category_index is not None:
        category = ruleset.categories[category_index]
        if not category.written:
            yield from _wrong_points_messages(text, category, category_index, rules, say)


def _wrong_turns_messages(text: str, rules: Rules, say: Phrases, original: str) -> Iterator[str]:
    """Yield a warning for each number of turns in the text that is not the game's.

    A translation may repeat any number of its `original`, whose own words say what that counts.
    """
    numbers_in_original = re.findall(f"{_NUMBER_IN_DIGITS}|{_NUMBER_IN_WORDS}", original)
    allowed = {rules.turns, *map(_read_number, numbers_in_original)}
    for count in _find_counts(_COUNT_OF_TURNS, text, say, phrases_with_noun=["fact_turns"]):
        if count.number not in allowed:
            yield (
                f"The text says {quoted(count.words)}, but the game has {rules.turns} turns. "
                "Write {{ turns }} to keep it right."
            )


def _wrong_dice_messages(text: str, rules: Rules) -> Iterator[str]:
    """Yield a warning for each number of dice to roll in the text that is not the game's."""
    for match in re.finditer(_COUNT_OF_DICE, text, re.IGNORECASE):
        if _read_number(match["number"]) != rules.dice:
            dice = counted(rules.dice, "die", "dice")
            yield (
                f"The text says {quoted(match[0])}, but the game has {dice}. "
                "Write {{ dice }} to keep it right."
            )


def _missing_spare_turn_messages(text: str, say: Phrases) -> Iterator[str]:
    """Yield one warning if the text speaks of a spare turn, other than to say there is none."""
    name_on_pad = re.escape(say.unfilled("spare_turn"))
    for match in re.finditer(rf"{_SPARE_TURN}|\b{name_on_pad}\b", text, re.IGNORECASE):
        if not re.search(_DENIAL_JUST_BEFORE, text[: match.start()], re.IGNORECASE):
            cause = f"The text says {quoted(match[0])}, but the game has no spare turn."
            yield Message(cause, f"Mend the text, or give it {key_name('spare_turns')}.")
            return


def _wrong_points_messages(
    text: str, category: Category, index: int, rules: Rules, say: Phrases
) -> Iterator[str]:
    """Yield a warning for each number of points in the text that the category has no use for."""
    counts = _find_counts(_COUNT_OF_POINTS, text, say, phrases_with_noun=["points", "one_point"])
    for count in counts:
        if count.number not in _points_a_text_may_state(category, index, rules):
            yield (
                f"The text says {quoted(count.words)}, but {quoted(category.name)} pays "
                f"{abbreviate_values(rules.legal_values[index])}. Mend the text or the score."
            )


def _points_a_text_may_state(category: Category, index: int, rules: Rules) -> set[int]:
    """Return the category's scores and the parts that they are made of, without their signs."""
    points = set(rules.legal_values[index])
    # A text may name the parts of a formula: "5 points for each 6, plus 10 points".
    for formula in category.formulas.values():
        points.update((formula.times, formula.plus))
    # It may also name a difference: "5 points more on the first roll".
    if category.first_roll is not None:
        score_pairs = zip(
            rules.table.first_roll_scores[index], rules.table.scores[index], strict=True
        )
        points.update(first - later for first, later in score_pairs)
    return {abs(number) for number in points}


def _find_counts(
    pattern: str, text: str, say: Phrases, phrases_with_noun: list[str]
) -> list[_StatedCount]:
    """Find each count in the text that matches the pattern, in English or in its language."""
    # Most texts have no number at all, and then the pattern need not be compiled.
    if not re.search(r"\d|turns", text, re.IGNORECASE):
        return []
    pattern = pattern.replace("NOUN", _foreign_noun_pattern(say, phrases_with_noun))
    return [
        _StatedCount(words=match[0], number=_read_number(match["number"]))
        for match in re.finditer(pattern, text, re.IGNORECASE)
    ]


def _foreign_noun_pattern(say: Phrases, phrases_with_noun: list[str]) -> str:
    """Return a pattern for the word that follows the number in these phrases, with any ending.

    In English it matches nothing, since the patterns spell out the English nouns.
    """
    if say.unfilled("language").startswith(ENGLISH):
        return _MATCHES_NOTHING
    nouns = []
    for phrase in phrases_with_noun:
        nouns += re.findall(_WORD_AFTER_A_NUMBER_OR_LOOKUP, say.unfilled(phrase))
    if not nouns:
        return _MATCHES_NOTHING
    return rf"(?:{'|'.join(nouns)})\w?"


def _read_number(text: str) -> int:
    """Return the number that an English word or some digits stand for, such as "1,500"."""
    if text.lower() in _NUMBER_BY_WORD:
        return _NUMBER_BY_WORD[text.lower()]
    return int(re.sub(r"\D", "", text))
