"""The renderer would draw any file that an SVG names, so only what is inside the SVG may stay."""

from base64 import b64encode
from xml.etree.ElementTree import Element, tostring

from generator.drawing.picture_kinds import PictureKind, kind_of_picture
from generator.drawing.pixel_pictures import decode_pixels
from generator.drawing.svg.elements import SAVE_AS_PNG, local_name, parse_svg
from generator.files.data_addresses import contents_of_address, is_data_address
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.messages import Message

_TAGS_THAT_DRAW_A_PICTURE = ("image", "feImage")
_TAGS_THAT_NEVER_DRAW_THEIR_LINK = ("a", "script", "link", "font-face-uri", "color-profile")
_KINDS_THAT_ARE_DRAWN = (PictureKind.PNG, PictureKind.JPEG, PictureKind.GIF, PictureKind.WEBP)
_MOST_SVGS_WITHIN_EACH_OTHER = 4


def check_links(root: Element, depth: int = 1) -> list[Element]:
    """Check each picture that an SVG holds, and return the roots of those that are SVGs too.

    Raise ScorepadError if any of them names another file.
    """
    inner_roots: list[Element] = []
    own_parts = {f"#{element.get('id')}" for element in root.iter() if element.get("id")}
    for element in root.iter():
        tag = local_name(element.tag)
        link_keys = [key for key in element.attrib if local_name(key) == "href"]
        for key in link_keys:
            address = element.attrib[key].strip()
            if not address or tag in _TAGS_THAT_NEVER_DRAW_THEIR_LINK:
                del element.attrib[key]
            elif tag in _TAGS_THAT_DRAW_A_PICTURE and is_data_address(address):
                data = contents_of_address(address)
                if (
                    kind_of_picture(data) is PictureKind.SVG
                    and depth < _MOST_SVGS_WITHIN_EACH_OTHER
                ):
                    inner_root = parse_svg(data)
                    inner_roots += [inner_root, *check_links(inner_root, depth + 1)]
                    element.set(key, _address_of(tostring(inner_root), "svg+xml"))
                else:
                    element.set(key, _address_of(data, _checked_kind_of(data).name.lower()))
            elif tag != "image" and address in own_parts:
                element.set(key, address)
            elif address.startswith("#"):
                # It leads nowhere, and the renderer would look for a file of that name.
                del element.attrib[key]
            else:
                cause = f"This SVG needs another file, {quoted(address)}, which is not opened."
                raise ScorepadError(Message(cause, "Export it again with its pictures embedded."))
    return inner_roots


def _checked_kind_of(data: bytes) -> PictureKind:
    """Return an embedded picture's kind, unless it is too large or would be left out in silence."""
    kind = kind_of_picture(data)
    if kind is None or kind not in _KINDS_THAT_ARE_DRAWN:
        raise ScorepadError(Message("A picture inside this SVG cannot be drawn.", SAVE_AS_PNG))
    decode_pixels(data, kind)
    return kind


def _address_of(data: bytes, image_type: str) -> str:
    """Return an address that holds the data, in a form that cannot be taken for a path."""
    return f"data:image/{image_type};base64,{b64encode(data).decode()}"
