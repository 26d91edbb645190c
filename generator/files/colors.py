"""Colors, as files spell them and as the eye compares them."""

Color = tuple[float, ...]
"""Red, green and blue, from 0 to 1."""

WHITE: Color = (1.0, 1.0, 1.0)


def color_of(code: str) -> Color:
    return tuple(channel / 255 for channel in bytes.fromhex(code.removeprefix("#")))


def code_of(color: Color) -> str:
    return f"#{bytes(round(channel * 255) for channel in color).hex()}"


def mix(first: Color, second: Color, share: float) -> Color:
    return tuple(a + (b - a) * share for a, b in zip(first, second, strict=True))


def contrast(first: Color, second: Color) -> float:
    """The WCAG contrast ratio, from 1 to 21."""

    def luminance(color: Color) -> float:
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(luminance(first), luminance(second)) / min(luminance(first), luminance(second))
