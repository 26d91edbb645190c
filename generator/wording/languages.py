"""Each language is one file in templates/languages/, which is read only when it is needed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from generator.files.errors import ScorepadError
from generator.files.message_words import quoted, suggestion_for
from generator.files.shipped import TEMPLATES, yaml_files

ENGLISH = "en"
LANGUAGES_FOLDER = TEMPLATES / "languages"
_PHRASE_GROUPS = ("words", "game", "event", "web")
# A base loader leaves every value as text. The one written in C is faster, if PyYAML has it.
_YAML_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, eq=False)
class Language:
    """A language has phrases to print, headings to read, and a little grammar."""

    code: str
    name: str
    """The name is in English, for the studio."""
    path: Path
    groups: Mapping[str, Mapping[str, str]]
    """This holds the phrases as the file groups them: words, game, event and web."""
    phrases: Mapping[str, str]
    """This holds the phrases of all the groups together, by name."""
    headings: Mapping[str, Sequence[str]]
    """This lists what spreadsheets call each thing, such as the player or the date."""
    thousands: str
    """This mark separates the thousands in a number."""
    zero_is_singular: bool
    respellings: Mapping[str, str]
    """This maps a pattern for "and" or "or" before certain words to its spelling there."""


def language_codes() -> list[str]:
    """Return the code of each language. English is first, so that its headings win."""
    return sorted(yaml_files(LANGUAGES_FOLDER), key=lambda code: code != ENGLISH)


def known_language_code(typed: str) -> str:
    """Return a typed language code in lower case, or raise ScorepadError if no language has it."""
    code = typed.strip().casefold()
    codes = language_codes()
    if code not in codes:
        raise ScorepadError(f"There is no language {quoted(typed)}. {suggestion_for(typed, codes)}")
    return code


@cache
def language_of(code: str) -> Language:
    """Return the language with this code, or raise ScorepadError if its file is faulty."""
    path = yaml_files(LANGUAGES_FOLDER)[code]
    try:
        return _read_language(code, path)
    except KeyError as error:
        cause = f"It lacks {error}."
    except (yaml.YAMLError, LookupError, TypeError, AttributeError) as error:
        cause = " ".join(str(error).split())
    raise ScorepadError(f"{path}: {cause} Lay it out as {ENGLISH}.yaml is.")


def _read_language(code: str, path: Path) -> Language:
    """Read a language's file. Raise KeyError if it lacks anything that the English file has."""
    content = yaml.load(path.read_bytes(), _YAML_LOADER)
    groups = {name: content[name] for name in _PHRASE_GROUPS}
    grammar = content["grammar"]
    phrases = {name: text for group in groups.values() for name, text in group.items()}
    headings = content["headings"]
    if code != ENGLISH:
        english = language_of(ENGLISH)
        if missing := [name for name in english.phrases if name not in phrases]:
            raise KeyError(", ".join(missing))
        phrases = {name: phrases[name] for name in english.phrases}
        headings = {name: headings[name] for name in english.headings}
    return Language(
        code=code,
        name=grammar["name"],
        path=path,
        groups=groups,
        phrases=phrases,
        headings=headings,
        thousands=grammar["thousands"],
        zero_is_singular=grammar["zero_is_singular"] == "true",
        respellings=grammar["respellings"],
    )
