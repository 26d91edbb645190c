"""Using the web page as a person would."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

_MOST_TAB_STOPS = 120
# Loaded dice: each roll takes the next face from the queue, while it lasts.
LOAD_DICE = """
const fair = crypto.getRandomValues.bind(crypto);
window.queue = [];
crypto.getRandomValues = (array) => (queue.length ? array.fill(queue.shift() - 1) : fair(array));
"""
# A script taps faster than a person, so time passes between its taps until `hurried` is set.
# Real time counts for nothing, so that a double tap is still one on a busy machine.
UNHURRIED = """
window.paused = 0;
Object.defineProperty(Event.prototype, "timeStamp", {
  get() { return (paused += window.hurried ? 0 : 1000); },
});
"""
# This enters a card as `type_card` does, but without drawing the page after every key.
ENTER_CARD = """(nameBox, texts) => {
  nameBox.focus();
  for (const text of texts) {
    const box = document.activeElement;
    if (text) {
      box.value = text;
      box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  }
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, a, summary, select:enabled")]
  .map((target) => [target.outerHTML.slice(0, 80), target.getBoundingClientRect()])
  .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.9)"""
AXE_FAULTS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.map((fault) => [fault.id, fault.nodes[0].html]);
}"""


def press(page, name):
    within = page.locator("dialog") if page.locator("dialog[open]").count() else page
    within.get_by_role("button", name=name, exact=True).click()


def tab_to(page, control):
    """Presses Tab until the control has the focus."""
    expect(control).to_be_visible()
    element = control.element_handle()
    for _ in range(_MOST_TAB_STOPS):
        if element.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}.")


def double_tap(page, control):
    """Twice on one spot, whatever lies there the second time."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate("paused += 1000; hurried = true")
    page.mouse.click(x, y)
    page.mouse.click(x + 2, y + 2)
    page.evaluate("hurried = false")


def saved(page):
    code = "JSON.parse(document.getElementById('game').textContent).code"
    save = page.evaluate(f"JSON.parse(localStorage['scorepad:' + {code}])")
    # Versions only rise, even when a change is undone.
    return {part: value for part, value in save.items() if part != "versions"}


def finish(page, *cards):
    """One game, entered and finished."""
    go(page, "Check")
    for number, card in enumerate(cards, 1):
        enter_card(page, number, *card)
    page.click("#finish" if page.is_visible("#finish") else "#hide-keypad")
    if page.is_visible("#finish") and not page.is_visible("dialog"):
        page.click("#finish")


def start(page, names=("Ana", "Ben")):
    go(page, "Play")
    for number, name in enumerate(names, 1):
        page.locator("#seats").get_by_label(f"Name of player {number}").fill(name)
    press(page, "Start game")
    return page


def go(page, screen):
    page.get_by_role("link", name=screen, exact=True).click()
    page.wait_for_selector(f"#{screen.lower()}-screen")


def enter_card(page, number, *cells):
    """As `type_card`, for a test that is not about typing."""
    name_box = page.get_by_label(f"Name of player {number}").first
    name_box.evaluate(ENTER_CARD, [str(cell) for cell in cells])


def type_card(page, number, *cells):
    """A name, then a column from the top."""
    page.get_by_label(f"Name of player {number}").first.select_text()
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


def export(page, *answers, venue=""):
    with page.expect_download() as download:
        press(page, "Export")
        if page.locator("dialog[open] input").count():
            page.fill("dialog input", venue)
            press(page, "Save")
        for name in answers:
            press(page, name)
    name = f"{len([*Path().glob('*.csv')])}-{download.value.suggested_filename}"
    download.value.save_as(name)
    return name


def import_file(page, name):
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files(name)


def assert_axe_passes(page):
    """axe is loaded once into each page, since it is quicker the second time that it runs."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    assert page.evaluate(AXE_FAULTS) == []


def assert_accessible(page):
    assert_axe_passes(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.locator("main").evaluate("(main) => main.scrollWidth <= main.clientWidth")
    assert page.evaluate(SMALL_TARGETS) == []
