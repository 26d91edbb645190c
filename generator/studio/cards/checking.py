"""Checks a desk's files with the decisions that still apply, and says why each other does not."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.checking.audit.endings import RISING_ROUNDS
from generator.checking.card_plan import CardPlan
from generator.checking.cell_names import cell_name
from generator.checking.check_files import Decisions
from generator.checking.doubt import GivenOption
from generator.checking.game_facts import is_file_name
from generator.checking.player_records import RankBy
from generator.checking.reading.headings import Headings
from generator.checking.reading.opening import CardData
from generator.checking.refusal_errors import UnusableOptionError
from generator.checking.report import Report
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.game.game import Game
from generator.game.name_matching import name_key
from generator.kit.check import check, check_as_decided
from generator.studio.cards.decision_bases import DeskGrids
from generator.studio.cards.desk import Decision, Step
from generator.studio.cards.desk_storage import OpenDesk
from generator.studio.cards.lapsed_corrections import doubt_about, may_still_be_needed
from generator.studio.cards.sources import Rules
from generator.studio.form_messages import in_form_words

_Reasons = dict[Decision, str]


class Outcome(NamedTuple):
    """Holds what a check of a desk comes to."""

    result: Report | ScorepadError | None
    """This is the report, or why the files were refused, or None if there are no files."""
    why_unused: Mapping[Decision, str]
    """This has a sentence for each decision that no longer applies."""
    lapsed_corrections: Sequence[Decision] = ()
    """These hold up the results until each is dropped or made again."""


def check_desk(opened: OpenDesk, rules: Rules) -> Outcome:
    """Check a desk's files, setting aside any that holds cards of another of the event's games."""
    try:
        files = [CardData(file.name, opened.data_of(file)) for file in opened.desk.files]
    except ScorepadError as error:
        return Outcome(error, {})
    outcome = _check_files(files, opened, rules)
    if not isinstance(outcome.result, ScorepadError):
        return outcome
    other_games = _files_of_other_games(files, rules)
    if not other_games:
        return outcome

    notes = [
        f"{name} has cards of {game}, and was set aside." for name, game in other_games.items()
    ]
    own_files = [file for file in files if file.name not in other_games]
    outcome = _check_files(own_files, opened, rules)
    if outcome.result is None:
        refusal = ScorepadError(" ".join([*notes, "Choose that game, or add other files."]))
        return outcome._replace(result=refusal)
    if isinstance(outcome.result, Report):
        outcome.result.notes = [*notes, *outcome.result.notes]
    return outcome


def _check_files(files: Sequence[CardData], opened: OpenDesk, rules: Rules) -> Outcome:
    """Check some files, again and again, until no decision is passed in that does not fit them."""
    desk = opened.desk
    grids = DeskGrids(opened)
    withheld = _lapsed(desk.decisions, grids, {file.name for file in files})
    if not files:
        return Outcome(None, dict.fromkeys(desk.decisions, "There are no files.") | withheld)
    lapsed = [each for each in withheld if may_still_be_needed(each, grids)]
    doubts = [doubt_about(correction, withheld[correction]) for correction in lapsed]
    while True:
        fitting = [decision for decision in desk.decisions if decision not in withheld]
        overruled = _overruled(fitting)
        used = [decision for decision in fitting if decision not in overruled]
        result: Report | ScorepadError
        try:
            options = _options(used, desk.rank_by)._replace(doubts=doubts)
            result = check_as_decided(rules.game, files, options, rules.event)
        except UnusableOptionError as error:
            result = error
            unfit = _latest_with(error, used)
        except ScorepadError as error:
            result = error
            unfit = _with_headings_in(_headings_not_written(used, grids, rules.game), used)
        else:
            unfit = _with_headings_in(result.accounts.unused, used)
        if not unfit:
            idle = _without_effect(used, result) if isinstance(result, Report) else {}
            return Outcome(result, withheld | overruled | idle, lapsed)
        withheld |= unfit


def _options(decisions: Sequence[Decision], rank_by: RankBy) -> Decisions:
    """Return the decisions as `check` takes them. Of two about one thing, the later counts."""
    steps = [step for decision in decisions for step in decision.steps]
    latest_maps = {name_key(step.subject): step for step in steps if step.action == "map"}
    return Decisions(
        maps={step.subject: step.text for step in latest_maps.values()},
        skips=[step.subject for step in steps if step.action == "skip"],
        cells={step.subject: step.text for step in steps if step.action == "set"},
        accepts=[_option_of(step) for step in steps if step.action == "accept"],
        rank_by=rank_by,
    )


def _option_of(step: Step) -> GivenOption:
    return GivenOption(f"--{step.action}", step.subject, step.topics)


def _lapsed(decisions: Sequence[Decision], grids: DeskGrids, checked: Collection[str]) -> _Reasons:
    """Return the decisions about files that are gone, changed or not among those `checked`."""
    reasons = {}
    for decision in decisions:
        set_aside = [basis.file for basis in decision.bases if basis.file not in checked]
        if reason := grids.why_lapsed(decision):
            reasons[decision] = reason
        elif set_aside:
            reasons[decision] = f"{set_aside[0]} has cards of another game."
    return reasons


def _overruled(decisions: Sequence[Decision]) -> _Reasons:
    """Return the decisions whose every cell or heading has been decided anew since."""
    reasons = {}
    decided_later: set[tuple[str, str]] = set()
    for decision in reversed(decisions):
        subjects = {(step.action, name_key(step.subject)) for step in decision.steps}
        only_gives_values = all(action in ("set", "map") for action, _ in subjects)
        if only_gives_values and subjects <= decided_later:
            reasons[decision] = "A later decision takes its place."
        decided_later |= subjects
    return reasons


def _latest_with(error: UnusableOptionError, decisions: Sequence[Decision]) -> _Reasons:
    """Return the decision that caused an error, with the error's words."""
    for decision in reversed(decisions):
        if error.option in map(_option_of, decision.steps):
            return {decision: in_form_words(str(error))}
    return {}


