"""This module turns an event file into an `Event`, with its games loaded and its files found."""

from pathlib import Path

from generator.chapters.chapter import Chapter
from generator.chapters.loading_context import LoadingContext
from generator.chapters.stops import StopDirectory
from generator.event.event import Event
from generator.event.format import EVENT_FORMAT, EventKeys
from generator.event.giveaways import warn_of_giveaways
from generator.event.labels import check_and_drop_faulty_labels
from generator.event.unprinted_keys import warn_of_unprinted_keys
from generator.event.warnings import warn_of_pale_accent, warn_of_unsuitable_checker_url
from generator.files.document import Document
from generator.files.errors import ScorepadError
from generator.files.source_search import find_source
from generator.files.validation import read_into_format
from generator.files.yaml_reader import read_yaml
from generator.game.game import Game
from generator.game.loading import compile_game
from generator.wording.label_checks import require_same_lookups
from generator.wording.languages import language_of

_EVENT_ONLY_KEYS = {
    "chapters",
    "playbook",
    "venues",
    "stops",
    "print",
    "date",
    "hours",
    "place",
    "about",
}


def is_event(document: Document) -> bool:
    """Tell from a YAML file's top-level keys whether it is an event rather than a ruleset."""
    data = document.data
    if not isinstance(data, dict) or "categories" in data:
        return False
    return any(key in data for key in _EVENT_ONLY_KEYS)


def compile_event(document: Document, path: Path) -> Event:
    """Return the event that a document describes, or raise FaultyFileError if it has errors."""
    event = compile_event_despite_errors(document, path)
    document.warnings_or_raise()
    return event


def compile_event_despite_errors(document: Document, path: Path) -> Event:
    """Return the event without the parts that have errors, so that the rest can be laid out.

    The errors stay in the document.
    """
    keys = read_into_format(document, EVENT_FORMAT)
    require_same_lookups(language_of(keys.language))
    venue_addresses = {venue.name: venue.address for venue in keys.venues}
    stops = StopDirectory(venue_addresses, document)
    context = LoadingContext(document, path, keys.labels, keys.language, stops)
    for index, stop_keys in enumerate(keys.stops):
        stops.add(stop_keys, index, context.find_file)
    chapters = _load_chapters(keys, context)
    files = _find_covers_logo_and_font(keys, context)
    check_and_drop_faulty_labels(keys.labels, context.loaded_games, document)
    if keys.accent:
        warn_of_pale_accent(keys.accent, document)
    if keys.checker_url:
        warn_of_unsuitable_checker_url(keys.checker_url, document)
    distinct_notices = tuple(dict.fromkeys(context.notices))
    event = Event(path, keys, document, stops.in_walking_order, chapters, files, distinct_notices)
    warn_of_unprinted_keys(event)
    warn_of_giveaways(event)
    return event


def _load_chapters(keys: EventKeys, context: LoadingContext) -> tuple[Chapter, ...]:
    """Load the event's chapters in order, leaving out any whose errors leave nothing to print."""
    chapters = []
    for index, chapter_keys in enumerate(keys.chapters):
        place = ("chapters", index, chapter_keys.kind)
        if chapter := chapter_keys.load(context, place):
            chapters.append(chapter)
    return tuple(chapters)


def _find_covers_logo_and_font(keys: EventKeys, context: LoadingContext) -> dict[str, Path]:
    """Return the paths of those of these files that are named and exist, by their keys."""
    names_by_place: dict[tuple[str, ...], str | None] = {
        ("logo",): keys.logo,
        ("cover",): keys.cover,
        ("title_font",): keys.title_font,
        ("playbook", "front"): keys.playbook.front,
        ("playbook", "back"): keys.playbook.back,
    }
    paths = {}
    for place, name in names_by_place.items():
        if not name:
            continue
        if path := context.find_file(name, place):
            paths[place[-1]] = path
    return paths


def load_event(name: str | Path) -> Event:
    """Find an event by its name or path and load it. Raise ScorepadError if it is a ruleset."""
    path = find_source(name, "events").path
    source = load_game_or_event(path)
    if isinstance(source, Game):
        raise ScorepadError(f"{source.path}: This file is a ruleset, not an event. Name an event.")
    return source


def load_game_or_event(path: Path) -> Game | Event:
    """Read a YAML file, and load it as a game or as an event, whichever it is."""
    document = read_yaml(path, EVENT_FORMAT.kept_as_typed)
    return compile_game_or_event(document, path)


def compile_game_or_event(document: Document, path: Path) -> Game | Event:
    """Return the game or the event that a document describes, or raise its errors."""
    if is_event(document):
        return compile_event(document, path)
    return compile_game(document, path)
