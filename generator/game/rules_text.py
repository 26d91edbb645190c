"""This module gathers the finished text of the rules, the same on paper and on the web page."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from generator.game.example_rolls import faces_of_category
from generator.game.game import Game
from generator.game.scoring_text import WayToScore, describe_way_to_score, scoring_rows
from generator.game.special_rules_text import special_rules
from generator.game.turn_text import game_length, is_solo, pad_reminder, turn_steps
from generator.rules.dice import Roll
from generator.rules.format import ChartLine
from generator.wording.fact_lookups import fill_lookups
from generator.wording.numbers_and_lists import with_minus_signs

_DICE_BESIDE_THE_TITLE = 3
_SIDES_OF_AN_ORDINARY_DIE = 6

_FIRST_WORD = r"\S+"
# A period that is followed by a lower-case word, as after "e.g.", does not end the sentence.
_FIRST_SENTENCE = r".*?[.!?][\"”’)]?(?=\s[^a-z])"


class LeadAndRest(NamedTuple):
    """This is a text split in two: a lead that prints bold, and the rest."""

    lead: str
    rest: str


class ChartLineText(NamedTuple):
    """This is a line of the chart of what scores, ready to print."""

    text: str
    dice: Roll
    points: str


@dataclass(frozen=True)
class RulesText:
    """This holds every text of a game's rules, in its language and with its lookups filled in."""

    tagline: str
    intro: tuple[str, ...]
    """Each item is a paragraph."""
    facts_at_a_glance: tuple[str, ...]
    """These give the players, the dice, the length and the rolls at a glance."""
    steps: tuple[LeadAndRest, ...]
    """These are the steps of a turn."""
    after_steps: tuple[LeadAndRest, ...]
    """These are the rules that only some games have, and then how to win."""
    ways_to_score: tuple[WayToScore, ...]
    ways_title: str
    chart: tuple[ChartLineText, ...]
    notes: tuple[str, ...]
    tips: tuple[LeadAndRest, ...]
    closing: str
    reminder: str
    """This gives the turn in one line, for the foot of the pad."""
    winner: str
    """This labels the place on the pad where the winner is written."""
    title_dice: Roll
    """These dice are drawn beside the title."""


@lru_cache(maxsize=16)
def rules_text_of(game: Game) -> RulesText:
    """Return all the text of the game's rules, ready to print."""
    ruleset = game.ruleset
    say = game.say

    def filled(text: str | None) -> str:
        return fill_lookups(text or "", say.facts)

    after_steps = [*special_rules(game), _how_to_win(game)]
    return RulesText(
        tagline=filled(ruleset.tagline),
        intro=tuple(filled(ruleset.intro).splitlines()),
        facts_at_a_glance=_facts_at_a_glance(game),
        steps=tuple(_split_off_lead(step, _FIRST_WORD) for step in turn_steps(game)),
        after_steps=tuple(_split_off_lead(rule, _FIRST_SENTENCE) for rule in after_steps),
        ways_to_score=tuple(describe_way_to_score(game, row) for row in scoring_rows(game)),
        ways_title=say("scoring" if ruleset.rounds else "categories"),
        chart=tuple(_chart_line_text(game, line) for line in ruleset.chart),
        notes=tuple(filled(note) for note in ruleset.notes),
        tips=tuple(_split_off_lead(filled(tip), _FIRST_SENTENCE) for tip in ruleset.tips),
        closing=filled(ruleset.closing),
        reminder=pad_reminder(game),
        winner=say("winner_solo" if is_solo(game) else "winner"),
        title_dice=_title_dice(game),
    )


def _split_off_lead(text: str, lead_pattern: str) -> LeadAndRest:
    """Split the text after the start that matches the pattern. With no match, all of it leads."""
    match = re.match(lead_pattern, text)
    lead_length = match.end() if match else len(text)
    return LeadAndRest(text[:lead_length], text[lead_length:])


def _how_to_win(game: Game) -> str:
    """Return the rule that says which total wins, or which to aim for when playing alone."""
    phrase = "how_to_win_solo" if is_solo(game) else "how_to_win"
    if game.rules.lowest_wins:
        phrase += "_lowest"
    return game.say(phrase)


def _chart_line_text(game: Game, line: ChartLine) -> ChartLineText:
    """Return a line of the chart with its lookups filled in and its points written out."""
    text = fill_lookups(line.text, game.say.facts)
    points = with_minus_signs(game.say.number(line.points))
    return ChartLineText(text, line.dice, points)


def _facts_at_a_glance(game: Game) -> tuple[str, ...]:
    """Say how many players, dice, turns and rolls the game has, each in a few words."""
    facts = [_players_fact(game), _dice_fact(game), game_length(game)]
    # Where points are written, the steps say how a turn goes, and the default rolls may be untrue.
    rolls_are_known = (
        not game.rules.written_values or "rolls" in game.translated_ruleset.model_fields_set
    )
    if rolls_are_known:
        facts.append(game.say("fact_rolls" if game.rules.rolls > 1 else "fact_one_roll"))
    return tuple(facts)


def _players_fact(game: Game) -> str:
    """Say how many can play, such as "2–4 players"."""
    if is_solo(game):
        return game.say("fact_one_player")
    fewest, most = game.ruleset.players
    if most is None:
        players = f"{fewest}+"
    elif most > fewest:
        players = f"{fewest}–{most}"
    else:
        players = str(most)
    return game.say("fact_players", players=players)


def _dice_fact(game: Game) -> str:
    """Say how many dice the game needs, and how many sides they have if that is unusual."""
    dice = game.say("dice_count" if game.rules.dice > 1 else "one_die")
    if game.rules.sides != _SIDES_OF_AN_ORDINARY_DIE:
        dice = game.say("dice_with_sides", dice_in_words=dice)
    return game.say("fact_dice", dice_in_words=dice)


def _title_dice(game: Game) -> Roll:
    """Return the dice to draw beside the title: the highest faces that the categories are about.

    If the categories name too few faces, return the highest faces of the die.
    """
    faces = sorted(
        {face for category in game.ruleset.categories for face in faces_of_category(category)}
    )
    if len(faces) < _DICE_BESIDE_THE_TITLE:
        faces = list(range(1, game.rules.sides + 1))
    count = min(_DICE_BESIDE_THE_TITLE, game.rules.dice)
    return tuple(faces[-count:])
