"""A look holds what all pages of one job share, such as the theme, the logo and the footer."""

from dataclasses import dataclass

from generator.drawing.fonts import SMALLEST_TYPE, TextStyle
from generator.drawing.pictures import Picture
from generator.drawing.theme import Theme
from generator.files.colors import Color

LARGE_TYPE = 14
"""In large print, no text is set in fewer points than this."""
_COLORS_KEPT_IN_LARGE_PRINT = ("accent", "paper")
"""Large print has no gray text, so every other color becomes the ink's."""
_FONTS_THAT_FALL_BACK_TO_BOLD = ("title", "bold_italic")
"""A font needs a fallback because it may lack letters: the title face is Latin only."""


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
    blanks: tuple[str, ...] = ()
    """Each of these labels gets a line to write on at the foot of every pad."""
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
