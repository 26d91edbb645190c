"""Locates the rulesets, events and templates that ship with Scorepad, and lists YAML files."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal

SourceKind = Literal["rulesets", "events"]
"""Each kind of source file goes by the name of the folder that holds such files."""

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the data inside the package. A checkout holds it beside the package.
IS_A_CHECKOUT = not (_PACKAGE / "data").is_dir()
SHIPPED_DATA = _PACKAGE.parent if IS_A_CHECKOUT else _PACKAGE / "data"
TEMPLATES = SHIPPED_DATA / "templates"
YAML_ENDINGS = (".yaml", ".yml")


def stem_of(path: Path) -> str:
    """Return a file's name without its ending, and with its accents joined to their letters.

    macOS may give the accents apart.
    """
    return unicodedata.normalize("NFC", path.stem)


def is_litter(path: Path) -> bool:
    """Tell whether this is what macOS leaves beside a copied file, or Excel beside an open one."""
    return path.name.startswith(("._", "~$"))


def yaml_files(folder: Path) -> dict[str, Path]:
    """Return a folder's YAML files by their lower-case names without endings, in that order.

    A folder that is missing or cannot be read has none.
    """
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return {}
    by_name: dict[str, Path] = {}
    for path in paths:
        if path.suffix.lower() in YAML_ENDINGS and not is_litter(path):
            by_name.setdefault(stem_of(path).casefold(), path)
    return dict(sorted(by_name.items()))


def is_shipped(path: Path) -> bool:
    """Tell whether a file is one of the rulesets or events that come with Scorepad."""
    return path.resolve().parent in (SHIPPED_DATA / "rulesets", SHIPPED_DATA / "events")


def is_shipped_game(path: Path) -> bool:
    """Tell whether a ruleset is one of Scorepad's games, and not the user's in the same folder."""
    resolved = path.resolve()
    return resolved.parent == SHIPPED_DATA / "rulesets" and resolved.stem in shipped_game_names()


@cache
def shipped_game_names() -> frozenset[str]:
    lines = (TEMPLATES / "shipped-games.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))


def theme_names() -> list[str]:
    return list(yaml_files(TEMPLATES / "themes"))
