"""Define the commands that make files, or look at those made: build, pad, rules, web and stale."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli.arguments import (
    GameArgument,
    LanguageOption,
    OutputFileOption,
    PaperOption,
    ThemeOption,
    find_source_file,
    open_event,
    open_game,
    optional_path,
    print_warnings,
)
from generator.cli.console import print_note, print_result
from generator.cli.exit_codes import EXIT_FAULTS_FOUND, EXIT_JOB_FAILED
from generator.cli.progress_bar import showing_progress
from generator.cli.tables import print_table
from generator.files.shipped import SHIPPED_DATA, yaml_files
from generator.wording.numbers_and_lists import counted

if TYPE_CHECKING:
    from generator.event.event import Event
    from generator.game.game import Game
    from generator.kit.build import BuiltKit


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
    from generator.event.event import Event, games_of
    from generator.event.loading import load_game_or_event
    from generator.kit.build import build_kit
    from generator.wording.languages import ENGLISH, language_of

    source_path = find_source_file(name or _name_of_shipped_event(), "events", "rulesets")
    source = load_game_or_event(source_path)
    if isinstance(source, Event):
        for notice in source.notices:
            print_note(notice)
    print_warnings(source.warnings)
    if isinstance(source, Event) and source.keys.language != ENGLISH:
        language = language_of(source.keys.language).name
        print_note(
            f"The kit is in {language}, but the texts of {source.path.name} and its "
            f"chapters print as you wrote them. Make sure that they are in {language} too."
        )

    with showing_progress() as progress:
        kit = build_kit(source, optional_path(output), preview, progress)

    print_warnings(kit.warnings)
    for path in kit.outside_inputs:
        print_note(f"Read from outside the event's folder: {path.resolve()}")
    _print_files_written(kit)
    _print_fate_of_earlier_files(kit)
    for game in games_of(source):
        _print_turns_and_code(game)


def _name_of_shipped_event() -> str:
    shipped_events = yaml_files(SHIPPED_DATA / "events")
    return next(iter(shipped_events))


def _print_files_written(kit: "BuiltKit") -> None:
    """List the files that a build wrote, with the one for the print shop first."""
    from generator.kit.contents import FOR_THE_SHOP

    written = [file for file in kit.files if file.name not in kit.kept_entry_sheets]
    written.sort(key=lambda file: file.name != FOR_THE_SHOP)
    # Files that are listed under one name share a line.
    about_by_name = {file.listed_as: file.about for file in written}
    print_result(f"Wrote {counted(len(about_by_name), 'file')} and a manifest to {kit.folder}:")
    print_table(["", ""], [[f"  {name}", about] for name, about in about_by_name.items()])
    if kit.previews:
        print_result(f"Wrote {counted(len(kit.previews), 'picture')} to {kit.folder / 'preview'}.")


def _print_fate_of_earlier_files(kit: "BuiltKit") -> None:
    """Say which files of an earlier build were kept, removed, or left behind as edited.

    Files that were removed from an inner folder, such as previews, are not named.
    """
    for name in kit.kept_entry_sheets:
        print_result(
            f"Kept {name} as it is, since it may have cards typed in. "
            "For a blank one, move it and build again."
        )
    removed_at_top_level = [name for name in kit.removed if "/" not in name]
    if removed_at_top_level:
        print_result(f"Removed from the earlier build: {', '.join(removed_at_top_level)}.")
    if kit.edited_leftovers:
        names = ", ".join(kit.edited_leftovers)
        print_result(f"No longer part of the kit, but edited, so not removed: {names}.")


def _print_turns_and_code(game: "Game") -> None:
    """Print a line with a game's name, its number of turns and its rules code."""
    turns = counted(game.rules.turns, "turn")
    if game.rules.spare_turns:
        turns += f" ({game.rules.spare_turns} spare)"
    print_result(f"{game.name}: {turns}, rules code {game.code}.")


