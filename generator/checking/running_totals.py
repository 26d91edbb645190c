"""Follows a card's rounds down its So far boxes.

web/shared/running-totals.js repeats it for the page.
"""

from collections.abc import Container, Sequence

from generator.checking.cell_text import Cell


class RunningTotals:
    """Works out each round's score, and finds the running totals that were added up wrongly."""

    def __init__(
        self, points: Sequence[Cell], so_far_boxes: Sequence[Cell], legal_scores: Container[int]
    ) -> None:
        self.scores: list[Cell] = []
        """Each round has its own points here or, where it has only a So far, the difference."""
        self.corrections: dict[int, int] = {}
        """This gives the right figure for each round whose So far is wrong."""
        self.fair_totals = [0]
        """The player may fairly build on these: the last figure, and what it should have been."""
        self.rounds_played = 0
        """This counts the rounds up to the last in which anything is written."""
        self.rounds_proven = 0
        """This counts the rounds up to the last whose So far equals the true total."""
        self._follow_rounds(points, so_far_boxes, legal_scores)

    def _follow_rounds(
        self, points: Sequence[Cell], so_far_boxes: Sequence[Cell], legal_scores: Container[int]
    ) -> None:
        """Go through the rounds in order, and fill in every attribute."""
        true_total = 0
        can_be_judged = True
        for index, (score, so_far) in enumerate(zip(points, so_far_boxes, strict=True)):
            if score is not None or so_far is not None:
                self.rounds_played = index + 1
            # A dash reads as 0. It means "no change", unless a round can wipe out the total.
            if so_far == 0 and not score and -self.fair_totals[0] not in legal_scores:
                so_far = self.fair_totals[0]

            is_right = True
            if isinstance(score, int):
                true_total += score
                self.fair_totals = [total + score for total in self.fair_totals]
                if can_be_judged and so_far not in (None, true_total, *self.fair_totals):
                    is_right = False
                    self.corrections[index] = true_total
            elif score is None and isinstance(so_far, int):
                score = self._score_implied_by(so_far, legal_scores)
                true_total += score
                is_right = score in legal_scores
            else:
                # This round's points are not known, so the next So far must be taken on trust.
                can_be_judged = False
            self.scores.append(score)

            if isinstance(so_far, int):
                self.fair_totals = [so_far] if is_right else [so_far, *self.fair_totals]
                can_be_judged = True
                if so_far == true_total:
                    self.rounds_proven = index + 1

    def _score_implied_by(self, so_far: int, legal_scores: Container[int]) -> int:
        """Return the points that lead from a fair total to `so_far`, preferring legal ones."""
        for total in self.fair_totals:
            if so_far - total in legal_scores:
                return so_far - total
        return so_far - self.fair_totals[0]
