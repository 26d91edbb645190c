"""From a ruleset file to a game, with every fault found in one pass."""

from pathlib import Path

from generator.files.document import Document
from generator.files.reading import ON_DISK, FileSource
from generator.files.shipped import find
from generator.files.validation import UNREAD, validate
from generator.files.yaml_reader import read_yaml
from generator.game.bonus_loading import check_bonus_is_reachable, compile_bonuses
from generator.game.facts import facts_of
from generator.game.faults.categories import (
    check_category,
    check_scores,
    check_written,
    warn_of_identical_categories,
)
from generator.game.faults.chart import check_chart
from generator.game.faults.clashing_names import check_columns, check_headings
from generator.game.faults.size import check_table_size
from generator.game.faults.texts import check_lookups, warn_of_split_sentences
from generator.game.faults.turns_and_rounds import check_rounds, check_turns
from generator.game.faults.wrong_numbers import warn_of_wrong_numbers
from generator.game.game import Game
from generator.game.joker_loading import compile_joker
from generator.game.rounds import expand_rounds
from generator.game.sections import sections_of
from generator.rules.columns import compile_columns
from generator.rules.compiled import Rules
from generator.rules.format import RULESET, Category
from generator.rules.table import ScoreTable
from generator.wording.page_phrases import Phrases, check_labels


def load(game: str | Path) -> Game:
    """The game in a ruleset file, or with a local or shipped name. Raises ScorepadError."""
    return load_game(find(game, "rulesets").path)


def load_game(path: Path, source: FileSource = ON_DISK) -> Game:
    return compile_game(read_yaml(path, RULESET.kept_as_typed, source), path)


def compile_game(document: Document, path: Path) -> Game:
    if isinstance(document.data, dict) and "chapters" in document.data:
        document.error((), "This file is an event, not a ruleset. Name one of its games.")
        raise document.failure()
    ruleset = validate(document, RULESET)
    check_table_size(ruleset, document)
    check_columns(ruleset, document)
    check_rounds(ruleset, document)
    played = expand_rounds(ruleset, Phrases({}, {}))
    check_turns(played, document)
    indexes = range(len(ruleset.categories))
    for index in indexes:
        check_written(ruleset, index, document)
        check_category(ruleset, index, document)

    # A faulty rule is left out of the table, so that one slip is reported once.
    sound = [index for index in indexes if _rule_is_sound(document, index)]
    blank = Category.model_construct(name="", score=0)
    categories = [ruleset.categories[index] if index in sound else blank for index in indexes]
    repeats = len(played.categories) // len(categories)
    table = ScoreTable(categories * repeats, ruleset.dice, ruleset.sides)
    bonuses, joker = {}, None
    if not ruleset.rounds:
        bonuses = compile_bonuses(ruleset, document)
    if not (ruleset.rounds or any(category.written for category in ruleset.categories)):
        joker = compile_joker(ruleset, table, document, len(sound) == len(indexes))
    printed = [index for _, members in sections_of(played) for index in members]
    rules = Rules(played, table, compile_columns(played, printed), bonuses.values(), joker)

    if len(sound) == len(indexes):
        check_chart(ruleset, rules, document)
    for index in sound:
        if index not in rules.written:
            check_scores(ruleset, rules, index, document)
    for index, bonus in bonuses.items():
        if {*bonus.categories} <= {*sound}:
            check_bonus_is_reachable(bonus, index, rules, document)
    facts = facts_of(ruleset, rules, Phrases({}, {}))
    check_lookups(ruleset, facts, document)
    check_labels(ruleset.labels, facts, document)
    say = Phrases(ruleset.labels if document.sound("labels") else {}, facts)
    check_headings(ruleset, rules, say, document)
    warn_of_identical_categories(ruleset, rules, sound, document)
    warn_of_wrong_numbers(ruleset, rules, sound, say, document)
    warn_of_split_sentences(ruleset, document)
    return Game(path, document, ruleset, rules, document.finish())


def _rule_is_sound(document: Document, index: int) -> bool:
    # A key that could not be made out may have been part of the rule.
    keys = ("when", "score", "written", "first_roll", "otherwise", UNREAD)
    return document.sound("sides") and all(document.sound("categories", index, k) for k in keys)
