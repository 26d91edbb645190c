"""Arguments in, text out. Commands import what they need when they run, to start quickly."""

import sys
from typing import Annotated

import typer

from generator import __version__
from generator.cli import check_commands, console, design_commands, print_commands, solve_commands
from generator.cli.help_format import Command
from generator.files.errors import FaultyFileError, ScorepadError, reason

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (
    *(
        print_commands.build,
        print_commands.pad,
        print_commands.rules,
        print_commands.web,
        print_commands.stale,
    ),
    *(
        check_commands.score,
        check_commands.check,
        design_commands.list_,
        design_commands.new,
        design_commands.studio,
    ),
    *(design_commands.lint, solve_commands.analyze, solve_commands.advise, design_commands.schema),
):
    app.command(_command.__name__.rstrip("_"), cls=Command)(_command)


@app.callback(invoke_without_command=True)
def _scorepad(
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Print and check dice games that are written once, in YAML.

    Exit 0: fine. Exit 1: the thing examined has faults. Exit 2: the job could not be done.

    \b
    Example:
      scorepad build
    """
    if version:
        console.say(f"scorepad {__version__}")
        raise typer.Exit


def main() -> None:
    console.prepare()
    try:
        app(prog_name="scorepad")
    except ScorepadError as error:
        console.note(f"{'' if isinstance(error, FaultyFileError) else 'Error: '}{error}")
        sys.exit(2)
    except OSError as error:
        console.note(f"Error: {error.filename or 'The system says'}: {reason(error)}.")
        sys.exit(2)
