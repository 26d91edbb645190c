"""Rulesets and events, found by file or by name."""

from pathlib import Path

from generator.event.loading import Event, compile_event, is_event
from generator.files.document import Document
from generator.files.yaml_reader import read_yaml
from generator.rules.game import Game
from generator.rules.loading import compile_game


def load_source(path: Path) -> Game | Event:
    return compile_source(read_yaml(path), path)


def compile_source(document: Document, path: Path) -> Game | Event:
    return (compile_event if is_event(document) else compile_game)(document, path)


def games_of(source: Game | Event) -> list[Game]:
    return source.games if isinstance(source, Event) else [source]
