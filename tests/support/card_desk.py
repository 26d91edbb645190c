"""Someone at Check the cards, who makes the page's requests without a browser or a server."""

import json
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from pathlib import Path

from generator.studio.cards.desk import DeskChoice
from generator.studio.cards.routes import CardDesks
from generator.studio.offered_files import OfferedFiles

HEADINGS = "Player,1s,3s,5s,135,Odzee\n"
ANA = "Ana,3,9,15,15,17\n"  # 59
BEN = "Ben,2,6,20,0,13\n"  # 41
CY = "Cy,4,12,15,15,17\n"  # 63
DI = "Di,1,3,5,0,9\n"  # 18
ZED_IS_VOID = f"{HEADINGS}{ANA}{BEN}Zed,5,15,20,15,15\nVOID - a mistake\n"  # Zed has 70.
BEN_IS_UNREADABLE = f"{HEADINGS}{ANA}Ben,2,6,20,15,lots\n"  # With 17 there, Ben has 60.


class _Shown(HTMLParser):
    """Takes the words and the answers' buttons from a view."""

    def __init__(self, html):
        super().__init__()
        self.words, self.buttons = "", []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if tag == "button":
            self.buttons.append(dict(attributes))

    def handle_data(self, data):
        self.words += data


class Tab:
    """Each has a studio of its own, so all that two share is what is in the folder."""

    def __init__(self, game="rulesets/odzee.yaml", event=None):
        self.choice = DeskChoice(game=Path(game).stem if event else game, event=event)
        self.desks = CardDesks(OfferedFiles(None), ThreadPoolExecutor(1))
        self.look()

    def look(self):
        self.view = self.desks.show_desk(self.choice)
        return self

    @property
    def words(self):
        return " ".join(_Shown(self.view["html"]).words.split())

    @property
    def buttons(self):
        return _Shown(self.view["html"]).buttons

    @property
    def unused(self):
        return [each["whyUnused"] for each in self.view["decisions"] if each["whyUnused"]]

    def add(self, name, text, **fields):
        data = text.encode() if isinstance(text, str) else text
        game, event = self.choice.game, self.choice.event or ""
        self.asked = self.desks.add_file(data, name, game, event, **fields)
        return self.look()

    def button(self, start):
        return next(button for button in self.buttons if button["data-label"].startswith(start))

    def answer(self, start, *values):
        button = self.button(start)
        assert len(json.loads(button["data-prompts"])) == len(values)
        return self._change(self.desks.give_answer, button["data-answer"], list(values))

    def correct(self, grid, cell, text):
        spot = (int(cell[1:]) - 1, ord(cell[0]) - ord("A"))
        return self._change(self.desks.correct_cell, grid, spot, text)

    def map(self, heading, meaning):
        return self._change(self.desks.map_heading, heading, meaning)

    def remove(self, name):
        return self._change(self.desks.remove_file, name)

    def undo(self, position):
        self.view = self.desks.undo_decision(self.choice, self.view["decisions"][position]["key"])
        return self

    def _change(self, request, *details):
        self.view = request(self.choice, self.view["filesStamp"], *details)
        return self
