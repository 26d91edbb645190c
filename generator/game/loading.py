"""A ruleset file becomes a game here, and all its faults are found in one pass."""

from pathlib import Path

from generator.files.document import Document
from generator.files.reading import ON_DISK, FileSource
from generator.files.source_search import find_source
from generator.files.validation import UNREAD, read_into_format
from generator.files.yaml_reader import read_yaml
from generator.game.bonus_loading import check_bonus_is_reachable, compile_bonuses
from generator.game.facts import facts_of
from generator.game.faults.categories import (
    check_category_keys,
    check_category_scores,
    warn_of_identical_categories,
)
from generator.game.faults.chart import check_chart
from generator.game.faults.clashing_names import check_column_names, check_row_headings
from generator.game.faults.dice import check_face_names
from generator.game.faults.size import check_box_count, require_table_within_limits
from generator.game.faults.texts import check_lookups, warn_of_split_sentences
from generator.game.faults.turns_and_rounds import (
    check_rounds,
    check_saved_rolls,
    check_target,
    check_target_is_reachable,
    check_turn_count,
)
from generator.game.faults.wrong_numbers import warn_of_wrong_numbers
from generator.game.game import Game
from generator.game.joker_loading import compile_joker
from generator.game.rounds import expand_rounds
from generator.game.sections import printed_order
from generator.rules.bonuses import Bonus
from generator.rules.categories import Category
from generator.rules.columns import compile_columns
from generator.rules.compiled_rules import Rules
from generator.rules.format import RULESET_FORMAT, Ruleset
from generator.rules.table import ScoreTable
from generator.wording.label_checks import check_labels
from generator.wording.page_phrases import Phrases

_PLAIN_ENGLISH = Phrases(labels={}, facts={})
# UNREAD stands for a key that could not be made out, which may have been part of the rule.
_KEYS_OF_A_SCORING_RULE = ("when", "score", "written", "first_roll", "otherwise", UNREAD)


def load(game: str | Path) -> Game:
    """Load a game, given the path of its ruleset or the name of a local or shipped one.

    Raise ScorepadError if there is no such game, or if its ruleset has errors.
    """
    return load_game(find_source(game, "rulesets").path)


def load_game(path: Path, source: FileSource = ON_DISK) -> Game:
    """Read the ruleset file at this path and compile it. Raise ScorepadError if it has errors."""
    document = read_yaml(path, RULESET_FORMAT.kept_as_typed, source)
    return compile_game(document, path)


def compile_game(document: Document, path: Path) -> Game:
    """Check and compile a ruleset's YAML. If it has errors, raise them all as a FaultyFileError."""
    if isinstance(document.data, dict) and "chapters" in document.data:
        document.add_error((), "This file is an event, not a ruleset. Name one of its games.")
        raise document.faults_as_error()
    ruleset = read_into_format(document, RULESET_FORMAT)
    require_table_within_limits(ruleset, document)
    as_played = expand_rounds(ruleset, _PLAIN_ENGLISH)
    _check_keys_agree(ruleset, as_played, document)

    sound_categories = _categories_with_sound_rules(ruleset, document)
    table_is_sound = len(sound_categories) == len(ruleset.categories)
    table = _build_table(ruleset, as_played, sound_categories)
    # Rounds rule out bonuses and a joker, and written points rule out a joker. If the ruleset has
    # them anyway, that error is already recorded.
    bonuses = {} if ruleset.rounds else compile_bonuses(ruleset, document)
    has_written_points = any(category.written for category in ruleset.categories)
    if ruleset.rounds or has_written_points:
        joker = None
    else:
        joker = compile_joker(ruleset, table, document, table_is_sound)
    columns = compile_columns(as_played, printed_order(as_played))
    rules = Rules(as_played, table, columns, bonuses.values(), joker)

    if table_is_sound:
        check_chart(ruleset, rules, document)
        check_target_is_reachable(rules, document)
    _check_scores(ruleset, rules, sound_categories, bonuses, document)
    say = _check_texts_and_headings(ruleset, rules, document)
    warn_of_identical_categories(ruleset, rules, sound_categories, document)
    warn_of_wrong_numbers(ruleset, rules, sound_categories, say, document)
    warn_of_split_sentences(ruleset, document)
    return Game(path, document, ruleset, rules, warnings=document.warnings_or_raise())


def _check_keys_agree(ruleset: Ruleset, as_played: Ruleset, document: Document) -> None:
    """Record the errors that can be found from the keys alone, before any roll is scored."""
    check_face_names(ruleset, document)
    check_column_names(ruleset, document)
    check_box_count(ruleset, document)
    check_rounds(ruleset, document)
    check_target(ruleset, document)
    check_saved_rolls(ruleset, document)
    check_turn_count(as_played, document)
    for index in range(len(ruleset.categories)):
        check_category_keys(ruleset, index, document)


def _categories_with_sound_rules(ruleset: Ruleset, document: Document) -> list[int]:
    """Return the indexes of the categories that have no error in what decides their score."""
    if not document.is_sound("sides") or not document.is_sound("faces"):
        return []
    return [
        index
        for index in range(len(ruleset.categories))
        if all(document.is_sound("categories", index, key) for key in _KEYS_OF_A_SCORING_RULE)
    ]


def _build_table(ruleset: Ruleset, as_played: Ruleset, sound_categories: list[int]) -> ScoreTable:
    """Score every roll in every category, or in every round.

    A faulty category always scores 0, so that one slip is reported only once.
    """
    stand_in = Category.model_construct(name="", score=0)
    categories = [
        category if index in sound_categories else stand_in
        for index, category in enumerate(ruleset.categories)
    ]
    # A game of rounds plays its one category once in each round.
    repeats = len(as_played.categories) // len(categories)
    return ScoreTable(categories * repeats, ruleset.dice, ruleset.sides)


def _check_scores(
    ruleset: Ruleset,
    rules: Rules,
    sound_categories: list[int],
    bonuses: dict[int, Bonus],
    document: Document,
) -> None:
    """Record an error for each category or bonus that cannot score, and for each wrong example."""
    for index in sound_categories:
        if index not in rules.written_values:
            check_category_scores(ruleset, rules, index, document)
    for index, bonus in bonuses.items():
        if all(category in sound_categories for category in bonus.categories):
            check_bonus_is_reachable(bonus, index, rules, document)


def _check_texts_and_headings(ruleset: Ruleset, rules: Rules, document: Document) -> Phrases:
    """Record the errors in lookups, labels and headings. Return phrases that are safe to use."""
    facts = facts_of(ruleset, rules, _PLAIN_ENGLISH)
    check_lookups(ruleset, facts, document)
    check_labels(ruleset.labels, facts, document)
    usable_labels = ruleset.labels if document.is_sound("labels") else {}
    say = Phrases(usable_labels, facts)
    check_row_headings(ruleset, rules, say, document)
    return say
