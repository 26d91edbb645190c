"""This module words a bonus: briefly for the pad, and in full for the rules page."""

from generator.game.sections import section_made_of
from generator.rules.bonuses import Bonus
from generator.rules.format import Ruleset
from generator.wording.numbers_and_lists import capitalized, with_minus_signs
from generator.wording.page_phrases import Phrases


def bonus_hint(bonus: Bonus, ruleset: Ruleset, say: Phrases) -> str:
    """Return the pad's short line on what a bonus needs and pays."""
    # A bonus for a whole section stands under that section's subtotal, which shows what counts.
    if section_made_of(ruleset, bonus.categories):
        return _requirement_and_points(bonus, say)
    return bonus_hint_with_members(bonus, ruleset, say)


def bonus_hint_with_members(bonus: Bonus, ruleset: Ruleset, say: Phrases) -> str:
    """Return a short line that names what counts toward a bonus, and then what it pays."""
    if section_made_of(ruleset, bonus.categories):
        members = _listed_categories(bonus, ruleset, say)
    else:
        members = _members(bonus, ruleset, say)
    if members == say("all_scores"):
        members = capitalized(members)
    return f"{members}: {_requirement_and_points(bonus, say)}"


def _requirement_and_points(bonus: Bonus, say: Phrases) -> str:
    """Say in a few words what a bonus needs and pays, such as "35 for 63 or more"."""
    if bonus.kind == "at_most":
        points = with_minus_signs(bonus.base_points)
        return say("at_most_hint", points=points, at_most=with_minus_signs(bonus.at_most))
    if bonus.kind == "no_zeros":
        return say("no_zeros_hint", points=with_minus_signs(bonus.tiers[0].points))
    return ", ".join(_tier_texts(bonus, "tier_hint", say))


def bonus_sentence(bonus: Bonus, ruleset: Ruleset, say: Phrases) -> str:
    """Say what a bonus needs and pays: its lowest tier first, and then any higher ones."""
    members = _members(bonus, ruleset, say)
    has_several = len(bonus.categories) > 1
    lowest_tier = bonus.tiers[0]
    if bonus.kind == "at_most":
        return say(
            "at_most_rule" if has_several else "at_most_rule_one",
            points=with_minus_signs(say.points(bonus.base_points)),
            members=members,
            at_most=with_minus_signs(bonus.at_most),
        )
    points = with_minus_signs(say.points(lowest_tier.points))
    if bonus.kind == "no_zeros":
        return say(
            "no_zeros_rule" if has_several else "no_zeros_rule_one", points=points, members=members
        )

    text = say(
        "bonus_rule" if has_several else "bonus_rule_one",
        points=points,
        members=members,
        at_least=with_minus_signs(lowest_tier.at_least),
    )
    _, *higher_tiers = _tier_texts(bonus, "bonus_tier", say)
    if higher_tiers:
        text += " " + say("bonus_higher", tiers=say.listed(higher_tiers, "this_or_that"))
    return text


def _tier_texts(bonus: Bonus, phrase: str, say: Phrases) -> list[str]:
    """Word each tier of a bonus with a phrase such as "10 for 40 or more"."""
    return [
        say(phrase, points=with_minus_signs(tier.points), at_least=with_minus_signs(tier.at_least))
        for tier in bonus.tiers
    ]


def _members(bonus: Bonus, ruleset: Ruleset, say: Phrases) -> str:
    """Say what counts toward a bonus: a section's scores, all scores, or the named categories."""
    section = section_made_of(ruleset, bonus.categories)
    if section:
        return say("section_scores", section=section)
    counts_every_category = len(bonus.categories) == len(ruleset.categories)
    if counts_every_category and len(bonus.categories) > 1:
        return say("all_scores")
    return _listed_categories(bonus, ruleset, say)


def _listed_categories(bonus: Bonus, ruleset: Ruleset, say: Phrases) -> str:
    """Name each category that counts toward a bonus, as in "Fives and Sixes"."""
    return say.listed(ruleset.categories[index].name for index in bonus.categories)
