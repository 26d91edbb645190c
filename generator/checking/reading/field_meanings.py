"""Works out what each field of a table stands for, by its heading, its place and what it holds."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress, groupby, islice

from generator.checking.cell_text import is_figure, is_words
from generator.checking.game_facts import Venues, is_title, is_written, venue_called, venue_in
from generator.checking.layout import GAME_FACTS, CardTable, FieldMeaning, TableLayout, TableLine
from generator.checking.reading.headings import Headings
from generator.checking.reading.lost_turn_counts import with_lost_turn_counts_ignored
from generator.checking.reading.printed_codes import is_serial_number
from generator.checking.reading.refusals import (
    refuse_missing_categories,
    refuse_missing_column_heading,
    refuse_misspelled_round,
    refuse_twin_headings,
)
from generator.checking.reading.so_far_fields import with_so_fars_placed
from generator.checking.reading.sum_fields import with_sums_placed
from generator.game.name_matching import name_key
from generator.rules.rules_code import is_same_code

_SAMPLE_SIZE = 200
"""This many lines of scores are looked at to settle a role."""
_NAMES_A_GAME = re.compile("game|round|match", re.IGNORECASE)
_NAMES_A_PAD = re.compile(r"\W*(?:pad|serial)", re.IGNORECASE)
_ROLES_THAT_LABEL_A_CARD = ("player", "column", "title", *GAME_FACTS)
_MOST_LABELS_COMPARED = 20
"""No real table has more, and comparing every pair of fields in a very wide one would be slow."""
_MOST_LINES_OF_ONE_CARD = 2
"""One card's scores may stand beside a line with the most that each box can hold."""


def layout_of(table: CardTable, headings: Headings, venues: Venues) -> TableLayout:
    """Give each field a role, or raise ScorepadError if the table's cards could be misread.

    A role is a heading's meaning, or else `title`, `caption`, `copy` or `unknown`. An empty field
    has none, unless it is a category.
    """
    plan = headings.plan
    finder = _RoleFinder(table, headings, venues)
    refuse_missing_categories(table, set(finder.roles.values()), headings)
    finder.set_aside_other_lists()
    finder.set_aside_stray_names()
    finder.find_numbers_of_players_and_pads()
    finder.find_roles_by_values()
    finder.find_names()
    finder.find_copies()

    if plan.so_far_slots:
        roles = with_lost_turn_counts_ignored(finder.roles, table.header, table.records, plan)
        layout = TableLayout(table, with_so_fars_placed(roles, table.header, plan))
        refuse_misspelled_round(layout, finder.sample, plan)
    else:
        roles = with_sums_placed(finder.roles, table.header, finder.sample, finder.mapped, plan)
        layout = TableLayout(table, roles)
    if finder.sample:
        refuse_missing_column_heading(layout, plan)
    refuse_twin_headings(layout, plan)
    return layout


