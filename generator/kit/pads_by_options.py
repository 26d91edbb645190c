"""Makes pads outside a kit: as the options of `scorepad pad` ask, or more of an event's own."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypedDict, Unpack

from generator.drawing.look import Look
from generator.drawing.theme import load_theme
from generator.event.event import Event
from generator.event.format import PrintSettings
from generator.event.loading import load_event
from generator.files.errors import ScorepadError
from generator.files.fields import MAX_NAME, clean_text
from generator.files.message_words import quoted, suggestion_for
from generator.files.messages import Message, in_file_or_form
from generator.files.progress import Progress, no_progress
from generator.game.choosing_language import in_language
from generator.game.game import Game
from generator.game.name_matching import name_key
from generator.kit.fingerprints import Fingerprints
from generator.kit.look import look_of
from generator.kit.pad_jobs import look_at_venue, pad_job
from generator.kit.pad_numbers import number_after_all_printed
from generator.kit.proofs import locating_unprintable_text, start_proof
from generator.kit.setting_words import setting_as_flag
from generator.kit.untranslated_on_pads import with_language_warnings_for_pads
from generator.printing.pad.job import PadJob
from generator.printing.pad.sheets import PadFile, print_pads
from generator.printing.proof import Proof
from generator.rules import limits
from generator.wording.numbers_and_lists import listed

MAX_SERIAL = 9_999_999


class PadOptions(TypedDict, total=False):
    """These are the options of `scorepad pad`. None means the event's setting, or the default."""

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


class MadePads(NamedTuple):
    """This is a file of pads that was made outside a kit, with the job that made it."""

    file: PadFile
    job: PadJob
    venue: str
    """This is the venue's full name, or empty if none was given."""


class _PadSetup(NamedTuple):
    """This is what the options come to, once they are laid over the event's or the defaults."""

    game: Game
    settings: PrintSettings
    look: Look
    venue: str
    first_number: int
    proof: Proof


def pad_pdf(game: Game, **options: Unpack[PadOptions]) -> bytes:
    """Return a game's pads as a PDF. The options are those of `scorepad pad`.

    With an event, the numbers go on after its last reprint, but these pads are not added to the
    count. So a second call gives the same numbers.
    """
    return make_pads(game, options).file.data


def make_pads(game: Game, options: PadOptions, progress: Progress = no_progress) -> MadePads:
    """Make a file of a game's pads as the options ask. It is not saved, and not counted."""
    _refuse_bad_options(options)
    event = options.get("event")
    if isinstance(event, str | Path):
        event = load_event(event)
    setup = _setup_for_event(game, event, options) if event else _setup_for_game(game, options)
    settings = setup.settings

    game = in_language(setup.game, options.get("language"))
    game = with_language_warnings_for_pads(game, settings, event)
    exact_players = options.get("players") if settings.games == 1 else None
    pads = options.get("pads")
    job = pad_job(game, setup.look, settings, pads, setup.first_number, exact_players)
    if job.flip and not event:
        # Only an event can choose the flip, so take the one whose backs are upright.
        job = replace(job, flip=job.sheet.book_flip)

    with locating_unprintable_text(setup.proof, typed=options.get("venue") or ""):
        file = print_pads(job, setup.venue, setting_as_flag, progress)
    stamped_data = Fingerprints(event or game).stamp(file.data)
    return MadePads(file._replace(data=stamped_data), job, setup.venue)


def _refuse_bad_options(options: PadOptions) -> None:
    """Raise an error if an option is unknown, is out of range, or contradicts another."""
    unknown_options = options.keys() - PadOptions.__annotations__
    if unknown_options:
        raise TypeError(f"pad_pdf() got an unexpected keyword argument {min(unknown_options)!r}")
    players = options.get("players")
    games = options.get("games")
    first_serial = options.get("first_serial")
    _require_within_limit("--players", players, limits.PLAYERS)
    _require_within_limit("--games", games, limits.GAMES_ON_A_PAD)
    _require_within_limit("--first-serial", first_serial, MAX_SERIAL)
    has_several_games = games not in (None, 1)
    has_several_players = players not in (None, 1)
    if has_several_games and has_several_players:
        raise ScorepadError(
            "With --games, a pad is one player's card. Leave out either --games or --players."
        )
    if first_serial and options.get("serial") is False:
        raise ScorepadError("--first-serial numbers the pads. Leave out --no-serial.")


