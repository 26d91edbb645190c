"""Define the commands that solve a game: analyze and advise."""

from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli.arguments import (
    DiceArgument,
    GameArgument,
    JsonOption,
    open_game,
    split_assignments,
)
from generator.cli.console import print_note
from generator.cli.json_output import print_json
from generator.cli.progress_bar import showing_progress
from generator.files.progress import Progress

if TYPE_CHECKING:
    from generator.game.game import Game


def analyze(
    game_names: Annotated[
        list[str], typer.Argument(metavar="GAME...", help="Several appear side by side.")
    ],
    as_json: JsonOption = False,
) -> None:
    """Show how a game scores under best play.

    \b
    Example:
      scorepad analyze odzee odzee-five
    """
    from generator.cli.analysis_output import AnalyzedGame, print_analyses
    from generator.solving.analysis import analyze_with_progress

    games = [open_game(name) for name in game_names]
    stems = [game.stem for game in games]
    stems_are_distinct = len(set(stems)) == len(stems)
    titles = stems if stems_are_distinct else game_names

    analyzed = []
    with showing_progress() as progress:
        for title, game in zip(titles, games, strict=True):
            analysis = analyze_with_progress(game, _progress_with_title(progress, title))
            analyzed.append(AnalyzedGame(title, game, analysis))

    for title, _, analysis in analyzed:
        if analysis.estimate:
            print_note(
                f"{title}: Good play is estimated, in place of best play. {analysis.skipped}"
            )
        elif analysis.skipped:
            print_note(f"{title}: Skipped. {analysis.skipped}")

    if as_json:
        print_json([each.analysis.as_json() for each in analyzed])
        for game in games:
            _note_uncounted_rules(game)
        return
    playable = [each for each in analyzed if not each.game.why_unplayable]
    if playable:
        print_analyses(playable)


def _note_uncounted_rules(game: "Game") -> None:
    """Say which of a game's rules its figures leave out, if there are any."""
    from generator.game.uncounted_rules import uncounted_rules_notice

    if notice := uncounted_rules_notice(game):
        print_note(notice)


def _progress_with_title(progress: Progress, title: str) -> Progress:
    """Return a progress function that puts the title before each activity that it reports."""
    return lambda activity, share_done: progress(f"{title}: {activity}", share_done)


def advise(
    game_name: GameArgument,
    dice: DiceArgument,
    rolls_left: Annotated[int, typer.Option(metavar="N", help="Rolls still to come this turn.")],
    filled: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CATEGORY=SCORE",
            help="A filled row; give it once for each. Spare turns and joker bonuses are rows too. "
            'With columns, name the box: "Fours (Double)=12".',
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the best move, and what the others cost.

    \b
    Example:
      scorepad advise odzee 1 1 3 5 6 --rolls-left 2 --filled 5s=15 --filled "Spare turn=1"
    """
    from generator.cli.advice_output import print_advice
    from generator.solving.advice import advise_with_progress

    game = open_game(game_name)
    card_so_far = split_assignments("--filled", filled, "CATEGORY=SCORE")
    with showing_progress() as progress:
        advice = advise_with_progress(game, dice, rolls_left, card_so_far, progress)
    if as_json:
        print_json(advice.as_json())
    else:
        print_advice(advice)
    _note_uncounted_rules(game)
