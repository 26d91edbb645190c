"""Remakes the pictures in docs/pictures/."""

import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

import generator
from tests.support import pages
from tests.support.browser import launch

PICTURES = Path(__file__).parent / "pictures"
GAP = 24
BACKGROUND = "#dfe5e1"


def save_side_by_side(pictures: list[Image.Image], name: str) -> None:
    width, height = pictures[0].size
    strip = Image.new("RGB", ((width + GAP) * len(pictures) + GAP, height + 2 * GAP), BACKGROUND)
    for index, picture in enumerate(pictures):
        strip.paste(picture, (GAP + index * (width + GAP), GAP))
    strip.quantize(128, dither=Image.Dither.NONE).save(PICTURES / name, optimize=True)


def paper(folder: Path) -> list[Image.Image]:
    generator.build("greenwood-games", folder)
    with pypdfium2.PdfDocument(folder / "playbook.pdf") as playbook:
        return [playbook[index].render(scale=1.5).to_pil() for index in (0, 3, 4)]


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


def phone(browser: Browser, folder: Path) -> list[Image.Image]:
    check, day = (visit(browser, folder, "odzee", "check") for _ in range(2))
    for page in (check, day):
        pages.type_card(page, 1, "Ana", 3, 9, 15, 15, 17, 49)
        pages.type_card(page, 2, "Ben", 2, 6, 20, 15, 13, 56)
    check.get_by_label("Ben: Odzee").click()
    pages.press(day, "Finish game")
    day.evaluate("clearToast()")

    play = pages.start(visit(browser, folder, "dizee", "play", "dark"))
    pages.roll(play, 3, 5, 3, 2, 3)
    for die in (0, 2, 4):
        play.click(f"#die-{die}")

    screens = [check, play, day]
    return [Image.open(BytesIO(page.screenshot())) for page in screens]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        save_side_by_side(paper(Path(name)), "paper.png")
        save_side_by_side(phone(launch(playwright), Path(name)), "phone.png")
