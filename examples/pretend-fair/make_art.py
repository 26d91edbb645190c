"""Draws the logos, the map and the word search that stand in for an organizer's own files."""

import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

HERE = Path(__file__).parent
FONT = HERE.parent.parent / "templates" / "fonts" / "SourceSans3-Semibold.ttf"
BLUE, SEA, SAND = "#1f4e8c", "#d5e5f5", "#f6efdc"
SPONSORS = {
    "Mythic Sails": BLUE,
    "Fable Bakery": "#a4501b",
    "Unreal Ropes": "#3b6b35",
    "Phantom Ferry": "#5b3f8c",
    "Nowhere Nets": "#17696f",
    "Dreamt Dairy": "#a12b4c",
}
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
    image = Image.new("RGB", (1400, 2000), SAND)
    pen = ImageDraw.Draw(image)
    pen.ellipse((640, 240, 2200, 1760), fill=SEA)
    for top in (700, 980, 1260):
        pen.rectangle((620, top, 960, top + 36), fill="#b59b72")
    for left, top in ((90, 330), (60, 620), (100, 1180), (70, 1480), (420, 130), (430, 1760)):
        pen.rounded_rectangle((left, top, left + 190, top + 150), 14, fill="#dccfae")
    stops = [(1080, 150), (500, 560), (470, 1330), (1060, 1840)]
    pen.line(stops, fill=BLUE, width=10)
    for number, (x, y) in enumerate(stops, 1):
        pen.ellipse((x - 62, y - 62, x + 62, y + 62), fill=BLUE)
        pen.text((x, y), str(number), "white", ImageFont.truetype(FONT, 80), anchor="mm")
    pen.text((1170, 1130), "The harbor", BLUE, ImageFont.truetype(FONT, 64), anchor="mm")
    pen.text((110, 110), "↑ North", BLUE, ImageFont.truetype(FONT, 56), anchor="lm")
    image.quantize(32).save(HERE / "map.png")


def sponsors() -> None:
    (HERE / "sponsors").mkdir(exist_ok=True)
    for corners, (name, color) in enumerate(SPONSORS.items(), 3):
        image = Image.new("RGB", (720, 600), "white")
        pen = ImageDraw.Draw(image)
        pen.regular_polygon((360, 230, 200), corners, fill=color)
        pen.text((360, 240), name[0], "white", ImageFont.truetype(FONT, 170), anchor="mm")
        pen.text((360, 510), name, color, ImageFont.truetype(FONT, 92), anchor="mm")
        image.quantize(16).save(HERE / "sponsors" / f"{name.split()[0].lower()}.png")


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
    sponsors()
    word_search()
