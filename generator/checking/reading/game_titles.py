"""Follows which game a table's lines belong to, as its titles and its fields of facts say."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.checking.cards import GapBeforeCard, PlayedGame
from generator.checking.game_facts import Venues, is_title, with_title_facts, words_in, written
from generator.checking.layout import GAME_FACTS, TableLayout, TableLine
from generator.checking.proposal import WhySetAside
from generator.checking.reading.headings import Headings
from generator.checking.reading.other_games import require_code
from generator.checking.reading.printed_codes import printed_code
from generator.checking.summary_lines import SUMMARY_LABEL

_MOST_WORDS_IN_A_FACT = 4
"""More words make a sentence, which names no game."""


class TableStart(NamedTuple):
    """Holds what is known about a table's first card before the table is read."""

    played: PlayedGame
    titles: tuple[str, ...] = ()
    gap: GapBeforeCard = GapBeforeCard.NOTHING


class GameTracker:
    """Holds the game, the titles and the gap that the next card of a table will get."""

    def __init__(
        self, layout: TableLayout, start: TableStart, headings: Headings, venues: Venues
    ) -> None:
        """Start with what the words among the headings say, and the lines before them."""
        self.layout = layout
        self.headings = headings
        self.venues = venues
        self.played = start.played
        self.gap = start.gap

        header = layout.table.header
        lines_above = [
            record.texts for record in layout.table.records if record.position < header.position
        ]
        for texts in [header.texts, *lines_above]:
            self._read_titles(texts)
        words = words_in([text for texts in [*lines_above, self._corner()] for text in texts])
        self.titles = tuple(filter(self._is_no_heading, words)) or start.titles
        self._titles_over_all = [title for title in self.titles if not is_title(title)]
        """Words over the whole table hold for all its cards, unless they name the first game."""

    def _corner(self) -> list[str]:
        """Return the texts in the line of headings that may be a title."""
        layout = self.layout
        header = layout.table.header
        fields = {
            index
            for index in range(len(header.texts))
            if layout.roles.get(index, "player") == "player"
        }
        if layout.table.is_turned:
            # Over a pad, a title's first cell stands among the headings, whatever is beside it.
            roles = layout.roles.items()
            first_score = min(index for index, role in roles if self.headings.is_category(role))
            fields |= set(range(first_score)) - layout.used_fields
        return [header.text(index) for index in sorted(fields)]

    def _is_no_heading(self, text: str) -> bool:
        """Tell whether a text is no known heading, or goes on after one, as "Name: Ana" does."""
        return ":" in text.rstrip(":") or self.headings.meaning(text) is None

    def read_facts(self, texts: Sequence[str]) -> None:
        """Take the number, the venue and so on from a line, which has a text for every field."""
        played = self.played
        for index, fact in self.layout.game_fact_fields:
            if fact == "title":
                played = with_title_facts(played, texts[index], self.venues)
            elif texts[index] != getattr(played, fact):
                played = written(played, fact, texts[index])
        self.played = played

    def read_facts_beside_label(self, record: TableLine) -> None:
        """Take the facts from a line that may have a sentence or a label where a fact goes."""
        texts = [""] * (max((index for index, _ in self.layout.game_fact_fields), default=0) + 1)
        is_one_text = len(words_in(record.texts)) == 1
        for index, _ in self.layout.game_fact_fields:
            text = record.text(index)
            is_sentence = len(text.split()) > _MOST_WORDS_IN_A_FACT
            # A merged cell names at most one fact, in its first field.
            is_merged = is_one_text and index > 0 and text == record.text(index - 1)
            if not (is_sentence or is_merged or SUMMARY_LABEL.fullmatch(text)):
                texts[index] = text
        self.read_facts(texts)

    def read_line_set_aside(self, record: TableLine, why: WhySetAside) -> None:
        """Take in a line that is no card, but may still say which game comes next."""
        words = words_in(record.texts)
        if why is WhySetAside.HEADINGS:
            self._read_titles(words)
            self.gap = GapBeforeCard.HEADINGS
            return
        if why is WhySetAside.TITLE:
            # "Game 2" replaces "Game 1", but not words such as "Practice" above them both.
            only_names_a_game = is_title(" ".join(words))
            kept = [title for title in self.titles if only_names_a_game and not is_title(title)]
            self.titles = tuple(dict.fromkeys([*self._titles_over_all, *kept, *words]))
            played_before = self.played
            self._read_titles(words)
            if only_names_a_game or self.played != played_before:
                return
        self.read_facts_beside_label(record)

    def _read_titles(self, texts: Sequence[str]) -> None:
        """Take the facts that any titles among the texts give, and check any rules code there."""
        meaning = self.headings.meaning
        words = words_in(texts)
        for code in printed_code().findall(" ".join(words)):
            require_code(code, self.headings.plan.game, self.layout.table.grid.name)
        titles = [word for word in words if not isinstance(meaning(word), int)]
        # "Game" and "4" may stand in two cells.
        for label, value in pairwise(words):
            if meaning(label) in GAME_FACTS and meaning(value) is None:
                titles.append(f"{label} {value}")
        for title in titles:
            self.played = with_title_facts(self.played, title, self.venues)
