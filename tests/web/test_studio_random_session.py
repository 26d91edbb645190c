"""After each random step in the studio, every file is just what a plain model says it should be."""

import random
from copy import deepcopy
from itertools import count
from pathlib import Path

import yaml
from playwright.sync_api import expect

from tests.support.files import text_of
from tests.support.studio_user import (
    FAIR_FILE,
    GAME_FILE,
    WELCOME_FILE,
    stored_drafts,
    user_fixture,  # noqa: F401
    write_fair,
)

expect.set_options(timeout=20_000)
SEED = 1


def content_of(path, text):
    return text if path.suffix == ".md" else yaml.safe_load(text)


def files_on_disk():
    paths = [path for path in Path().rglob("*") if path.suffix in (".md", ".yaml")]
    return {path: content_of(path, text_of(path)) for path in paths}


class Session:
    """Takes each step both in the page and in its own model of the files."""

    def __init__(self, user, seed):
        self.user = user
        self.chance = random.Random(seed)
        self.numbers = count(1)
        self.saved = files_on_disk()
        self.current = deepcopy(self.saved)
        self.events = [(FAIR_FILE, GAME_FILE, WELCOME_FILE)]
        self.open_another_event()

    def assert_all_is_as_meant(self, step):
        self.user.wait_until_kept()
        on_disk = files_on_disk()
        drafts = {path: content_of(path, text) for path, text in stored_drafts().items()}
        assert on_disk == self.saved, step
        assert on_disk | drafts == self.current, step

    def begin_change(self, typed_in=None):
        """Remembers the files for Undo. Two edits in one box may be one step, so none is made."""
        if typed_in and self.history and self.history[-1][0] == typed_in:
            return False
        self.history.append((typed_in, deepcopy(self.current)))
        return True

    def show(self, path):
        self.user.page.locator("#tabs button").nth(self.open_files.index(path)).click()
        return self.current[path]

    def retype_name(self, path, group, position):
        """Types a name that starts with a neighbor's, and returns the old name and the new."""
        self.begin_change()
        keys = self.show(path)
        items = keys[group.lower()]
        neighbor = keys["stops"][1] if group == "Venues" else items[1 - position]
        old_name = items[position]["name"]
        new_name = f"{neighbor['name']}{next(self.numbers)}"
        self.user.unfold(group, position)
        self.user.type_over(self.user.field("Name"), new_name + self.chance.choice("\t\n"))
        items[position]["name"] = new_name
        return old_name, new_name

    def rename_stop(self):
        position = self.chance.randrange(2)
        _, name = self.retype_name(self.event, "Stops", position)
        self.current[self.event]["chapters"][2]["hunt"]["clues"][position]["stop"] = name

    def rename_venue(self):
        old_name, name = self.retype_name(self.event, "Venues", 0)
        keys = self.current[self.event]
        if keys["stops"][0]["name"] == old_name:
            keys["stops"][0]["name"] = keys["chapters"][2]["hunt"]["clues"][0]["stop"] = name

    def rename_category(self):
        position = self.chance.randrange(2)
        _, name = self.retype_name(self.game, "Categories", position)
        if position == 0:
            self.current[self.game]["bonuses"][0]["categories"] = [name]

    def give_up_a_rename(self):
        self.show(self.event)
        self.user.unfold("Stops", self.chance.randrange(2))
        self.user.erase(self.user.field("Name"))
        self.user.press("Details")
        self.user.press("Undo")

    def edit_date(self):
        if self.begin_change("date"):
            date = self.show(self.event)["date"] = f"May {next(self.numbers)}"
            self.user.press("Details")
            self.user.field("Date").fill(date)

    def write_welcome(self):
        if self.begin_change("welcome"):
            self.show(self.welcome)
            self.current[self.welcome] = f"Welcome {next(self.numbers)}"
            self.user.page.fill("#text", self.current[self.welcome])

    def undo(self):
        if not self.history:
            self.rename_stop()
            self.assert_all_is_as_meant("rename before an undo")
        _, self.current = self.history.pop()
        self.user.press("Undo")

    def save(self):
        self.user.save()
        self.saved |= {path: deepcopy(self.current[path]) for path in self.open_files}

    def discard(self):
        if any(self.current[path] != self.saved[path] for path in self.open_files):
            self.begin_change()
            self.current |= {path: deepcopy(self.saved[path]) for path in self.open_files}
            self.user.press("Discard changes")
            self.user.page.locator("#ask button.main").click()
            expect(self.user.page.locator("#save")).to_have_text("Saved")

    def copy(self):
        name = f"Copy{next(self.numbers)}"
        self.user.start_copy("event", name, self.event)
        event = Path(f"events/{name.lower()}.yaml")
        game_chapter, text_chapter, _ = content_of(event, text_of(event))["chapters"]
        game = event.parent / game_chapter["ruleset"]
        welcome = event.parent / text_chapter["markdown"]
        assert not {game, welcome} & self.saved.keys()
        keys = deepcopy(self.saved[self.event]) | {"name": name}
        keys["chapters"][0]["ruleset"] = game_chapter["ruleset"]
        keys["chapters"][1]["markdown"] = text_chapter["markdown"]
        copies = {event: keys, game: self.saved[self.game], welcome: self.saved[self.welcome]}
        self.saved |= deepcopy(copies)
        self.current |= deepcopy(copies)
        self.events.append((event, game, welcome))
        self.take_up(self.events[-1])

    def restart(self):
        self.user.start()
        self.user.page.reload()
        self.history = []

    def open_another_event(self):
        self.take_up(self.chance.choice(self.events))
        self.user.open(self.event)

    def take_up(self, files):
        self.open_files = self.event, self.game, self.welcome = files
        self.history = []


def test_nothing_changes_but_what_was_meant(user):
    write_fair()
    user.ms_between_keys = 0  # Other tests type the same names at a person's pace.
    session = Session(user, SEED)
    steps = ["rename_stop", "undo"] * 4 + ["restart", "give_up_a_rename"] * 2
    steps += ["rename_venue", "rename_category", "edit_date", "write_welcome"] * 3
    steps += ["save", "discard", "copy", "open_another_event"] * 2
    session.chance.shuffle(steps)
    for number, step in enumerate(steps):
        getattr(session, step)()
        session.assert_all_is_as_meant(steps[: number + 1])
