"""Pads as an event's print settings ask for them: the kit's own, and more of the same."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypedDict, Unpack

from generator.drawing.look import Look, load_theme
from generator.event.format import Print
from generator.event.loading import Event, load_event
from generator.files.errors import Fault, ScorepadError, quoted, suggest
from generator.files.fields import MAX_NAME, clean_text
from generator.files.progress import Progress, silent
from generator.game.game import Game
from generator.game.headings import key_of
from generator.game.languages import in_language
from generator.kit.fingerprints import Fingerprints
from generator.kit.look import look_of
from generator.kit.pad_jobs import _job, kit_jobs
from generator.kit.pad_numbers import first_unused_number
from generator.kit.proofs import locating, proof_for
from generator.printing.pad.sheets import PadFile, PadJob, print_pads
from generator.rules.limits import MAX_GAMES, MAX_PLAYERS
from generator.wording.languages import ENGLISH, language_of
from generator.wording.numbers_and_lists import listed

MAX_SERIAL = 9_999_999


class PadOptions(TypedDict, total=False):
    """None is as the event has it or, with no event, the default."""

    event: str | Path | Event | None
    language: str | None
    venue: str | None
    pads: int | None
    first_serial: int | None
    players: int | None
    per_sheet: int | None
    games: int | None
    large_print: bool | None
    paper: str | None
    theme: str | None
    serial: bool | None
    rules_on_back: bool | None


class MorePads(NamedTuple):
    file: PadFile
    job: PadJob
    venue: str


def pad_pdf(game: Game, **options: Unpack[PadOptions]) -> bytes:
    """Pads, as a PDF. The options are those of `scorepad pad`."""
    return more_pads(game, options).file.data


def more_pads(game: Game, options: PadOptions, progress: Progress = silent) -> MorePads:
    if unknown := options.keys() - PadOptions.__annotations__:
        raise TypeError(f"pad_pdf() got an unexpected keyword argument {min(unknown)!r}")
    _check_numbers(options)
    named = options.get("event")
    event = load_event(named) if isinstance(named, str | Path) else named
    overrides = {
        key: value.lower() if isinstance(value, str) else value
        for key, value in options.items()
        if key in Print.model_fields and value is not None
    }
    first, typed = options.get("first_serial"), options.get("venue") or ""
    if first:
        overrides["serial"] = True
    if "players" in overrides:
        overrides.setdefault("games", 1)
    if event:
        game, venue = _as_played_at(game, event), _venue_of(event, typed)
        settings = event.keys.print.model_copy(update=overrides)
        restyled = replace(event, keys=event.keys.model_copy(update={"print": settings}))
        look = look_of(restyled, proof := proof_for(restyled))
        proof.finish()
        if first is None and settings.serial:
            first = _number_after_all_printed(event, look)
        look = replace(look, footer=f"{event.keys.name} · {venue}") if venue else look
    else:
        settings, venue = Print().model_copy(update=overrides), _cleaned(typed)
        look, proof = Look(load_theme(settings.theme), venue), proof_for(game)
    game = in_language(game, options.get("language"))
    if not settings.rules_on_back:
        game = replace(game, language_warnings=tuple(filter(_is_on_pads, game.language_warnings)))
    if event and game.language != event.keys.language:
        game = replace(game, language_warnings=(*game.language_warnings, *_as_typed(event)))
    players = options.get("players") if settings.games == 1 else None
    job = _job(game, look, settings, options.get("pads"), first or 1, players)
    if job.flip and not event:
        job = replace(job, flip=job.sheet.book_flip)
    with locating(proof, typed):
        file = print_pads(job, venue, _as_flag, progress)
    return MorePads(file._replace(data=Fingerprints(event or game).stamp(file.data)), job, venue)


def _number_after_all_printed(event: Event, look: Look) -> int:
    """Return the first number that neither the event's kit nor any reprint has used."""
    numbered_in_kit = 0
    if event.keys.print.serial:
        jobs = kit_jobs(event.games, look, event.keys.print, event.keys.name, event.hosts)
        numbered_in_kit = sum(job.printed_pads for job in jobs)
    return max(numbered_in_kit + 1, first_unused_number(event.path))


def _check_numbers(options: PadOptions) -> None:
    players, games, first = (
        options.get("players"),
        options.get("games"),
        options.get("first_serial"),
    )
    limits = (
        ("--players", players, MAX_PLAYERS),
        ("--games", games, MAX_GAMES),
        ("--first-serial", first, MAX_SERIAL),
    )
    for flag, number, most in limits:
        if number is not None and not 1 <= number <= most:
            raise ScorepadError(f"{flag} must be 1 to the limit of {most:,}, not {number}.")
    if (games or 1) > 1 and players not in (None, 1):
        raise ScorepadError(
            "With --games, a pad is one player's card. Leave out either --games or --players."
        )
    if first and options.get("serial") is False:
        raise ScorepadError("--first-serial numbers the pads. Leave out --no-serial.")


def _as_played_at(game: Game, event: Event) -> Game:
    """Pads of other rules would not match the kit's."""
    alike = [played for played in event.games if played.code == game.code]
    if not alike:
        stems = [played.stem for played in event.games]
        raise ScorepadError(
            f"{event.path}: It has no game with the rules of {game.stem}. "
            + (f"Name {listed(stems, 'or')}." if stems else "Add one to its chapters.")
        )
    return max(alike, key=lambda played: played.path.resolve() == game.path.resolve())


def _is_on_pads(fault: Fault) -> bool:
    return fault.place[-1] in ("name", "section", "hint") or "labels" in fault.place


def _as_typed(event: Event) -> Iterator[Fault]:
    """An event's own words are in one language."""
    on_pads = language_of(ENGLISH).groups["game"]
    places = [("labels", name) for name in event.keys.labels if name in on_pads]
    for place in [("hand_in",), *places] if event.keys.hand_in else places:
        message = f"{quoted(place[-1])} prints as it is written, on pads of another language too."
        yield Fault(*event.document.spot(*place), message, warning=True)


def _venue_of(event: Event, typed: str) -> str:
    """By its name, or by the start of it."""
    if not typed:
        return ""
    names = [venue.name for venue in event.keys.venues]
    found = [name for name in names if key_of(name) == key_of(typed)][:1] or [
        name for name in names if key_of(name).startswith(key_of(typed))
    ]
    if len(found) != 1:
        raise ScorepadError(
            f"--venue: {event.path} has no venue {quoted(typed)}. {suggest(typed, found or names)}"
        )
    return found[0]


def _cleaned(venue: str) -> str:
    try:
        return clean_text(venue, MAX_NAME) if venue else ""
    except ValueError as error:
        raise ScorepadError(f"--venue {quoted(venue)} {error}") from None


def _as_flag(setting: str, value: object) -> str:
    name = setting.replace("_", "-")
    return f"--no-{name}" if value is False else f"--{name} {value}"
