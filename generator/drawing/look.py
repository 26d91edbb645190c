"""What all pages of one job share: the theme, the logo, the QR code and the footer's words."""

from dataclasses import dataclass
from functools import cache

from generator.drawing.fonts import SMALLEST_TYPE, Font, Style, read_font
from generator.drawing.pictures import Picture
from generator.files.colors import WHITE, Color, color_of, mix
from generator.files.errors import ScorepadError, quoted, suggest
from generator.files.shipped import TEMPLATES, theme_names, yaml_files
from generator.files.yaml_reader import read_yaml

LARGE_TYPE = 14


@dataclass(frozen=True, eq=False)
class Theme:
    colors: dict[str, Color]
    fonts: dict[str, Font]
    solid: bool
    black_only: bool


@dataclass(frozen=True)
class Look:
    theme: Theme
    footer: str = ""
    logo: Picture | None = None
    checker_url: str | None = None
    language: str = "en-US"
    hand_in: str | None = None
    """What to do with a finished card."""
    large_print: bool = False
    has_page_numbers: bool = False
    """Whether footers hold a page number."""

    def color(self, role: str) -> Color:
        return self.theme.colors[role]

    def style(self, font: str, size: float, color: str = "ink") -> Style:
        fonts = self.theme.fonts
        # The title face is Latin only.
        fallback = fonts["bold" if font in ("title", "bold_italic") else "text"]
        if self.large_print:
            size, color = max(size, LARGE_TYPE), color if color in ("accent", "paper") else "ink"
        return Style(fonts[font], fallback, max(size, SMALLEST_TYPE), self.color(color))


@cache
def load_theme(name: str, accent: str | None = None) -> Theme:
    path = yaml_files(TEMPLATES / "themes").get(name.lower())
    if path is None:
        raise ScorepadError(f"There is no theme {quoted(name)}. {suggest(name, theme_names())}")
    data = read_yaml(path).data
    black_only = data["black_only"] == "true"
    colors = {role: color_of(code) for role, code in data["colors"].items()}
    if accent and not black_only:
        colors["accent"] = color_of(accent)
    colors |= {"paper": WHITE, "tint": mix(WHITE, colors["accent"], float(data["tint"]))}
    fonts = {role: read_font(TEMPLATES / "fonts" / file) for role, file in data["fonts"].items()}
    return Theme(colors, fonts, data["solid"] == "true", black_only)
