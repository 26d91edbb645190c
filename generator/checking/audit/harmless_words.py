"""Tells whether a text only repeats what the cards say, or might take something back.

No list could hold every way to say that a card does not count. So this lists the words that say
nothing of the kind, and any other word is put before a person.
"""

import re
from collections.abc import Collection, Sequence
from functools import cached_property

from generator.checking.audit.explained_figures import ExplainedFigures
from generator.checking.audit.leftover_cells import NOT_A_SCORE, numbers_in
from generator.checking.card_plan import CardPlan
from generator.checking.cell_text import read_name
from generator.checking.game_facts import is_title
from generator.checking.verdicts import Verdict
from generator.game.name_matching import name_key

_HARMLESS_WORDS = """
    a all am and at by for from had has in is of on our pm s the to today was were with
    average avg best card cards champ champion champions congrats congratulations count day done
    first game games got grand high highest leader leaderboard low lowest max mean median min name
    names overall place player players point points possible pts rank ranking result results score
    scored scores second standings sum third top total totals well win winner winners wins won
    sheet call coming entry everyone playing printed thank thanks you
"""
_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_TEXT = 500
"""A text of more characters than this is never harmless, and is not searched."""


class HarmlessWords:
    """Knows the words that cannot cast doubt on a card: praise, labels, names and venues."""

    def __init__(
        self, verdicts: Sequence[Verdict], plan: CardPlan, explained: ExplainedFigures
    ) -> None:
        self.verdicts = verdicts
        self.plan = plan
        self.explained = explained

    def only_repeats_cards(self, text: str) -> bool:
        """Tell whether a text has only harmless words, and figures that follow from the cards.

        A lone sign, such as a star, a question mark or a 1, is a mark and is not harmless.
        """
        text = read_name(text)
        if len(text) > _LONGEST_TEXT or text == "1" or not any(map(str.isalnum, text)):
            return False
        if "?" in text or not self.has_only_harmless_words(text):
            return False
        return all(map(self.explained.follows_from_cards, numbers_in(text)))

    def has_only_harmless_words(self, text: str, more_words: Collection[str] = ()) -> bool:
        """Tell whether a text is a game's title, or has no word that could take anything back."""
        if len(text) > _LONGEST_TEXT:
            return False
        if any(map(str.isalpha, text)) and is_title(text):
            return True
        words = [word for word in words_in(NOT_A_SCORE.sub(" ", text)) if word not in more_words]
        return all(word in self._usual_words or word in self._words_in_names for word in words)

    def is_a_players_name(self, text: str) -> bool:
        return name_key(read_name(text)) in self._names

    @cached_property
    def _usual_words(self) -> set[str]:
        game = self.plan.game
        texts = [_HARMLESS_WORDS, game.name, game.say("entry_cards")]
        texts += [row.label for row in self.plan.rows]
        return {word for text in texts for word in words_in(text)}

    @cached_property
    def _names(self) -> set[str]:
        return {name_key(verdict.player) for verdict in self.verdicts}

    @cached_property
    def _words_in_names(self) -> set[str]:
        """Return the words of the players' names and of their venues, without those in brackets."""
        players = {re.sub(r"[(\[].*", "", verdict.player) for verdict in self.verdicts}
        venues = {verdict.venue for verdict in self.verdicts if verdict.venue}
        return {word for text in players | venues for word in words_in(text)}


def words_in(text: str) -> list[str]:
    """Return the key of each run of letters in a text."""
    return [name_key(word) for word in _WORD.findall(text)]
