"""Rulesets and events for tests."""

from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest
import yaml

import generator
from generator.event.loading import load_game_or_event
from generator.files.errors import FaultyFileError

ROOT = Path(__file__).resolve().parents[2]
CLASSIC = ["dizee", "dizee-joker", "odzee", "odzee-five", "yacht", "yatzy"]
SHIPPED = [*CLASSIC, "balut", "dizee-triple", "generala", "maxi-yatzy", "yatzy-forced"]
WRITTEN = ["ship-captain-crew", "ten-thousand"]
FULL_BOAT = ROOT / "examples" / "full-boat.yaml"
EXAMPLES = [
    ROOT / "examples" / f"{name}.yaml" for name in ("lighthouse", "three-wishes", "pocket-golf")
]
LANGUAGES = ["en", "es", "de", "fr"]
FAIR = ROOT / "examples" / "pretend-fair" / "pretend-fair.yaml"
FORMAT_1 = ROOT / "tests" / "compat" / "format-1"
RELEASE_1_1 = ROOT / "tests" / "compat" / "release-1.1"
RELEASE_1_2 = ROOT / "tests" / "compat" / "release-1.2"
RELEASE_1_3 = ROOT / "tests" / "compat" / "release-1.3"
LONG_GAMES = ROOT / "tests" / "compat" / "long-games"
# Wording is free to change, and simulated figures to be drawn differently.
FREE_VALUES = {"message", "note", "simulated", "skipped"}

game_of = cache(generator.load)


@cache
def _parsed(text):
    return yaml.load(text, yaml.CSafeLoader)


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def text_of(name):
    path = name if isinstance(name, Path) else ROOT / "rulesets" / f"{name}.yaml"
    return path.read_text(encoding="utf-8")


def keys_of(name):
    return deepcopy(_parsed(text_of(name)))


def edited(name, *changes, to="edited.yaml"):
    """A shipped ruleset with each (old, new) text replaced once, and no translations."""
    text = text_of(name).partition("\ntranslations:")[0]
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return write(to, text)


def ruleset(to="game.yaml", **keys):
    keys = {"format": 1, "name": "Trial", "dice": 5} | keys
    keys.setdefault("categories", [{"name": "Any", "score": {"sum": "all"}}])
    return write(to, yaml.safe_dump(keys, sort_keys=False, allow_unicode=True))


def event(to="event.yaml", **keys):
    venues = [{"name": "North", "playbooks": 3, "pads": 4}]
    keys = {
        "format": 1,
        "name": "Fair",
        "venues": venues,
        "chapters": [{"ruleset": "odzee"}],
    } | keys
    return write(to, yaml.safe_dump(keys, sort_keys=False, allow_unicode=True))


def faults_of(path):
    with pytest.raises(FaultyFileError) as caught:
        load_game_or_event(path)
    return caught.value.faults


def line_of(path, text):
    lines = path.read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


def assert_holds(stored, now):
    """Every stored field is still there, with its value. New fields may have joined."""
    if isinstance(stored, dict):
        assert stored.keys() <= now.keys()
        for key in stored.keys() - FREE_VALUES:
            assert_holds(stored[key], now[key])
    elif isinstance(stored, list):
        for pair in zip(stored, now, strict=True):
            assert_holds(*pair)
    else:
        assert now == (pytest.approx(stored, abs=1e-6) if isinstance(stored, float) else stored)
