"""Which figures only repeat a card, sum up the cards or give the printed maxima."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, product
from statistics import fmean, median

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.game_facts import is_title
from generator.checking.reading.asides import SUMMARY_WORD
from generator.checking.verdicts import Verdict
from generator.game.name_matching import name_key
from generator.rules.extreme_totals import best_total

Summary = Callable[[Sequence[int]], float]
SUM: Summary = sum
BEST: list[Summary] = [max, min]
_ANY = [SUM, *BEST, fmean, median]
_LONGEST_NAME = 5
"""In words."""


class Harmless:
    """Each table is worked out when it is first needed, since most files leave nothing over."""

    def __init__(self, verdicts: Sequence[Verdict], plan: CardPlan) -> None:
        self.verdicts, self.plan = verdicts, plan

    def explains(self, figure: int, words: Sequence[str], player: str = "") -> bool:
        """`words` are the other texts on its line, and `player` is that of the card there."""
        names = {name_key(player), *chain.from_iterable(map(_phrases, words))}
        if names & self._players.get(figure, set()) or figure == best_total(self.plan.rules):
            return True
        # Any other word may be the name of a player who has no card.
        labels = [word for word in words if any(map(str.isalpha, word)) and not is_title(word)]
        are_sums = all(SUMMARY_WORD.search(w) or self._venues & {*_phrases(w)} for w in labels)
        return are_sums and figure in self._summaries

    @cached_property
    def best_of(self) -> dict[object, int]:
        return {key: max(v.merit for v in some) for key, some in self._groups.items()}

    @cached_property
    def game_numbers(self) -> set[object]:
        return {fact for verdict in self.verdicts for fact in verdict.card.played}

    def sums_up(self, line: Card) -> bool:
        """Whether its scores are the sums, extremes or means of its game, its table or all."""
        groups = (self._groups.get(key, []) for key in (line.played, line.layout, None))
        return any(summarizes(line, [v.card for v in some], self.plan, _ANY) for some in groups)

    def _totals(self, verdict: Verdict) -> tuple[int, int]:
        """The true one, and the one on the paper."""
        written = (line.cells[self.plan.card_total_slot] for line in verdict.card.columns)
        return verdict.total, next((n for n in written if isinstance(n, int)), verdict.total)

    @cached_property
    def _groups(self) -> dict[object, list[Verdict]]:
        groups: dict[object, list[Verdict]] = {}
        for verdict in self.verdicts:
            for key in {verdict.card.played, verdict.card.layout, verdict.venue, None}:
                groups.setdefault(key, []).append(verdict)
        return groups

    @cached_property
    def _players(self) -> dict[object, set[str]]:
        """Who has each figure: on a card, or as a running sum or a mean of their cards."""
        players: dict[object, set[str]] = {}
        so_far: dict[object, tuple[int, int]] = {}
        for verdict in self.verdicts:
            figures = {
                verdict.total,
                *(cell for line in verdict.card.columns for cell in line.cells),
            }
            totals = enumerate(self._totals(verdict))
            for scope, (kind, total) in product((verdict.card.layout, None), totals):
                points, count = so_far.get(key := (verdict.name_key, scope, kind), (0, 0))
                so_far[key] = points + total, count + 1
                figures |= {points + total, round((points + total) / (count + 1))}
            for figure in figures:
                players.setdefault(figure, set()).add(verdict.name_key)
        return players

    @cached_property
    def _venues(self) -> set[str]:
        return {phrase for key in self._groups if isinstance(key, str) for phrase in _phrases(key)}

    @cached_property
    def _summaries(self) -> set[int]:
        plan, verdicts = self.plan, self.verdicts
        figures = {len({v.card.played for v in verdicts}), len({v.name_key for v in verdicts})}
        for some in self._groups.values():
            for totals in zip(*map(self._totals, some), strict=True):
                figures |= {len(totals), *(round(summary(totals)) for summary in _ANY)}
        bonuses = [plan.rows[slot].legal_values[-1] for slot in plan.bonus_slots]
        for row in (row for row in plan.rows if row.kind in ("subtotal", "total")):
            best = sum(
                max(plan.rules.legal_values[n], key=plan.rules.merit) for n in row.summed_categories
            )
            figures |= {best + bonus for bonus in (0, *bonuses, sum(bonuses))}
        return figures


def summarizes(line: Card, cards: Sequence[Card], plan: CardPlan, ways: Sequence[Summary]) -> bool:
    """In one way for all its boxes. A mean may be rounded."""
    boxes = [
        (figure, [score if isinstance(score, int) else 0 for score in scores])
        for figure, *scores in zip(*map(plan.scores_of, [line, *cards]), strict=False)
        if isinstance(figure, int)
    ]
    return len(cards) > 1 and any(all(abs(n - way(s)) < 1 for n, s in boxes) for way in ways)


def _phrases(text: str) -> Iterator[str]:
    """Every few words in a row, any of which may be a name."""
    words = [*map(name_key, re.split(r"[\s:=,;/()]+", text[:500]))]
    spans = product(range(len(words)), range(_LONGEST_NAME))
    return filter(None, ("".join(words[start : start + more + 1]) for start, more in spans))
