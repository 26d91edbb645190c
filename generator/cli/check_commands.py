"""The commands that verify scores: score and check."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import console
from generator.cli.arguments import AsJson, Dice, GameName, open_event, open_game, pairs, path_of
from generator.files.errors import ScorepadError

if TYPE_CHECKING:
    from generator.checking.report import Report
    from generator.game.game import Game


def score(name: GameName, dice: Dice, as_json: AsJson = False) -> None:
    """Show what a roll is worth in each category.

    \b
    Example:
      scorepad score odzee 1 1 3 5 5
    """
    game = open_game(name)
    scores = {"scores": game.score(dice)}
    if any(category.first_roll is not None for category in game.ruleset.categories):
        scores["first_roll"] = game.score(dice, first_roll=True)
    if as_json:
        console.say_json({"dice": [*map(int, dice)], **scores})
    else:
        rows = (
            [name, *(by_category[name] for by_category in scores.values())]
            for name in game.categories
        )
        console.table(["Category", "Score", "First roll"][: 1 + len(scores)], rows, [1, 2])


def check(
    name: GameName,
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FILE...]", help="CSV, TSV, xlsx, xls or ods; - for standard input."
        ),
    ] = None,
    code: Annotated[
        str | None, typer.Option("--code", metavar="CODE", help="The rules code on the paper.")
    ] = None,
    mapping: Annotated[
        list[str] | None,
        typer.Option(
            "--map",
            metavar="HEADING=ROW",
            help="What a heading, or its cell, means. No ROW skips it.",
        ),
    ] = None,
    skip: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PLACE", help="Leave out a worksheet, line or cell, as a doubt gives it."
        ),
    ] = None,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Add each typed card to this CSV file.")
    ] = None,
    event_name: Annotated[
        str | None,
        typer.Option("--event", metavar="EVENT", help="Use its venues, labels and look."),
    ] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show how each file was read.")
    ] = False,
    as_json: AsJson = False,
    output: Annotated[
        str | None,
        typer.Option(
            "-o",
            "--output",
            metavar="FILE",
            help="Write the standings (.csv, .xlsx), a poster (.pdf) or a marked copy (.html).",
        ),
    ] = None,
) -> None:
    """Verify hand-tallied cards, and rank them.

    With no file, it asks for each card. A legal number is no proof that it was rolled.

    \b
    Examples:
      scorepad check odzee cards.xlsx --event greenwood-games -o poster.pdf
      scorepad check odzee --save cards.csv
    """
    from generator.cli.check_output import show_report
    from generator.kit import results
    from generator.kit.outputs import PAGE

    game, target, paths = open_game(name), path_of(output), [*map(Path, files or ())]
    headings = dict(pairs("--map", mapping, "HEADING=ROW"))
    event = open_event(event_name) if event_name else None
    inputs = [game.path, *([Path(save)] if save else paths), *(event.inputs if event else ())]
    if paths and save:
        raise ScorepadError(
            "--save is for cards typed at the keyboard. Leave out either --save or the files."
        )
    if target:
        results.approve_results(target, inputs)
    report = results.check(
        game, *paths, code=code, headings=headings, skip=skip or (), event=event, explain=explain
    )
    for remark in report.notes:
        console.note(remark)
    if not paths:
        report = _interview(report.game, path_of(save))
    if target:
        results.save_results(report, event, target, inputs)
    if as_json:
        console.say_json(report.json_fields())
    else:
        show_report(report)
    if target:
        what = "marked copy" if target.suffix.lower() in PAGE else "standings"
        (console.note if as_json else console.say)(f"Wrote the {what} to {target}.")
    raise typer.Exit(0 if report.ok else 1)


def _interview(game: "Game", save: Path | None) -> "Report":
    from generator.checking.card_plan import CardPlan
    from generator.checking.keyboard.card_file import CardFile
    from generator.checking.keyboard.interview import Interview
    from generator.cli.check_output import show_standings

    plan = CardPlan(game)
    file = CardFile(save, plan) if save else None
    console.note(f"{game.name}: the pad should say {game.printed_code}.")
    report = Interview(
        plan, console.ask, console.note, lambda r: show_standings(r, aside=True), file
    ).run()
    if not report.cards:
        raise ScorepadError(
            "No card was entered. To read a table from standard input, give - as the file."
        )
    if save:
        console.note(f"The cards are in {save}. Check that file for the whole day's standings.")
    return report
