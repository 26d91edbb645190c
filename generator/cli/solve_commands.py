"""The commands that solve a game: analyze and advise."""

from typing import Annotated

import typer

from generator.cli import console
from generator.cli.arguments import AsJson, Dice, GameName, open_game, pairs
from generator.files.progress import Progress


def analyze(
    names: Annotated[
        list[str], typer.Argument(metavar="GAME...", help="Several appear side by side.")
    ],
    as_json: AsJson = False,
) -> None:
    """Show how a game scores under best play.

    \b
    Example:
      scorepad analyze odzee odzee-five
    """
    from generator.cli.analysis_output import show_analyses
    from generator.solving.analysis import analysis_of

    games = [open_game(name) for name in names]
    stems = [game.stem for game in games]
    titles = stems if len({*stems}) == len(stems) else names
    with console.progress() as progress:

        def named(title: str) -> Progress:
            return lambda what, share: progress(f"{title}: {what}", share)

        analyses = [analysis_of(game, named(t)) for game, t in zip(games, titles, strict=True)]
    for title, analysis in zip(titles, analyses, strict=True):
        if analysis.estimate:
            console.note(
                f"{title}: Good play is estimated, in place of best play. {analysis.skipped}"
            )
        elif analysis.skipped:
            console.note(f"{title}: Skipped. {analysis.skipped}")
    played = [index for index, game in enumerate(games) if not game.why_unplayable]
    if as_json:
        console.say_json([analysis.as_json() for analysis in analyses])
    elif played:
        rules = [games[index].rules for index in played]
        show_analyses([titles[n] for n in played], rules, [analyses[n] for n in played])


def advise(
    name: GameName,
    dice: Dice,
    rolls_left: Annotated[int, typer.Option(metavar="N", help="Rolls still to come this turn.")],
    filled: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CATEGORY=SCORE",
            help="A filled row; give it once for each. Spare turns and joker bonuses are rows too. "
            'With columns, name the box: "Fours (Double)=12".',
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show the best move, and what the others cost.

    \b
    Example:
      scorepad advise odzee 1 1 3 5 6 --rolls-left 2 --filled 5s=15 --filled "Spare turn=1"
    """
    from generator.cli.analysis_output import show_advice
    from generator.solving.advice import advice_on

    game, card = open_game(name), pairs("--filled", filled, "CATEGORY=SCORE")
    with console.progress() as progress:
        advice = advice_on(game, dice, rolls_left, card, progress)
    if as_json:
        console.say_json(advice.as_json())
    else:
        show_advice(advice)
