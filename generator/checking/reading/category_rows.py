"""Turns a table with a row for each category (`game,player,category,score`) into one of cards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from generator.checking.cards import CardSource, PlayedGame
from generator.checking.cell_text import is_figure, read_cell, read_name
from generator.checking.game_facts import is_written, spelling_key, with_title_facts
from generator.checking.layout import GAME_FACTS, CardTable, CellRun, FieldMeaning, TableLine
from generator.checking.reading.heading_lines import LINES_SEARCHED
from generator.checking.reading.headings import Headings
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.game.name_matching import name_key

_MEANINGS_THAT_TELL_CARDS_APART = (*GAME_FACTS, "player", "surname", "column")
_UNTITLED_GAME = PlayedGame(CardSource(""))
_MOST_SUMS_WITH_ONE_LABEL = 4
_MOST_NAMESAKES_SEARCHED = 100
"""A row looks for its card among only this many, to keep a list with no names fast."""
_LEAST_SHARE_OF_NEW_TURNS = 0.6
"""A turn's number is new on each row of a card, but its rows of sums may have none."""


class _RowLabel(NamedTuple):
    """Tells one row of a card from its others."""

    name: FieldMeaning
    """This is the slot of a category, or the name key of any other label."""
    earlier_count: int = 0
    """The card has this many earlier rows with the same name."""


_CardRows = dict[_RowLabel, TableLine]


class _ListFields(NamedTuple):
    """Says where the rows of such a table have their parts, each by its field's index."""

    label: int
    figures: dict[int, FieldMeaning]
    """These hold the `score` and, in a game with a target, the `sofar`."""
    keys: dict[int, str]
    """These tell one card's rows from another's. Each is given with its meaning."""

    @property
    def score(self) -> int:
        return next(iter(self.figures))


def with_a_line_for_each_card(table: CardTable, headings: Headings) -> CardTable:
    """Return the table with each card's rows made one line, and each label one more heading."""
    width = max(len(row.texts) for row in [table.header, *table.records])
    header_texts = [table.header.text(index) for index in range(width)]
    table = replace(table, header=table.header._replace(texts=list(header_texts)))
    meanings = list(map(headings.meaning, header_texts))
    fields = _list_fields(meanings)
    for index, meaning in list(fields.keys.items()):
        if meaning == "round" and _counts_turns(table, index, fields):
            del fields.keys[index]
            header_texts[index] = "Notes"

    cards, other_rows = _group_rows_by_card(table, fields, headings)
    sum_fields = [
        index
        for index, meaning in enumerate(meanings)
        if isinstance(meaning, int) or meaning in ("code", "sum", "subtotal")
    ]
    if headings.plan.so_far_slots and "sofar" not in fields.figures.values():
        for index in sum_fields:
            if meanings[index] != "code" and _changes_within_a_card(index, cards):
                fields.figures[index] = "sofar"
                sum_fields.remove(index)
                break
    card_wide_fields = {index for index in sum_fields if meanings[index] != "subtotal"}

    builder = _CardLineBuilder(table, header_texts, fields, card_wide_fields, headings)
    card_lines = [builder.line_of(rows) for rows in cards]
    return replace(table, header=builder.header(), records=sorted([*other_rows, *card_lines]))


def _list_fields(meanings: list[FieldMeaning | None]) -> _ListFields:
    """Return the first field with each of the meanings that such a table needs."""
    figures: dict[int, FieldMeaning] = {
        meanings.index(kind): kind for kind in ("score", "sofar") if kind in meanings
    }
    keys = {meanings.index(key): key for key in _MEANINGS_THAT_TELL_CARDS_APART if key in meanings}
    if "player_number" in meanings:
        keys[meanings.index("player_number")] = "player_number"
    # Of two headings such as "Player #" and "Player", either may be the one with the names.
    keys |= {index: "player" for index, meaning in enumerate(meanings) if meaning == "player"}
    return _ListFields(meanings.index("category"), figures, dict(sorted(keys.items())))


def _counts_turns(table: CardTable, round_field: int, fields: _ListFields) -> bool:
    """Tell whether a "Round" is new on most rows of a card, so that it is a turn and not a game."""
    rows = table.records[:LINES_SEARCHED]
    other_keys = [index for index in fields.keys if index != round_field]
    title_count = 0
    cards_and_rounds = set()
    cards_and_labels = set()
    for row in rows:
        if not row.text(fields.score):
            title_count += 1
        card = (title_count, *(name_key(row.text(index)) for index in other_keys))
        cards_and_rounds.add((card, row.text(round_field)))
        cards_and_labels.add((card, row.text(fields.label)))
    new_rows = min(len(cards_and_rounds), len(cards_and_labels))
    return new_rows > len(rows) * _LEAST_SHARE_OF_NEW_TURNS


