"""Weighs what stands beside the best cards against what stands beside the others."""

import re
from collections import Counter
from collections.abc import Iterator

from generator.checking.audit.concerns import Concern, label
from generator.checking.audit.harmless_words import HarmlessWords
from generator.checking.audit.leftover_cells import LooseField
from generator.checking.audit.singling_out import LONGEST_QUOTE, singled_out
from generator.checking.audit.unknown_fields import only_checks_totals, only_counts
from generator.checking.cell_text import is_words
from generator.checking.named_winners import WINNER_MARKS
from generator.checking.verdicts import Verdict
from generator.files.message_words import quoted
from generator.game.name_matching import name_key

_UNTICKED = ("", "0", "false", "-", "☐")
_HEADING_OF_A_STATUS = re.compile("status|valid|verif|confirm|approv|official|eligib|counts", re.I)
_MOST_SHARING_AN_ODD_TEXT = 0.2
"""Where every card has a text, one that this share of the others have or fewer stands out."""
_FEWEST_TO_AGREE = 2
"""One other card's text is no custom that a card could differ from."""


def remarks_beside(
    field: LooseField, leaders: list[Verdict], harmless: HarmlessWords
) -> Iterator[Concern]:
    """Yield a concern for each leader that stands out from the other cards in this field."""
    if only_counts(field) or only_checks_totals(field, harmless.explained):
        return
    texts = _FieldTexts(field)
    heading = f", under {label(field.heading)}" if field.heading else ""
    for verdict in leaders:
        text = texts.by_card.get(verdict.card, "")
        spot = field.layout.table.spot(verdict.card.records[0], field.index_in_line)
        spot = texts.spots.get(verdict.card, spot)
        if spot is None or (field.role == "winner" and text.casefold() in WINNER_MARKS):
            continue
        if _is_unticked(text):
            stands_out = texts.are_the_others_ticked
            what = f"The best card lacks what the others have beside them{heading}."
        else:
            stands_out = texts.stands_out(text) and not harmless.only_repeats_cards(text)
            what = f"{quoted(text, LONGEST_QUOTE)} stands beside the best card{heading}."
        if stands_out:
            yield singled_out(verdict, field.layout.table.grid, spot, what)


def _is_unticked(text: str) -> bool:
    return text.lower() in _UNTICKED


class _FieldTexts:
    """Knows what most cards have in one field."""

    def __init__(self, field: LooseField) -> None:
        self.field = field
        self.by_card = {cell.card: cell.text.strip() for cell in reversed(field.cells)}
        self.spots = {cell.card: cell.spot for cell in reversed(field.cells)}
        marked = [text for text in self.by_card.values() if not _is_unticked(text)]
        self.marked_count = len(marked)
        self.worded_count = sum(map(is_words, marked))
        self.counts = Counter(map(name_key, marked))
        self.other_count = len(field.verdicts) - 1
        self.is_a_status = bool(_HEADING_OF_A_STATUS.search(field.heading))

        [(self.usual, usual_count)] = self.counts.most_common(1) or [("", 0)]
        self.has_a_custom = usual_count >= _FEWEST_TO_AGREE and usual_count * 2 > self.other_count
        """This is true if most cards have one and the same text."""
        self.follows_findings = all(
            (name_key(self.by_card.get(card, "")) == self.usual) == verdict.ok
            for card, verdict in field.verdicts.items()
        )
        """This is true if the field only says which cards have slips, as "OK" and "Wrong" do."""

    @property
    def are_the_others_ticked(self) -> bool:
        """Tell whether a card with nothing here lacks a tick or a status that the rest have."""
        if self.follows_findings or self.marked_count < self.other_count:
            return False
        return self.is_a_status or (self.has_a_custom and len(self.counts) == 1)

    def stands_out(self, text: str) -> bool:
        """Tell whether a card with this text differs from most of the others."""
        if self.marked_count * 2 <= len(self.field.verdicts) or not self.other_count:
            return True
        if self.follows_findings or not is_words(text):
            return False
        if self.is_a_status:
            is_the_custom = self.has_a_custom and name_key(text) == self.usual
            return len(self.counts) > 1 and not (is_the_custom and self._spans_games(text))
        if self.worded_count == 1:  # It is a word among figures.
            return True
        if self.field.role == "remark" and not self.has_a_custom:  # Notes may say anything.
            return True
        sharing_count = self.counts[name_key(text)] - 1
        is_odd = sharing_count <= self.other_count * _MOST_SHARING_AN_ODD_TEXT
        return self.has_a_custom and is_odd and not self._names_a_place(text)

    def _spans_games(self, text: str) -> bool:
        """Tell whether a text stands in several games, or the table has only one."""
        games = {card.played for card, own in self.by_card.items() if card and own == text}
        every_game = {card.played for card in self.field.verdicts}
        return len(games) > 1 or len(every_game) == 1

    def _names_a_place(self, text: str) -> bool:
        """Tell whether a text is a name of several words, before the players' names."""
        player_index = self.field.layout.field_by_role.get("player", 0)
        return self.field.index_in_line < player_index and text.istitle() and " " in text
