"""Names, checks and saves the single files that commands write."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from generator.files.errors import ScorepadError
from generator.files.file_names import slug
from generator.files.writing import writing_in
from generator.game.game import Game
from generator.kit.ownership import refuse_inputs, refuse_to_replace
from generator.wording.languages import ENGLISH
from generator.wording.numbers_and_lists import listed

OUTPUT_FOLDER = Path("output")

FileKind = tuple[str, ...]
"""A kind of output file is the endings that its name may have, with the usual one first."""

PDF: FileKind = (".pdf",)
HTML_PAGE: FileKind = (".html", ".htm")


def stem_in_language(game: Game) -> str:
    """Return the start of the names of a game's files, such as "odzee" or "odzee-es"."""
    if game.language == ENGLISH:
        return slug(game.stem)
    return slug(f"{game.stem}-{game.language}")


def default_target(game: Game, ending: str) -> Path:
    """Return where a game's file goes if the user names no place, as output/odzee-rules.pdf."""
    return OUTPUT_FOLDER / f"{stem_in_language(game)}-{ending}"


def approve_target(target: Path, inputs: Iterable[Path], *kinds: FileKind) -> FileKind:
    """Return the kind of file that a name asks for, or raise an error if it may not be written.

    Call it before long work, so that a bad name wastes none.
    """
    refuse_inputs(target, inputs)
    kind = _kind_by_ending(target, kinds)
    refuse_to_replace(target, inputs)
    return kind


def save_output(data: bytes, target: Path, inputs: Iterable[Path], kind: FileKind) -> None:
    """Write one file whole, or raise an error if it may not be written.

    It may not if it is one of `inputs`, has an ending that `kind` lacks, or would replace a file
    that kit/ownership.py protects.
    """
    with writing_in(target.parent) as replace_files:
        approve_target(target, inputs, kind)
        replace_files({target.name: data})


def _kind_by_ending(target: Path, kinds: Sequence[FileKind]) -> FileKind:
    """Return the kind that has the target's ending, or raise an error if none has."""
    for kind in kinds:
        if target.suffix.lower() in kind:
            return kind
    usual_endings = listed((usual for usual, *_ in kinds), "or")
    raise ScorepadError(f"{target}: This command needs a name that ends in {usual_endings}.")
