"""The colors and fonts in templates/themes/."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.files.errors import ScorepadError, quoted, suggest
from generator.files.shipped import TEMPLATES, yaml_files
from generator.files.yaml_reader import read_yaml

Color = tuple[float, ...]
"""Red, green and blue, from 0 to 1."""
WHITE: Color = (1.0, 1.0, 1.0)


@dataclass(frozen=True)
class Theme:
    colors: dict[str, Color]
    fonts: dict[str, Path]
    solid: bool
    black_only: bool


def theme_names() -> list[str]:
    return list(yaml_files(TEMPLATES / "themes"))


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
    fonts = {role: TEMPLATES / "fonts" / file for role, file in data["fonts"].items()}
    return Theme(colors, fonts, data["solid"] == "true", black_only)


def color_of(code: str) -> Color:
    return tuple(channel / 255 for channel in bytes.fromhex(code.removeprefix("#")))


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
