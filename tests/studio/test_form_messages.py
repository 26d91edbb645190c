"""Whatever is done in a form, the message speaks of labels, and not of keys, flags or paths."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image

from generator.event.format import EventKeys
from generator.files.errors import FaultyFileError
from generator.kit.lint import faults_in_file, load_for_lint
from generator.rules.format import Ruleset
from generator.studio.form_messages import in_form_words
from tests.support import form_slips
from tests.support.files import FAIR, event, ruleset, write

SCHEMAS = [Ruleset.model_json_schema(), EventKeys.model_json_schema()]
KEYS = {
    key
    for whole in SCHEMAS
    for schema in [whole, *whole["$defs"].values()]
    for key in schema.get("properties", ())
}
ANY_KEY = "|".join(KEYS)
# A text may hold lookups, a form has a field for a web address, and a label may say anything.
ALSO_TYPED_IN_FORMS = re.compile(r"\{\{.*?\}\}|\{\{ 1 \+|to look up\..*|https://\S*|“.*?”")
WORDS_OF_A_FILE = {
    "a key": re.compile(
        rf"""\w_\w | "(?:{ANY_KEY})" | \b(?:{ANY_KEY}):\ (?:\d|[\[{{]|highest|true|false)
        | \b(?:[Rr]emove|[Rr]aise|Change|under|Item\ \d+\ of)\ (?:{ANY_KEY})[.,]
        | \b(?:a|no|its)\ when\b""",
        re.VERBOSE,
    ),
    "YAML": re.compile(r"[\[\]{}]|YAML|\bkeys?\b(?!\.)|hyphen|quotes"),
    "a flag": re.compile(r"(?<!\S)--?[a-z]"),
    "a path": re.compile(r"[/\\]|\.yaml|[Pp]aths?\b"),
    "a line": re.compile(r"\bline \d"),
}
MARK = re.compile("[\ufdd0-\ufdef]")


@pytest.fixture(autouse=True)
def _files_beside_the_event(_in_an_empty_folder):
    write("events/game.yaml", json.dumps(form_slips.SMALL_GAME))
    write("events/notes.md", "![Gone](gone.png)")
    write("events/long.md", "A line.\n\n" * 200)
    write("events/flyer.pdf", (FAIR.parent / "dot-to-dot.pdf").read_bytes())
    Image.new("RGB", (20, 20)).save("events/photo.png")


def faults_on_loading(path):
    try:
        return load_for_lint(path).warnings
    except FaultyFileError as error:
        return error.faults


def messages_for(files, find_faults):
    """Returns the form's wording of each fault, by the terminal's."""
    messages = {}
    for keys in files:
        path = write(Path("events/slip.yaml").resolve(), json.dumps(keys, indent=1))
        for fault in find_faults(path):
            messages[fault.message] = in_form_words(fault.message, fault.place)
    assert not any(map(MARK.search, [*messages, *messages.values()]))
    return messages


def words_of_a_file_in(messages):
    return {
        message: kind
        for message in messages
        for kind, pattern in WORDS_OF_A_FILE.items()
        if pattern.search(ALSO_TYPED_IN_FORMS.sub("", message))
    }


def test_no_slip_in_any_field_is_told_in_the_words_of_a_file():
    files = [*form_slips.files_with_one_slip(), *form_slips.CLASHING_GAMES]
    messages = messages_for(files, faults_on_loading)
    assert words_of_a_file_in(messages.values()) == {}
    # The same patterns do find such words in what the terminal says.
    assert len(words_of_a_file_in(messages)) > 100


def test_no_fault_of_layout_is_told_in_the_words_of_a_file():
    messages = messages_for(form_slips.EVENTS_THAT_PRINT_BADLY, faults_in_file)
    assert words_of_a_file_in(messages.values()) == {}
    assert len(words_of_a_file_in(messages)) > 10


@pytest.mark.parametrize(
    ("make", "keys", "place", "in_terminal", "in_form"),
    [
        (
            event,
            {"chapters": None},
            ("chapters",),
            '"chapters" is missing. Add it, with a value.',
            "“Chapters” is empty. Add a chapter.",
        ),
        (
            event,
            {"chapters": [{"title": "Walk", "stamps": "all"}]},
            ("chapters", 0, "stamps"),
            "The event has no stops. List them, as in stops: [{name: The library}].",
            "The event has no stops. Add some under “Stops”.",
        ),
        (
            event,
            {"logo": "events/game.yaml"},
            ("logo",),
            "events/game.yaml: Cannot read this picture: it is some other file. "
            "Save it as PNG, JPEG, HEIC, WebP, GIF or SVG.",
            "game.yaml: Cannot read this picture: it is some other file. "
            "Save it as PNG, JPEG, HEIC, WebP, GIF or SVG.",
        ),
        (
            ruleset,
            {"categories": [{"name": "Pair", "score": {"sum": "matched"}}]},
            ("categories", 0, "score"),
            '"Pair" sums the matched dice, but nothing says which match. '
            "Put of_a_kind directly under when.",
            '"Pair" sums the matched dice, but nothing says which match. '
            "Make it need some dice alike, or score it in another way.",
        ),
    ],
)
def test_a_fault_has_its_field_and_a_wording_for_each_front_end(
    make, keys, place, in_terminal, in_form
):
    [fault] = [fault for fault in faults_in_file(make(**keys)) if not fault.is_warning]
    assert (fault.place, fault.message.replace("\\", "/")) == (place, in_terminal)
    assert in_form_words(fault.message, fault.place) == in_form
