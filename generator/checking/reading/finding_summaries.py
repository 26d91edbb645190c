"""Finds the lines of a table that sum up other lines, by trying `sums_up` on likely groups."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property

from generator.checking.cards import Card, GapBeforeCard
from generator.checking.cell_text import read_name
from generator.checking.layout import TableLayout
from generator.checking.reading.headings import Headings
from generator.checking.reading.lines_set_aside import NAMES_THAT_ALSO_LABEL_LIMITS
from generator.checking.summary_lines import STATISTICS, SUMMARY_WORD, sums_up
from generator.files.grouping import grouped
from generator.game.name_matching import name_key

# Trying every suspect against every large group would take time with the square of the lines.
_LARGEST_SMALL_GROUP = 60
_MOST_SUSPECTS_FOR_LARGE_GROUPS = 30
_LINES_AT_AN_END = 3
"""A table may open or close with a few summaries, such as a sum, a mean and the best."""


class SummarySign(Enum):
    """Says why a line may be a summary."""

    LABEL = auto()
    """It is called "Total", "Average" or the like."""
    WORD = auto()
    """Its name has such a word among others, as "Team total" and "Top Guns" both have."""
    ILLEGAL_FIGURES = auto()
    """It has a figure in every box, and they are no legal card."""
    NO_NAME = auto()


def find_summaries(
    lines: Sequence[Card],
    suspects: Mapping[int, SummarySign],
    layout: TableLayout,
    headings: Headings,
) -> set[int]:
    """Return those of the suspects that sum up other lines. Each is given by its index."""
    search = _SummarySearch(lines, suspects, layout, headings)
    for index in suspects:
        search.try_line(index, _LARGEST_SMALL_GROUP)
    if len(lines) > _LARGEST_SMALL_GROUP:
        for index in search.likeliest_remaining():
            search.try_line(index, len(lines))
    if headings.plan.rules.has_columns:
        search.keep_cards_whole()
    return search.summaries


class _SummarySearch:
    """Tries lines of one table against the groups that they may sum up. A line is its index."""

    def __init__(
        self,
        lines: Sequence[Card],
        suspects: Mapping[int, SummarySign],
        layout: TableLayout,
        headings: Headings,
    ) -> None:
        self.lines = lines
        self.suspects = suspects
        self.layout = layout
        self.headings = headings
        self.plan = headings.plan
        self.summaries: set[int] = set()
        self.lines_by_game = grouped(range(len(lines)), lambda index: lines[index].played)

    @cached_property
    def player_keys(self) -> list[str]:
        """Return each line's player. A line with a label or no name is of the player above it."""
        keys = []
        key = ""
        for index, line in enumerate(self.lines):
            name = line.player
            if self.suspects.get(index) in (SummarySign.LABEL, SummarySign.WORD):
                name = SUMMARY_WORD.sub("", name).strip().removesuffix("'s").removesuffix("’s")
            key = name_key(name) or key
            keys.append(key)
        return keys

    @cached_property
    def lines_by_player(self) -> dict[str, list[int]]:
        return grouped(range(len(self.lines)), self.player_keys.__getitem__)

    @cached_property
    def known_players(self) -> set[str]:
        """Return the keys of the names on the lines that are surely cards."""
        cards = [line for index, line in enumerate(self.lines) if index not in self.suspects]
        return {name_key(card.player) for card in cards if card.player}

    def likeliest_remaining(self) -> list[int]:
        """Return the few suspects that are worth trying against groups of any size."""
        last = len(self.lines) - 1
        remaining = [
            index
            for index in self.suspects
            if index not in self.summaries
            and (self._is_labeled(index) or min(index, last - index) < _LINES_AT_AN_END)
        ]
        remaining.sort(key=lambda index: min(index, last - index))
        return sorted(remaining[:_MOST_SUSPECTS_FOR_LARGE_GROUPS])

    def try_line(self, index: int, largest_group: int) -> None:
        """Add a line to the summaries if it sums up some group that is no larger than this."""
        if not self._is_labeled(index) and not self._stands_at_an_end(index):
            return
        tried = []
        for group in self._groups_of(index, largest_group):
            if len(group) > largest_group:
                continue
            for members in self._choices_of_members(index, group):
                if members not in tried and self._sums_up(index, members):
                    self.summaries.add(index)
                    return
                tried.append(members)

    def keep_cards_whole(self) -> None:
        """Take back a column that fits only by chance, as the same player's other columns show.

        One column of a player called Max may well equal the least of the other players'.
        """
        cards = []
        name = ""
        for line in self.lines:
            name = name_key(line.player) or name
            cards.append((line.played, name))
        columns = [index for index in range(len(cards)) if self._column_of(index) is not None]
        real_cards = {cards[index] for index in columns if index not in self.summaries}
        for index in columns:
            if cards[index] in real_cards and self.suspects.get(index) is not SummarySign.LABEL:
                self.summaries.discard(index)

    def _is_labeled(self, index: int) -> bool:
        return self.suspects[index] in (SummarySign.LABEL, SummarySign.WORD)

    def _stands_at_an_end(self, index: int) -> bool:
        """Tell whether a line opens or closes its game or its block, but for other suspects."""
        for step in (-1, 1):
            position = index
            for _ in range(_LINES_AT_AN_END):
                if self._is_last_toward(position, step):
                    return True
                position += step
                if self.suspects.get(position, SummarySign.NO_NAME) is SummarySign.NO_NAME:
                    break
        return False

    def _is_last_toward(self, index: int, step: int) -> bool:
        """Tell whether the table, a block or a game ends next to a line, in one direction."""
        if self._ends_block(index, step):
            return True
        return self.lines[index + step].played != self.lines[index].played

    def _ends_block(self, index: int, step: int) -> bool:
        """Tell whether a gap or the table's end is next to a line, in one direction."""
        neighbor = index + step
        if not 0 <= neighbor < len(self.lines):
            return True
        return self.lines[max(index, neighbor)].gap is not GapBeforeCard.NOTHING

    def _groups_of(self, index: int, largest_group: int) -> Iterator[Sequence[int]]:
        """Yield the groups that a line may sum up: its game, a block, its table or one player."""
        game = self.lines_by_game[self.lines[index].played]
        yield game
        for step in (-1, 1):
            yield self._block_beside(index, step, largest_group)
        yield range(len(self.lines))
        if self._is_labeled(index) or self.plan.rules.has_columns:
            of_player = self.lines_by_player[self.player_keys[index]]
            yield of_player
            if len(of_player) <= largest_group:
                played = self.lines[index].played
                yield [other for other in of_player if self.lines[other].played == played]

    def _block_beside(self, index: int, step: int, largest_group: int) -> list[int]:
        """Return the lines above or below a line, as far as a gap or another summary.

        Gaps and summaries that come before the block's first line are passed over.
        """
        block: list[int] = []
        end = len(self.lines) if step > 0 else -1
        for position in range(index + step, end, step)[: largest_group + 1]:
            is_summary = position in self.summaries
            if is_summary or self.suspects.get(position) is SummarySign.LABEL:
                if block:
                    break
                continue
            block.append(position)
            if self._ends_block(position, step):
                break
        return sorted(block)

    def _choices_of_members(self, index: int, group: Sequence[int]) -> Iterator[list[int]]:
        """Yield the lines of a group that may have been summed up, since suspects may be cards."""
        others = [other for other in group if other != index and other not in self.summaries]
        choices = [others]
        if self.plan.rules.has_columns and self._column_of(index) is not None:
            column = self._column_of(index)
            choices.insert(0, [other for other in others if self._column_of(other) == column])
        for members in choices:
            yield [other for other in members if other not in self.suspects]
            yield [other for other in members if self.suspects.get(other) is not SummarySign.LABEL]
            yield members

    def _column_of(self, index: int) -> int | None:
        """Return which of a player's columns a line names."""
        record = self.lines[index].columns[0].record
        text = record.text(self.layout.field_by_role.get("column"))
        return self.headings.column_named(read_name(text))

    def _sums_up(self, index: int, members: list[int]) -> bool:
        line = self.lines[index]
        cards = [self.lines[member] for member in members]
        # A player's card with one slip may be near the others' mean, but never near their sum.
        is_a_players = not self._is_labeled(index) and name_key(line.player) in self.known_players
        if not sums_up(line, cards, self.plan, [sum] if is_a_players else STATISTICS):
            return False
        if self.suspects[index] is SummarySign.LABEL:
            return True
        # Between other cards, a name such as Max is a player's, even with the best of each box.
        may_be_a_name = name_key(line.player) in NAMES_THAT_ALSO_LABEL_LIMITS
        if may_be_a_name and not self._stands_at_an_end(index):
            return False
        scores = self.plan.scores_of(line)
        scores_of_cards = [self.plan.scores_of(card) for card in cards]
        if self.suspects[index] is SummarySign.ILLEGAL_FIGURES:
            # A line that only repeats other cards' figures may be a player's with the same slip.
            boxes = zip(scores, zip(*scores_of_cards, strict=True), strict=True)
            return any(score not in scores_in_box for score, scores_in_box in boxes)
        # Without a plain label, a line that equals another may be a tie or a copy.
        return scores not in scores_of_cards