def _changes_within_a_card(index: int, cards: Sequence[_CardRows]) -> bool:
    """Tell whether a field of sums has several figures on one card, as a running total does."""
    for rows in cards:
        texts = [row.text(index) for row in rows.values()]
        if len({read_cell(text) for text in texts if is_figure(text)}) > 1:
            return True
    return False


def _group_rows_by_card(
    table: CardTable, fields: _ListFields, headings: Headings
) -> tuple[list[_CardRows], list[TableLine]]:
    """Return the rows of each card, and the rows that are on no card.

    A category that comes twice for one player and game starts the card of a namesake.
    """
    namesakes: dict[object, list[_CardRows]] = {}
    other_rows = []
    # The game and the player are often written on their first row only.
    latest_keys = dict.fromkeys(fields.keys, "")
    title_count = 0
    for row in table.records:
        label = row.text(fields.label)
        meaning = headings.meaning(label)
        if meaning == "category":  # These are the headings again.
            continue
        has_score = bool(row.text(fields.score)) and meaning not in GAME_FACTS
        is_score_row = has_score or isinstance(meaning, int)
        is_title = not is_score_row and _names_a_game(row)
        if is_score_row or not (is_title or label):
            for index in fields.keys:
                if is_written(row.text(index)):
                    latest_keys[index] = row.texts[index]
        if row.position < table.header.position or not is_score_row:
            other_rows.append(row)
            if is_title:
                title_count += 1
            continue
        card_key = (title_count, *map(_key_of_fact, fields.keys.values(), latest_keys.values()))
        name = meaning if meaning is not None and headings.is_category(meaning) else name_key(label)
        full_row = _with_keys_filled_in(row, latest_keys, len(table.header.texts))
        _add_row_to_card(full_row, name, namesakes.setdefault(card_key, []))

    for cards in namesakes.values():
        _require_whole_namesakes(cards, table, fields, headings)
    return [rows for cards in namesakes.values() for rows in cards], other_rows


def _names_a_game(row: TableLine) -> bool:
    return with_title_facts(_UNTITLED_GAME, " ".join(row.texts), {}) != _UNTITLED_GAME


@lru_cache(maxsize=4096)
def _key_of_fact(fact: str, text: str) -> object:
    return spelling_key(fact, read_name(text))


def _with_keys_filled_in(row: TableLine, keys: Mapping[int, str], width: int) -> TableLine:
    """Return a row with its game and player written out, where they were left to the rows above."""
    if all(text == row.text(index) for index, text in keys.items()):
        return row
    return row._replace(texts=[keys.get(index) or row.text(index) for index in range(width)])


def _add_row_to_card(row: TableLine, name: FieldMeaning, cards: list[_CardRows]) -> None:
    """Add the row to the first card that has no row with this label, or else start a new card.

    A sum is the exception: the last card may have several rows that are all labeled "Total".
    """
    label = _RowLabel(name)
    for rows in cards[-_MOST_NAMESAKES_SEARCHED:]:
        if label not in rows:
            rows[label] = row
            return
    if cards and isinstance(name, str):
        for earlier_count in range(1, _MOST_SUMS_WITH_ONE_LABEL):
            repeated_label = _RowLabel(name, earlier_count)
            if repeated_label not in cards[-1]:
                cards[-1][repeated_label] = row
                return
    cards.append({label: row})


def _require_whole_namesakes(
    cards: list[_CardRows], table: CardTable, fields: _ListFields, headings: Headings
) -> None:
    """Refuse a second card under one name that lacks categories, since a row was typed twice."""
    plan = headings.plan
    first, *later = cards
    if plan.so_far_slots:
        # After a full pad, a few more rounds from the first on are a second pad.
        is_full_pad = _RowLabel(plan.category_slots[plan.rounds_on_pad - 1]) in first
        if is_full_pad and all(_RowLabel(plan.category_slots[0]) in rows for rows in later):
            return
    for rows in later:
        if any(isinstance(label.name, int) and label not in rows for label in first):
            row = next(iter(rows.values()))
            raise ScorepadError(
                f"{table.grid.name}:{row.position + 1}: This player has "
                f"{quoted(row.text(fields.label))} twice in one game. Remove one row, or give it "
                "its own game or player."
            )