def _require_within_limit(flag: str, number: int | None, limit: int) -> None:
    if number is not None and not 1 <= number <= limit:
        raise ScorepadError(f"{flag} must be from 1 to the limit of {limit:,}, not {number}.")


def _setup_for_game(game: Game, options: PadOptions) -> _PadSetup:
    """Lay the options over the default settings and the plain look."""
    settings = _overridden_settings(PrintSettings(), options)
    venue = _clean_venue_name(options.get("venue") or "")
    look = Look(load_theme(settings.theme), footer_text=venue)
    first_number = options.get("first_serial") or 1
    return _PadSetup(game, settings, look, venue, first_number, start_proof(game))


def _setup_for_event(game: Game, event: Event, options: PadOptions) -> _PadSetup:
    """Lay the options over an event's settings and look, and go on with its numbers."""
    game = _same_game_in_event(game, event)
    venue = _find_venue_name(event, options.get("venue") or "")
    settings = _overridden_settings(event.keys.print, options)
    restyled_event = replace(event, keys=event.keys.model_copy(update={"print": settings}))
    proof = start_proof(restyled_event)
    look = look_of(restyled_event, proof)
    proof.finish()
    first_number = options.get("first_serial")
    if first_number is None:
        first_number = number_after_all_printed(event, look) if settings.serial else 1
    if venue:
        look = look_at_venue(look, event.keys.name, venue)
    return _PadSetup(game, settings, look, venue, first_number, proof)


def _overridden_settings(settings: PrintSettings, options: PadOptions) -> PrintSettings:
    """Return print settings with the given options in place of their own values.

    `first_serial` also turns numbering on. `players` also means one game, unless `games` is given.
    """
    overrides: dict[str, Any] = {}
    for key, value in options.items():
        if key in PrintSettings.model_fields and value is not None:
            overrides[key] = value.lower() if isinstance(value, str) else value
    if options.get("first_serial"):
        overrides["serial"] = True
    if "players" in overrides:
        overrides.setdefault("games", 1)
    return settings.model_copy(update=overrides)


def _same_game_in_event(game: Game, event: Event) -> Game:
    """Return the event's own game that has these rules, if possible from the same file.

    Raise an error if it has none, since pads of other rules would not match the kit's.
    """
    same_rules = [played for played in event.games if played.code == game.code]
    if not same_rules:
        stems = [played.stem for played in event.games]
        remedy = f"Name {listed(stems, 'or')}." if stems else "Add one to its chapters."
        raise ScorepadError(f"{event.path}: It has no game with the rules of {game.stem}. {remedy}")
    for played in same_rules:
        if played.path.resolve() == game.path.resolve():
            return played
    return same_rules[0]


def _find_venue_name(event: Event, typed: str) -> str:
    """Return the name of the event's venue that was typed in full or begun, or "" for no text.

    Raise an error if the text begins no venue's name, or several.
    """
    if not typed:
        return ""
    wanted = name_key(typed)
    names = [venue.name for venue in event.keys.venues]
    for name in names:
        if name_key(name) == wanted:
            return name
    begun_names = [name for name in names if name_key(name).startswith(wanted)]
    if len(begun_names) == 1:
        return begun_names[0]
    subject = in_file_or_form(f"--venue: {event.path}", "The event")
    if begun_names:
        cause = f"{subject} has several venues that start with {quoted(typed)}."
        mend = f"Name {listed(map(quoted, begun_names), 'or')}."
    else:
        cause = f"{subject} has no venue {quoted(typed)}."
        mend = suggestion_for(typed, names) if names else "Add it to the event's venues first."
    raise ScorepadError(Message(cause, mend))


def _clean_venue_name(typed: str) -> str:
    """Return a typed venue with single spaces, or raise an error if it is no usable name."""
    if not typed:
        return ""
    try:
        return clean_text(typed, MAX_NAME)
    except ValueError as error:
        raise ScorepadError(f"--venue {quoted(typed)} {error}") from None
