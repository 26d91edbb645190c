"""Turns print settings into jobs for the code that draws pads."""

from collections.abc import Iterator
from dataclasses import replace

from generator.drawing.look import Look
from generator.drawing.paper import Sheet
from generator.event.format import Print, Venue
from generator.game.game import Game
from generator.printing.pad.grid import Seats
from generator.printing.pad.layout import seats_for
from generator.printing.pad.sheets import PadJob, on_enough_paper


def kit_jobs(
    games: list[Game], look: Look, settings: Print, name: str, hosts: list[Venue]
) -> Iterator[PadJob]:
    """A kit's files of pads, in the order in which they are numbered."""
    serial = 1
    venues: list[Venue | None] = [*hosts] or [None]
    for game in games:
        for venue in venues:
            at_venue = replace(look, footer=f"{name} · {venue.name}") if venue else look
            job = _job(game, at_venue, settings, venue.pads if venue else None, serial)
            serial += job.printed_pads
            yield job


def _job(
    game: Game,
    look: Look,
    settings: Print,
    pads: int | None,
    first: int,
    players: int | None = None,
) -> PadJob:
    """`players` is an exact number, where the settings' own gives way to what suits the game."""
    sheet = Sheet(settings.paper, settings.per_sheet)
    seats = Seats(players) if players else seats_for(game, sheet, settings.players, settings.games)
    look = replace(look, language=game.say("language"), large_print=settings.large_print)
    flip = settings.flip if settings.rules_on_back else None
    job = PadJob(game, look, sheet, seats, pads, first if settings.serial else None, flip)
    is_chosen = "per_sheet" in settings.model_fields_set or (players and not settings.large_print)
    return job if is_chosen else on_enough_paper(job)
