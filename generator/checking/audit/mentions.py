"""Looks away from the best cards for words about them: on the next line, or naming the player."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from generator.checking.audit.answers import skipping_cards, skipping_cells
from generator.checking.audit.concerns import Concern, grid_of
from generator.checking.audit.explained_figures import phrases_in
from generator.checking.audit.harmless_words import HarmlessWords
from generator.checking.audit.leftover_cells import LeftoverCell, Leftovers
from generator.checking.audit.repeated_cards import RepeatedCards
from generator.checking.audit.singling_out import LONGEST_QUOTE, singled_out
from generator.checking.cell_text import is_words, read_cell, read_name
from generator.checking.layout import CellGrid
from generator.checking.proposal import WhySetAside
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.files.message_words import quoted
from generator.game.name_matching import name_key

_LINES_THAT_WERE_UNDERSTOOD = (
    WhySetAside.HINTS,
    WhySetAside.SUMMARY,
    WhySetAside.MAXIMA,
)
_THE_BEST_CARD = re.compile(r"\b(?:top|best|highest|winning) (?:score|card|total)\b", re.I)
_SHORTEST_FIRST_NAME = 3
_LONGEST_LIST = 50
"""The words that go with a name are looked for in this many cells above it, or on its row."""
_ROW = 0
_COLUMN = 1

_Line = tuple[CellGrid, int]


def mentions_of_cards(
    leaders: Sequence[Verdict],
    verdicts: Sequence[Verdict],
    leftovers: Leftovers,
    harmless: HarmlessWords,
) -> Iterator[Concern]:
    """Yield a concern for each text under a leader's card, and each that names its player."""
    apart = [
        cell
        for cell in leftovers.cells
        if cell.why not in _LINES_THAT_WERE_UNDERSTOOD and cell.grid not in leftovers.unread_grids
    ]
    beside_cards = [
        cell for field in leftovers.fields if field.role != "winner" for cell in field.cells
    ]
    if not leaders or not (apart or beside_cards):
        return
    under_leaders = list(_on_the_next_line(leaders, apart, harmless))
    yield from under_leaders
    asked_about = {spot for concern in under_leaders for spot in concern.spots}
    cells = [cell for cell in apart + beside_cards if (cell.grid, cell.spot) not in asked_about]
    yield from _naming_a_leader(leaders, verdicts, cells, harmless)
    yield from _pointing_at_a_leader(leaders, cells, harmless)


def _on_the_next_line(
    leaders: Sequence[Verdict], cells: list[LeftoverCell], harmless: HarmlessWords
) -> Iterator[Concern]:
    in_cells = [cell for cell in cells if _is_word_or_sign(cell.text) and not cell.is_comment]
    in_cells = [cell for cell in in_cells if cell.why is not WhySetAside.HEADINGS]
    if not in_cells:
        return
    lines = {
        way: grouped(in_cells, lambda cell, way=way: (cell.grid, cell.spot[way]))  # type: ignore[misc]
        for way in (_ROW, _COLUMN)
    }
    for verdict in leaders:
        assert verdict.card.layout is not None
        table = verdict.card.layout.table
        across, along = (_COLUMN, _ROW) if table.is_turned else (_ROW, _COLUMN)
        next_line = max(cell.spot[across] for cell in verdict.card.cells()) + 1
        on_line = [
            cell
            for cell in lines[across].get((table.grid, next_line), ())
            if table.start <= cell.spot[along] < (table.end or cell.spot[along] + 1)
        ]
        if _is_a_line_of_its_own(on_line):
            continue
        for cell in on_line:
            if not harmless.only_repeats_cards(cell.text):
                what = f"{quoted(cell.text, LONGEST_QUOTE)} stands right after the best card."
                yield _about(verdict, cell, what)
                break


def _is_word_or_sign(text: str) -> bool:
    """Tell whether a text is more than a number. An x reads as 0, but is a sign."""
    return is_words(text) or (read_cell(text) == 0 and text.strip().lower() == "x")


def _is_a_line_of_its_own(cells: list[LeftoverCell]) -> bool:
    """Tell whether a line is an unused seat, or that of a player who has no scores yet."""
    line = cells[0].card if cells else None
    if line is None or line.layout is None:
        return False
    has_game_number = line.records[0].text(line.layout.field_by_role.get("number")).isdecimal()
    return has_game_number and all(cell.field in line.layout.used_fields for cell in cells)