class _CardLineBuilder:
    """Makes one line of each card's rows, and adds a field to the table for each new label."""

    def __init__(
        self,
        table: CardTable,
        header_texts: list[str],
        fields: _ListFields,
        card_wide_fields: set[int],
        headings: Headings,
    ) -> None:
        """`card_wide_fields` hold a value, such as a total, that all rows of a card must share."""
        plan = headings.plan
        self.table = table
        self.fields = fields
        self.card_wide_fields = card_wide_fields
        self.plan = plan
        self.header_texts = header_texts
        self.header_pieces = list(table.pieces(table.header))
        self.so_far_of_round: dict[FieldMeaning, int] = dict(
            zip(plan.category_slots, plan.so_far_slots, strict=False)
        )
        self.added_fields: dict[tuple[_RowLabel, int | None], int] = {}
        # Rows with one label share one list, which saves much memory in a long table.
        self._fields_of_row = cache(self._list_fields_of_row)

    def header(self) -> TableLine:
        """Return the line of headings, once every card's line has been made."""
        texts = list(self.header_texts)
        for index in self.fields.figures:
            texts[index] = ""
        if not self.added_fields:
            # A table with no rows yet lacks no category.
            texts += [self.plan.rows[slot].label for slot in self.plan.category_slots]
        return TableLine(self.table.header.position, texts, self.header_pieces)

    def line_of(self, rows: _CardRows) -> TableLine:
        figure_fields = self.fields.figures
        new_fields_by_row = [
            tuple([self._field_for(label, index, row) for index in figure_fields])
            for label, row in rows.items()
        ]
        texts = self._shared_texts(rows.values())
        texts += [""] * (len(self.header_texts) - len(texts))
        for index in (self.fields.label, *figure_fields):
            texts[index] = ""
        pieces = []
        for row, new_fields in zip(rows.values(), new_fields_by_row, strict=True):
            for index, new_field in zip(figure_fields, new_fields, strict=True):
                texts[new_field] = texts[new_field] or row.text(index)
            row_fields = self._fields_of_row(new_fields, len(row.texts))
            pieces.append(CellRun(row.position, self.table.start, row_fields))
        return TableLine(pieces[0].position, texts, pieces)

    def _field_for(self, label: _RowLabel, figure_field: int, row: TableLine) -> int:
        """Return the field for one figure of a row, adding it if need be. A So far has its own."""
        so_far_slot = None
        if self.fields.figures[figure_field] == "sofar":
            so_far_slot = self.so_far_of_round.get(label.name)
        if (label, so_far_slot) not in self.added_fields:
            new_field = len(self.header_texts)
            self.added_fields[label, so_far_slot] = new_field
            if so_far_slot is None:
                self.header_texts.append(row.text(self.fields.label))
            else:
                self.header_texts.append(self.plan.rows[so_far_slot].label)
            label_offset = self.table.start + self.fields.label
            self.header_pieces.append(CellRun(row.position, label_offset, [new_field]))
        return self.added_fields[label, so_far_slot]

    def _list_fields_of_row(self, new_fields: tuple[int, ...], length: int) -> list[int]:
        """Return the field of each cell of a row, whose figures have moved to `new_fields`."""
        moved = dict(zip(self.fields.figures, new_fields, strict=True))
        return [moved.get(index, index) for index in range(length)]

    def _shared_texts(self, rows: Iterable[TableLine]) -> list[str]:
        """Return what a card's rows say in each of the table's own fields, such as its player."""
        texts = [""] * len(self.table.header.texts)
        for row in rows:
            for index, text in enumerate(row.texts):
                if not text:
                    continue
                if index in self.card_wide_fields:
                    self._require_agreement(row, index, texts[index])
                # A first 0 must not hide a later figure.
                if not read_cell(texts[index]):
                    texts[index] = text
        return texts

    def _require_agreement(self, row: TableLine, index: int, earlier: str) -> None:
        text = row.texts[index]
        if len({read_cell(text), read_cell(earlier)} - {None}) > 1:
            raise ScorepadError(
                f"{self.table.grid.name}:{row.position + 1}: {self.table.header.text(index)} is "
                f"{text} here, but {earlier} on another row of the same card. Make them agree."
            )
