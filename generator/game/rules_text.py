"""The finished text of the rules, the same on paper and on the web page."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from generator.game.examples import emblem_of
from generator.game.game import Game
from generator.game.rows import Row
from generator.game.scoring_text import WayToScore, describe_way_to_score
from generator.game.special_rules_text import special_rules
from generator.rules.dice import Roll
from generator.rules.extremes import best_total
from generator.wording.fact_lookups import fill
from generator.wording.numbers_and_lists import with_minus_signs

_LONGEST_VALUES = 44

Led = tuple[str, str]
"""Text split in two: a bold lead, and the rest."""


class Charted(NamedTuple):
    text: str
    dice: Roll
    points: str


@dataclass(frozen=True)
class RulesText:
    tagline: str
    intro: tuple[str, ...]
    facts: tuple[str, ...]
    steps: tuple[Led, ...]
    after_steps: tuple[Led, ...]
    """The rules that only some games have, and how to win."""
    ways: tuple[WayToScore, ...]
    ways_title: str
    chart: tuple[Charted, ...]
    notes: tuple[str, ...]
    tips: tuple[Led, ...]
    closing: str
    reminder: str
    """The turn in one line, for the foot of the pad."""
    winner: str
    emblem: Roll
    """The dice beside the title."""


@lru_cache(maxsize=16)
def rules_text_of(game: Game) -> RulesText:
    ruleset, rules, say = game.ruleset, game.rules, game.say

    def filled(text: str | None) -> str:
        return fill(text or "", say.facts)

    solo = ruleset.players.most == 1
    lowest = "_lowest" if rules.lowest_wins else ""
    fill_step, reminder = _filling(game, solo)
    steps = [say("step_roll" if rules.dice > 1 else "step_roll_one_die")]
    if rules.rolls > 1:
        keep = "step_keep" if rules.dice > 1 else "step_keep_one_die"
        steps.append(say(keep, reroll_times=say.times(rules.rolls - 1)))
    steps.append(fill_step)
    if ruleset.steps:
        steps, reminder = (
            [*map(filled, ruleset.steps)],
            say("reminder_length", length=_length(game)),
        )
    after = [*special_rules(game), say(("how_to_win_solo" if solo else "how_to_win") + lowest)]
    return RulesText(
        tagline=filled(ruleset.tagline),
        intro=tuple(filled(ruleset.intro).splitlines()),
        facts=_facts(game),
        steps=tuple(_split(step, r"\S+") for step in steps),
        after_steps=tuple(map(_first_sentence, after)),
        ways=tuple(describe_way_to_score(game, row) for row in ways_to_score(game)),
        ways_title=say("scoring" if ruleset.rounds else "categories"),
        chart=tuple(
            Charted(filled(line.text), line.dice, with_minus_signs(say.number(line.points)))
            for line in ruleset.chart
        ),
        notes=tuple(map(filled, ruleset.notes)),
        tips=tuple(_first_sentence(filled(tip)) for tip in ruleset.tips),
        closing=filled(ruleset.closing),
        reminder=reminder if solo else f"{reminder} {say('reminder_to_win' + lowest)}",
        winner=say("winner_solo" if solo else "winner"),
        emblem=_emblem(game),
    )


def ways_to_score(game: Game) -> list[Row]:
    """The rows that have legal values. A game's rounds are all one way."""
    if game.ruleset.rounds:
        return [replace(game.rows[0], label=game.keys.categories[0].name)]
    return [row for row in game.rows if row.values and not row.is_tally]


def _length(game: Game) -> str:
    rounds, say = game.ruleset.rounds, game.say
    if game.rules.target:
        return say("fact_target")
    if rounds:
        return say("fact_rounds" if rounds > 1 else "fact_one_round")
    return say("fact_turns" if game.rules.turns > 1 else "fact_one_turn")


def values_of(game: Game, row: Row) -> str:
    """What may be written in a row, in the few words that a pad has room for."""
    if row is game.rows[-1]:
        best = None if game.rules.target else best_total(game.rules)
        return "" if best is None else game.say("best_total", points=with_minus_signs(best))
    if row.is_tally or not row.values:
        return ""
    if len(values := game.say.values(row.values)) <= _LONGEST_VALUES:
        return values
    # The checking card has room for a long, irregular list.
    low, high = map(with_minus_signs, (row.values[0], row.values[-1]))
    return game.say("up_to" if row.values[0] >= 0 else "from_to", least=low, points=high)


def _split(text: str, lead: str) -> Led:
    match = re.match(lead, text)
    end = match.end() if match else len(text)
    return text[:end], text[end:]


def _first_sentence(text: str) -> Led:
    return _split(text, r".*?[.!?][\"”’)]?(?=\s[^a-z])")


def _facts(game: Game) -> tuple[str, ...]:
    rules, say = game.rules, game.say
    fewest, most = game.ruleset.players
    players = f"{fewest}+" if most is None else f"{fewest}–{most}" if most > fewest else f"{most}"
    dice = say("dice_count" if rules.dice > 1 else "one_die")
    dice = dice if rules.sides == 6 else say("dice_with_sides", dice_in_words=dice)
    facts = [
        say("fact_players", players=players) if most != 1 else say("fact_one_player"),
        say("fact_dice", dice_in_words=dice),
        _length(game),
    ]
    # Where the steps say how a turn goes, the default number of rolls may be untrue.
    if not rules.written or "rolls" in game.keys.model_fields_set:
        facts.append(say("fact_rolls" if rules.rolls > 1 else "fact_one_roll"))
    return tuple(facts)


def _filling(game: Game, solo: bool) -> tuple[str, str]:
    """The last step of a turn, and the whole turn in one line."""
    rules, say = game.rules, game.say
    if len(rules.columns) > 1:
        what = say("one_empty_box")
    elif game.ruleset.rounds:
        what = say("the_next_round")
    else:
        what = say("the_next_category" if rules.columns[0].sequence else "one_empty_category")
    step = "step_fill" if game.fills_plainly else "step_fill_what"
    reminder = "reminder_one_roll" if rules.rolls == 1 else "reminder"
    return say(f"{step}_solo" if solo else step, what=what), say(reminder, what=what)


def _emblem(game: Game) -> Roll:
    named = sorted({face for c in game.ruleset.categories for face in emblem_of(c)})
    faces = named if len(named) >= 3 else range(1, game.rules.sides + 1)
    return tuple(faces[-min(3, game.rules.dice) :])