def _naming_a_leader(
    leaders: Sequence[Verdict],
    verdicts: Sequence[Verdict],
    cells: list[LeftoverCell],
    harmless: HarmlessWords,
) -> Iterator[Concern]:
    """Yield a concern for each text that names a leader and does more than repeat the cards."""
    worded = [cell for cell in cells if is_words(cell.text)]
    leader_by_name = _leaders_by_name(leaders, harmless)
    leader_by_text = {}
    for text in {cell.text for cell in worded}:
        for phrase in phrases_in(text):
            if phrase in leader_by_name and _is_written_as_a_name(phrase, text):
                leader_by_text[text] = leader_by_name[phrase]
    if not leader_by_text:
        return

    lists = _ListsOfPlayers(worded, verdicts, harmless)
    weighed = set()
    for cell in worded:
        verdict = leader_by_text.get(cell.text)
        mention = (cell.grid, cell.spot[_ROW], cell.text)
        if verdict is None or mention in weighed or _is_on_card(cell, verdict):
            continue
        weighed.add(mention)
        remark = lists.remark_with(cell)
        if remark:
            text = cell.text if remark == cell.text else f"{cell.text}, {remark}"
            what = f"{quoted(text, LONGEST_QUOTE)} names the player of the best card."
            yield _about(verdict, cell, what)


def _pointing_at_a_leader(
    leaders: Sequence[Verdict], cells: list[LeftoverCell], harmless: HarmlessWords
) -> Iterator[Concern]:
    """Yield a concern for each note that gives a leader's game, row or total, or disputes it."""
    leader_by_phrase = {}
    for verdict in leaders:
        phrases = [str(verdict.total), verdict.place, f"game {verdict.game_id}"]
        leader_by_phrase.update(dict.fromkeys(map(name_key, phrases), verdict))
    leader_names = {name_key(verdict.player) for verdict in leaders}
    for cell in cells:
        if cell.is_beside_a_card or not any(map(str.isalpha, cell.text)):
            continue
        phrases = list(phrases_in(cell.text))
        if leader_names.intersection(phrases):  # That has been weighed as a mention by name.
            continue
        meant = [leader_by_phrase[phrase] for phrase in phrases if phrase in leader_by_phrase]
        names_a_player = any(map(harmless.is_a_players_name, phrases))
        if _THE_BEST_CARD.search(cell.text):
            meant += leaders[:1]
        if "champion" in phrases and names_a_player:
            what = f"{quoted(cell.text, LONGEST_QUOTE)} gives the title to another player."
            yield _about(leaders[0], cell, what)
        if not meant or names_a_player or read_name(cell.text) in meant[0].card.titles:
            continue
        if not harmless.has_only_harmless_words(cell.text):
            what = f"{quoted(cell.text, LONGEST_QUOTE)} may be about the best card."
            yield _about(meant[0], cell, what)


def _leaders_by_name(leaders: Sequence[Verdict], harmless: HarmlessWords) -> dict[str, Verdict]:
    """Return the leaders by their names, and by their first names unless those are someone's."""
    by_name = {}
    for verdict in leaders:
        if verdict.card.is_nameless:
            continue
        by_name[name_key(verdict.player)] = verdict
        first_name, *_ = verdict.player.split() or [""]
        if len(first_name) >= _SHORTEST_FIRST_NAME and not harmless.is_a_players_name(first_name):
            by_name.setdefault(name_key(first_name), verdict)
    return by_name


def _is_written_as_a_name(name: str, text: str) -> bool:
    """Tell whether a text has this name. One of a single letter must stand there as a capital."""
    return len(name) > 1 or bool(re.search(rf"\b{re.escape(name.upper())}\b(?! [a-z])", text))


def _is_on_card(cell: LeftoverCell, verdict: Verdict) -> bool:
    """Tell whether a text is on the card's own line, where it is weighed as a mark."""
    if cell.is_comment:
        return cell.grid is grid_of(verdict.card) and any(
            own.spot == cell.spot for own in verdict.card.cells()
        )
    return cell.card is verdict.card


