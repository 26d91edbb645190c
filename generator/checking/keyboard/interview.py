"""Takes cards at the keyboard, player by player and game by game."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, CardColumn, CardSource, PlayedGame
from generator.checking.cell_text import read_name
from generator.checking.keyboard.box_prompts import BACK_ANSWERS, END_ANSWER, BoxPrompts, GoBack
from generator.checking.keyboard.card_file import CardFile, next_game_number
from generator.checking.report import Report
from generator.checking.verdicts import judge_card, judge_cards
from generator.rules.limits import ROUNDS_PLAYED

_INSTRUCTIONS = (
    "Type each card as it is written, slips and all. Enter leaves a row blank; < goes back.\n"
    "An empty name ends the game, and a second one ends the check. #7 as a name goes to game 7."
)


class Interview:
    """Asks for one card after another, judges each at once, and shows each game's standings."""

    def __init__(
        self,
        plan: CardPlan,
        ask: Callable[[str], str],
        tell: Callable[[str], None],
        show_game: Callable[[Report], None],
        file: CardFile | None,
    ) -> None:
        """Prepare to go on from the cards that are in `file` already.

        `ask` returns the answer to a prompt, and raises EOFError when there are no more.
        """
        self.plan = plan.with_rounds(ROUNDS_PLAYED)
        """The cards are kept by this plan, which has room for the longest game with a target."""
        self.ask = ask
        self.tell = tell
        self.show_game = show_game
        self.file = file
        self.prompts = BoxPrompts(self.plan, ask, tell)
        self.source = CardSource(str(file.path) if file else "keyboard")

        saved_cards = file.read_cards() if file else ()
        self.cards = [self._as_if_typed(card) for card in saved_cards]
        self.games_added_to: set[str] = set()
        """This run has added cards to the games with these numbers."""
        self.games_chosen: set[str] = set()
        """The user has gone to these games by typing # and a number."""
        self.game_number = next_game_number(self.cards)
        """The next card goes into this game."""

    def run(self) -> Report:
        """Take games until the user stops, and return a report on those that got new cards."""
        self._tell_instructions()
        with suppress(EOFError):
            while self._take_game():
                self.show_game(self._report_on_games({self.game_number}))
                self.game_number = next_game_number(self.cards)
        return self._report_on_games(self.games_added_to)

    def _as_if_typed(self, saved_card: Card) -> Card:
        """Return a saved card without its place in the file, so that typed cards can join it."""
        played = PlayedGame(self.source, saved_card.played.number)
        columns = [CardColumn(column.cells) for column in saved_card.columns]
        return Card(played, saved_card.player, columns)

    def _tell_instructions(self) -> None:
        self.tell(_INSTRUCTIONS)
        if self.plan.so_far_slots:
            self.tell(
                f'After the last round that was played, type "{END_ANSWER}" to go to the total.'
            )
        last_game = self.cards[-1].played.number if self.cards else None
        if last_game:
            self.tell(
                f"The last card saved is in game {last_game}. #{last_game} adds to that game."
            )

    def _report_on_games(self, game_numbers: set[str]) -> Report:
        cards = [card for card in self.cards if card.played.number in game_numbers]
        plan = self.plan.with_rounds(self._rounds_played(cards))
        return Report(plan, judge_cards(plan, [plan.card_from(self.plan, card) for card in cards]))

    def _rounds_played(self, cards: list[Card]) -> int:
        return max((self.plan.rounds_written(card.columns[0].cells) for card in cards), default=0)

    def _has_ended_on_first_pad(self, cards: list[Card]) -> bool:
        """Tell whether any of these cards reached the current game's target on its first pad."""
        return any(
            self.plan.reaches_target(card.columns[0].cells, self.plan.rounds_on_pad)
            for card in cards
            if card.played.number == self.game_number
        )

    def _take_game(self) -> bool:
        """Take cards until a name is left empty, and tell whether the current game got any."""
        has_new_card = False
        while name := read_name(self.ask(f"\nGame {self.game_number}, player: ")):
            after_hash = name[1:].strip()
            if name.startswith("#") and after_hash.isdecimal():
                self.game_number = after_hash.lstrip("0") or "0"
                self.games_chosen.add(self.game_number)
                has_new_card = False
            elif name.lower() in BACK_ANSWERS:
                self._reopen_last_card()
            else:
                # Going back from the card's first box leads to the name again.
                with suppress(GoBack):
                    self._take_card(name)
                    has_new_card = True
        return has_new_card

    def _take_card(self, player: str) -> None:
        """Ask for a player's card, add it to the current game and save it."""
        self.prompts.game_ended_on_first_pad = self._has_ended_on_first_pad(self.cards)
        columns = self.prompts.ask_for_new_card(player)
        card = Card(PlayedGame(self.source, self.game_number), player, columns)
        if self.file:
            known_games = self.games_added_to | self.games_chosen
            self.file.add(card, starts_a_game=self.game_number not in known_games)
        # The file gives the card another number if its own has been taken in the meantime.
        if card.played.number != self.game_number:
            self.tell(
                f"  Another check has taken game {self.game_number}. "
                f"This is game {card.played.number}."
            )
            self.game_number = str(card.played.number)
        self._keep_and_judge(card)

    def _reopen_last_card(self) -> None:
        """Let the user correct the last card of this run, and save the correction."""
        if not self.games_added_to:
            advice = " Correct it in the saved file." if self.cards else ""
            self.tell(f"There is no card to go back to.{advice}")
            return
        card = self.cards[-1]
        self.tell(
            f"Back to the card of {card.player}. Type every later box again, or go further back."
        )
        try:
            columns = self.prompts.ask_for_corrections(card.columns)
        except GoBack:
            return
        corrected = replace(card, columns=columns)
        if self.file:
            self.file.correct(card, corrected)
        self.cards.pop()
        self._keep_and_judge(corrected)

    def _keep_and_judge(self, card: Card) -> None:
        """Keep a card for the standings, and tell the user its findings or that it is right."""
        self.cards.append(card)
        self.games_added_to.add(card.played.number or "")
        # The card that reached the target may be yet to come, so blank last rounds are no fault.
        plan = self.plan.with_rounds(self._rounds_played([card]))
        verdict = judge_card(plan, plan.card_from(self.plan, card), is_over=True)
        if verdict.findings:
            self.tell("\n".join(f"  {finding.message}" for finding in verdict.findings))
        else:
            self.tell(f"  {card.player}'s card is right: {verdict.total}.")
