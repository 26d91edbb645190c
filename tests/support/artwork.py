"""Pictures of each kind, as sponsors and phones send them."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image

PHONE_PHOTO = Path(__file__).with_name("phone.heic")
"""The decoder cannot write HEIC, so this was made with pillow-heif. It is stored red on the left
and blue on the right, is to be turned clockwise, and holds the marks below."""
PHONE_PHOTO_MARKS = ["HEICCAMERA", "HEICPOSITION", "HEICEDITOR"]


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def plain(size=(900, 900), color="red", kind="PNG"):
    return saved(Image.new("RGB", size, color), kind)


def svg(content, size='viewBox="0 0 300 100"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {size}>{content}</svg>".encode()


def address_of(data, image_type="png"):
    return f"data:image/{image_type};base64,{b64encode(data).decode()}"
