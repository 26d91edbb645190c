"""When a pad fits badly or not at all, these messages name the settings that would mend it."""

from collections.abc import Callable
from dataclasses import replace

from generator.drawing.paper import PAPER_NAMES
from generator.files.messages import (
    Message,
    in_file_or_form,
    quoted_key,
)
from generator.printing.pad.job import PadJob
from generator.printing.pad.seats import Seats
from generator.printing.pad.sizes import boxes_across
from generator.printing.rules_style import BODY_SIZE
from generator.rules import limits
from generator.wording.numbers_and_lists import counted

SettingSpeller = Callable[[str, object], str]
"""This spells a setting and its value as the user would: as a flag, or as an event file's key.

It may use the marks of a `Message`.
"""


def shrunk_rules_warning(job: PadJob, spell_setting: SettingSpeller) -> str:
    """Return the warning that the rules on a pad's back are small, with a way to avoid that."""
    mend = spell_setting("rules_on_back", False)
    for roomier in _with_fewer_to_a_sheet(job):
        if roomier.sides and not roomier.sides.are_rules_shrunk:
            mend = spell_setting("per_sheet", roomier.sheet.shares)
            break
    return Message(
        f"To fit the back of a pad, {job.game.name}'s rules are set under {BODY_SIZE} pt, which is "
        "hard to read in dim light.",
        f"Avoid that with {mend}.",
    )


def doubled_paper_warning(job: PadJob, spell_setting: SettingSpeller) -> str | None:
    """Return a warning if only the rules on its back keep a pad from sharing its sheet."""
    if not job.flip or job.sheet.shares > 1 or not replace(job, flip=None).with_per_sheet(2).fits:
        return None
    return Message(
        f"{job.game.name}'s rules do not fit the back of half a sheet, so each pad takes a whole "
        "one, which is twice the paper.",
        f"Avoid that with {spell_setting('rules_on_back', False)}, or accept it with "
        f"{spell_setting('per_sheet', 1)}.",
    )


def does_not_fit_message(job: PadJob, spell_setting: SettingSpeller) -> str:
    """Return the error for a pad that does not fit, with each setting that would make it fit."""
    kind = "large-print pad" if job.look.large_print else "pad"
    seat_noun = "game" if job.seats.are_games else "player"
    pad = f"{job.game.name} {kind} for {counted(job.seats.across, seat_noun)}"
    if job.flip:
        pad += ", with the rules on the back,"
    if mends := _settings_that_fit(job, spell_setting):
        advice = f"It fits with {' or with '.join(mends)}."
    else:
        ruleset = in_file_or_form(f" in {job.game.path}")
        advice = f"Shorten the game's names and texts{ruleset}."
    if job.look.blanks and replace(job, look=replace(job.look, blanks=())).fits:
        advice += f" It would also fit without the event's {quoted_key('blanks')}."
    return Message(
        f"The {pad} does not fit {job.sheet.shares} to a sheet of "
        f"{PAPER_NAMES[job.sheet.paper]} paper, at a size that people can read and write in.",
        advice,
    )


def _settings_that_fit(job: PadJob, spell_setting: SettingSpeller) -> list[str]:
    """Return the changes of settings, spelled out, of which any one makes the pad fit."""
    mends = []
    for roomier in _with_fewer_to_a_sheet(job):
        if roomier.fits:
            mends.append(spell_setting("per_sheet", roomier.sheet.shares))
            break
    if job.flip and replace(job, flip=None).fits:
        mends.append(spell_setting("rules_on_back", False))
    if seat_count := _most_seats_that_fit(job):
        mends.append(spell_setting(job.seats.setting, seat_count))
    if mends:
        return mends

    # No one change is enough, so try fewer seats and a whole sheet together.
    if seat_count := _most_seats_that_fit(job.with_per_sheet(1)):
        whole_sheet = spell_setting("per_sheet", 1)
        return [f"{whole_sheet} and {spell_setting(job.seats.setting, seat_count)}"]
    return []


def _with_fewer_to_a_sheet(job: PadJob) -> list[PadJob]:
    """Return the job on each share of the sheet that is larger than its own, smallest first."""
    return [job.with_per_sheet(shares) for shares in (2, 1) if shares < job.sheet.shares]


def _most_seats_that_fit(job: PadJob) -> int | None:
    """Return the most seats, fewer than the job has, with which it fits, or None if none do."""

    def fits_with(seat_count: int) -> bool:
        return replace(job, seats=Seats(seat_count, job.seats.are_games)).fits

    fewest = _fewest_seats(job)
    most = min(job.seats.across, limits.PLAYERS) - 1
    if most < fewest or not fits_with(fewest):
        return None
    return next(count for count in range(most, fewest - 1, -1) if fits_with(count))


def _fewest_seats(job: PadJob) -> int:
    """Return the fewest seats that are worth suggesting for this kind of pad."""
    if job.seats.are_games:
        return 2
    if boxes_across(job.game) > 1:
        # With several boxes to a player, each player may have a pad of their own.
        return 1
    return job.game.ruleset.players.fewest
