"""From an event file to an event, with its games loaded and its files found."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from generator.chapters.chapter import Chapter
from generator.chapters.loading_context import LoadingContext
from generator.chapters.stops import StopDirectory
from generator.event.format import EVENT, EventKeys, Venue
from generator.files.colors import WHITE, color_of, contrast
from generator.files.document import Document
from generator.files.errors import Fault, ScorepadError, quoted
from generator.files.shipped import find
from generator.files.validation import validate
from generator.files.yaml_reader import read_yaml
from generator.game.game import Game
from generator.game.headings import key_of
from generator.game.loading import compile_game
from generator.wording.languages import language_of
from generator.wording.page_phrases import Phrases, check_labels, require_same_lookups

_EVENT_ONLY_KEYS = {"chapters", "venues", "stops", "print", "date", "hours", "place", "about"}
_LEGIBLE_CONTRAST = 3
# Cloudflare Pages puts eight hexadecimal digits in front of a project's address for each upload.
_FROZEN_UPLOAD = re.compile(r"https?://[0-9a-f]{8}\.(?P<project>[\w-]+\.pages\.dev)\b", re.I)
_ROW_LABELS = {
    *("player", "winner", "total", "subtotal", "spare_turn", "saved_rolls"),
    *("multiplied", "grand_total"),
}


@dataclass(frozen=True)
class Event:
    path: Path
    keys: EventKeys
    document: Document
    chapters: tuple[Chapter, ...]
    files: Mapping[str, Path]
    """The logo, the cover and the title font, by their keys."""
    notices: tuple[str, ...]

    @property
    def warnings(self) -> tuple[Fault, ...]:
        return self.document.failure().faults

    @property
    def games(self) -> list[Game]:
        return list(dict.fromkeys(chapter.game for chapter in self.chapters if chapter.game))

    @property
    def inputs(self) -> list[Path]:
        chapters = (path for chapter in self.chapters for path in chapter.files)
        return [self.path, *(game.path for game in self.games), *chapters, *self.files.values()]

    @property
    def hosts(self) -> list[Venue]:
        """The venues where the dice games are played."""
        return [venue for venue in self.keys.venues if venue.pads]

    @property
    def when(self) -> str:
        return " · ".join(filter(None, [self.keys.date, self.keys.hours]))

    @property
    def say(self) -> Phrases:
        return Phrases(self.keys.labels, {}, self.keys.language)


def is_event(document: Document) -> bool:
    data = document.data
    return isinstance(data, dict) and "categories" not in data and bool(_EVENT_ONLY_KEYS & {*data})


def compile_event(document: Document, path: Path) -> Event:
    event = draft_event(document, path)
    document.finish()
    return event


def draft_event(document: Document, path: Path) -> Event:
    """Without whatever has errors, which stay in the document. It can still be laid out."""
    keys = validate(document, EVENT)
    addresses = {venue.name: venue.address for venue in keys.venues}
    require_same_lookups(language_of(keys.language))
    stops = StopDirectory(keys.stops, addresses, document)
    context = LoadingContext(document, path, keys.labels, keys.language, stops)
    chapters = [
        chapter.load(context, ("chapters", index, chapter.kind))
        for index, chapter in enumerate(keys.chapters)
    ]
    named = {key: name for key in ("logo", "cover", "title_font") if (name := getattr(keys, key))}
    files = {key: found for key, name in named.items() if (found := context.find_file(name, (key,)))}
    games = context.loaded_games
    for facts in [game.say.facts for game in games] or [{}]:
        check_labels(keys.labels, facts, document)
    for name in [name for name in keys.labels if not document.sound("labels", name)]:
        del keys.labels[name]
    for game in games:
        _check_row_labels(game, keys.labels, document)
    if keys.accent and contrast(color_of(keys.accent), WHITE) < _LEGIBLE_CONTRAST:
        document.warn(
            ("accent",), "Titles in this pale accent are hard to read. Pick a darker one."
        )
    if (keys.checker_url or "").startswith("http:"):
        document.warn(
            ("checker_url",),
            "Phones keep only an https address for when they have no signal, so this one will "
            "never work offline. Use https://.",
        )
    if frozen := _FROZEN_UPLOAD.match(keys.checker_url or ""):
        document.warn(
            ("checker_url",),
            "This is the address of one upload, which never changes, so phones would miss every "
            f"later one. Use the project's own address, https://{frozen['project']}/.",
        )
    notices = tuple(dict.fromkeys(context.notices))
    return Event(path, keys, document, tuple(filter(None, chapters)), files, notices)


def _check_row_labels(game: Game, labels: Mapping[str, str], document: Document) -> None:
    """A pad with two rows of one name is a misprint."""
    plain = game.without_event_labels()
    for name, text in labels.items():
        labeled = replace(plain, event_labels={name: text}) if name in _ROW_LABELS else plain
        rows = [labeled.say("player"), labeled.say("winner"), *(row.label for row in labeled.rows)]
        [(key, count)] = Counter(map(key_of, rows)).most_common(1)
        if count > 1 and labeled is not plain:
            twice = next(row for row in rows if key_of(row) == key)
            message = f"With this label, {game.name}'s pad has {quoted(twice)} twice. Reword it."
            document.error(("labels", name), message)


def load_event(name: str | Path) -> Event:
    source = load_source(find(name, "events").path)
    if isinstance(source, Game):
        raise ScorepadError(f"{source.path}: This file is a ruleset, not an event. Name an event.")
    return source


def load_source(path: Path) -> Game | Event:
    return compile_source(read_yaml(path, EVENT.kept_as_typed), path)


def compile_source(document: Document, path: Path) -> Game | Event:
    return (compile_event if is_event(document) else compile_game)(document, path)


def games_of(source: Game | Event) -> list[Game]:
    return source.games if isinstance(source, Event) else [source]
