"""Declare the arguments that several commands share, and turn them into what they name."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli.console import print_note
from generator.files.errors import Fault, ScorepadError
from generator.files.message_words import quoted
from generator.files.shipped import SourceKind
from generator.files.source_search import find_source

if TYPE_CHECKING:
    from generator.event.event import Event
    from generator.game.game import Game

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="A ruleset file, or a name from `scorepad list`.")
]
DiceArgument = Annotated[
    list[str], typer.Argument(metavar="DICE...", help="The roll, such as 1 1 3 5 5.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
OutputFileOption = Annotated[
    str | None, typer.Option("-o", "--output", metavar="FILE", help="The file to write.")
]
LanguageOption = Annotated[
    str | None, typer.Option(metavar="CODE", help="Such as es, de or fr. Default: English.")
]
PaperOption = Annotated[str, typer.Option(metavar="letter|a4", help="The sheet's size.")]
ThemeOption = Annotated[str, typer.Option(metavar="color|mono", help="mono uses black ink only.")]


def find_source_file(name: str, *kinds: SourceKind) -> Path:
    """Return the ruleset or event file that a name means, and say if it hides a shipped one.

    That notice goes to standard error. Raise ScorepadError if the name means no file.
    """
    found = find_source(name, *kinds)
    if found.notice:
        print_note(found.notice)
    return found.path


def open_game(name: str, language: str | None = None) -> "Game":
    """Load the game that a name or path means, in the language if any, and print its warnings."""
    from generator.game.loading import load_game

    game = load_game(find_source_file(name, "rulesets"))
    if language is not None:
        from generator.game.choosing_language import in_language

        game = in_language(game, language)
    print_warnings([*game.warnings, *game.language_warnings])
    return game


def open_event(name: str) -> "Event":
    """Load the event that a name or path means. Unlike `open_game`, print none of its warnings."""
    from generator.event.loading import load_event

    return load_event(find_source_file(name, "events"))


def print_warnings(warnings: Iterable[Fault]) -> None:
    """Print the warnings on standard error, except those that only `lint` shows."""
    for warning in warnings:
        if not warning.is_lint_only:
            print_note(str(warning))


def optional_path(text: str | None) -> Path | None:
    return None if text is None else Path(text)


def split_assignments(flag: str, texts: list[str] | None, form: str) -> list[tuple[str, str]]:
    """Split each "name=value" that was given with a flag into its name and value, at the last "=".

    Raise ScorepadError for a text that has no "=", showing `form` as the way to write it.
    """
    assignments = []
    for text in texts or ():
        if "=" not in text:
            raise ScorepadError(f'{flag} {quoted(text)} has no "=". Write it as {flag} "{form}".')
        name, _, value = text.rpartition("=")
        assignments.append((name.strip(), value.strip()))
    return assignments
