"""Define the commands for writing rulesets and events: list, new, studio, lint and schema."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.arguments import OutputFileOption, find_source_file, optional_path
from generator.cli.console import print_note, print_result
from generator.cli.exit_codes import EXIT_FAULTS_FOUND, EXIT_JOB_FAILED, EXIT_OK
from generator.cli.tables import print_table
from generator.files.errors import ScorepadError
from generator.files.shipped import SHIPPED_DATA, is_shipped, yaml_files
from generator.wording.numbers_and_lists import counted

_SAFE_WITHOUT_QUOTES = "-_./\\:"
"""A path of only letters, digits and these characters is suggested without quotes."""


def list_games() -> None:
    """List the shipped games, and yours in ./rulesets.

    \b
    Example:
      scorepad list
    """
    shipped = yaml_files(SHIPPED_DATA / "rulesets")
    local = yaml_files(Path("rulesets"))
    path_by_name = shipped | local
    rows = [_row_for_game_list(name, path) for name, path in sorted(path_by_name.items())]
    print_table(["Game", "Dice", "Turns", "Rules code", "About"], rows, right_aligned=[2])


def _row_for_game_list(name: str, path: Path) -> list[object]:
    """Return a game's name, dice, turns, rules code and tagline, or a hint if it has faults."""
    from generator.game.loading import load_game
    from generator.game.rules_text import rules_text_of

    try:
        game = load_game(path)
    except ScorepadError:
        return [name, "", "", "", f"Has faults: run scorepad lint {_quote_for_command(path)}"]
    dice = f"{game.rules.dice}d{game.rules.sides}"
    about = rules_text_of(game).tagline or game.name
    if not is_shipped(path):
        about += f" ({path})"
    return [name, dice, game.rules.turns, game.code, about]


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The new game's or event's name.")],
    model: Annotated[
        str | None, typer.Option("--from", metavar="GAME or EVENT", help="What to start from.")
    ] = None,
    output: OutputFileOption = None,
) -> None:
    """Start a ruleset or an event file.

    It is written under rulesets/ or events/, with a schema beside it for your editor.

    \b
    Examples:
      scorepad new Evenzee --from odzee
      scorepad new "Fall Fair" --from greenwood-games
    """
    from generator.event.event import Event
    from generator.kit.new_files import STARTER_RULESET, start_from_copy
    from generator.kit.ruleset_copies import what_to_read_again

    model_path = find_source_file(model, "rulesets", "events") if model else STARTER_RULESET
    source = start_from_copy(name, model_path, optional_path(output))

    next_commands = {"lint": "check it", "analyze": "see how it plays", "build": "print it"}
    if isinstance(source, Event) or source.why_unplayable:
        del next_commands["analyze"]
    file = _quote_for_command(source.path)
    rows = [
        [f"  scorepad {command} {file}", f"# {purpose}"]
        for command, purpose in next_commands.items()
    ]
    print_result(f"Wrote {source.path}. Edit it, then:")
    print_table(["", ""], rows)
    if not isinstance(source, Event) and (reminder := what_to_read_again(source)):
        print_note(reminder)


def _quote_for_command(path: Path) -> str:
    """Return a path as one word of a suggested command, in double quotes if it needs them."""
    text = str(path)
    is_safe = all(letter.isalnum() or letter in _SAFE_WITHOUT_QUOTES for letter in text)
    return text if is_safe else f'"{text}"'


def studio(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="A ruleset or an event to open.")
    ] = None,
    port: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=65535, show_default=False, help="Default: the last one, or any."
        ),
    ] = 0,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Print an event, check the cards or design a game, in your browser.

    \b
    Example:
      scorepad studio
    """
    from threading import Thread

    from generator.studio.server import Server

    path_to_open = find_source_file(file, "rulesets", "events") if file else None
    server = Server(path_to_open, port)
    print_result(server.address)
    print_note("The studio is at this address, on this computer alone. Ctrl-C stops it.")
    if not no_browser:
        Thread(target=_open_in_browser, args=[server.address], daemon=True).start()
    unsaved_paths = server.run()
    for path in unsaved_paths:
        print_note(f"Changes to {path} are not saved. The studio keeps them for next time.")


def _open_in_browser(address: str) -> None:
    """Open the address in the user's browser, or say that none could be opened."""
    import webbrowser

    if not webbrowser.open(address):
        print_note("No browser could be opened. Paste the address above into one.")


def lint(
    names: Annotated[list[str], typer.Argument(metavar="FILE...", help="Rulesets and events.")],
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Also list what would print untranslated.")
    ] = None,
) -> None:
    """Report every fault of a ruleset or an event.

    \b
    Example:
      scorepad lint rulesets/evenzee.yaml
    """
    exit_codes = [_lint_one_file(name, language) for name in names]
    raise typer.Exit(max(exit_codes, default=EXIT_OK))


def _lint_one_file(name: str, language: str | None) -> int:
    """Print the faults of one ruleset or event, and return the exit code that they call for.

    Warnings alone give 0.
    """
    from generator.kit.lint import faults_in_file

    try:
        faults = faults_in_file(find_source_file(name, "rulesets", "events"), language)
    except ScorepadError as error:
        print_note(f"Error: {error}")
        return EXIT_JOB_FAILED
    if not faults:
        print_result(f"{name}: OK.")
        return EXIT_OK

    for fault in faults:
        print_result(str(fault))
    warning_count = sum(1 for fault in faults if fault.is_warning)
    error_count = len(faults) - warning_count
    print_result(f"{name}: {counted(error_count, 'error')}, {counted(warning_count, 'warning')}.")
    return EXIT_FAULTS_FOUND if error_count else EXIT_OK


def schema(
    event: Annotated[bool, typer.Option("--event", help="For events, not rulesets.")] = False,
) -> None:
    """Print the JSON Schema that editors use.

    \b
    Example:
      scorepad schema > scorepad-ruleset.schema.json
    """
    from generator.event.format import EventKeys
    from generator.files.json_schema import json_schema
    from generator.rules.format import Ruleset

    schema_text = json_schema(EventKeys if event else Ruleset)
    print_result(schema_text.rstrip())
