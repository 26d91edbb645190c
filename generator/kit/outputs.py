"""Saving a single file without harming another."""

from mimetypes import guess_type
from pathlib import Path

from generator.files.errors import ScorepadError
from generator.files.writing import slug, write_file
from generator.game.game import Game
from generator.game.provenance import provenance_in

OUTPUT = Path("output")


def save(data: bytes, game: Game, target: Path | None, ending: str) -> Path:
    """Write to `target`, or under output/, where only our own earlier file is replaced."""
    if target is None:
        target = OUTPUT / f"{slug(game.stem)}-{ending}"
        if target.is_file() and provenance_in(target) is None:
            raise ScorepadError(
                f"{target}: Scorepad did not write it. Move it, or name a file with -o."
            )
    elif guess_type(target)[0] not in (None, guess_type(ending)[0]):
        kind = Path(ending).suffix
        raise ScorepadError(f"{target}: This command writes a {kind} file. End the name in {kind}.")
    write_file(target, data, [game.path])
    return target