class _RoleFinder:
    """Starts with the roles that a table's headings give, and refines them step by step."""

    def __init__(self, table: CardTable, headings: Headings, venues: Venues) -> None:
        self.table = table
        self.header = table.header
        self.headings = headings
        self.venues = venues
        lines = [record for record in table.records if record.position > table.header.position]
        width = max(len(record.texts) for record in [table.header, *lines])
        self.mapped = self._meanings_from_map(width)
        """This gives the meaning of each field that --map names, by its cell or its words."""
        meanings = [
            self.mapped.get(index, headings.meaning(table.header.text(index)))
            for index in range(width)
        ]
        self.score_fields = [
            index for index, meaning in enumerate(meanings) if headings.is_category(meaning)
        ]
        self.sample = self._sample_of(lines)
        """These are the first lines that have scores."""
        self.roles = self._roles_by_headings(meanings, _empty_fields(lines, width))

    def _meanings_from_map(self, width: int) -> dict[int, FieldMeaning]:
        mapped = self.headings.mapped
        meanings = {}
        for index in range(width if mapped else 0):
            keys = [key for key in self.headings.keys_at(self.table, index) if key in mapped]
            if keys:
                meanings[index] = mapped[keys[0]]
        return meanings

    def _sample_of(self, lines: Sequence[TableLine]) -> list[TableLine]:
        """Return the first lines with figures in half their boxes, or else with any figure."""

        def first_with(fewest: float) -> list[TableLine]:
            scored = (
                line
                for line in lines
                if sum(is_figure(line.text(index)) for index in self.score_fields) >= fewest
            )
            return list(islice(scored, _SAMPLE_SIZE))

        # In a game with a target, most rounds may rightly be empty.
        if self.headings.plan.so_far_slots:
            return first_with(1)
        return first_with(len(self.score_fields) / 2) or first_with(1)

    def _roles_by_headings(
        self, meanings: list[FieldMeaning | None], empty_fields: set[int]
    ) -> dict[int, FieldMeaning]:
        roles: dict[int, FieldMeaning] = {}
        uses = Counter(meanings)
        first_score = min(self.score_fields, default=0)
        for index, meaning in enumerate(meanings):
            # The corner may hold the game's name or a section's, over the players' names.
            may_be_title = isinstance(meaning, int) and (uses[meaning] > 1 or index < first_score)
            if may_be_title and not any(is_figure(line.text(index)) for line in self.sample):
                uses[meaning] -= 1
                meaning = None
            if index not in empty_fields:
                roles[index] = "unknown" if meaning is None or meaning == "category" else meaning
            elif meaning == "category":
                # Its labels have become headings of their own.
                roles[index] = "copy"
            elif meaning is not None and self.headings.is_category(meaning):
                roles[index] = meaning
        return roles

    def _values(self, index: int) -> list[str]:
        """Return what the sample has in a field, without blanks and ditto marks."""
        return [text for line in self.sample if is_written(text := line.text(index))]

    def _fields_with(self, role: FieldMeaning) -> list[int]:
        return [index for index, its_role in self.roles.items() if its_role == role]

    def set_aside_other_lists(self) -> None:
        """Make remarks of a list with its own names, such as a leaderboard, past an empty field."""
        headed = [index for index, text in enumerate(self.header.texts) if text.strip()]
        blocks: list[list[int]] = []
        for index in sorted({*self.roles, *headed}):
            if not blocks or index != blocks[-1][-1] + 1:
                blocks.append([])
            blocks[-1].append(index)
        with_names = [block for block in blocks if "player" in map(self.roles.get, block)]
        score_fields = set(self.score_fields)
        without_scores = [block for block in with_names if score_fields.isdisjoint(block)]
        if len(without_scores) == len(with_names):
            return
        for block in without_scores:
            self.roles |= {index: "remark" for index in block if index not in self.mapped}

    def set_aside_stray_names(self) -> None:
        """Make remarks of a field of names that most cards lack, if all of them have another."""
        counts = {index: len(self._values(index)) for index in self._fields_with("player")}
        if len(self.sample) in counts.values():
            sparse = [index for index, count in counts.items() if count * 2 < len(self.sample)]
            self._give_role("remark", sparse)

    def find_numbers_of_players_and_pads(self) -> None:
        """Tell a player's number from a name, and a serial number from a code or a game."""
        name_fields = self._fields_with("player")
        numbered = [index for index in name_fields if not any(map(is_words, self._values(index)))]
        if len(numbered) < len(name_fields):
            self._give_role("player_number", numbered)

        number_fields = self._fields_with("number")
        of_pads = [index for index in number_fields if _NAMES_A_PAD.match(self.header.text(index))]
        if len(of_pads) < len(number_fields):
            self._give_role("serial", of_pads)
        self._give_role("serial", list(filter(self._holds_serials, self._fields_with("code"))))

        # Where nothing else numbers the games, the cards on one pad are one game.
        serial_fields = self._fields_with("serial")
        if serial_fields and not number_fields and self._groups_neighbors(serial_fields[0]):
            self._give_role("number", serial_fields[:1])

    def _give_role(self, role: FieldMeaning, fields: Sequence[int]) -> None:
        """Give a role to these fields, except to those that --map has settled."""
        self.roles |= {index: role for index in fields if index not in self.mapped}

    def _holds_serials(self, index: int) -> bool:
        values = self._values(index)
        code = self.headings.plan.game.code
        are_serials = (is_serial_number(text) and not is_same_code(text, code) for text in values)
        return bool(values) and all(are_serials)

    def _groups_neighbors(self, index: int) -> bool:
        """Tell whether each of a field's values has one run of lines, and some have several."""
        values = self._values(index)
        run_count = sum(1 for _ in groupby(values))
        return run_count == len(set(values)) < len(self.sample)

    def find_roles_by_values(self) -> None:
        """Find the titles, the venues and the columns' names, which often have no heading."""
        role_counts = Counter(self.roles.values())
        for index, role in self.roles.items():
            if role in ("unknown", "player"):
                self.roles[index] = self._role_by_values(role, self._values(index), role_counts)
                role_counts[role] -= 1
                role_counts[self.roles[index]] += 1

    def _role_by_values(
        self, role: FieldMeaning, values: list[str], role_counts: Counter[FieldMeaning]
    ) -> FieldMeaning:
        if not values:
            return role
        # Teams may be called "Table 4", but nobody is called "Game 4".
        if role == "player" and not all(map(_NAMES_A_GAME.search, values)):
            return role
        if all(is_title(value) and any(map(str.isalnum, value)) for value in values):
            return "title"
        # Without a field of names, a player may only happen to be called like a venue.
        telling_values = values[:1] if role_counts["player"] else values
        may_be_venues = role == "unknown" and not role_counts["venue"]
        if may_be_venues and all(map(self._is_venue, telling_values)):
            return "venue"
        lacks_columns = self.headings.plan.rules.has_columns and not role_counts["column"]
        if lacks_columns and all(self.headings.column_named(text) is not None for text in values):
            return "column"
        return role

    def _is_venue(self, text: str) -> bool:
        return bool(venue_in(text, self.venues) and venue_called(text, self.venues))

    def find_names(self) -> None:
        """Without their heading, take the most varied words before the scores for the names."""
        if "player" in self.roles.values():
            return
        first_score = min(
            index for index, role in self.roles.items() if self.headings.is_category(role)
        )
        likeness_by_field = {}
        for index in self._fields_with("unknown"):
            values = self._values(index) if index < first_score else []
            heading = self.header.text(index)
            is_corner = is_title(heading) or self.headings.meaning(heading) is not None
            has_words = any(map(is_words, values))
            if values and (is_corner or has_words):
                likeness_by_field[index] = (has_words, is_corner, len(set(values)), index)
        if not likeness_by_field:
            # Players who have only numbers go by those.
            self.roles |= dict.fromkeys(self._fields_with("player_number")[:1], "player")
            return
        index = max(likeness_by_field, key=likeness_by_field.__getitem__)
        is_headed_score = self.headings.meaning(self.sample[-1].text(index)) == "score"
        is_one_card = is_headed_score and len(self.sample) <= _MOST_LINES_OF_ONE_CARD
        self.roles[index] = "caption" if is_one_card else "player"

    def find_copies(self) -> None:
        """Find where a boxed card has the names or the games' numbers again, over each section."""
        roles = dict(self.roles)
        labels = [index for index, role in roles.items() if role in _ROLES_THAT_LABEL_A_CARD]
        for index, role in roles.items():
            if role in ("winner", "kind"):
                continue
            has_words = any(map(is_words, self._values(index)))
            for label in labels[:_MOST_LABELS_COMPARED]:
                may_be_copy = label < index and (has_words or role == roles[label])
                if may_be_copy and self._repeats(index, label):
                    self.roles[index] = "copy"

    def _repeats(self, index: int, original: int) -> bool:
        """Tell whether a field is blank or the same as another on every line of the sample."""
        return all(
            name_key(line.text(index)) in ("", name_key(line.text(original)))
            for line in self.sample
        )


def _empty_fields(lines: Sequence[TableLine], width: int) -> set[int]:
    empty = set(range(width))
    for line in lines:
        empty.difference_update(compress(range(width), map(str.strip, line.texts)))
        if not empty:
            break
    return empty
