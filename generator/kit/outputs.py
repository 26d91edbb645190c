"""Names, checks and saves the single files that commands write."""

from collections.abc import Iterable
from pathlib import Path

from generator.files.errors import ScorepadError
from generator.files.file_names import slug
from generator.files.writing import writing_in
from generator.game.game import Game
from generator.kit.ownership import refuse_inputs, refuse_to_replace
from generator.wording.languages import ENGLISH
from generator.wording.numbers_and_lists import listed

OUTPUT = Path("output")

Kind = tuple[str, ...]
"""A kind of output file, as the endings that its name may have, with the usual one first."""

PDF: Kind = (".pdf",)
PAGE: Kind = (".html", ".htm")


def stem_in_language(game: Game) -> str:
    """Return the start of the names of a game's files, such as "odzee" or "odzee-es"."""
    return slug(game.stem if game.language == ENGLISH else f"{game.stem}-{game.language}")


def default_target(game: Game, ending: str) -> Path:
    return OUTPUT / f"{stem_in_language(game)}-{ending}"


def approve(target: Path, inputs: Iterable[Path], *kinds: Kind) -> Kind:
    """Return the kind of file that a name asks for, or raise an error if it may not be written.

    Call it before long work, so that a bad name wastes none.
    """
    refuse_inputs(target, inputs)
    kind = next((kind for kind in kinds if target.suffix.lower() in kind), None)
    if kind is None:
        endings = listed((kind[0] for kind in kinds), "or")
        raise ScorepadError(f"{target}: This command needs a name that ends in {endings}.")
    refuse_to_replace(target, inputs)
    return kind


def save(data: bytes, target: Path, inputs: Iterable[Path], kind: Kind) -> None:
    with writing_in(target.parent) as replace_files:
        approve(target, inputs, kind)
        replace_files({target.name: data})
