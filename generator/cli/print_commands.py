"""The commands that make files: build, pad, rules, web and stale."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli import console
from generator.cli.arguments import (
    GameName,
    Language,
    OutputFile,
    Paper,
    Theme,
    locate,
    open_event,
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
    from generator.kit.build import build_kit
    from generator.kit.contents import FOR_THE_SHOP
    from generator.wording.languages import ENGLISH

    source = load_source(
        locate(name or next(iter(yaml_files(DATA / "events"))), "events", "rulesets")
    )
    for notice in source.notices if isinstance(source, Event) else ():
        console.note(notice)
    show_warnings(source.warnings)
    if isinstance(source, Event) and (code := source.keys.language) != ENGLISH:
        console.note(
            f"The kit is in {code}, but the texts of {source.path.name} and its chapters print as "
            "they are written. See that they are in that language too."
        )
    with console.progress() as progress:
        kit = build_kit(source, path_of(output), preview, progress)
    folder = kit.folder
    show_warnings(kit.warnings)
    for path in kit.outside:
        console.note(f"Read from outside the event's folder: {path.resolve()}")
    files = sorted(kit.files, key=lambda file: file.name != FOR_THE_SHOP)
    listed = {f"  {file.listed_as}": file.about for file in files if file.name not in kit.kept}
    console.say(f"Wrote {counted(len(listed), 'file')} and a manifest to {folder}:")
    console.table(["", ""], [*listed.items()])
    if kit.previews:
        console.say(f"Wrote {counted(len(kit.previews), 'picture')} to {folder / 'preview'}.")
    for kept in kit.kept:
        console.say(
            f"Kept {kept} as it is, since it may have cards typed in. "
            "For a blank one, move it and build again."
        )
    if removed := [file for file in kit.removed if "/" not in file]:
        console.say(f"Removed from the earlier build: {', '.join(removed)}.")
    if kit.left:
        console.say(
            f"No longer part of the kit, but edited, so not removed: {', '.join(kit.left)}."
        )
    for game in games_of(source):
        spare = f" ({game.rules.spare_turns} spare)" if game.rules.spare_turns else ""
        console.say(
            f"{game.name}: {counted(game.rules.turns, 'turn')}{spare}, rules code {game.code}."
        )


def pad(
    name: GameName,
    event_name: Annotated[
        str | None,
        typer.Option("--event", metavar="EVENT", help="Print more of this event's pads."),
    ] = None,
    venue: Annotated[
        str | None, typer.Option(metavar="NAME", help="For the footer: any, or one of the event's.")
    ] = None,
    pads: Annotated[
        int | None, typer.Option(metavar="N", help="How many. Default: one sheet.")
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="Default: 4, or the nearest that suits the game."),
    ] = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="One player's card, for N games.")
    ] = None,
    large_print: Annotated[
        bool | None, typer.Option(help="No type under 14 pt, and no gray text.")
    ] = None,
    per_sheet: Annotated[
        int | None, typer.Option(metavar="1|2|4", help="Pads on a sheet. Default: 2.")
    ] = None,
    paper: Annotated[
        str | None, typer.Option(metavar="letter|a4", help="The sheet's size. Default: letter.")
    ] = None,
    theme: Annotated[
        str | None, typer.Option(metavar="color|mono", help="mono is black only. Default: color.")
    ] = None,
    serial: Annotated[bool | None, typer.Option(help="Number the pads.")] = None,
    first_serial: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Number them from N. Default: 1, or after the event's last."
        ),
    ] = None,
    rules_on_back: Annotated[
        bool | None, typer.Option(help="Print the rules behind each pad.")
    ] = None,
    language: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="Such as es. Default: the event's, or English."),
    ] = None,
    output: OutputFile = None,
) -> None:
    """Print scorepads.

    \b
    Examples:
      scorepad pad odzee --pads 100 --serial -o pads.pdf
      scorepad pad odzee --event greenwood-games --venue Ridgewood --pads 30
    """
    from generator.kit.outputs import PDF, approve, default_target, save
    from generator.kit.pads import PadOptions, more_pads
    from generator.kit.reprints import reprint

    event = open_event(event_name) if event_name else None
    # An event's game goes by its name there, wherever its file lies.
    played = {game.stem.casefold(): game for game in event.games} if event else {}
    game = played.get(name.casefold()) or open_game(name)
    inputs = [game.path, *(event.inputs if event else ())]
    if target := path_of(output):
        approve(target, inputs, PDF)
    options = PadOptions(
        event=event,
        language=language,
        venue=venue,
        pads=pads,
        first_serial=first_serial,
        players=players,
        games=games,
        large_print=large_print,
        per_sheet=per_sheet,
        paper=paper,
        theme=theme,
        serial=serial,
        rules_on_back=rules_on_back,
    )
    with console.progress() as progress:
        if event:
            target, made = reprint(game, event, options, target, progress)
        else:
            made = more_pads(game, options, progress)
            target = target or default_target(made.job.game, "pads.pdf")
            save(made.file.data, target, inputs, PDF)
    show_warnings(made.job.game.language_warnings)
    if made.file.warning:
        console.note(f"Warning: {made.file.warning}")
    console.say(f"Wrote {target}: {made.file.about}.")


def rules(
    name: GameName,
    paper: Paper = "letter",
    theme: Theme = "color",
    language: Language = None,
    output: OutputFile = None,
) -> None:
    """Print the rules page.

    \b
    Example:
      scorepad rules odzee -o rules.pdf
    """
    from generator.kit.documents import rules_pdf
    from generator.kit.outputs import PDF, default_target, save

    game = open_game(name, language)
    path = path_of(output) or default_target(game, "rules.pdf")
    save(rules_pdf(game, paper=paper, theme=theme), path, [game.path], PDF)
    console.say(f"Wrote {path}: {game.name} rules, code {game.code}.")


def web(
    name: GameName,
    output: OutputFile = None,
    language: Language = None,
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
    from generator.kit.outputs import PAGE, approve, default_target, save
    from generator.kit.web import web_page, write_site
    from generator.web.page import WEB_PAGE

    game = open_game(name, language)
    about = f"{game.name}, code {game.code}"
    path = path_of(output) or default_target(game, WEB_PAGE)
    if output:
        approve(path, [game.path], PAGE)
    if folder := path_of(site):
        write_site(game, folder)
        console.say(f"Wrote {folder}: {about}. Upload the folder as it is, to an https address.")
    if output or not folder:
        save(web_page(game).encode(), path, [game.path], PAGE)
        console.say(f"Wrote {path}: {about}. Open it in a browser, or host it.")


def stale(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH...", help="Built files, or kit folders.")
    ],
    rules: Annotated[
        str | None, typer.Option(metavar="FILE", help="The ruleset or event to compare with.")
    ] = None,
) -> None:
    """Name built files that are missing, damaged or out of date.

    \b
    Example:
      scorepad stale output/greenwood-games
    """
    from generator.kit.stale import examine

    found = examine([*map(Path, paths)], locate(rules, "rulesets", "events") if rules else None)
    outdated = {path: problems for path, problems in found.problems.items() if problems}
    for path, problems in outdated.items():
        console.say(f"{path}: {'; '.join(problems)}")
    for path, source in found.lost.items():
        console.note(
            f"{path}: Cannot tell, since {source} is not to be found. Name its file with --rules."
        )
    files = counted(len(found.problems), "file")
    if outdated:
        console.say(f"Stale: {len(outdated)} of {files}. Build again before printing.")
        raise typer.Exit(1)
    if found.lost:
        raise typer.Exit(2)
    for path in found.undated:
        console.say(f"{path}: Its rules match, but it records nothing else that it was built from.")
    if found.undated:
        console.say("Cannot tell whether dates, counts or wording changed. Build again to be sure.")
    else:
        console.say(f"Up to date: {files}.")
