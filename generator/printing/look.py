"""What all pages of one job share: the theme, the logo, the QR code and the footer's words."""

from dataclasses import dataclass

from generator.files.theme import Color, Theme
from generator.printing.fonts import SMALLEST_TYPE, Style
from generator.printing.pictures import Picture


@dataclass(frozen=True)
class Look:
    theme: Theme
    footer: str = ""
    logo: Picture | None = None
    checker_url: str | None = None

    def color(self, role: str) -> Color:
        return self.theme.colors[role]

    def style(self, font: str, size: float, color: str = "ink") -> Style:
        fonts = self.theme.fonts
        # The title face is Latin only.
        fallback = fonts["bold" if font in ("title", "bold_italic") else "text"]
        return Style(fonts[font], fallback, max(size, SMALLEST_TYPE), self.color(color))
