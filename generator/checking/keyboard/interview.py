"""Cards taken at the keyboard, one answer a line."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import product

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card, Line, PlayedGame, Source
from generator.checking.cells import Cell, read_cell, read_name
from generator.checking.finding_messages import objection
from generator.checking.keyboard.card_file import CardFile, next_game
from generator.checking.report import Report
from generator.checking.standings import all_judged, judged
from generator.game.rows import Row
from generator.wording.numbers_and_lists import value_list

_BACK = ("<", "back")
_END = "end"
HELP = (
    "Type each card as it is written, slips and all. Enter leaves a row blank; < goes back.\n"
    "An empty name ends the game, and a second one ends the check. #7 as a name goes to game 7."
)


class _GoBack(Exception):
    pass


class _NoMoreRounds(Exception):
    pass


class Interview:
    """`ask` returns the answer to a prompt, and raises EOFError when there are no more."""

    def __init__(
        self,
        plan: CardPlan,
        ask: Callable[[str], str],
        tell: Callable[[str], None],
        show_game: Callable[[Report], None],
        file: CardFile | None,
    ) -> None:
        self.plan, self.file = plan, file
        self.ask, self.tell, self.show_game = ask, tell, show_game
        self.source = Source(str(file.path) if file else "keyboard")
        columns, slots = (
            range(len(plan.rules.columns)),
            plan.typed[: -1 if plan.rules.has_columns else None],
        )
        self.boxes = [
            *product(columns, slots),
            *([(0, plan.last)] if plan.rules.has_columns else []),
        ]
        """Each column and slot to ask for, in order."""
        self.cards = [
            Card(
                PlayedGame(self.source, card.played.number),
                card.player,
                [Line(line.cells) for line in card.lines],
            )
            for card in (file.cards() if file else ())
        ]
        self.games: set[str] = set()
        """Those that this run added to."""
        self.chosen: set[str] = set()
        self.game_id = next_game(self.cards)

    def run(self) -> Report:
        self.tell(HELP)
        if self.plan.so_far:
            self.tell(f'After the last round that was played, type "{_END}" to go to the total.')
        if self.cards and (last := self.cards[-1].played.number):
            self.tell(f"The last card saved is in game {last}. #{last} adds to that game.")
        with suppress(EOFError):
            while self._take_game():
                self.show_game(self._report({self.game_id}))
                self.game_id = next_game(self.cards)
        return self._report(self.games)

    def _report(self, games: set[str]) -> Report:
        cards = [card for card in self.cards if card.played.number in games]
        return Report(self.plan, all_judged(self.plan, cards))

    def _take_game(self) -> bool:
        taken = False
        while name := read_name(self.ask(f"\nGame {self.game_id}, player: ")):
            if name.startswith("#") and name[1:].strip().isdigit():
                self.game_id, taken = name[1:].strip(), False
                self.chosen.add(self.game_id)
            elif name in _BACK:
                self._reopen_last_card()
            else:
                blank = [self.plan.blank_line() for _ in self.plan.rules.columns]
                with suppress(_GoBack):
                    lines = self._take_cells(name, blank)
                    self._add(Card(PlayedGame(self.source, self.game_id), name, lines))
                    taken = True
        return taken

    def _reopen_last_card(self) -> None:
        if not self.games:
            self.tell(
                "There is no card to go back to." + (" Mend the saved file." if self.cards else "")
            )
            return
        last = self.cards[-1]
        self.tell(
            f"Back to the card of {last.player}. Type it again from here, or go back further."
        )
        with suppress(_GoBack):
            copies = [replace(line, cells=list(line.cells)) for line in last.lines]
            lines = self._take_cells(last.player, copies, from_the_end=True)
            if self.file:
                self.file.correct(last, replace(last, lines=lines))
            self._keep(replace(self.cards.pop(), lines=lines))

    def _add(self, card: Card) -> None:
        if self.file:
            self.file.add(card, starts_a_game=self.game_id not in self.games | self.chosen)
        if card.played.number != self.game_id:
            self.tell(
                f"  Another check has taken game {self.game_id}. This is game {card.played.number}."
            )
            self.game_id = str(card.played.number)
        self._keep(card)

    def _keep(self, card: Card) -> None:
        self.cards.append(card)
        self.games.add(card.played.number or "")
        verdict = judged(self.plan, card, is_over=True)  # the winner's card may be yet to come
        messages = [f"  {finding.message}" for finding in verdict.findings]
        self.tell("\n".join(messages) or f"  {card.player}'s card is right: {verdict.total}.")

    def _take_cells(self, name: str, lines: list[Line], from_the_end: bool = False) -> list[Line]:
        rows, boxes = self.plan.rows, self.boxes
        at = len(boxes) - 1 if from_the_end else 0
        while at < len(boxes):
            column, slot = boxes[at]
            name_there = (
                rows[slot].label
                if slot == self.plan.last
                else self.plan.game.box_name(rows[slot].label, column)
            )
            try:
                lines[column].cells[slot] = self._take_value(replace(rows[slot], label=name_there))
                at += 1
            except _NoMoreRounds:
                for _, unplayed in boxes[at:-1]:
                    lines[column].cells[unplayed] = None
                at = len(boxes) - 1
            except _GoBack:
                if not at:
                    raise
                at -= 1
                while self.plan.so_far and at and _are_blank(lines[0], boxes[at - 1 :]):
                    at -= 1
            except EOFError:
                if from_the_end:
                    raise  # the card stays as it was
                # Piped answers may stop once the categories are in.
                if any(rows[slot].kind == "category" for _, slot in boxes[at:]):
                    self.tell(f"\nThe card of {name} is unfinished, and was left out.")
                    raise
                break
        return lines

    def _take_value(self, row: Row) -> Cell:
        legal = f" ({value_list(row.values)})" if row.values else ""
        cell = self._answer(f"  {row.label}{legal}: ")
        while cell is not None and (
            cell not in row.values if row.values else isinstance(cell, str)
        ):
            self.tell(f"    {objection(row, cell)}")
            again = self._answer(f"    Correct it, or press Enter to keep {cell}: ")
            if again is None or again == cell:
                break
            cell = again
        return cell

    def _answer(self, prompt: str) -> Cell:
        answer = self.ask(prompt)
        if answer.strip().lower() in _BACK:
            raise _GoBack
        if answer.strip().lower() == _END and self.plan.so_far:
            raise _NoMoreRounds
        return read_cell(answer)


def _are_blank(line: Line, boxes: list[tuple[int, int]]) -> bool:
    """But for the total, so that going back from it leads to the last round that was played."""
    return all(line.cells[slot] is None for _, slot in boxes[:-1])
