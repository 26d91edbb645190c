"""A field that no heading explains: its figures may be points, and it may tell games apart."""

import re
from collections.abc import Iterator, Mapping, Sequence

from generator.checking.audit.concerns import Cause, Concern, Rival
from generator.checking.audit.figures import Figure
from generator.checking.audit.leftovers import Leftover
from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_names import cell_name
from generator.checking.cell_text import TICKS, read_cell, read_name
from generator.checking.layout import TableLayout
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.game.name_matching import name_key

_FACTS = {"table": "Table", "round": "Round", "number": "Game", "venue": "Venue", "date": "Date"}
_MOST_SEATS = 12
_LONGEST_NAME = 3
"""In words, for a group that is not written beside every card."""


class Field:
    """What stands under one heading, beside the cards of one table."""

    def __init__(
        self, layout: TableLayout, cells: Sequence[Leftover], cards: Mapping[Card, Verdict]
    ):
        self.layout, self.cells, self.cards, self.index = layout, cells, cards, cells[0].field
        self.is_unknown = layout.roles.get(self.index) == "unknown"

    @property
    def is_numbering(self) -> bool:
        """Row numbers, seats and places count up: from 1, or with no gap."""
        numbers = [read_cell(cell.text.rstrip(".")) for cell in self.cells]
        known = {number for number in numbers if isinstance(number, int)}
        if len(known) < 2 or len(numbers) * 2 <= len(self.cards) or not known.issuperset(numbers):
            return False
        is_unbroken = len(numbers) > 2 and numbers == [
            *range(min(known), max(known) + 1)[: len(numbers) + 1]
        ]
        return is_unbroken or (min(known) == 1 and max(known) <= max(len(self.cards), _MOST_SEATS))

    def figures(self, strays: Sequence[Figure], plan: CardPlan) -> Iterator[Concern]:
        """A better total, points that a card may have, or a sum that nobody has judged."""
        fields = self.layout.field_by_role
        scores = [fields[slot] for slot in plan.score_slots if slot in fields]
        rivals = [Rival(plan.rules.merit(figure.total)) for figure in strays]
        numbers = [n for cell in self.cells if isinstance(n := read_cell(cell.text), int)]
        is_inside = False
        if self.is_unknown and self.index > min(scores):
            rivals += self._points(plan, may_lack=len(numbers) < len(self.cards) or 0 in numbers)
            is_inside = self.index < max(fields.get(plan.total_slot, 0), *scores)
        if rivals or (is_inside and any(numbers) and len(numbers) * 2 > len(self.cells)):
            is_bonus = plan.joker_slot and {*numbers} <= {*plan.rows[plan.joker_slot].legal_values}
            slot = plan.joker_slot if plan.joker_slot and is_bonus else plan.total_slot
            best = max((figure.total for figure in strays), key=plan.rules.merit, default="")
            row = None if slot in fields else plan.rows[slot].label
            yield self._concern(Cause.FIGURES, best=best, row=row)._replace(rivals=rivals)

    def _points(self, plan: CardPlan, may_lack: bool) -> Iterator[Rival]:
        """A written total shows if the player added them. An age is never blank or 0."""
        bonus = plan.rules.joker.bonus if plan.rules.joker else 0
        for cell, verdict in ((cell, self.cards[cell.card]) for cell in self.cells if cell.card):
            number = len(cell.text) if TICKS.fullmatch(cell.text) else read_cell(cell.text)
            if not isinstance(number, int) or number in (0, verdict.total):
                continue
            slips = [(f.written, f.expected) for f in verdict.findings]
            gaps = {abs(a - b) for a, b in slips if isinstance(a, int) and b is not None}
            totals = [line.cells[n] for line in verdict.card.columns for n in plan.total_slots]
            unproven = {abs(number)} if may_lack and totals.count(None) == len(totals) else set()
            for points in {abs(number), number * bonus} & gaps or unproven:
                yield Rival(verdict.merit + points, verdict.card.played, verdict.card)

    def groups(self) -> Iterator[Concern]:
        """A blank repeats the group above, so a game's first card must have one."""
        texts = {cell.card: cell.text for cell in reversed(self.cells)}
        has_sentences = any(len(text.split()) > _LONGEST_NAME for text in texts.values())
        if not self.is_unknown or (has_sentences and len(texts) < len(self.cards)):
            return
        split = [
            played
            for played, cards in grouped(self.cards, lambda card: card.played).items()
            if cards[0] in texts
            if 1 < len({name_key(texts[card]) for card in cards if card in texts}) < len(cards)
        ]
        free = [word for fact, word in _FACTS.items() if fact not in self.layout.field_by_role]
        is_worded = any(re.fullmatch(r"\D{2,}", text) for text in texts.values())
        fact = "Venue" if is_worded and "Venue" in free else next(iter(free), None)
        yield from [self._concern(Cause.GROUPS, fact=fact)._replace(games=split)] if split else ()

    def _concern(self, cause: Cause, **details: object) -> Concern:
        table = self.layout.table
        heading, at = read_name(table.header.text(self.index)), table.heading_spot(self.index)
        # --map takes a heading by its cell where its words would not do.
        is_unique = [*map(name_key, table.header.texts)].count(name_key(heading)) == 1
        is_usable = is_unique and re.fullmatch(r'[^="]+', heading)
        details |= {"who": heading, "key": heading if is_usable else cell_name(at).split()[-1]}
        spots = [(table.grid, spot) for spot in [at, *(cell.spot for cell in self.cells)] if spot]
        return Concern(cause, table.grid, cell_name(at), details, spots)