class _ListsOfPlayers:
    """Tells a sign-up sheet or a ranking, which names everyone, from a note about one player."""

    def __init__(
        self, cells: list[LeftoverCell], verdicts: Sequence[Verdict], harmless: HarmlessWords
    ) -> None:
        self.harmless = harmless
        self.rows = grouped(cells, lambda cell: (cell.grid, cell.spot[_ROW]))
        self.player_count = len({name_key(verdict.player) for verdict in verdicts})
        names = [cell for cell in cells if harmless.is_a_players_name(cell.text)]
        self.names_in_rows = grouped(names, lambda cell: (cell.grid, cell.spot[_ROW]))
        self.names_in_columns = grouped(names, lambda cell: (cell.grid, cell.spot[_COLUMN]))
        self.rows_of_players = self._lists_among(self.names_in_rows)
        self.columns_of_players = self._lists_among(self.names_in_columns)
        self._usual_columns: dict[object, set[int]] = {}

    def remark_with(self, cell: LeftoverCell) -> str:
        """Return the first text, in this cell or with it, that may judge its player."""
        if not self.harmless.has_only_harmless_words(cell.text):
            return cell.text
        row, column = cell.spot
        if cell.is_comment or (cell.grid, row) in self.rows_of_players:
            return ""
        in_column = self.names_in_columns.get((cell.grid, column), [])
        is_listed = (cell.grid, column) in self.columns_of_players
        if cell.is_beside_a_card and (is_listed or len(in_column) * 2 > self.player_count):
            return ""  # It is under a heading such as Opponent or Entered by.
        usual_columns = self._columns_filled_for_most(in_column) if is_listed else set()
        on_its_row = self.rows[cell.grid, row][:_LONGEST_LIST]
        texts = [other.text for other in on_its_row if other.spot[_COLUMN] not in usual_columns]
        if not is_listed:
            texts.append(self._heading_over(cell))
        return next((text for text in texts if not self.harmless.has_only_harmless_words(text)), "")

    def _lists_among(self, lines: dict[_Line, list[LeftoverCell]]) -> set[_Line]:
        """Return the rows or columns that have the names of most of the players."""
        return {
            line
            for line, names in lines.items()
            if len({name_key(cell.text) for cell in names}) * 2 > self.player_count
        }

    def _columns_filled_for_most(self, names: list[LeftoverCell]) -> set[int]:
        """Return the columns in which most of a list's names have words, such as an address."""
        key = (names[0].grid, names[0].spot)
        if key not in self._usual_columns:
            beside = (other for name in names for other in self.rows[name.grid, name.spot[_ROW]])
            counts = Counter(other.spot[_COLUMN] for other in beside)
            self._usual_columns[key] = {
                column for column in counts if counts[column] * 2 > len(names)
            }
        return self._usual_columns[key]

    def _heading_over(self, cell: LeftoverCell) -> str:
        """Return the text right above a short list of names, such as "Disqualified"."""
        row, column = cell.spot
        for above in range(row - 1, max(row - _LONGEST_LIST, 0) - 1, -1):
            is_leftover = (cell.grid, above) in self.rows or cell.is_beside_a_card
            text = cell.grid.text(above, column)
            if not is_leftover:
                return ""
            if not self.harmless.is_a_players_name(text):
                return text
        return ""


def _about(verdict: Verdict, cell: LeftoverCell, what: str) -> Concern:
    """Return the concern about a text. Leaving the card out leaves out that text too."""
    also_skip = [] if cell.is_comment else skipping_cells(cell.grid, [cell.spot])
    return singled_out(verdict, cell.grid, cell.spot, what, also_skip)


def lone_copies_of_cards(
    leaders: Sequence[Verdict], copies: Sequence[RepeatedCards], harmless: HarmlessWords
) -> Iterator[Concern]:
    """Yield a concern for each leader whose card stands again by itself, under other words."""
    leader_by_name = {(name_key(verdict.player), verdict.total): verdict for verdict in leaders}
    for copy in copies:
        [dropped, *others] = copy.dropped
        leader = leader_by_name.get((name_key(dropped.player), dropped.total))
        grid = grid_of(dropped.card)
        if others or leader is None:
            continue
        titles = [title for title in dropped.card.titles if title not in leader.card.titles]
        if grid is not grid_of(leader.card) and grid.is_one_of_several:
            titles.append(grid.title)
        for title in [title for title in titles if not harmless.has_only_harmless_words(title)][:1]:
            what = f"The best card stands again by itself, under {quoted(title)}."
            spot = next(dropped.card.cells()).spot
            yield singled_out(leader, grid, spot, what, skipping_cards([dropped.card]))
