"""The commands for writing rulesets and events: list, new, lint and schema."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli import console
from generator.cli.arguments import OutputFile, as_typed, locate, path_of
from generator.files.errors import ScorepadError
from generator.files.shipped import DATA, is_shipped, yaml_files
from generator.wording.numbers_and_lists import counted


def list_() -> None:
    """List the shipped games, and yours in ./rulesets.

    \b
    Example:
      scorepad list
    """
    from generator.game.loading import load_game
    from generator.game.rules_text import rules_text_of

    rows: list[tuple[object, ...]] = []
    for name, path in sorted(
        (yaml_files(DATA / "rulesets") | yaml_files(Path("rulesets"))).items()
    ):
        where = "" if is_shipped(path) else f" ({path})"
        try:
            game = load_game(path)
        except ScorepadError:
            rows.append((name, "", "", "", f"Has faults: run scorepad lint {as_typed(path)}"))
            continue
        dice = f"{game.rules.dice}d{game.rules.sides}"
        rows.append(
            (
                name,
                dice,
                game.rules.turns,
                game.code,
                (rules_text_of(game).tagline or game.name) + where,
            )
        )
    console.table(["Game", "Dice", "Turns", "Rules code", "About"], rows, numbers=[2])


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The new game's or event's name.")],
    model: Annotated[
        str | None, typer.Option("--from", metavar="GAME or EVENT", help="What to start from.")
    ] = None,
    output: OutputFile = None,
) -> None:
    """Start a ruleset or an event file.

    It is written under rulesets/ or events/, with a schema beside it for your editor.

    \b
    Examples:
      scorepad new Evenzee --from odzee
      scorepad new "Fall Fair" --from greenwood-games
    """
    from generator.event.loading import Event
    from generator.kit.starter import STARTER, start

    source = start(name, locate(model, "rulesets", "events") if model else STARTER, path_of(output))
    steps = {"lint": "check it", "analyze": "see how it plays", "build": "print it"}
    if isinstance(source, Event):
        del steps["analyze"]
    console.say(f"Wrote {source.path}. Edit it, then:")
    file = as_typed(source.path)
    console.table(
        ["", ""], [(f"  scorepad {step} {file}", f"# {why}") for step, why in steps.items()]
    )


def studio(
    name: Annotated[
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
    import webbrowser
    from threading import Thread

    from generator.studio.server import Server

    def open_browser() -> None:
        if not webbrowser.open(server.address):
            console.note("No browser could be opened. Paste the address above into one.")

    server = Server(locate(name, "rulesets", "events") if name else None, port)
    console.say(server.address)
    console.note("The studio is at this address, on this computer alone. Ctrl-C stops it.")
    if not no_browser:
        Thread(target=open_browser, daemon=True).start()
    for path in server.run():
        console.note(f"Changes to {path} are not saved. The studio keeps them for next time.")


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
    from generator.kit.lint import faults_in

    status = 0
    for name in names:
        try:
            faults = faults_in(locate(name, "rulesets", "events"), language)
        except ScorepadError as error:
            console.note(f"Error: {error}")
            status = 2
            continue
        for fault in faults:
            console.say(str(fault))
        errors = sum(not fault.warning for fault in faults)
        warnings = counted(len(faults) - errors, "warning")
        console.say(
            f"{name}: {counted(errors, 'error')}, {warnings}." if faults else f"{name}: OK."
        )
        status = max(status, min(errors, 1))
    raise typer.Exit(status)


def schema(
    event: Annotated[bool, typer.Option("--event", help="For events, not rulesets.")] = False,
) -> None:
    """Print the JSON Schema that editors use.

    \b
    Example:
      scorepad schema > scorepad-ruleset.schema.json
    """
    from generator.event.format import EventKeys
    from generator.files.validation import json_schema
    from generator.rules.format import Ruleset

    console.say(json_schema(EventKeys if event else Ruleset).rstrip())
