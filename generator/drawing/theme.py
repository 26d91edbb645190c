"""A theme gives the pages their colors and fonts, and is read from a shipped file."""

from dataclasses import dataclass
from functools import cache

from generator.drawing.fonts import Font, read_font
from generator.files.colors import WHITE, Color, color_from_hex, mix
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted, suggestion_for
from generator.files.shipped import TEMPLATES, theme_names, yaml_files
from generator.files.yaml_reader import read_yaml


@dataclass(frozen=True, eq=False)
class Theme:
    """A theme gives a color and a font to each role, such as "accent" or "title"."""

    colors: dict[str, Color]
    fonts: dict[str, Font]
    solid: bool
    """If this is set, title dice and the cover are filled with the accent, not outlined."""
    black_only: bool
    """If this is set, pictures are turned gray and an event's accent is ignored."""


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