def pad(
    game_name: GameArgument,
    event_name: Annotated[
        str | None,
        typer.Option("--event", metavar="EVENT", help="Print more of this event's pads."),
    ] = None,
    venue: Annotated[
        str | None, typer.Option(metavar="NAME", help="The venue to name on each pad.")
    ] = None,
    pads: Annotated[
        int | None, typer.Option(metavar="N", help="How many pads. Default: one sheet of them.")
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="Players on a pad. Default: 4, if the game allows it."),
    ] = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="Make each pad for one player and N games.")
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
        typer.Option(
            metavar="CODE", help="Such as es, de or fr. Default: the event's, or English."
        ),
    ] = None,
    output: OutputFileOption = None,
) -> None:
    """Print scorepads.

    \b
    Examples:
      scorepad pad odzee --pads 100 --serial -o pads.pdf
      scorepad pad odzee --event greenwood-games --venue Ridgewood --pads 30
    """
    from generator.kit.output_files import PDF, approve_target, default_target, save_output
    from generator.kit.pads_by_options import PadOptions, make_pads
    from generator.kit.reprints import reprint

    event = open_event(event_name) if event_name else None
    game = _open_game_preferring_event(game_name, event)
    # The pads may not be written over any of these.
    inputs = [game.path]
    if event:
        inputs += event.input_paths
    target = optional_path(output)
    if target:
        approve_target(target, inputs, PDF)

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
    with showing_progress() as progress:
        if event:
            reprinted = reprint(game, event, options, target, progress)
            target = reprinted.path
            printed = reprinted.pads
        else:
            printed = make_pads(game, options, progress)
            target = target or default_target(printed.job.game, "pads.pdf")
            save_output(printed.file.data, target, inputs, PDF)

    print_warnings(printed.job.game.language_warnings)
    if printed.file.warning:
        print_note(f"Warning: {printed.file.warning}")
    print_result(f"Wrote {target}: {printed.file.about}.")


def _open_game_preferring_event(name: str, event: "Event | None") -> "Game":
    """Return the event's game of this name, wherever its file lies, or else open it as usual."""
    if event:
        game_by_name = {game.stem.casefold(): game for game in event.games}
        if name.casefold() in game_by_name:
            return game_by_name[name.casefold()]
    return open_game(name)


def rules(
    game_name: GameArgument,
    paper: PaperOption = "letter",
    theme: ThemeOption = "color",
    language: LanguageOption = None,
    output: OutputFileOption = None,
) -> None:
    """Print the rules page.

    \b
    Example:
      scorepad rules odzee -o rules.pdf
    """
    from generator.kit.output_files import PDF, default_target, save_output
    from generator.kit.single_pdfs import rules_pdf

    game = open_game(game_name, language)
    target = optional_path(output) or default_target(game, "rules.pdf")
    pdf = rules_pdf(game, paper=paper, theme=theme)
    save_output(pdf, target, [game.path], PDF)
    print_result(f"Wrote {target}: {game.name} rules, code {game.code}.")


def web(
    game_name: GameArgument,
    output: OutputFileOption = None,
    language: LanguageOption = None,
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
    from generator.kit.output_files import HTML_PAGE, approve_target, default_target, save_output
    from generator.kit.single_web_page import web_page, write_site
    from generator.web.page import GAME_PAGE_ENDING

    game = open_game(game_name, language)
    about = f"{game.name}, code {game.code}"
    target = optional_path(output) or default_target(game, GAME_PAGE_ENDING)
    if output:
        approve_target(target, [game.path], HTML_PAGE)

    site_folder = optional_path(site)
    if site_folder:
        write_site(game, site_folder)
        print_result(
            f"Wrote {site_folder}: {about}. Upload the folder as it is, to an https address."
        )
    if output or not site_folder:
        save_output(web_page(game).encode(), target, [game.path], HTML_PAGE)
        print_result(f"Wrote {target}: {about}. Open it in a browser, or host it.")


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
    from generator.kit.stale import examine_built_files

    source_path = find_source_file(rules, "rulesets", "events") if rules else None
    report = examine_built_files([Path(path) for path in paths], source_path)
    outdated = {path: problems for path, problems in report.problems.items() if problems}
    for path, problems in outdated.items():
        print_result(f"{path}: {'; '.join(problems)}")
    for path, source in report.missing_sources.items():
        print_note(
            f"{path}: Cannot tell, since {source} cannot be found. Name its file with --rules."
        )

    files_examined = counted(len(report.problems), "file")
    if outdated:
        print_result(f"Stale: {len(outdated)} of {files_examined}. Build again before printing.")
        raise typer.Exit(EXIT_FAULTS_FOUND)
    if report.missing_sources:
        raise typer.Exit(EXIT_JOB_FAILED)
    if not report.only_rules_known:
        print_result(f"Up to date: {files_examined}.")
        return
    for path in report.only_rules_known:
        print_result(
            f"{path}: Its rules match, but it records nothing else that it was built from."
        )
    print_result("Cannot tell whether dates, counts or wording changed. Build again to be sure.")
