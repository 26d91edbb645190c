"""Pads that are written on and photographed, all in make-believe."""

from copy import copy
from functools import lru_cache
from io import BytesIO
from itertools import groupby, pairwise

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from tests.support.files import ROOT
from tests.support.pdfs import pages, picture

DPI = 220
_MM = DPI / 25.4
PEN = "#1c2a70"
_FONT = ImageFont.truetype(ROOT / "templates/fonts/Quicksand-Bold.ttf", 150)
_STROKES = {
    "-": [[(0, 100), (65, 97)]],
    "/": [[(0, 150), (85, 50)]],
    "x": [[(0, 55), (70, 145)], [(70, 52), (0, 148)]],
    "✓": [[(0, 105), (25, 148), (80, 48)]],
    "Ø": [[(0, 158), (90, 42)]],
    "1": [[(30, 48), (24, 150)]],
}


@lru_cache(maxsize=256)
def _lettered(text):
    """White on black, with digits about 100 high. `0` may be given as `-`, `/`, `x` or `Ø`."""
    ink = Image.new("L", (110 * len(text) + 40, 200))
    pen, x = ImageDraw.Draw(ink), 20
    for sign in text:
        if sign == "Ø" or sign not in _STROKES:
            pen.text((x, 152), sign.replace("Ø", "0"), "white", _FONT, "ls")
        for stroke in _STROKES.get(sign, ()):
            pen.line([(x + across, down) for across, down in stroke], "white", 18, "curve")
        x += 62 if sign == "1" else 100
    return ink.filter(ImageFilter.MinFilter(7))


class Paper:
    """The first pad on a PDF's page. `rows` holds its boxes, found from the PDF's own lines."""

    def __init__(self, pdf, page=0):
        sheet = pages(pdf)[page]
        frames = [own for own in sheet.rects if own["stroke"] and own["height"] > 80]
        frame = min(frames, key=lambda own: (own["x0"], own["top"]))
        self.frame = [frame[side] * DPI / 72 for side in ("x0", "top", "x1", "bottom")]
        uprights = sorted(
            [line[side] * DPI / 72 for side in ("top", "bottom", "x0")]
            for line in sheet.lines
            if line["width"] < 0.1
            and frame["x0"] < line["x0"] < frame["x1"]
            and frame["top"] - 1 < line["top"] < frame["bottom"] - 1
        )
        self.rows = [
            [(a, top, b, bottom) for a, b in pairwise([*(own[2] for own in row), self.frame[2]])]
            for (top, bottom), row in groupby(uprights, key=lambda own: own[:2])
        ]
        image = picture(pdf, page, DPI)
        width = min(image.width, self.frame[2] + self.frame[0])
        is_a_quarter = len(frames) == 4
        self.image = image.crop((0, 0, width, image.height / (1 + is_a_quarter)))

    def write(self, box, text, rng, size=1, shift=(0, 0)):
        """In a font that the network never saw. `shift` is in shares of the box."""
        left, top, right, bottom = box
        ink = _lettered(text).rotate(rng.uniform(-5, 5), Image.BICUBIC, expand=True)
        ink = ink.crop(ink.getbbox())
        high = min((bottom - top) * 0.55, (right - left) / (len(text) + 0.5), 6 * _MM) * size
        ink = ink.resize([max(round(side * high / 100), 3) for side in ink.size], Image.LANCZOS)
        middle = np.array([left + right, top + bottom]) / 2 + rng.normal(0, 0.2 * _MM, 2)
        x, y = middle + np.multiply(shift, (right - left, bottom - top)) - np.array(ink.size) / 2
        self.image.paste(PEN, (round(x), round(y)), ink)

    def fill(self, cards, rng):
        """Each card is one column's texts, down to the last row. An empty text leaves a blank."""
        for column, card in enumerate(cards):
            for row, text in zip(self.rows[-len(card) :], card, strict=True):
                if text != "":
                    self.write(row[column], str(text), rng)
        return self

    def paste(self, box, ink):
        """A picture of writing on white, as large as the box allows."""
        left, top, right, bottom = box
        scale = min((right - left) / ink.width, (bottom - top) / ink.height * 0.85, 0.17 * _MM)
        ink = ink.resize((round(ink.width * scale), round(ink.height * scale)), Image.BICUBIC)
        x, y = round((left + right - ink.width) / 2), round((top + bottom - ink.height) / 2)
        under = self.image.crop((x, y, x + ink.width, y + ink.height))
        self.image.paste(ImageChops.multiply(under, ink.convert("RGB")), (x, y))


def photograph(paper, rng, turn=None, fold=False, clutter=False, size=(1800, 2400), zoom=1):
    """A JPEG from a hand-held phone over a table, and where the grid's corners are in it."""
    turn = np.radians(rng.uniform(0, 360) if turn is None else turn)
    image = _folded(paper.image, rng) if fold else paper.image.copy()
    if clutter:
        _lay_a_pen_on(image, paper.frame, rng)
    half = np.array(image.size) / 2
    flat = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * half
    tilted = flat / (1 + flat / half @ rng.uniform(-0.11, 0.11, 2))[:, None]
    turned = tilted @ [[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]]
    turned -= (turned.max(axis=0) + turned.min(axis=0)) / 2
    scale = (np.array(size) / np.ptp(turned, axis=0)).min() * rng.uniform(0.8, 0.97) * zoom
    back = _perspective(turned * scale + np.array(size) / 2, flat + half)
    photo = _table(size, rng)
    if clutter:
        _lay(photo, paper.image, [[1, 0.1, -2.05 * half[0]], [-0.1, 1, 60], [0, 0, 1]] @ back)
    _lay(photo, image, back)
    left, top, right, bottom = paper.frame
    frame = np.array([[left, top, 1], [right, top, 1], [right, bottom, 1], [left, bottom, 1]])
    corners = frame @ np.linalg.inv(back).T
    return _exposed(photo, rng), corners[:, :2] / corners[:, 2:] / size


