"""A look holds what all pages of one job share, such as the theme, the logo and the footer."""

from dataclasses import dataclass
from functools import cache

from generator.drawing.fonts import SMALLEST_TYPE, Font, TextStyle, read_font
from generator.drawing.pictures import Picture
from generator.files.colors import WHITE, Color, color_from_hex, mix
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted, suggestion_for
from generator.files.shipped import TEMPLATES, theme_names, yaml_files
from generator.files.yaml_reader import read_yaml

LARGE_TYPE = 14
"""In large print, no text is set in fewer points than this."""
_COLORS_KEPT_IN_LARGE_PRINT = ("accent", "paper")
"""Large print has no gray text, so every other color becomes the ink's."""
_FONTS_THAT_FALL_BACK_TO_BOLD = ("title", "bold_italic")
"""A font needs a fallback because it may lack letters: the title face is Latin only."""


@dataclass(frozen=True, eq=False)
class Theme:
    """A theme gives a color and a font to each role, such as "accent" or "title"."""

    colors: dict[str, Color]
    fonts: dict[str, Font]
    solid: bool
    """If this is set, title dice and the cover are filled with the accent, not outlined."""
    black_only: bool
    """If this is set, pictures are turned gray and an event's accent is ignored."""


@dataclass(frozen=True)
class Look:
    """A look is a theme, together with the words and pictures that recur on a job's pages."""

    theme: Theme
    footer_text: str = ""
    logo: Picture | None = None
    checker_url: str | None = None
    """QR codes lead to this address of the score checker."""
    language: str = "en-US"
    hand_in: str | None = None
    """This sentence tells players what to do with a finished card."""
    large_print: bool = False
    has_page_numbers: bool = False

    def color(self, role: str) -> Color:
        """Return the theme's color for a role, such as "ink", "muted" or "accent"."""
        return self.theme.colors[role]

    def style(self, font: str, size: float, color: str = "ink") -> TextStyle:
        """Return the text style for these roles of font and color, enlarged if it is too small."""
        fonts = self.theme.fonts
        fallback = "bold" if font in _FONTS_THAT_FALL_BACK_TO_BOLD else "text"
        smallest = LARGE_TYPE if self.large_print else SMALLEST_TYPE
        if self.large_print and color not in _COLORS_KEPT_IN_LARGE_PRINT:
            color = "ink"
        return TextStyle(fonts[font], fonts[fallback], max(size, smallest), self.color(color))


@cache
def load_theme(name: str, accent: str | None = None) -> Theme:
    """Read a shipped theme. `accent` is a color code that replaces a color theme's own accent."""
    path = yaml_files(TEMPLATES / "themes").get(name.lower())
    if path is None:
        raise ScorepadError(
            f"There is no theme {quoted(name)}. {suggestion_for(name, theme_names())}"
        )
    keys = read_yaml(path).data
    black_only = keys["black_only"] == "true"

    colors = {role: color_from_hex(code) for role, code in keys["colors"].items()}
    if accent and not black_only:
        colors["accent"] = color_from_hex(accent)
    colors["paper"] = WHITE
    colors["tint"] = mix(WHITE, colors["accent"], float(keys["tint"]))

    fonts = {role: read_font(TEMPLATES / "fonts" / file) for role, file in keys["fonts"].items()}
    return Theme(colors, fonts, solid=keys["solid"] == "true", black_only=black_only)
