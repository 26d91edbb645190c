"""Finds the ruleset or event that a typed name means, among the user's and the shipped ones."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.files.errors import ScorepadError
from generator.files.message_words import quoted, suggestion_for
from generator.files.messages import (
    Message,
    in_file_or_form,
)
from generator.files.reading import is_file
from generator.files.shipped import SHIPPED_DATA, YAML_ENDINGS, SourceKind, is_shipped, yaml_files

# A name that is not found may be a long path, whose end matters.
_LONGEST_NAME_SHOWN = 200


@dataclass(frozen=True)
class FoundFile:
    """This is the file that a name was found to mean."""

    path: Path
    notice: str = ""
    """This tells the user that a local file stands in for a shipped one, if it does."""


def find_source(name: str | Path, *kinds: SourceKind, beside: Path | None = None) -> FoundFile:
    """Return the ruleset or event that a name means: a path, a local name, or a shipped name.

    They are tried in that order. `beside` is the folder of the file that mentions the name. A local
    or shipped name matches in any case. If none does, raise ScorepadError with a suggestion.
    """
    typed = str(name)
    folder = beside or Path()
    as_path = folder / typed
    bare_name = _bare_name(typed)
    local_files = _sources_under(_local_roots(as_path, beside), kinds)
    shipped_files = _sources_under([SHIPPED_DATA], kinds)
    if is_file(as_path):
        path = as_path
    elif bare_name in local_files:
        path = local_files[bare_name]
    elif bare_name in shipped_files:
        path = shipped_files[bare_name]
    else:
        nearby_files = [nearby.name for nearby in yaml_files(folder).values()]
        raise _not_found_error(typed, kinds, [*local_files, *shipped_files, *nearby_files])
    is_a_shipped_name = typed.casefold() in shipped_files
    if is_a_shipped_name and not path.samefile(shipped_files[bare_name]):
        return FoundFile(path, f"Using {path} in place of the shipped {bare_name}.")
    return FoundFile(path)


def _bare_name(typed: str) -> str:
    """Return a typed name as `yaml_files` lists it: in lower case, and without its ending."""
    name = unicodedata.normalize("NFC", typed).casefold()
    for ending in YAML_ENDINGS:
        name = name.removesuffix(ending)
    return name


def _local_roots(as_path: Path, beside: Path | None) -> list[Path]:
    """Return the folders whose rulesets/ and events/ hold the user's own files, nearest first."""
    current_folder = Path()
    if beside is None or is_shipped(as_path):
        return [current_folder]
    folder_above = Path(os.path.normpath(beside / ".."))
    return [beside, folder_above, current_folder]


def _sources_under(roots: Sequence[Path], kinds: Sequence[SourceKind]) -> dict[str, Path]:
    """Return the files in each root's rulesets/ or events/ by name. An earlier root wins."""
    by_name: dict[str, Path] = {}
    for root in roots:
        for kind in kinds:
            for name, path in yaml_files(root / kind).items():
                by_name.setdefault(name, path)
    return by_name


def _not_found_error(typed: str, kinds: Sequence[SourceKind], known: list[str]) -> ScorepadError:
    wanted = " or ".join(kind.removesuffix("s") for kind in kinds)
    suggestion = suggestion_for(typed, dict.fromkeys(known))
    name = quoted(typed, _LONGEST_NAME_SHOWN)
    cause = in_file_or_form(
        f"There is no {wanted} {name}, as a file or a name.",
        f"{quoted(Path(typed).stem)} cannot be found.",
    )
    return ScorepadError(Message(cause, in_file_or_form(suggestion, "Choose another.")))
