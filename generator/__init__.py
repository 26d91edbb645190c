"""Scorepad takes dice games from YAML to paper, and back to checked scores.

`__all__` is the whole public API.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.3.0"

if TYPE_CHECKING:
    from generator.files.errors import ScorepadError as ScorepadError
    from generator.game.game import Game as Game
    from generator.game.loading import load as load
    from generator.kit.build import build as build
    from generator.kit.check import check as check
    from generator.kit.pads_by_options import pad_pdf as pad_pdf
    from generator.kit.single_pdfs import rules_pdf as rules_pdf
    from generator.kit.single_web_page import web_page as web_page
    from generator.solving.advice import advise as advise
    from generator.solving.analysis import analyze as analyze
    from generator.solving.solver import solve as solve
else:
    # Each name is imported on first use, so that scoring a roll waits for no PDF or solver library.
    _MODULE_BY_NAME = {
        "Game": "generator.game.game",
        "ScorepadError": "generator.files.errors",
        "advise": "generator.solving.advice",
        "analyze": "generator.solving.analysis",
        "build": "generator.kit.build",
        "check": "generator.kit.check",
        "load": "generator.game.loading",
        "pad_pdf": "generator.kit.pads_by_options",
        "rules_pdf": "generator.kit.single_pdfs",
        "solve": "generator.solving.solver",
        "web_page": "generator.kit.single_web_page",
    }
    __all__ = sorted(_MODULE_BY_NAME)

    def __getattr__(name: str) -> object:
        """Import the module that defines a public name, and return what the name stands for."""
        if name not in _MODULE_BY_NAME:
            raise AttributeError(f"module 'generator' has no attribute {name!r}")
        module = import_module(_MODULE_BY_NAME[name])
        return getattr(module, name)

    def __dir__() -> list[str]:
        """Return the public names, whether or not they have been imported yet."""
        return __all__
