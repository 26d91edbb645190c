"""Tells which figures only repeat a card, sum up the cards or give the printed maxima."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from generator.checking.card_plan import CardPlan
from generator.checking.game_facts import is_title
from generator.checking.summary_lines import STATISTICS, SUMMARY_WORD
from generator.checking.verdicts import Verdict
from generator.game.name_matching import name_key
from generator.rules.extreme_totals import best_total

_MOST_WORDS_IN_A_NAME = 5
_LONGEST_TEXT = 500
"""No more of a text than this many characters is searched for a name."""


class ExplainedFigures:
    """Knows every figure that follows from the cards.

    Each table is worked out when it is first needed, since most files leave nothing over.
    """

    def __init__(self, verdicts: Sequence[Verdict], plan: CardPlan) -> None:
        self.verdicts = verdicts
        self.plan = plan

    def explains(self, figure: int, words: Sequence[str], player: str = "") -> bool:
        """Tell whether a figure belongs to a player who is named with it, or is a summary.

        `words` are the other texts on its line, and `player` is that of the card there, if any.
        """
        names = {name_key(player), *(phrase for text in words for phrase in phrases_in(text))}
        if names & self._players_by_figure.get(figure, set()):
            return True
        if figure == best_total(self.plan.rules):
            return True
        # Any other word may be the name of a player who has no card.
        labels = [text for text in words if any(map(str.isalpha, text)) and not is_title(text)]
        return all(map(self._may_label_a_summary, labels)) and figure in self._summary_figures

    def follows_from_cards(self, figure: int) -> bool:
        """Tell whether any player has this figure, or it sums up some of the cards."""
        is_known = figure in self._players_by_figure or figure in self._summary_figures
        return is_known or figure == best_total(self.plan.rules)

    def true_and_written_total(self, verdict: Verdict) -> tuple[int, int]:
        """Return a card's true total, and the one on the paper. Without that, both are the true."""
        for column in verdict.card.columns:
            written = column.cells[self.plan.card_total_slot]
            if isinstance(written, int):
                return verdict.total, written
        return verdict.total, verdict.total

    @cached_property
    def best_merit_by_group(self) -> dict[object, int]:
        """Return the best merit of each game, table and venue, and under None that of them all."""
        return {group: max(each.merit for each in cards) for group, cards in self._groups.items()}

    @cached_property
    def game_facts(self) -> set[object]:
        """Return every number, date and other fact that tells some game from the rest."""
        return {fact for verdict in self.verdicts for fact in verdict.card.played}

    def _may_label_a_summary(self, text: str) -> bool:
        return bool(SUMMARY_WORD.search(text) or self._venue_phrases.intersection(phrases_in(text)))

    @cached_property
    def _groups(self) -> dict[object, list[Verdict]]:
        """Return the cards of each game, table and venue, and under None all of them."""
        groups: dict[object, list[Verdict]] = {}
        for verdict in self.verdicts:
            for group in {verdict.card.played, verdict.card.layout, verdict.venue, None}:
                groups.setdefault(group, []).append(verdict)
        return groups

    @cached_property
    def _players_by_figure(self) -> dict[object, set[str]]:
        """Return who has each figure: on a card, or as a running sum or a mean of their cards."""
        players: dict[object, set[str]] = {}
        sums_and_counts: dict[object, tuple[int, int]] = {}
        for verdict in self.verdicts:
            figures = {cell for column in verdict.card.columns for cell in column.cells}
            figures.add(verdict.total)
            for kind, total in enumerate(self.true_and_written_total(verdict)):
                for scope in (verdict.card.layout, None):
                    series = (verdict.name_key, scope, kind)
                    earlier_sum, earlier_count = sums_and_counts.get(series, (0, 0))
                    running_sum = earlier_sum + total
                    count = earlier_count + 1
                    sums_and_counts[series] = (running_sum, count)
                    figures.update([running_sum, round(running_sum / count)])
            for figure in figures:
                players.setdefault(figure, set()).add(name_key(verdict.player))
        return players

    @cached_property
    def _venue_phrases(self) -> set[str]:
        venues = {verdict.venue for verdict in self.verdicts if verdict.venue}
        return {phrase for venue in venues for phrase in phrases_in(venue)}

    @cached_property
    def _summary_figures(self) -> set[int]:
        """Return the counts and statistics of each group's totals, and the best possible sums."""
        game_count = len({verdict.card.played for verdict in self.verdicts})
        player_count = len({verdict.name_key for verdict in self.verdicts})
        figures = {game_count, player_count}
        for cards in self._groups.values():
            figures.add(len(cards))
            for totals in zip(*map(self.true_and_written_total, cards), strict=True):
                figures.update(round(statistic(totals)) for statistic in STATISTICS)
        return figures | self._best_possible_sums()

    def _best_possible_sums(self) -> set[int]:
        """Return the most that each subtotal and total can be, with and without the bonuses."""
        plan = self.plan
        bonuses = [plan.rows[slot].legal_values[-1] for slot in plan.bonus_slots]
        best_scores = [max(values, key=plan.rules.merit) for values in plan.rules.legal_values]
        sums: set[int] = set()
        for row in plan.rows:
            if row.kind in ("subtotal", "total"):
                best_sum = sum(best_scores[category] for category in row.summed_categories)
                sums.update(best_sum + bonus for bonus in (0, *bonuses, sum(bonuses)))
        return sums


def phrases_in(text: str) -> Iterator[str]:
    """Yield the key of every few words in a row, since any of them may be a name."""
    without_possessives = re.sub(r"['’]s\b", "", text[:_LONGEST_TEXT])
    words = [name_key(word) for word in re.split(r"[\s:=,;/()]+", without_possessives)]
    for start in range(len(words)):
        for end in range(start + 1, min(start + _MOST_WORDS_IN_A_NAME, len(words)) + 1):
            if phrase := "".join(words[start:end]):
                yield phrase
