"""This module draws the icon that a site has on a phone's home screen."""

from io import BytesIO

from PIL import Image, ImageDraw

# The die is drawn large, and stays within the circle that every phone's mask leaves.
_CANVAS_SIZE = (1000, 1000)
_DIE_BOX = (220, 220, 780, 780)
_DIE_CORNER_RADIUS = 120
_PIP_CENTERS = ((360, 360), (640, 360), (500, 500), (360, 640), (640, 640))
_PIP_RADIUS = 52
_TILT_DEGREES = 9


def draw_die_icon(accent: str) -> Image.Image:
    """Return a large picture of a tilted white die on the accent color."""
    picture = Image.new("RGB", _CANVAS_SIZE, accent)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle(_DIE_BOX, _DIE_CORNER_RADIUS, "white")
    for center in _PIP_CENTERS:
        pen.circle(center, _PIP_RADIUS, accent)
    return picture.rotate(_TILT_DEGREES, Image.Resampling.BILINEAR, fillcolor=accent)


def square_png(picture: Image.Image, size: int) -> bytes:
    """Return the picture as a PNG file with sides of this many pixels."""
    file = BytesIO()
    picture.resize((size, size), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()
