"""Using the web page as a person would."""

from axe_playwright_python.sync_playwright import Axe

# Loaded dice: each roll takes the next face from the queue, while it lasts.
LOAD_DICE = """
const fair = crypto.getRandomValues.bind(crypto);
window.queue = [];
crypto.getRandomValues = (array) => (queue.length ? array.fill(queue.shift() - 1) : fair(array));
"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, a, summary")]
  .map((target) => [target.outerHTML.slice(0, 80), target.getBoundingClientRect()])
  .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.9)"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go(page, screen):
    page.get_by_role("link", name=screen, exact=True).click()
    page.wait_for_selector(f"#{screen.lower()}-screen")


def type_card(page, number, *cells):
    """A name, then a column from the top."""
    page.get_by_label(f"Name of player {number}").first.click()
    for cell in cells:
        page.keyboard.type(str(cell))
        page.keyboard.press("Enter")


def faults(page):
    return page.locator("main > :not([hidden]) .fault").all_inner_texts()


def roll(page, *faces):
    page.evaluate("(faces) => queue.push(...faces)", list(faces))
    page.click("#roll")


def dice(page):
    faces = "(dice) => dice.map((die) => Number(die.dataset.face))"
    return page.eval_on_selector_all(".hand .die", faces)


def export(page):
    with page.expect_download() as download:
        press(page, "Export CSV")
    download.value.save_as("cards.csv")
    return "cards.csv"


def assert_accessible(page):
    page.evaluate("scrollTo(0, 0)")
    found = Axe().run(page).response["violations"]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.evaluate(SMALL_TARGETS) == []
