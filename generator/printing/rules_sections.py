"""The printed rules are made of these sections, which the rules page and the table sign share."""

from collections.abc import Sequence
from functools import cache

from generator.drawing.blocks import Block, gap, side_by_side
from generator.drawing.dice import tumbling_dice
from generator.drawing.look import Look
from generator.drawing.page_parts import item_list, masthead, on_tinted_band, runs_with_bold_lead
from generator.drawing.text import CENTER, text_block, wrap_lines
from generator.game.game import Game
from generator.game.rules_text import LeadAndRest, rules_text_of
from generator.printing.rules_style import BODY_SIZE, gap_above_section, section_heading
from generator.printing.rules_tables import categories_table, points_chart

_TITLE_SIZE = 34
_FACT_INSET = 2
_LEAST_PAGE_WIDTH_IN_TITLE_EMS = 8.5


class RulesSections:
    """This lays out each section of one game's rules, at one width.

    A section takes a scale and an amount of air, as `fit_to_page` gives them.
    """

    def __init__(self, game: Game, look: Look, width: float) -> None:
        self.game = game
        self.look = look
        self.width = width
        self.wording = rules_text_of(game)
        # Fitting a page asks for these two long sections many times over.
        self.opening = cache(self._opening)
        self.categories = cache(self._categories)

    def heading(self, title: str, scale: float, air: float) -> list[Block]:
        """Return a section's heading, with the gap above it."""
        return [gap_above_section(scale, air), section_heading(self.look, title, self.width, scale)]

    def turn(self, scale: float, air: float) -> list[Block]:
        """Return the numbered steps of a turn, and then any special rules and how to win."""
        size = BODY_SIZE * scale
        space_above_step = scale + air * 0.4
        blocks = item_list(
            self.look, self.wording.steps, self.width, size, space_above_step, numbered=True
        )
        for lead, rest in self.wording.after_steps:
            paragraph = wrap_lines(runs_with_bold_lead(self.look, lead, rest, size), self.width)
            blocks += [gap(2 * scale + air * 0.6), *paragraph]
        return blocks

    def house_rules(self, scale: float, air: float) -> list[Block]:
        """Return the ruleset's notes as a titled list, or nothing if it has none."""
        items = [LeadAndRest(lead="", rest=note) for note in self.wording.notes]
        return self._titled_list(self.game.say("house_rules"), items, scale, air)

    def tips(self, scale: float, air: float) -> list[Block]:
        """Return the ruleset's tips as a titled list, or nothing if it has none."""
        return self._titled_list(self.game.say("tips"), self.wording.tips, scale, air)

    def closing(self, scale: float, air: float) -> list[Block]:
        """Return the ruleset's closing line, centered, or nothing if it has none."""
        if not self.wording.closing:
            return []
        style = self.look.style("title", 11 * scale, "accent")
        return [
            gap(4 * scale + 2 * air),
            text_block(self.wording.closing, style, self.width, CENTER),
        ]

    def _opening(self, scale: float, air: float) -> list[Block]:
        """Return all that precedes the categories: the title, facts, intro and steps of a turn."""
        space = gap(4 * scale + air)
        blocks = [*self._title_and_tagline(scale), space, self._facts_band(scale)]
        intro_style = self.look.style("text", BODY_SIZE * scale)
        for paragraph in self.wording.intro:
            blocks += [space, *wrap_lines([(paragraph, intro_style)], self.width)]
        blocks += self.heading(self.game.say("each_turn"), scale, air)
        blocks += self.turn(scale, air)
        return blocks

    def _title_and_tagline(self, scale: float) -> list[Block]:
        # When the rules must shrink, the title shrinks faster than the text does.
        extra_shrink = min(scale, 1) ** 1.6
        size = min(_TITLE_SIZE * scale * extra_shrink, self.width / _LEAST_PAGE_WIDTH_IN_TITLE_EMS)
        dice = tumbling_dice(
            self.look, self.wording.title_dice, self.game.rules.dice_set, size * 0.8
        )
        title = masthead(self.look, self.game.name, "", dice, self.width, size)
        tagline_style = self.look.style("text", max(BODY_SIZE * scale, size * 0.3), "muted")
        return [title, text_block(self.wording.tagline, tagline_style, self.width)]

    def _facts_band(self, scale: float) -> Block:
        """Return the game's short facts, side by side on a tinted band."""
        facts = self.wording.facts_at_a_glance
        fact_width = self.width / len(facts)
        # A long fact wraps before it would touch its neighbor, or the end of the band.
        inset = _FACT_INSET * scale
        style = self.look.style("semibold", BODY_SIZE * scale)
        cells = [
            (index * fact_width + inset, text_block(fact, style, fact_width - 2 * inset, CENTER))
            for index, fact in enumerate(facts)
        ]
        # When the rules must shrink, the padding shrinks faster than the text does.
        padding = 5 * scale**2 if scale < 1 else 5 * scale
        return on_tinted_band(self.look, side_by_side(*cells), self.width, padding)

    def _categories(self, scale: float, air: float) -> list[Block]:
        """Return the ways to score, as a table or a single sentence, and then any points chart."""
        ways = self.wording.ways_to_score
        if len(ways) > 1 or any(way.example or way.tiers for way in ways):
            blocks = categories_table(self.game, self.look, self.width, scale, air)
        else:
            [way] = ways
            runs = runs_with_bold_lead(self.look, f"{way.name}. ", way.text, BODY_SIZE * scale)
            blocks = [
                *self.heading(self.wording.ways_title, scale, air),
                *wrap_lines(runs, self.width),
            ]
        return [*blocks, *points_chart(self.game, self.look, self.width, scale, air)]

    def _titled_list(
        self, title: str, items: Sequence[LeadAndRest], scale: float, air: float
    ) -> list[Block]:
        """Return a heading and a bulleted list, or nothing if there are no items."""
        if not items:
            return []
        space_above_item = scale + air * 0.6
        bullets = item_list(self.look, items, self.width, BODY_SIZE * scale, space_above_item)
        return [*self.heading(title, scale, air), *bullets]
