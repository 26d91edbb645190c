"""Draws the cover, the logos, the map and the puzzle that stand in for an organizer's own files."""

from math import sin
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

HERE = Path(__file__).parent
FONT = HERE.parent.parent / "templates" / "fonts" / "SourceSans3-Semibold.ttf"
BLUE, SEA, SAND = "#1f4e8c", "#d5e5f5", "#f6efdc"
RED, GOLD = "#a12b4c", "#f2b632"
# Sponsors send logos of every shape, and in several formats.
SPONSORS = [
    ("Mythic Sails", "mythic.png", BLUE, (1200, 300)),
    ("Fable Bakery", "fable.png", "#a4501b", (600, 600)),
    ("Unreal Ropes", "unreal.webp", "#3b6b35", (420, 720)),
    ("Phantom Ferry", "phantom.png", "#5b3f8c", (600, 640)),
    ("Nowhere Nets", "nowhere.gif", "#17696f", (760, 560)),
    ("Dreamt Dairy", "dreamt.png", RED, (1200, 280)),
]
# A boat, on a grid of tenths.
DOTS = [
    (5, 3),
    (5, 9),
    (9, 4),
    (5.4, 3.6),
    (9.4, 3),
    (7.5, 1),
    (2.5, 1),
    (0.6, 3),
    (4.6, 3.6),
    (1.5, 4),
]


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
    pen.line([(1080, 150), (500, 560), (180, 700), (470, 1330), (1060, 1840)], fill=BLUE, width=10)
    pen.text((1170, 1130), "The harbor", BLUE, ImageFont.truetype(FONT, 64), anchor="mm")
    pen.text((110, 110), "↑ North", BLUE, ImageFont.truetype(FONT, 56), anchor="lm")
    image.quantize(32).save(HERE / "map.png")


def sponsors() -> None:
    """Draw each sponsor's badge beside its name if its logo is wide, or else above it."""
    (HERE / "sponsors").mkdir(exist_ok=True)
    for corners, (name, file_name, color, (width, height)) in enumerate(SPONSORS, 3):
        image = Image.new("RGB", (width, height), "white")
        pen = ImageDraw.Draw(image)
        if width > 2 * height:
            radius = height * 0.48
            center = (radius, height / 2)
            name_font = ImageFont.truetype(FONT, 150)
            pen.text((2.2 * radius, height / 2), name, color, name_font, anchor="lm")
        else:
            lines = name.replace(" ", "\n") if height > 1.5 * width else name
            name_height = 130 * len(lines.splitlines())
            radius = min(width, height - name_height) * 0.48
            center = (width / 2, radius)
            name_font = ImageFont.truetype(FONT, min(width / 6.6, 120) if lines == name else 120)
            name_center = (width / 2, height - name_height / 2)
            pen.text(name_center, lines, color, name_font, anchor="mm", align="center")
        pen.regular_polygon((*center, radius), corners, fill=color)
        pen.text(center, name[0], "white", ImageFont.truetype(FONT, radius * 0.8), anchor="mm")
        image.quantize(16).save(HERE / "sponsors" / file_name, lossless=True)


def cover() -> None:
    """Draw finished art for the front cover, 5 by 8 inches, as a designer would send it."""
    width, height = 360, 576
    pdfmetrics.registerFont(TTFont("Letters", str(FONT)))
    page = Canvas(str(HERE / "cover.pdf"), (width, height), invariant=1, initialFontName="Letters")

    def fill_shape(color: str, *corners: tuple[float, float]) -> None:
        outline = page.beginPath()
        outline.moveTo(*corners[0])
        for corner in corners[1:]:
            outline.lineTo(*corner)
        page.setFillColor(color)
        page.drawPath(outline, stroke=0, fill=1)

    def write(words: str, baseline: float, size: float, color: str) -> None:
        page.setFont("Letters", size)
        page.setFillColor(color)
        page.drawCentredString(width / 2, baseline, words)

    fill_shape(SEA, (0, 0), (width, 0), (width, height), (0, height))
    page.setFillColor(GOLD)
    page.circle(286, 306, 38, stroke=0, fill=1)
    fill_shape("white", (176, 204), (176, 372), (268, 204))
    fill_shape(GOLD, (166, 204), (166, 334), (92, 204))
    fill_shape(RED, (74, 194), (284, 194), (246, 130), (112, 130))
    waves = [(x, 146 + 6 * sin(x / 9)) for x in range(0, width + 1, 2)]
    fill_shape(BLUE, (0, 0), *waves, (width, 0))
    write("The Pretend", 490, 52, BLUE)
    write("Harbor Fair", 434, 52, BLUE)
    write("The 32nd of Never · Noon to dusk", 78, 19, "white")
    write("Example Quay, Nowhere-by-the-Sea", 50, 15, "white")
    page.save()


def dot_to_dot() -> None:
    pdfmetrics.registerFont(TTFont("Letters", str(FONT)))
    page = Canvas(str(HERE / "dot-to-dot.pdf"), (500, 700), invariant=1, initialFontName="Letters")
    page.setFont("Letters", 19)
    page.drawString(2, 670, "Join the dots, and color in what you find.")
    for number, (across, up) in enumerate(DOTS, 1):
        page.circle(across * 50, up * 65, 3, fill=1)
        page.drawCentredString(across * 50, up * 65 + 8, str(number))
    page.save()


if __name__ == "__main__":
    cover()
    logo()
    harbor_map()
    sponsors()
    dot_to_dot()
