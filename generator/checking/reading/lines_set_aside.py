"""Tells a card from the titles, hints and empty lines that people put among cards.

A line with anything in a score box is a card, apart from the few kinds here. Whether it sums up
other cards is left to `finding_summaries`.
"""

from collections.abc import Collection
from functools import cached_property

from generator.checking.cards import CardColumn
from generator.checking.cell_text import Cell, is_figure, is_words
from generator.checking.game_facts import DIGITS_BY_NUMBER_WORD, is_title, is_written, words_in
from generator.checking.layout import TableLayout
from generator.checking.proposal import WhySetAside
from generator.checking.reading.headings import Headings
from generator.checking.reading.long_games import round_named_by
from generator.checking.summary_lines import SUMMARY_LABEL, SUMMARY_WORD, figure_in
from generator.game.name_matching import name_key

_EXPORTS_OWN_LINES = ("deleted", "end")
NAMES_THAT_ALSO_LABEL_LIMITS = ("max", "min")
_WORDS_FOR_A_NUMBER = {
    *DIGITS_BY_NUMBER_WORD,
    *("zero", "none", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty", "thirty", "forty", "fifty"),
}
_FEWEST_FIGURES_OF_A_CARD = 2


class LineInQuestion:
    """Holds a line that is not plainly a card, and answers questions about what it has."""

    def __init__(self, column: CardColumn, name: str, layout: TableLayout, headings: Headings):
        plan = headings.plan
        self.cells = column.cells
        self.record = column.record
        self.name = name
        self.layout = layout
        self.headings = headings
        self.plan = plan
        self.slots = plan.category_slots
        """These are the slots of its score boxes. With a target, only the filled ones count."""
        if plan.so_far_slots:
            filled_slots = [slot for slot in plan.score_slots if self.cells[slot] is not None]
            self.slots = filled_slots or self.slots
        self.scores = [self.cells[slot] for slot in self.slots]
        self.filled = [cell for cell in self.scores if cell is not None]
        self.figure_count = sum(isinstance(cell, int) for cell in self.filled)
        self.words_in_boxes = [str(cell) for cell in self.filled if _is_word(cell)]
        self.has_total = any(
            isinstance(self.cells[slot], int) and self.cells[slot] for slot in plan.total_slots
        )

    def _text(self, role: str) -> str:
        return self.record.text(self.layout.field_by_role.get(role))

    @cached_property
    def texts(self) -> list[str]:
        """Return each distinct text of the line."""
        return words_in(self.record.texts)

    @cached_property
    def legal_count(self) -> int:
        """Count the boxes with a legal score. A So far may hold any figure."""
        count = 0
        for slot, cell in zip(self.slots, self.scores, strict=True):
            category = self.plan.rows[slot].category
            if isinstance(cell, int) and (
                category is None or cell in self.plan.legal_scores[category]
            ):
                count += 1
        return count

    @property
    def is_legal(self) -> bool:
        return self.legal_count == len(self.slots)

    @property
    def is_all_figures(self) -> bool:
        """Tell whether every box holds a number, whole or not."""
        return all(figure_in(cell) is not None for cell in self.scores)

    @cached_property
    def has_game_number(self) -> bool:
        """Tell whether the line has a game's number or a rules code of its own."""
        # Where a card has several rows, its line may have taken a number from the rows above.
        table = self.layout.table
        spot = table.spot(self.record, self.layout.field_by_role.get("number"))
        number = table.grid.text(*spot).strip() if spot else ""
        is_number = is_written(number) and not SUMMARY_LABEL.fullmatch(number)
        return is_number or bool(self._text("code"))

    @cached_property
    def label(self) -> str:
        """Return the line's label if it has one such as "Total" or "e.g. Jo", and otherwise ""."""
        if self.name:
            is_heading = self.headings.meaning(self.name) in ("remark", "player")
            return self.name if is_heading or SUMMARY_LABEL.fullmatch(self.name) else ""
        if "caption" in self.layout.field_by_role:
            return ""
        # Without a name, a label may stand where the game's number or the column's name goes.
        for text in (self.texts[0] if self.texts else "", self._text("column")):
            if SUMMARY_LABEL.fullmatch(text) or name_key(text) in NAMES_THAT_ALSO_LABEL_LIMITS:
                return text
        return ""

    @property
    def has_summary_word(self) -> bool:
        """Tell whether its name, its game or its column has a word such as "total" in it."""
        texts = [self.name, self._text("number"), self._text("column")]
        is_limit = name_key(self.name) in NAMES_THAT_ALSO_LABEL_LIMITS
        return bool(self.label) or is_limit or any(map(SUMMARY_WORD.search, texts))

    @property
    def is_surely_a_card(self) -> bool:
        """Tell whether it is legal, with a name and a game number, whatever the name may say."""
        has_name = bool(self.name) or "player" not in self.layout.field_by_role
        is_labeled_game = bool(self.label) and not self.name
        return has_name and self.has_game_number and self.is_legal and not is_labeled_game

    def why_no_card(self, players: Collection[str], follows_empty_line: bool) -> WhySetAside | None:
        """Say why the line is no card, or return None if it is one.

        `players` has the names on the table's cards so far.
        """
        if self.name and self.headings.mapped.get(name_key(self.name)) == "ignored":
            return WhySetAside.SKIPPED
        if self._text("kind") in _EXPORTS_OWN_LINES:
            return WhySetAside.EMPTY
        if self.record.position < self.layout.table.header.position:
            return WhySetAside.TITLE
        if self._repeats_headings():
            return WhySetAside.HEADINGS
        if self._only_names_a_game():
            return WhySetAside.TITLE
        if not self.filled:
            return self._why_without_scores()
        if self.is_surely_a_card:
            return None
        if self._lists_maxima():
            is_labeled = self.name or self.label or "caption" in self.layout.field_by_role
            return WhySetAside.SUMMARY if is_labeled else WhySetAside.MAXIMA
        if self._gives_hints(is_first_line=not players):
            return WhySetAside.HINTS
        if self._is_unused() or self._is_of_another_list(players, follows_empty_line):
            return WhySetAside.EMPTY
        return WhySetAside.TITLE if self._is_a_note() else None

    def _repeats_headings(self) -> bool:
        header = self.layout.table.header
        if list(self.record.texts) == header.texts or self._heads_later_rounds():
            return True
        # Under headings that are all numbers, the same numbers may be someone's scores.
        if not any(isinstance(cell, str) for cell in self.filled):
            return False
        fields = map(self.layout.field_by_role.get, self.slots)
        same_count = sum(self.record.text(index) == header.text(index) for index in fields)
        return same_count * 2 > len(self.slots)

    def _heads_later_rounds(self) -> bool:
        """Tell whether the line opens as the headings do, and then numbers rounds: "Round", 3."""
        if not self.plan.so_far_slots or not self.name or not self.filled:
            return False
        fields = self.layout.field_by_role
        if self._text("player") != self.layout.table.header.text(fields.get("player")):
            return False
        texts = [self.record.text(fields.get(slot)) for slot in self.slots]
        numbers = [round_named_by(text, self.headings) or 0 for text in texts]
        return numbers[0] > 0 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))

    def _only_names_a_game(self) -> bool:
        """Tell whether the line is a title such as "Game 2", in whichever cells it stands."""
        if self.figure_count >= min(len(self.slots), _FEWEST_FIGURES_OF_A_CARD):
            return False
        has_letters = any(_has_letters(text) for text in self.texts) or not self.filled
        return has_letters and any(map(is_words, self.texts)) and is_title(" ".join(self.texts))

    def _why_without_scores(self) -> WhySetAside | None:
        """Say what a line with empty score boxes is. With a player and a total, it is a card."""
        if self.name and self.has_total:
            is_summary = self.label and not self._text("code")
            return WhySetAside.EMPTY if is_summary else None
        is_unplayed_card = self.name and self.has_game_number
        if self.label or self.has_total or is_unplayed_card or not any(map(is_words, self.texts)):
            return WhySetAside.EMPTY
        return WhySetAside.TITLE

    def _lists_maxima(self) -> bool:
        if self.name and self.has_game_number:
            return False
        is_limit = name_key(self.name) in NAMES_THAT_ALSO_LABEL_LIMITS
        is_labeled = not self.name or bool(self.label) or is_limit
        return is_labeled and self.plan.has_maxima(self.cells)

    def _gives_hints(self, is_first_line: bool) -> bool:
        """Tell whether the boxes explain the categories, each in other words."""
        words = self.words_in_boxes
        if self.has_total or len(words) <= self.figure_count:
            return False
        # A pad may have a column headed "Notes" or "How to score", on either side of its players.
        if self.headings.meaning(self.name) == "remark" or self.name.endswith(":"):
            return True
        if self.headings.meaning(self.name) == "player" and self.figure_count == 0:
            return True
        if not is_first_line or (self.name and is_figure(self._text("number"))):
            return False
        keys = {name_key(word) for word in words}
        if len(keys - _WORDS_FOR_A_NUMBER) * 2 <= len(words) or len(keys) < 2:
            return False
        if self.label or not self.name:
            return True
        # Beside what may be a player's name, a figure or a gap makes it a card.
        return self.figure_count == 0 and len(self.filled) == len(self.slots)

    def _is_unused(self) -> bool:
        """Tell whether it is a seat that nobody took, or a line of sums with nothing to add."""
        if self.label:
            # Formulas give zeros or errors where there are no cards, or nothing if never saved.
            has_no_results = all(cell == 0 or _is_formula_or_error(cell) for cell in self.filled)
            return has_no_results and not (self.name and self.has_game_number)
        if self.name or self.has_total or self.plan.rules.has_columns:
            return False
        return not any(self.filled)

    def _is_of_another_list(self, players: Collection[str], follows_empty_line: bool) -> bool:
        """Tell whether a leaderboard or some notes only happen to stand where scores go.

        The audit still looks at the figures of such a line, as it does at any that are on no card.
        """
        is_someone_new = _has_letters(self.name) and not self.label and self.name not in players
        if self.figure_count > 0 or not self.words_in_boxes:
            return not is_someone_new and self._has_figures_of_a_list(follows_empty_line)
        if self.has_total or (is_someone_new and is_figure(self._text("number"))):
            return False
        are_headings = all(self.headings.meaning(word) is not None for word in self.words_in_boxes)
        if are_headings and not is_someone_new:
            return True
        return follows_empty_line and self._has_words_of_a_list(players)

    def _has_figures_of_a_list(self, follows_empty_line: bool) -> bool:
        """Tell whether its figures are no scores, and are either few or apart with no name."""
        has_figures = any(figure_in(cell) is not None for cell in self.filled)
        is_mostly_legal = self.legal_count * 2 >= len(self.slots)
        if not has_figures or is_mostly_legal:
            return False
        is_mostly_blank = len(self.filled) * 2 < len(self.slots)
        if is_mostly_blank and not self.has_total and self.legal_count == 0:
            return True
        has_no_name = not _has_letters(self.name) and not self.has_summary_word
        return follows_empty_line and has_no_name

    def _has_words_of_a_list(self, players: Collection[str]) -> bool:
        """Tell whether its boxes have players' names, or different words and some gaps."""
        words = self.words_in_boxes
        are_all_different = len(set(words)) == len(words) == len(self.filled)
        has_gaps = len(self.filled) < len(self.plan.category_slots)
        return any(word in players for word in words) or (are_all_different and has_gaps)

    def _is_a_note(self) -> bool:
        """Tell whether its only words are a banner merged across it, or a few with no name."""
        if self.figure_count or self.has_total or len(self.words_in_boxes) < len(self.filled):
            return False
        if len(self.texts) == 1 and self.name:
            return True
        is_mostly_blank = len(self.filled) * 2 < len(self.plan.category_slots)
        return is_mostly_blank and not self.name and not is_figure(self._text("number"))


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _is_formula_or_error(cell: Cell) -> bool:
    return isinstance(cell, str) and cell.startswith(("=", "#"))


def _is_word(cell: Cell) -> bool:
    """Tell whether a box holds words. An error, a formula or "3 pts" is a score that went wrong."""
    if not isinstance(cell, str) or _is_formula_or_error(cell):
        return False
    return _has_letters(cell) and not cell[0].isdigit()
