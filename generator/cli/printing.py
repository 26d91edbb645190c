"""The commands that make files: build, pad, rules, web and stale."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli import console
from generator.cli.arguments import (
    GameName,
    OutputFile,
    Paper,
    Theme,
    locate,
    open_game,
    path_of,
    show_warnings,
)
from generator.files.shipped import DATA, yaml_files
from generator.wording.numbers_and_lists import counted


def build(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[EVENT or GAME]", help="A file or a name. Default: the shipped event."
        ),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option(
            "-o", "--output", metavar="DIR", help="The kit's folder. Default: output/NAME."
        ),
    ] = None,
    preview: Annotated[bool, typer.Option("--preview", help="Also write pages as PNGs.")] = False,
) -> None:
    """Build the whole kit for an event or a game.

    \b
    Example:
      scorepad build events/fall-fair.yaml --preview
    """
    from generator.event.loading import Event, games_of, load_source
    from generator.files.writing import slug
    from generator.kit.build import build_kit
    from generator.kit.outputs import OUTPUT

    source = load_source(
        locate(name or next(iter(yaml_files(DATA / "events"))), "events", "rulesets")
    )
    for notice in source.notices if isinstance(source, Event) else ():
        console.note(notice)
    show_warnings(source.warnings)
    folder = path_of(output) or OUTPUT / slug(source.path.stem)
    with console.progress() as progress:
        kit = build_kit(source, folder, preview, progress)
    show_warnings(kit.warnings)
    for path in kit.outside:
        console.note(f"Read from outside the event's folder: {path.resolve()}")
    listed = {f"  {file.listed_as}": file.about for file in kit.files}
    console.say(f"Wrote {counted(len(listed), 'file')} and a manifest to {folder}:")
    console.table(["", ""], [*listed.items()])
    if kit.previews:
        console.say(f"Wrote {counted(len(kit.previews), 'picture')} to {folder / 'preview'}.")
    if removed := [file for file in kit.removed if "/" not in file]:
        console.say(f"Removed from the earlier build: {', '.join(removed)}.")
    if kit.left:
        console.say(f"No longer in the kit, but changed since, so left: {', '.join(kit.left)}.")
    for game in games_of(source):
        spare = f" ({game.rules.spare_turns} spare)" * bool(game.rules.spare_turns)
        console.say(
            f"{game.name}: {counted(game.rules.turns, 'turn')}{spare}, rules code {game.code}."
        )


def pad(
    name: GameName,
    pads: Annotated[
        int | None, typer.Option(metavar="N", help="How many. Default: one sheet.")
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="Default: 4, or the nearest that suits the game."),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", help="One player's card, for N games.", show_default=False)
    ] = 1,
    large_print: Annotated[
        bool, typer.Option("--large-print", help="No type under 14 pt, and no gray text.")
    ] = False,
    per_sheet: Annotated[
        int | None, typer.Option(metavar="1|2|4", help="Pads on a sheet. Default: 2.")
    ] = None,
    paper: Paper = "letter",
    theme: Theme = "color",
    venue: Annotated[str | None, typer.Option(metavar="TEXT", help="For the footer.")] = None,
    serial: Annotated[bool, typer.Option("--serial", help="Number the pads.")] = False,
    rules_on_back: Annotated[
        bool, typer.Option("--rules-on-back", help="Print the rules behind each pad.")
    ] = False,
    output: OutputFile = None,
) -> None:
    """Print scorepads.

    \b
    Example:
      scorepad pad odzee --pads 100 --serial -o pads.pdf
    """
    from generator.kit.documents import pad_file
    from generator.kit.outputs import save

    game = open_game(name)
    with console.progress() as progress:
        file = pad_file(
            game,
            progress,
            pads=pads,
            players=players,
            games=games,
            large_print=large_print,
            per_sheet=per_sheet,
            paper=paper,
            theme=theme,
            venue=venue,
            serial=serial,
            rules_on_back=rules_on_back,
        )
    console.say(f"Wrote {save(file.data, game, path_of(output), 'pads.pdf')}: {file.about}.")


def rules(
    name: GameName, paper: Paper = "letter", theme: Theme = "color", output: OutputFile = None
) -> None:
    """Print the rules page.

    \b
    Example:
      scorepad rules odzee -o rules.pdf
    """
    from generator.kit.documents import rules_pdf
    from generator.kit.outputs import save

    game = open_game(name)
    path = save(rules_pdf(game, paper=paper, theme=theme), game, path_of(output), "rules.pdf")
    console.say(f"Wrote {path}: {game.name} rules, code {game.code}.")


def web(
    name: GameName,
    output: OutputFile = None,
    site: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="Write a site to upload, which phones keep offline."),
    ] = None,
) -> None:
    """Write the offline page that checks cards and plays the game.

    \b
    Examples:
      scorepad web dizee -o dizee.html
      scorepad web dizee --site dizee-site
    """
    from generator.kit.outputs import save
    from generator.kit.web import web_page, write_site
    from generator.web.page import WEB_PAGE

    game = open_game(name)
    about = f"{game.name}, code {game.code}"
    if folder := path_of(site):
        write_site(game, folder)
        console.say(f"Wrote {folder}: {about}. Upload the folder as it is, to an https address.")
    if output or not folder:
        path = save(web_page(game).encode(), game, path_of(output), WEB_PAGE)
        console.say(f"Wrote {path}: {about}. Open it in a browser, or host it.")


def stale(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH...", help="Built files, or kit folders.")
    ],
    rules: Annotated[
        str | None, typer.Option(metavar="FILE", help="The ruleset or event to compare with.")
    ] = None,
) -> None:
    """Name built files that no longer match their rules.

    \b
    Example:
      scorepad stale output/greenwood-games
    """
    from generator.kit.stale import examine

    found = examine([*map(Path, paths)], locate(rules, "rulesets", "events") if rules else None)
    outdated = [f"{path}: {'; '.join(own)}" for path, own in found.problems.items() if own]
    for line in dict.fromkeys([*outdated, *found.remarks]):
        console.say(line)
    files = counted(len(found.problems), "file")
    if outdated:
        console.say(f"Stale: {len(outdated)} of {files}. Build again before printing.")
        raise typer.Exit(1)
    if found.remarks:
        console.say(
            f"The rules match in {files}, but the above differ. Build again before printing."
        )
    else:
        console.say(f"Up to date with the rules: {files}.")

        if not found.saw_inputs:
            console.say(
                "Dates, counts and wording are not compared. Build again if you changed them."
            )