def _with_headings_in(unused: Collection[GivenOption], decisions: Sequence[Decision]) -> _Reasons:
    """Return the decisions that say what some words mean, where no file has those words."""
    return {
        decision: _why_heading_is_unused(step)
        for decision in decisions
        for step in decision.steps
        if step.action == "map" and _option_of(step) in unused
    }


def _why_heading_is_unused(step: Step) -> str:
    if step.file:
        return f"No heading stands in {step.place}."
    if is_file_name(step.place):
        return f"{step.place} has been removed."
    if step.place == RISING_ROUNDS:
        return "No game has rounds that keep rising."
    return f"No heading or venue in the files is called {quoted(step.place)}."


def _headings_not_written(
    decisions: Sequence[Decision], grids: DeskGrids, game: Game
) -> list[GivenOption]:
    """Return the mapped words that no cell holds. A refused file has no tables to look in."""
    steps = [step for decision in decisions for step in decision.steps]
    by_words = [step for step in steps if step.action == "map" and not step.file]
    if not by_words:
        return []
    headings = Headings(CardPlan(game), {})
    texts = {text for grid in grids.of_all_files() for text in (grid.file, grid.title, *grid.texts)}
    keys = {key for text in (*texts, RISING_ROUNDS) for key in headings.keys_of(text)}
    return [_option_of(step) for step in by_words if name_key(step.place) not in keys]


def _without_effect(decisions: Sequence[Decision], report: Report) -> _Reasons:
    """Return the decisions that fit the files, but change nothing in this report."""
    left_out = set(_cells_set_and_left_out(report))
    reasons = {}
    for decision in decisions:
        steps = decision.steps
        if all(_option_of(step) in report.accounts.unused for step in steps):
            reasons[decision] = "That question does not come up now."
        elif all(step.model_copy(update={"text": ""}) in left_out for step in steps):
            reasons[decision] = "That cell has been left out."
    return reasons


def _cells_set_and_left_out(report: Report) -> Iterator[Step]:
    """Yield a step with no text for each corrected cell that is not read."""
    for grid in report.grids:
        for spot in grid.replaced.keys() & grid.skipped.keys():
            yield Step(action="set", file=grid.file, worksheet=grid.title, place=cell_name(spot))


def _files_of_other_games(files: Sequence[CardData], rules: Rules) -> dict[str, str]:
    """Map the name of each file that only another of the event's games can read to that game's."""
    if rules.event is None or len(rules.event.games) <= 1:
        return {}
    game_names = {}
    for file in files:
        if _has_cards_of(rules.game, file):
            continue
        for other_game in rules.event.games:
            if _has_cards_of(other_game, file):
                game_names[file.name] = other_game.name
    return game_names


def _has_cards_of(game: Game, file: CardData) -> bool:
    """Tell whether a file can be read as cards of this game."""
    try:
        return bool(check(game, file).cards)
    except ScorepadError:
        return False
