"""Lists every spelling of a heading that a game knows, in all its languages."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple
from weakref import WeakKeyDictionary

from generator.checking.card_plan import CardPlan
from generator.checking.game_facts import DIGITS_BY_NUMBER_WORD
from generator.checking.layout import FieldMeaning
from generator.game.game import Game
from generator.game.name_matching import name_key, subtotal_headings
from generator.rules.compiled_rules import Rules

_MEANINGS_IN_EVERY_LANGUAGE = (
    *("player", "winner", "code", "number", "venue", "date", "round", "table", "surname"),
    *("column", "category", "score", "sum", "subtotal", "remark"),
)
"""Each language's file has headings for these."""
_HEADINGS_OF_EXPORTS = {
    "export": "Export id",
    "phone": "Export phone",
    "version": "Export version",
    "kind": "Export kind",
}
_WORDS_FOR_A_NUMBER = ("no", "nr", "num", "number", "id")
_COLUMN_SPELLINGS = (
    "{name}",
    "{name} x{times}",
    "{column} {name}",
    "x{times}",
    "{number}",
    "{column} {number}",
)
_FILLER_WORDS = ("a", "of", "the")
_MOST_WORDS_SPELLED_LOOSELY = 7
"""Each word may double the number of spellings."""
_DIE_FACES = "⚀⚁⚂⚃⚄⚅"
_PICTURE_STYLES = ("", "\ufe0e", "\ufe0f")
"""A phone may put one of these invisible characters after a symbol."""
_ORDINAL_WORDS = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)

_NamedMeaning = tuple[FieldMeaning, Iterable[str]]


class KnownSpellings(NamedTuple):
    """Says what each spelling stands for. Every spelling is given as its name key."""

    meanings: dict[str, FieldMeaning]
    ordinals: set[str]
    """These spellings of rounds, such as "1st", may also be a player's place."""
    columns: dict[str, int]
    """This gives the index of each of a player's columns."""


# Listing the spellings is half the work of a small check, so they are kept as long as the game is.
_spellings_by_rules: WeakKeyDictionary[Rules, dict[object, KnownSpellings]] = WeakKeyDictionary()


def spellings_of(plan: CardPlan) -> KnownSpellings:
    """Return the spellings that a plan's game knows. They are shared, and must not be changed."""
    game = plan.game
    by_wording = _spellings_by_rules.setdefault(game.rules_as_written, {})
    wording = (game.language, game.extra_rounds, *game.event_labels.items())
    if wording not in by_wording:
        by_wording[wording] = _list_spellings(plan)
    return by_wording[wording]


def _list_spellings(plan: CardPlan) -> KnownSpellings:
    """List the spellings. Where two headings are spelled alike, the one listed first wins."""
    meanings: dict[str, FieldMeaning] = {}
    for game in plan.translations:
        headings = [
            (meaning, heading)
            for meaning, its_headings in _headings_in_language(game, plan)
            for heading in its_headings
        ]
        for meaning, heading in headings:
            meanings.setdefault(name_key(heading), meaning)
        for meaning, heading in headings:
            for spelling in _loose_spellings(heading):
                meanings.setdefault(name_key(spelling), meaning)
    for slot, faces in _die_faces(plan):
        for face in faces:
            meanings.setdefault(name_key(face), slot)

    ordinals = set()
    for slot, words in _ordinals_of_rounds(plan):
        for word in words:
            ordinals.add(word)
            for spelling in (word, f"{word}round", f"{word}turn"):
                meanings.setdefault(spelling, slot)
    return KnownSpellings(meanings, ordinals, _column_spellings(plan))


def _headings_in_language(game: Game, plan: CardPlan) -> Iterator[_NamedMeaning]:
    """Yield each meaning with its headings in one language. The ruleset's own names come first."""
    words = game.say.language.headings
    for slot, row in enumerate(game.rows):
        yield slot, [row.label, *row.aliases]
    for meaning in ("player", "winner", "column"):
        yield meaning, [game.say(meaning)]
    if game.ruleset.rounds:
        # Here "Round" heads the names of the rows, and does not tell games apart.
        [category] = game.translated_ruleset.categories
        yield "category", [game.say("round_number", number=""), "Turn", *words["round"]]
        yield "score", [category.name, *category.aliases]
    if plan.so_far_slots:
        yield "sofar", [game.say("so_far"), *words["so_far"]]
    for meaning in _MEANINGS_IN_EVERY_LANGUAGE:
        yield meaning, words[meaning]
    for meaning, heading in _HEADINGS_OF_EXPORTS.items():
        yield meaning, [heading]
    yield "player_number", [f"{words['player'][0]} {word}" for word in _WORDS_FOR_A_NUMBER]
    yield "serial", [f"Card {word}" for word in _WORDS_FOR_A_NUMBER]
    yield plan.total_slot, words["column_total"]
    yield plan.card_total_slot, words["grand_total"]
    for slot, row in enumerate(game.rows):
        if row.kind == "spare":
            yield slot, words["spare"]
        elif row.kind == "subtotal" and row.section:
            yield slot, [game.say("section_total", section=row.section)]
            yield slot, subtotal_headings(row.section)
        elif row.kind == "bonus" and slot in plan.section_by_bonus:
            yield slot, [f"{row.section} {row.label}"]


def _loose_spellings(heading: str) -> Iterator[str]:
    """Yield a heading with its little words left out or not, and its numbers in digits or not."""
    words = heading.lower().split()
    if not 1 < len(words) <= _MOST_WORDS_SPELLED_LOOSELY:
        return
    choices = []
    for word in words:
        other_way = "" if word in _FILLER_WORDS else DIGITS_BY_NUMBER_WORD.get(word, word)
        choices.append({word, other_way})
    yield from map("".join, product(*choices))


def _die_faces(plan: CardPlan) -> Iterator[_NamedMeaning]:
    """Yield the slot of each category that adds up the dice of one face, with its symbol."""
    table = plan.rules.table
    for face, symbol in enumerate(_DIE_FACES[: plan.rules.sides], 1):
        sums_of_face = tuple(face * roll.count(face) for roll in table.rolls)
        if sums_of_face in table.scores and not plan.game.ruleset.rounds:
            slot = plan.category_slots[table.scores.index(sums_of_face)]
            yield slot, [symbol + style for style in _PICTURE_STYLES]


def _ordinals_of_rounds(plan: CardPlan) -> Iterator[_NamedMeaning]:
    """Yield the slot of each round with its ordinals, such as "2nd" and "second"."""
    if not plan.game.ruleset.rounds:
        return
    for index, slot in enumerate(plan.category_slots):
        # A wrong ending, as in "21th", still says which round is meant.
        in_digits = [f"{index + 1}{ending}" for ending in ("st", "nd", "rd", "th")]
        yield slot, [*in_digits, *_ORDINAL_WORDS[index : index + 1]]


def _column_spellings(plan: CardPlan) -> dict[str, int]:
    """Return the column that each spelling stands for, leaving out those that two columns share."""
    columns: dict[str, int] = {}
    for game, spelling in product(plan.translations, _COLUMN_SPELLINGS):
        word = game.say.language.headings["column"][0]
        keys = [
            name_key(spelling.format(name=each.name, times=each.times, number=number, column=word))
            for number, each in enumerate(game.rules.columns, 1)
        ]
        for index, key in enumerate(keys):
            if keys.count(key) == 1:
                columns.setdefault(key, index)
    return columns
