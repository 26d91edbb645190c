"""This module adds a theme's colors and title font to a bundled style sheet."""

from base64 import b64encode

from generator.drawing.theme import Theme
from generator.files.colors import WHITE, Color, color_from_hex, contrast, hex_of, mix
from generator.web.assets import read_bundle

_BLACK = color_from_hex("#000000")
_DARK_PAPER = color_from_hex("#1b201e")

# A tint is the paper's color with this share of the accent mixed in.
_ACCENT_IN_LIGHT_TINT = 0.11
_ACCENT_IN_DARK_TINT = 0.22

# For a dark page, the accent's strongest channel is set to this, and then some white is mixed in.
_BRIGHT_CHANNEL = 0.8
_WHITE_IN_BRIGHT_ACCENT = 0.25

_LEAST_CONTRAST = 5.0
"""This is a little above the 4.5 that WCAG asks of text."""
_SHADE_STEPS = 20


def themed_style_sheet(bundle_name: str, theme: Theme) -> str:
    """Return a bundled style sheet, followed by the theme's colors and its title font."""
    parts = [read_bundle(bundle_name), _color_rule(theme.colors["accent"]), _title_font_rule(theme)]
    return "\n".join(parts)


def _color_rule(accent: Color) -> str:
    """Return the CSS that sets an accent and a tint for light pages, and for dark ones."""
    light_tint = mix(WHITE, accent, _ACCENT_IN_LIGHT_TINT)
    dark_tint = mix(_DARK_PAPER, accent, _ACCENT_IN_DARK_TINT)
    colors = {
        "light-accent": _make_legible(accent, background=light_tint, toward=_BLACK),
        "light-tint": light_tint,
        "dark-accent": _make_legible(_brighten(accent), background=dark_tint, toward=WHITE),
        "dark-tint": dark_tint,
    }
    variables = "".join(f"--{name}: {hex_of(color)}; " for name, color in colors.items())
    return f":root {{ {variables}}}"


def _brighten(color: Color) -> Color:
    """Return the same hue, lit up for a dark page."""
    strongest_channel = max(color) or 1
    brightened = tuple(_BRIGHT_CHANNEL * channel / strongest_channel for channel in color)
    return mix(brightened, WHITE, _WHITE_IN_BRIGHT_ACCENT)


def _make_legible(color: Color, *, background: Color, toward: Color) -> Color:
    """Shift a color toward black or white, only until it can be read on the background."""
    shades = (mix(color, toward, step / _SHADE_STEPS) for step in range(_SHADE_STEPS + 1))
    return next(shade for shade in shades if contrast(shade, background) >= _LEAST_CONTRAST)


def _title_font_rule(theme: Theme) -> str:
    """Return the CSS that embeds the title font whole and with its license, as the license asks."""
    font = theme.fonts["title"]
    family, _, _ = font.path.stem.partition("-")
    terms = font.path.with_name(f"{family}-LICENSE.txt").read_text(encoding="utf-8")
    source = f"url(data:font/ttf;base64,{b64encode(font.data).decode()})"
    return f"/* {terms} */\n@font-face {{ font-family: Title; font-weight: 700; src: {source}; }}"
