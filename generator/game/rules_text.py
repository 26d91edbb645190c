"""The finished text of the rules, the same on paper and on the web page."""

import re
from dataclasses import dataclass
from functools import lru_cache

from generator.game.examples import ShownRoll, emblem_of, example_of
from generator.game.game import Game
from generator.game.rows import Row, bonus_members
from generator.rules.dice import Roll
from generator.wording.category_sentences import sentence_of
from generator.wording.fact_lookups import fill
from generator.wording.numbers_and_lists import capitalized, counted, listed, times, value_list

_LONGEST_VALUES = 44

Led = tuple[str, str]
"""Text split in two: a bold lead, and the rest."""


@dataclass(frozen=True)
class Entry:
    """One way to score."""

    name: str
    section: str | None
    text: str
    best: int
    example: ShownRoll | None = None


@dataclass(frozen=True)
class RulesText:
    tagline: str
    intro: tuple[str, ...]
    facts: tuple[str, ...]
    steps: tuple[Led, ...]
    after_steps: tuple[Led, ...]
    """The spare turn, the joker and how to win."""
    entries: tuple[Entry, ...]
    notes: tuple[str, ...]
    tips: tuple[Led, ...]
    reminder: str
    winner: str
    """The turn in one line, for the foot of the pad."""
    emblem: Roll
    """The dice beside the title."""


@lru_cache(maxsize=16)
def rules_text_of(game: Game) -> RulesText:
    ruleset, rules, say = game.ruleset, game.rules, game.say

    def filled(text: str | None) -> str:
        return fill(text or "", say.facts)

    steps = [say("step_roll" if rules.dice > 1 else "step_roll_one_die")]
    if rules.rolls > 1:
        keep = "step_keep" if rules.dice > 1 else "step_keep_one_die"
        steps.append(say(keep, reroll_times=times(rules.rolls - 1)))
    solo = ruleset.players.most == 1
    steps.append(say("step_fill_solo" if solo else "step_fill"))
    after = [*_joker(game), say("how_to_win_solo" if solo else "how_to_win")]
    if rules.spare_turns:
        after.insert(0, say("spare_rule", spare_times=capitalized(times(rules.spare_turns))))
    reminder = say("reminder" if rules.rolls > 1 else "reminder_one_roll")
    return RulesText(
        tagline=filled(ruleset.tagline),
        intro=tuple(filled(ruleset.intro).splitlines()),
        facts=_facts(game),
        steps=tuple(_split(step, r"\S+") for step in steps),
        after_steps=tuple(map(_first_sentence, after)),
        entries=tuple(_entry(game, row) for row in game.rows if row.values and row.kind != "spare"),
        notes=tuple(map(filled, ruleset.notes)),
        tips=tuple(_first_sentence(filled(tip)) for tip in ruleset.tips),
        reminder=reminder if solo else f"{reminder} {say('reminder_to_win')}",
        winner=say("winner_solo" if solo else "winner"),
        emblem=_emblem(game),
    )


def values_of(game: Game, row: Row) -> str:
    """What may be written in a row, in the few words that a pad has room for."""
    if row.kind == "total":
        best = game.rules.best_total
        return game.say("best_total", points=best) if best else ""
    if row.kind in ("spare", "subtotal"):
        return ""
    values = value_list(row.values)
    # The checking card has room for a long, irregular list.
    return values if len(values) <= _LONGEST_VALUES else game.say("up_to", points=row.values[-1])


def _split(text: str, lead: str) -> Led:
    match = re.match(lead, text)
    end = match.end() if match else len(text)
    return text[:end], text[end:]


def _first_sentence(text: str) -> Led:
    return _split(text, r".*?[.!?][\"”’)]?(?= [^a-z])")


def _facts(game: Game) -> tuple[str, ...]:
    rules, say = game.rules, game.say
    fewest, most = game.ruleset.players
    players = f"{fewest}+" if most is None else f"{fewest}–{most}" if most > fewest else f"{most}"
    dice = counted(rules.dice, "die", "dice") + (f", {rules.sides}-sided" * (rules.sides != 6))
    return (
        say("fact_players", players=players) if most != 1 else say("fact_one_player"),
        say("fact_dice", dice_in_words=dice),
        say("fact_turns" if rules.turns > 1 else "fact_one_turn"),
        say("fact_rolls" if rules.rolls > 1 else "fact_one_roll"),
    )


def _joker(game: Game) -> list[str]:
    if not (joker := game.rules.joker):
        return []
    name = game.categories[joker.category]
    return [game.say("joker_forced" if joker.forced else "joker_free", category=name)]


def _entry(game: Game, row: Row) -> Entry:
    say, example = game.say, None
    if row.bonus:
        (needed, points), *higher = row.bonus.tiers
        members = bonus_members(game.ruleset, row.bonus, say)
        phrase = "bonus_rule" if len(row.sums) > 1 else "bonus_rule_one"
        text = say(phrase, points=counted(points, "point"), members=members, at_least=needed)
        if higher:
            tiers = listed((say("bonus_tier", points=p, at_least=n) for n, p in higher), "or")
            text += " " + say("bonus_higher", tiers=tiers)
    elif joker := row.kind == "joker" and game.rules.joker:
        name = game.categories[joker.category]
        text = say("joker_bonus_rule", points=counted(joker.bonus, "point"), category=name)
    else:
        assert row.category is not None
        category, table = game.ruleset.categories[row.category], game.rules.table
        own = category.text and fill(category.text, say.facts)
        text = own or sentence_of(category, game.rules.dice)
        example = example_of(category, table.rolls, table.scores[row.category])
    return Entry(row.label, row.section, text, row.values[-1], example)


def _emblem(game: Game) -> Roll:
    named = sorted({face for c in game.ruleset.categories for face in emblem_of(c)})
    faces = named if len(named) >= 3 else range(1, game.rules.sides + 1)
    return tuple(faces[-min(3, game.rules.dice) :])
