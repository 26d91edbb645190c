"""Converts, mixes and compares colors."""

Color = tuple[float, ...]
"""A color is its red, green and blue, each from 0 to 1."""

WHITE: Color = (1.0, 1.0, 1.0)

# The Web Content Accessibility Guidelines (WCAG) add this to a luminance for the room's own light.
_AMBIENT_LIGHT = 0.05


def color_from_hex(code: str) -> Color:
    """Return the color that a code such as "#1f4e8c" stands for."""
    channels = bytes.fromhex(code.removeprefix("#"))
    return tuple(channel / 255 for channel in channels)


def hex_of(color: Color) -> str:
    """Return a color's code, such as "#1f4e8c"."""
    channels = bytes(round(channel * 255) for channel in color)
    return f"#{channels.hex()}"


def mix(first: Color, second: Color, share: float) -> Color:
    """Return a blend in which the second color has this share, from 0 to 1."""
    return tuple(start + (end - start) * share for start, end in zip(first, second, strict=True))


def contrast(first: Color, second: Color) -> float:
    """Return the contrast ratio of two colors, from 1 to 21, as WCAG defines it."""
    darker, lighter = sorted([_luminance(first), _luminance(second)])
    return (lighter + _AMBIENT_LIGHT) / (darker + _AMBIENT_LIGHT)


def _luminance(color: Color) -> float:
    """Return how bright a color looks, from 0 to 1, by WCAG's formula."""
    red, green, blue = map(_linear_intensity, color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear_intensity(channel: float) -> float:
    """Return the amount of light in one channel, by undoing the sRGB standard's curve."""
    if channel <= 0.04045:
        return channel / 12.92
    return float(((channel + 0.055) / 1.055) ** 2.4)
