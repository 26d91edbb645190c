"""Everything wrong with a ruleset or an event, including what would only show on paper."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.drawing.fonts import UnprintableError, lacking, line_with, lines_as_printed
from generator.drawing.look import load_theme
from generator.event.loading import Event, games_of, load_source
from generator.files.errors import Fault, FaultyFileError
from generator.files.fields import Keys
from generator.game.game import Game

_MOST_PER_FILE = 20
_UNPRINTED_KEYS = {"aliases", "logo", "ruleset", "markdown", "pdf"}


def faults_in(path: Path) -> list[Fault]:
    try:
        source = load_source(path)
        return [*source.warnings, *_unprintable(source)]
    except FaultyFileError as error:
        return list(error.faults)


def _unprintable(source: Game | Event) -> Iterator[Fault]:
    """Only warnings, since the checker and the web page take any text."""
    font = load_theme("color").fonts["text"]
    for path, printed in _printed_texts(source):
        characters = lacking(font, dict.fromkeys("".join(printed.split())))
        lines = lines_as_printed(path) if characters else []
        for character in characters[:_MOST_PER_FILE]:
            number = line_with(character, lines) or 1
            message = str(UnprintableError(character, lines[number - 1]))
            yield Fault(str(path), number, message, warning=True)


def _printed_texts(source: Game | Event) -> Iterator[tuple[Path, str]]:
    for game in games_of(source):
        yield game.path, _words(game.ruleset)
    if isinstance(source, Event):
        yield source.path, _words(source.keys)
        for chapter in source.chapters:
            if isinstance(chapter.source, Path) and not chapter.is_pdf:
                yield chapter.source, _words(lines_as_printed(chapter.source))


def _words(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Keys):
        value = [part for key, part in value if key not in _UNPRINTED_KEYS]
    parts = value.values() if isinstance(value, dict) else value
    return " ".join(map(_words, parts)) if isinstance(parts, Iterable) else ""