def _perspective(points, targets):
    equations = [
        [*([x, y, 1, 0, 0, 0] if axis == 0 else [0, 0, 0, x, y, 1]), -to * x, -to * y]
        for (x, y), target in zip(points, targets, strict=True)
        for axis, to in enumerate(target)
    ]
    return np.append(np.linalg.solve(equations, targets.flatten()), 1).reshape(3, 3)


def _lay(photo, image, back):
    numbers = (back / back[2, 2]).flatten()[:8].tolist()
    laid = image.convert("RGBA").transform(photo.size, Image.PERSPECTIVE, numbers, Image.BILINEAR)
    photo.paste(laid, mask=laid)


def _folded(image, rng):
    """Folded across and opened again: one side is dimmer, the middle lifts, and a crease shows."""
    width, height = image.size
    crease, lift = round(height * rng.uniform(0.4, 0.6)), rng.uniform(0.5, 2.5) * _MM
    shade = Image.new("RGB", image.size, "white")
    ImageDraw.Draw(shade).rectangle((0, crease, width, height), (228,) * 3)
    ImageDraw.Draw(shade).line((0, crease, width, crease), (int(rng.uniform(165, 225)),) * 3, 3)
    top, bottom = [(0, 0), (width, 0)], [(0, height), (width, height)]
    middle = [(lift, crease), (width + lift / 3, crease)]
    halves = [
        ((0, 0, width, crease), (*top[0], *middle[0], *middle[1], *top[1])),
        ((0, crease, width, height), (*middle[0], *bottom[0], *bottom[1], *middle[1])),
    ]
    shaded = ImageChops.multiply(image, shade)
    return shaded.transform(image.size, Image.MESH, halves, Image.BILINEAR, fillcolor="white")


def _lay_a_pen_on(image, frame, rng):
    x, y = frame[0] + 12 * _MM, rng.uniform(frame[1], frame[3])
    ends = (x, y, 0, y + rng.uniform(-30, 30) * _MM)
    ImageDraw.Draw(image).line(ends, "#20242c", round(8 * _MM))
    ImageDraw.Draw(image).line(ends, "#9098a8", round(0.8 * _MM))


def _table(size, rng):
    grain = rng.normal(rng.uniform(60, 190), 14, (12, size[0] // 7, 1)) * (1, 0.78, 0.55)
    return Image.fromarray(grain.clip(0, 255).astype(np.uint8)).resize(size, Image.BICUBIC)


def _exposed(photo, rng):
    """Uneven light, the phone's own shadow, blur and noise."""
    light = Image.fromarray(rng.uniform(165, 250, (3, 3)).astype(np.uint8))
    shadow = Image.new("L", (150, 200), 255)
    x, y = rng.uniform(0, 150), rng.uniform(100, 200)
    ImageDraw.Draw(shadow).ellipse((x - 45, y - 60, x + 45, y + 90), int(rng.uniform(130, 235)))
    shadow = shadow.filter(ImageFilter.GaussianBlur(rng.uniform(0.5, 4)))
    light = ImageChops.multiply(light.resize(shadow.size, Image.BICUBIC), shadow)
    lit = ImageChops.multiply(photo, light.resize(photo.size, Image.BILINEAR).convert("RGB"))
    lit = lit.filter(ImageFilter.GaussianBlur(rng.uniform(0.5, 1.3)))
    noise = rng.integers(0, 11, photo.size[::-1], np.uint8)
    data = BytesIO()
    ImageChops.add(lit, Image.fromarray(noise).convert("RGB")).save(data, "JPEG", quality=85)
    return data.getvalue()


def open_book(left, right):
    """Return two pages side by side, bending into their fold. Its `frame` is the right page's."""
    book = copy(right)
    width, height = right.image.size
    flat = np.hstack([left.image.resize((width, height)), right.image])
    from_fold = np.abs(np.linspace(-1, 1, 2 * width))
    shade = 1 - 0.5 * np.exp(-from_fold * 30)
    shaded = Image.fromarray((flat * shade[None, :, None]).astype(np.uint8))

    def sag(x):
        return 4 * _MM * np.exp(-5 * abs(x / width - 1))

    strips = [
        ((a, 0, b, height), (a, -sag(a), a, height + sag(a), b, height + sag(b), b, -sag(b)))
        for a, b in pairwise(np.linspace(0, 2 * width, 41).astype(int).tolist())
    ]
    book.image = shaded.transform(shaded.size, Image.MESH, strips, Image.BILINEAR, fillcolor="tan")
    book.frame = np.add(right.frame, (width, 0, width, 0)).tolist()
    return book


def lay_a_thumb_on(paper, across, down, color="#b07a58", reach=9):
    """Hold the page at a place on the grid's frame, given in shares of its width and height.

    The thumb comes from outside, and its tip lies `reach` millimeters inside the frame.
    """
    left, top, right, bottom = paper.frame
    place = np.array([left + across * (right - left), top + down * (bottom - top)])
    outward = np.array([across - 0.5, down - 0.5]) ** 3
    outward /= np.linalg.norm(outward)
    radius = 9 * _MM
    tip = place + outward * (radius - reach * _MM)
    mask = Image.new("L", paper.image.size)
    ImageDraw.Draw(mask).circle(tip.tolist(), radius, 255)
    ImageDraw.Draw(mask).line([*tip, *(tip + outward * 60 * _MM)], 255, round(2 * radius))
    paper.image.paste(color, mask=mask)
    return paper
