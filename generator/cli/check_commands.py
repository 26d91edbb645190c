"""Define the commands that verify scores: score and check."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli.arguments import (
    DiceArgument,
    GameArgument,
    JsonOption,
    open_event,
    open_game,
    optional_path,
    split_assignments,
)
from generator.cli.console import print_note, print_result
from generator.cli.exit_codes import EXIT_FAULTS_FOUND, EXIT_OK
from generator.cli.json_output import print_json
from generator.cli.tables import print_table
from generator.files.errors import ScorepadError

if TYPE_CHECKING:
    from generator.checking.player_records import RankBy
    from generator.checking.report import Report
    from generator.game.game import Game


def score(game_name: GameArgument, dice: DiceArgument, as_json: JsonOption = False) -> None:
    """Show what a roll is worth in each category.

    \b
    Example:
      scorepad score odzee 1 1 3 5 5
    """
    game = open_game(game_name)
    headings = ["Category", "Score"]
    scores_by_field = {"scores": game.score(dice)}
    if any(category.first_roll is not None for category in game.ruleset.categories):
        headings.append("First roll")
        scores_by_field["first_roll"] = game.score(dice, first_roll=True)

    if as_json:
        dice_set = game.rules.dice_set
        faces_as_given = [face for die in dice if (face := dice_set.read_face(die))]
        print_json({"dice": dice_set.as_data(faces_as_given), **scores_by_field})
        return
    rows = []
    for category in game.categories:
        scores = [by_category[category] for by_category in scores_by_field.values()]
        rows.append([category, *scores])
    if game.ruleset.rounds:
        # Every round scores alike.
        _, *scores_of_any_round = rows[0]
        rows = [[game.translated_ruleset.categories[0].name, *scores_of_any_round]]
    print_table(headings, rows, right_aligned=[1, 2])


def check(
    game_name: GameArgument,
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FILE...]", help="CSV, TSV, xlsx, xls or ods; - for standard input."
        ),
    ] = None,
    code: Annotated[
        str | None,
        typer.Option("--code", metavar="CODE", help="The rules code in the pad's footer."),
    ] = None,
    mapping: Annotated[
        list[str] | None,
        typer.Option(
            "--map",
            metavar="HEADING=ROW",
            help="Read a heading as this row of the pad. With no ROW, leave it out.",
        ),
    ] = None,
    skip: Annotated[
        list[str] | None,
        typer.Option(metavar="PLACE", help="Leave out a file, worksheet, row, column or cell."),
    ] = None,
    cells: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="PLACE=TEXT", help="Read a cell as this text. The file is not changed."
        ),
    ] = None,
    accept: Annotated[
        list[str] | None,
        typer.Option(metavar="PLACE", help="Say that what a doubt asks about is right as it is."),
    ] = None,
    rank_by: Annotated[
        str,
        typer.Option(
            metavar="best|total|wins",
            help="The title goes to the best card, the best sum of totals or the most wins.",
        ),
    ] = "best",
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Add each typed card to this CSV file.")
    ] = None,
    event_name: Annotated[
        str | None,
        typer.Option("--event", metavar="EVENT", help="Use this event's venues, labels and look."),
    ] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show how each file was read.")
    ] = False,
    as_json: JsonOption = False,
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
    """Check the scores on players' cards, and name the champion.

    With no file, it asks for each card. It cannot tell whether a score was really rolled.

    \b
    Examples:
      scorepad check odzee cards.xlsx --event greenwood-games -o poster.pdf
      scorepad check odzee --save cards.csv
    """
    from generator.cli.check_output import print_report
    from generator.kit.check import check as check_card_files
    from generator.kit.check import split_cell_setting
    from generator.kit.output_files import HTML_PAGE
    from generator.kit.saving_results import approve_results, save_results

    game = open_game(game_name)
    headings = dict(split_assignments("--map", mapping, "HEADING=ROW"))
    event = open_event(event_name) if event_name else None
    card_files = [Path(file) for file in files or ()]
    if card_files and save:
        raise ScorepadError(
            "--save is for cards typed at the keyboard. Leave out either --save or the files."
        )

    # The results may not be written over any of these.
    inputs = [game.path, *card_files]
    if save:
        inputs.append(Path(save))
    if event:
        inputs += event.input_paths
    target = optional_path(output)
    if target:
        approve_results(target, inputs)

    report = check_card_files(
        game,
        *card_files,
        code=code,
        headings=headings,
        skip=skip or (),
        event=event,
        explain=explain,
        cells=dict(map(split_cell_setting, cells or ())),
        accept=accept or (),
        rank_by=rank_by,
    )
    for note in report.notes:
        print_note(note)
    if not card_files:
        report = _check_typed_cards(report.game, optional_path(save), report.day.ranked_by)
    if target:
        save_results(report, event, target, inputs)

    if as_json:
        print_json(report.json_fields())
    else:
        print_report(report)
    if target:
        written = "marked copy" if target.suffix.lower() in HTML_PAGE else "standings"
        # With --json, standard output holds the JSON alone.
        print_line = print_note if as_json else print_result
        print_line(f"Wrote the {written} to {target}.")
    raise typer.Exit(EXIT_OK if report.ok else EXIT_FAULTS_FOUND)


def _check_typed_cards(game: "Game", save_path: Path | None, rank_by: "RankBy") -> "Report":
    """Ask for cards at the keyboard, add each to the file if there is one, and return a report."""
    from generator.checking.card_plan import CardPlan
    from generator.checking.keyboard.card_file import CardFile
    from generator.checking.keyboard.interview import Interview
    from generator.checking.report import Report
    from generator.cli.check_output import print_standings
    from generator.cli.prompts import ask

    plan = CardPlan(game)
    card_file = CardFile(save_path, plan) if save_path else None
    print_note(f"{game.name}: the pad should say {game.printed_code}.")
    show_finished_game = partial(print_standings, to_stderr=True)
    report = Interview(plan, ask, print_note, show_finished_game, card_file).run()
    if not report.cards:
        raise ScorepadError(
            "No card was entered. To read a table from standard input, give - as the file."
        )
    if save_path:
        print_note(f"The cards are in {save_path}. Check that file for the whole day's standings.")
    return Report(report.plan, report.cards, rank_by=rank_by)
