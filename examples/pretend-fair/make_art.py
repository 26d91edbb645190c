"""Draws the logo, the map and the word search that stand in for an organizer's own files."""

import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

HERE = Path(__file__).parent
FONT = HERE.parent.parent / "templates" / "fonts" / "SourceSans3-Semibold.ttf"
BLUE, SEA, SAND = "#1f4e8c", "#d5e5f5", "#f6efdc"
# Each word's first row and column, and its step.
WORDS = {
    "ANCHOR": (0, 1, 0, 1),
    "BEACON": (2, 0, 1, 0),
    "HARBOR": (2, 2, 1, 1),
    "GULL": (1, 8, 1, 0),
    "TIDE": (9, 4, 0, 1),
    "SAIL": (6, 2, 1, 0),
}


def logo() -> None:
    image = Image.new("RGBA", (600, 600))
    pen = ImageDraw.Draw(image)
    pen.ellipse((10, 10, 590, 590), outline=BLUE, width=26)
    pen.polygon([(315, 100), (315, 370), (470, 370)], fill=BLUE)
    pen.polygon([(285, 170), (285, 370), (150, 370)], fill=BLUE)
    pen.polygon([(130, 400), (480, 400), (415, 480), (190, 480)], fill=BLUE)
    image.save(HERE / "logo.png")


def harbor_map() -> None:
    image = Image.new("RGB", (1500, 520), SAND)
    pen = ImageDraw.Draw(image)
    pen.ellipse((230, 230, 1270, 900), fill=SEA)
    for left in (520, 740, 960):
        pen.rectangle((left, 220, left + 26, 400), fill="#b59b72")
    stops = [(140, 400), (430, 150), (1000, 120), (1370, 380)]
    pen.line(stops, fill=BLUE, width=8)
    for number, (x, y) in enumerate(stops, 1):
        pen.ellipse((x - 55, y - 55, x + 55, y + 55), fill=BLUE)
        pen.text((x, y), str(number), "white", ImageFont.truetype(FONT, 70), anchor="mm")
    image.save(HERE / "map.png")


def word_search() -> None:
    chance = random.Random(1)
    grid = [[chance.choice("ABCDEGHILNORSTU") for _ in range(10)] for _ in range(10)]
    for word, (row, column, down, across) in WORDS.items():
        for step, letter in enumerate(word):
            grid[row + step * down][column + step * across] = letter
    pdfmetrics.registerFont(TTFont("Letters", str(FONT)))
    page = Canvas(str(HERE / "word-search.pdf"), (500, 700), invariant=1, initialFontName="Letters")
    page.setFont("Letters", 19)
    page.drawString(2, 670, "Find six words. They run across, down or aslant.")
    page.setLineWidth(1.6)
    page.roundRect(2, 140, 496, 500, 12)
    for index, word in enumerate(sorted(WORDS)):
        page.drawCentredString(90 + index % 3 * 160, 90 - index // 3 * 40, word)
    page.setFont("Letters", 26)
    for row, letters in enumerate(grid):
        for column, letter in enumerate(letters):
            page.drawCentredString(38 + column * 47, 593 - row * 47, letter)
    page.save()


if __name__ == "__main__":
    logo()
    harbor_map()
    word_search()
