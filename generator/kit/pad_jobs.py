"""Turns print settings into jobs for the code that draws pads."""

from dataclasses import replace

from generator.drawing.look import Look
from generator.drawing.paper import Sheet
from generator.event.format import PrintSettings, Venue
from generator.game.game import Game
from generator.printing.pad.job import PadJob, on_whole_sheet_if_needed
from generator.printing.pad.seats import Seats, seats_for


def kit_pad_jobs(
    games: list[Game],
    look: Look,
    settings: PrintSettings,
    event_name: str,
    venues: list[Venue],
    pads_with_no_venue: int | None = None,
) -> list[PadJob]:
    """Return a job for each game at each venue, in the order in which a kit's pads are numbered.

    With no venues, each game gets `pads_with_no_venue`, or else one sheet of pads.
    """
    jobs: list[PadJob] = []
    next_number = 1
    destinations: list[Venue | None] = list(venues) if venues else [None]
    for game in games:
        for venue in destinations:
            job_look = look_at_venue(look, event_name, venue.name) if venue else look
            pads = venue.pads if venue else pads_with_no_venue
            job = pad_job(game, job_look, settings, pads, next_number)
            jobs.append(job)
            next_number += job.printed_pads
    return jobs


def look_at_venue(look: Look, event_name: str, venue_name: str) -> Look:
    """Return the look with a footer that names the event and the venue."""
    return replace(look, footer_text=f"{event_name} · {venue_name}")


def pad_job(
    game: Game,
    look: Look,
    settings: PrintSettings,
    pads: int | None,
    first_number: int,
    exact_players: int | None = None,
) -> PadJob:
    """Return the job for this many pads, or for one sheet of them if `pads` is None.

    The settings' number of players gives way to what suits the game, but `exact_players` does
    not. A pad that is too large for its share gets a whole sheet, unless the user chose its size.
    """
    sheet = Sheet(settings.paper, settings.per_sheet)
    if exact_players:
        seats = Seats(exact_players)
    else:
        seats = seats_for(game, sheet, settings.players, settings.games)
    job = PadJob(
        game=game,
        look=replace(look, language=game.say("language"), large_print=settings.large_print),
        sheet=sheet,
        seats=seats,
        pads=pads,
        first_serial=first_number if settings.serial else None,
        flip=settings.flip if settings.rules_on_back else None,
    )
    if "per_sheet" in settings.model_fields_set:
        return job
    if exact_players and not settings.large_print:
        return job
    return on_whole_sheet_if_needed(job)
