"""Reading a photo never blocks the page, and a photo that waits is not lost."""

from PIL import Image
from playwright.sync_api import expect

from tests.support.files import write
from tests.support.pages import press, saved
from tests.support.photo_reading import (
    BEN,
    choose,
    pad,
    photo_of,
)

ENDLESS_WORKER = """
const RealWorker = Worker;
window.stopped = 0;
window.Worker = class extends RealWorker {
  constructor() { super(URL.createObjectURL(new Blob(["onmessage = () => { for (;;); }"]))); }
  postMessage(...message) { super.postMessage(...message); window.isReading = true; }
  terminate() { stopped += 1; super.terminate(); }
};
"""
CLOSABLE_DATABASE = """
const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...names) {
  window.database = this;
  return transaction.apply(this, names);
};
"""
FULL_DATABASE = """
IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
"""


def bare_table(name="table.png"):
    """Return a photo that is quick to search, since there is nothing in it."""
    Image.new("L", (60, 80), 200).save(name)
    return name


def test_a_reading_that_never_ends_is_cancelled_or_goes_to_the_four_taps(visit):
    page = visit("odzee", before=ENDLESS_WORKER)
    page.clock.install()
    choose(page, bare_table())
    page.wait_for_function("() => window.isReading")
    press(page, "Cancel")
    expect(page.locator("#waiting")).to_contain_text("1")
    assert page.evaluate("isReading = false, stopped") == 1
    press(page, "Go on")
    page.wait_for_function("() => window.isReading")
    page.clock.fast_forward(21_000)
    expect(page.locator("dialog")).to_contain_text("taking too long")
    expect(page.locator(".corners img")).to_be_visible()
    assert page.evaluate("isReading = false, stopped") == 2

    box = page.locator(".corners img").bounding_box()
    for across, down in (0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9):
        page.mouse.click(box["x"] + across * box["width"], box["y"] + down * box["height"])
    press(page, "Read between these corners")
    page.wait_for_function("() => window.isReading")
    page.clock.fast_forward(21_000)
    assert page.evaluate("stopped") == 2, "tapped corners get all the time that they take"
    press(page, "Cancel")


def test_corners_that_reach_the_horizon_take_no_longer_than_others(visit):
    page = visit("odzee", modules=["photo/picture"])
    flatten = """() => {
      const corners = [[0, 0], [1e9, 0], [1e9, 1e9], [0, 1e9]];
      return flatten(newPicture(9, 9), corners, 20, 20).pixels.length;
    }"""
    assert page.evaluate(flatten) == 400


def test_the_first_pad_of_a_stack_opens_before_the_next_photo_is_read(visit):
    page = visit("odzee")
    choose(page, photo_of(pad(), [BEN])[0], write("notes.jpg", "Not a picture"))
    expect(page.locator("#check-pad .crop")).to_have_count(8, timeout=60_000)
    [unread] = saved(page)["waiting"]
    assert "trouble" not in unread


def test_photos_outlast_a_database_that_the_browser_closed(visit):
    page = visit("odzee", before=CLOSABLE_DATABASE)
    for name in ("first.png", "second.png"):
        choose(page, bare_table(name))
        expect(page.locator(".corners img")).to_be_visible()
        press(page, "Cancel")
        page.evaluate("database.close()")
        press(page, "Go on")
        expect(page.locator(".corners img")).to_be_visible()
        press(page, "Cancel")
        page.evaluate("database.close()")
    page.reload()
    press(page, "Go on")
    expect(page.locator("dialog")).to_contain_text("second.png")
    expect(page.locator(".corners img")).to_be_visible()


def test_a_photo_that_cannot_be_stored_is_said_to_be(visit):
    page = visit("odzee", before=FULL_DATABASE)
    choose(page, bare_table())
    expect(page.locator(".corners img")).to_be_visible()
    press(page, "Cancel")
    expect(page.locator("#photo-note")).to_contain_text("could not store")
    page.reload()
    press(page, "Go on")
    expect(page.locator("dialog")).to_contain_text("no longer has this photo")
