"""Remakes the pictures in docs/pictures/."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from io import BytesIO
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import Browser, Page, sync_playwright

import generator
from tests.support import pages
from tests.support.browser import launch
from tests.support.files import FAIR, ROOT
from tests.support.photos import Paper, photograph
from tests.support.studio import studio

PICTURES = Path(__file__).parent / "pictures"
GAP = 24
BACKGROUND = "#dfe5e1"
CARDS = b"""Game,Player,1s,3s,5s,135,Odzee,Total,Notes
1,Ana,3,9,15,15,17,49
1,Ben,2,6,20,0,13,41
,,,,,,,,Last year Cy had 63
"""


def save_side_by_side(pictures: list[Image.Image], name: str) -> None:
    width, height = pictures[0].size
    strip = Image.new("RGB", ((width + GAP) * len(pictures) + GAP, height + 2 * GAP), BACKGROUND)
    for index, picture in enumerate(pictures):
        strip.paste(picture, (GAP + index * (width + GAP), GAP))
    strip.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        PICTURES / name, optimize=True
    )


def paper(folder: Path) -> list[Image.Image]:
    generator.build("greenwood-games", folder)
    with pypdfium2.PdfDocument(folder / "playbook.pdf") as playbook:
        return [playbook[index].render(scale=1.5).to_pil() for index in (0, 3, 4)]


def puzzles(folder: Path) -> list[Image.Image]:
    generator.build(FAIR, folder)
    with (
        pypdfium2.PdfDocument(folder / "playbook.pdf") as playbook,
        pypdfium2.PdfDocument(folder / "clue-signs.pdf") as signs,
    ):
        shown = [playbook[index].render(scale=1.1).to_pil() for index in (3, 4, 14)]
        return [*shown, ImageOps.pad(signs[2].render().to_pil(), shown[0].size, color=BACKGROUND)]


def visit(browser: Browser, folder: Path, game: str, screen: str, colors: str = "light") -> Page:
    path = folder / f"{game}.html"
    path.write_text(generator.web_page(generator.load(game)), encoding="utf-8")
    page = browser.new_page(
        viewport={"width": 375, "height": 740},
        device_scale_factor=1.6,
        color_scheme=colors,
        reduced_motion="reduce",
    )
    page.add_init_script(pages.LOAD_DICE + pages.UNHURRIED)
    page.goto(f"{path.as_uri()}#{screen}")
    return page


def screenshot(page: Page) -> Image.Image:
    return Image.open(BytesIO(page.screenshot()))


def phone(browser: Browser, folder: Path) -> list[Image.Image]:
    check, day = (visit(browser, folder, "odzee", "check") for _ in range(2))
    for page in (check, day):
        pages.type_card(page, 1, "Ana", 3, 9, 15, 15, 17, 49)
        pages.type_card(page, 2, "Ben", 2, 6, 20, 15, 13, 56)
    check.get_by_label("Ben: Odzee").click()
    pages.press(day, "Finish game")
    day.evaluate("document.getElementById('toast').textContent = ''")

    play = pages.start(visit(browser, folder, "dizee", "play", "dark"))
    pages.roll(play, 3, 5, 3, 2, 3)
    for die in (0, 2, 4):
        play.click(f"#die-{die}")

    screens = [check, play, day]
    return [screenshot(page) for page in screens]


def photo(browser: Browser, folder: Path) -> list[Image.Image]:
    """The handwriting and the photo are made up."""
    rng = np.random.default_rng(4)
    cards = [[3, 9, 15, 15, 17, "✓", 49], [2, 6, 20, 15, 13, "", 56], [4, "-", 10, 15, 21, "x", 50]]
    pad = Paper(generator.pad_pdf(generator.load("odzee"))).fill(cards, rng)
    pad.write(pad.rows[2][2], "9", rng, size=0.5, shift=(0.28, -0.3))
    data, _ = photograph(pad, rng, turn=4, size=(1200, 2368))
    (path := folder / "pad.jpg").write_bytes(data)
    page = visit(browser, folder, "odzee", "check")
    page.locator("#ending input").first.set_input_files(path)
    page.wait_for_selector("td .crop")
    for number, name in enumerate(["Ana", "Ben", "Cy"], 1):
        page.get_by_label(f"Name of player {number}").fill(name)
    page.keyboard.press("Enter")
    whole = screenshot(page)
    page.click("#finish")
    return [Image.open(path).resize(whole.size), whole, screenshot(page)]


def at_work(browser: Browser, folder: Path) -> Iterator[tuple[str, Image.Image]]:
    def press(name: str) -> None:
        page.get_by_role("button", name=name, exact=True).click()

    def settled() -> Image.Image:
        page.wait_for_timeout(1500)
        return screenshot(page)

    shutil.copytree(FAIR.parent.parent, folder / "examples")
    with chdir(folder), studio(FAIR.relative_to(ROOT), "--no-browser") as server:
        page = browser.new_page(viewport={"width": 1366, "height": 700}, device_scale_factor=1.2)
        page.goto(server.address)
        press("Chapters")
        page.get_by_role("button", name="Harbor hunt Clue hunt").click()
        page.wait_for_selector("#page img")
        yield "event.png", settled()

        page.goto(f"{server.address}?job=event")
        page.get_by_role("link", name="Greenwood Games").click()
        press("Build")
        page.locator("#kit p.small").evaluate("(p) => p.remove()")  # this computer's path
        yield "kit.png", settled()

        page.goto(f"{server.address}?job=ruleset")
        page.fill("[name=title]", "Pub Dice")
        page.select_option("#models", label="A copy of Odzee (6 turns)")
        press("Start")
        press("Categories")
        press("Add a category")
        page.locator("#form").get_by_label("Name", exact=True).fill("Triple")
        page.keyboard.press("Enter")
        page.get_by_label("It needs").select_option("three alike")
        page.wait_for_selector("#balance:not([data-waiting]) .result .change")
        page.locator(".sentence").scroll_into_view_if_needed()
        yield "studio.png", settled()

        page.goto(f"{server.address}?job=cards")
        page.select_option("#played", label="Greenwood Games: Odzee (6 turns)")
        with page.expect_file_chooser() as chooser:
            press("Choose files")
        chooser.value.set_files({"name": "late.csv", "mimeType": "text/csv", "buffer": CARDS})
        page.set_viewport_size({"width": 1366, "height": 840})
        yield "cards.png", settled()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        save_side_by_side(paper(Path(name)), "paper.png")
        save_side_by_side(puzzles(Path(name) / "fair"), "puzzles.png")
        browser = launch(playwright)
        save_side_by_side(phone(browser, Path(name)), "phone.png")
        save_side_by_side(photo(browser, Path(name)), "photo.png")
        for file, picture in at_work(browser, Path(name)):
            save_side_by_side([picture], file)
