"""Someone who uses the studio's page, types one key at a time, and may stop and start it."""

import json
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.files import event, ruleset, text_of, write
from tests.support.pages import tab_to
from tests.support.studio import quick_studio

FAIR_FILE = Path("events/fair.yaml")
GAME_FILE = Path("rulesets/trial.yaml")
WELCOME_FILE = Path("events/welcome.md")
_MS_BETWEEN_KEYS = 60
_MS_BETWEEN_LOOKS = 25
_MOST_LOOKS = 800
_IS_IDLE = """() => {
  const leaving = new Event("beforeunload", { cancelable: true });
  dispatchEvent(leaving);
  return !leaving.defaultPrevented;
}"""


def write_fair(**keys):
    """Writes a small event with stops that clues name, a game of its own and a text."""
    categories = [{"name": name, "score": {"sum": "all"}} for name in ("Any", "Any more")]
    bonus = {"name": "Extra", "categories": ["Any"], "at_least": 9, "points": 5}
    ruleset(GAME_FILE, dice=2, categories=categories, bonuses=[bonus])
    write(WELCOME_FILE, "Welcome to the fair.\n")
    clues = [
        {"stop": "Red Mill", "ask": "Which bird?", "answer": "OWL"},
        {"stop": "Library", "ask": "Which grain?", "answer": "RYE"},
    ]
    usual_keys = {
        "venues": [{"name": "Red Mill", "playbooks": 2, "pads": 2}],
        "stops": [{"name": "Red Mill"}, {"name": "Library"}],
        "chapters": [
            {"ruleset": "trial"},
            {"title": "Welcome", "markdown": "welcome.md"},
            {"title": "Hunt", "hunt": {"clues": clues}},
        ],
    }
    return event(FAIR_FILE, **usual_keys | keys)


def saved_keys(path):
    return yaml.safe_load(text_of(Path(path)))


def stored_drafts():
    state = json.loads(text_of(Path(".scorepad/studio.json")))
    return {Path(name): draft["text"] for name, draft in state["drafts"].items()}


class StudioUser:
    def __init__(self, browser):
        self.page = browser.new_page(viewport={"width": 1366, "height": 680})
        self.page.set_default_timeout(20_000)
        self.script_errors = []
        self.page.on("pageerror", lambda error: self.script_errors.append(error))
        self._running = ExitStack()
        self.address = None
        self.ms_between_keys = _MS_BETWEEN_KEYS

    def start(self, studio=None):
        """Starts the studio, after stopping it if it runs."""
        self._running.close()
        studio = studio or quick_studio(has_previews=False)
        self.address = self._running.enter_context(studio).address

    def finish(self):
        self.page.context.close()
        self._running.close()
        assert self.script_errors == []

    def go(self, query=""):
        if not self.address:
            self.start()
        self.page.goto(self.address + query)
        expect(self.page.locator("main:visible")).to_be_visible()

    def open(self, path):
        self.go(f"?file={path}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def field(self, label):
        return self.page.locator("main:visible, dialog[open]").get_by_label(label, exact=True)

    def show_tab(self, title):
        pattern = re.compile(f"^{re.escape(title)}( •)?$")
        self.page.locator("#tabs button", has_text=pattern).click()

    def unfold(self, group, position):
        """Shows a group of the form, with this item of its list open."""
        self.page.locator("#groups").get_by_role("button", name=group).click()
        title = self.page.locator("#form .item > .line > .fold").nth(position)
        if title.get_attribute("aria-expanded") != "true":
            title.click()

    def type(self, text):
        for letter in text:
            if letter == "\t":
                self.page.keyboard.press("Tab")
            else:
                self.page.keyboard.type(letter, delay=self.ms_between_keys)

    def type_over(self, control, text):
        control.click()
        self.page.keyboard.press("Control+a")
        self.type(text)

    def erase(self, control):
        control.click()
        self.page.keyboard.press("End")
        for _ in control.input_value():
            self.page.keyboard.press("Backspace", delay=self.ms_between_keys)

    def tab_to(self, control):
        tab_to(self.page, control)

    def enter(self, control):
        self.tab_to(control)
        self.page.keyboard.press("Enter")

    def wait_until_kept(self):
        """Waits until the page would close without asking, since the studio has all of its work."""
        expect(self.page.locator("#stopped")).to_be_empty()
        for _ in range(_MOST_LOOKS):
            if self.page.evaluate(_IS_IDLE):
                return
            self.page.wait_for_timeout(_MS_BETWEEN_LOOKS)
        raise AssertionError("The page still holds work that the studio lacks.")

    def save(self):
        self.page.click("#save")
        self.wait_until_kept()
        expect(self.page.locator("#save")).to_have_text("Saved")

    def start_copy(self, job, name, model):
        self.go(f"?job={job}")
        self.type_over(self.field("Its name"), name)
        self.page.select_option("#models", str(model))
        self.press("Start")
        expect(self.page.locator("#desk")).to_be_visible()


@pytest.fixture(name="user")
def user_fixture(browser):
    user = StudioUser(browser)
    yield user
    user.finish()
