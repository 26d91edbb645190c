"""The bundled scripts and styles, and what a theme adds, to go inside one file."""

from base64 import b64encode
from pathlib import Path

from generator.drawing.look import Theme
from generator.files.colors import WHITE, Color, code_of, color_of, contrast, mix
from generator.files.shipped import TEMPLATES

WEB = TEMPLATES / "web"
_BLACK, _DARK_PAPER = color_of("#000000"), color_of("#1b201e")
_LEGIBLE = 5.0


def script(name: str) -> str:
    return _read(WEB / "bundles" / f"{name}.js")


def handwriting_model() -> dict[str, str]:
    photo = WEB / "photo"
    return {"notice": _read(photo / "model-NOTICE.txt"), "weights": _read(photo / "model.json")}


def style(theme: Theme, name: str) -> str:
    accent = theme.colors["accent"]
    light_tint, dark_tint = mix(WHITE, accent, 0.11), mix(_DARK_PAPER, accent, 0.22)
    colors = {
        "light-accent": _legible(accent, light_tint, _BLACK),
        "light-tint": light_tint,
        "dark-accent": _legible(_brightest(accent), dark_tint, WHITE),
        "dark-tint": dark_tint,
    }
    variables = "".join(f"--{name}: {code_of(color)}; " for name, color in colors.items())
    sheet = _read(WEB / "bundles" / f"{name}.css")
    return "\n".join([sheet, f":root {{ {variables}}}", _title_font(theme)])


def _brightest(color: Color) -> Color:
    """The same hue, lit up for a dark page."""
    return mix(tuple(0.8 * c / (max(color) or 1) for c in color), WHITE, 0.25)


def _legible(color: Color, ground: Color, towards: Color) -> Color:
    shades = (mix(color, towards, step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(shade, ground) >= _LEGIBLE)


def _title_font(theme: Theme) -> str:
    """Whole and with its license, as that license asks."""
    font = theme.fonts["title"]
    terms = _read(font.path.with_name(f"{font.path.stem.partition('-')[0]}-LICENSE.txt"))
    source = f"url(data:font/ttf;base64,{b64encode(font.data).decode()})"
    return f"/* {terms} */\n@font-face {{ font-family: Title; font-weight: 700; src: {source}; }}"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
