"""Where rulesets, events and templates are found."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from generator.files.errors import ScorepadError, quoted, suggest

SourceKind = Literal["rulesets", "events"]
"""Also the name of the folder that holds such files."""

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the data inside the package; a checkout holds it beside the package.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
IS_A_CHECKOUT = _PACKAGE.parent == DATA
TEMPLATES = DATA / "templates"
YAML_ENDINGS = (".yaml", ".yml")


@dataclass(frozen=True)
class Found:
    path: Path
    notice: str = ""
    """Set when a local file stands in for a shipped one."""


def stem_of(path: Path) -> str:
    """macOS may give a name with its accents apart from their letters."""
    return unicodedata.normalize("NFC", path.stem)


def is_litter(path: Path) -> bool:
    """What macOS leaves beside a copied file, and Excel beside an open one."""
    return path.name.startswith(("._", "~$"))


def yaml_files(folder: Path) -> dict[str, Path]:
    """A folder's YAML files by their lower-case names."""
    try:
        paths = sorted(folder.iterdir(), reverse=True)
    except OSError:
        return {}
    by_name = {
        stem_of(p).casefold(): p
        for p in paths
        if p.suffix.lower() in YAML_ENDINGS and not is_litter(p)
    }
    return dict(sorted(by_name.items()))


def is_shipped(path: Path) -> bool:
    return path.resolve().parent in (DATA / "rulesets", DATA / "events")


def find(name: str | Path, *kinds: SourceKind, beside: Path | None = None) -> Found:
    """Try `name` as a file, then as a local name, then as a shipped one.

    `beside` is the folder of the file that mentions the name.
    """
    typed = str(name)
    direct = (beside or Path()) / typed
    key = unicodedata.normalize("NFC", typed).casefold()
    for suffix in YAML_ENDINGS:
        key = key.removesuffix(suffix)
    roots = [Path()]
    if beside and not is_shipped(direct):
        roots = [beside, Path(os.path.normpath(beside / "..")), Path()]
    shipped = _files_of([DATA], kinds)
    local = _files_of(roots, kinds)
    # os.path.isfile, unlike Path.is_file, answers False for a name too long for the system.
    path = direct if os.path.isfile(direct) else local.get(key, shipped.get(key))  # noqa: PTH113
    if path is None:
        what = " or ".join(kind.removesuffix("s") for kind in kinds)
        nearby = [path.name for path in yaml_files(beside or Path()).values()]
        choices = suggest(typed, dict.fromkeys([*local, *shipped, *nearby]))
        raise ScorepadError(
            f"There is no {what} {quoted(typed, 200)}, as a file or a name. {choices}"
        )
    if typed.casefold() in shipped and not path.samefile(shipped[key]):
        return Found(path, f"Using {path} in place of the shipped {key}.")
    return Found(path)


def _files_of(roots: Sequence[Path], kinds: Sequence[SourceKind]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for root in roots:
        for kind in kinds:
            for key, path in yaml_files(root / kind).items():
                found.setdefault(key, path)
    return found


def theme_names() -> list[str]:
    return list(yaml_files(TEMPLATES / "themes"))
