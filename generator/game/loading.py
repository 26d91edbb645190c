"""From a ruleset file to a game, with every fault found in one pass."""

from pathlib import Path

from generator.files.document import Document
from generator.files.reading import ON_DISK, FileSource
from generator.files.shipped import find
from generator.files.validation import UNREAD, validate
from generator.files.yaml_reader import read_yaml
from generator.game import faults, rounds, warnings
from generator.game.game import Game, facts_of
from generator.game.references import compile_bonuses, compile_joker
from generator.game.rows import sections_of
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
    faults.check_size(ruleset, document)
    faults.check_columns(ruleset, document)
    rounds.check_rounds(ruleset, document)
    played = rounds.with_rounds(ruleset, Phrases({}, {}))
    faults.check_turns(played, document)
    indexes = range(len(ruleset.categories))
    for index in indexes:
        rounds.check_written(ruleset, index, document)
        faults.check_category(ruleset, index, document)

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
        rounds.check_chart(ruleset, rules, document)
    for index in sound:
        if index not in rules.written:
            faults.check_scores(ruleset, rules, index, document)
    for index, bonus in bonuses.items():
        if {*bonus.categories} <= {*sound}:
            faults.check_reach(bonus, index, rules, document)
    facts = facts_of(ruleset, rules, Phrases({}, {}))
    faults.check_lookups(ruleset, facts, document)
    check_labels(ruleset.labels, facts, document)
    say = Phrases(ruleset.labels if document.sound("labels") else {}, facts)
    faults.check_headings(ruleset, rules, say, document)
    warnings.warn_of_twins(ruleset, rules, sound, document)
    warnings.warn_of_prose(ruleset, rules, sound, say, document)
    warnings.warn_of_split_sentences(ruleset, document)
    return Game(path, document, ruleset, rules, document.finish())


def _rule_is_sound(document: Document, index: int) -> bool:
    # A key that could not be made out may have been part of the rule.
    keys = ("when", "score", "written", "first_roll", "otherwise", UNREAD)
    return document.sound("sides") and all(document.sound("categories", index, k) for k in keys)
