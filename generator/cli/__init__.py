"""Turn the command line's arguments into calls, and their results into text.

Each command imports what it needs only when it runs, so that the program starts quickly.
"""

import sys
from collections.abc import Callable
from typing import Annotated

import typer

from generator import __version__
from generator.cli import check_commands, console, design_commands, print_commands, solve_commands
from generator.cli.exit_codes import EXIT_JOB_FAILED
from generator.cli.help_format import PlainHelpCommand
from generator.files.errors import FaultyFileError, ScorepadError
from generator.files.message_words import system_reason

# The help lists the commands in this order.
_COMMANDS: dict[str, Callable[..., None]] = {
    "build": print_commands.build,
    "pad": print_commands.pad,
    "rules": print_commands.rules,
    "web": print_commands.web,
    "stale": print_commands.stale,
    "score": check_commands.score,
    "check": check_commands.check,
    "list": design_commands.list_games,
    "new": design_commands.new,
    "studio": design_commands.studio,
    "lint": design_commands.lint,
    "analyze": solve_commands.analyze,
    "advise": solve_commands.advise,
    "schema": design_commands.schema,
}

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _name, _function in _COMMANDS.items():
    app.command(_name, cls=PlainHelpCommand)(_function)


@app.callback(invoke_without_command=True)
def _handle_global_options(
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Print and check dice games that are written once, in YAML.

    The exit code is 0 if all is fine, 1 if the thing examined has faults, and 2 if the job could
    not be done.

    \b
    Example:
      scorepad build
    """
    if version:
        console.print_result(f"scorepad {__version__}")
        raise typer.Exit


def main() -> None:
    """Run the command that was typed, and report a user's mistake or a system error in words.

    Either ends the program with exit code 2.
    """
    console.set_stream_encodings()
    try:
        app(prog_name="scorepad")
    except FaultyFileError as error:
        console.print_note(str(error))
        sys.exit(EXIT_JOB_FAILED)
    except ScorepadError as error:
        console.print_note(f"Error: {error}")
        sys.exit(EXIT_JOB_FAILED)
    except OSError as error:
        subject = error.filename or "The system says"
        console.print_note(f"Error: {subject}: {system_reason(error)}.")
        sys.exit(EXIT_JOB_FAILED)
