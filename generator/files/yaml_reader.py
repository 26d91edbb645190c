"""Reads YAML from the parser's stream of events, which keeps raw text, duplicates and lines."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from pathlib import Path
from typing import Any, NoReturn

import yaml

from generator.files import yaml_slips
from generator.files.digests import fingerprint_of
from generator.files.document import Document, Place
from generator.files.errors import Fault, FaultyFileError
from generator.files.message_words import quoted
from generator.files.reading import KB, ON_DISK, FileSource, TooLargeError, read_bytes
from generator.files.text_encodings import NOT_TEXT, decode

MAX_YAML_BYTES = 250 * KB
MAX_YAML_DEPTH = 30
MAX_VALUES = 20_000
"""Values are counted after each YAML alias is expanded, since aliases can multiply them."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_RICH_TEXT_START = "{\\rtf"
_INVISIBLE_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_HARMLESS_TAG = re.compile(r"tag:yaml.org,2002:(str|int|bool|seq|map)")
_COMMENT_LINE = re.compile(r" *#(\s|$)")
_BLOCK_STYLES = ("|", ">")
_WORDS_FOR_NOTHING = ("", "~", "null")
_MERGE_KEY = "<<"
# Only this much of the line around a value is looked at, so that a very long line stays quick.
_CHARACTERS_BEFORE_A_VALUE = 2
_CHARACTERS_AFTER_A_VALUE = 80
_TOO_DEEP = f"This is nested deeper than the limit of {MAX_YAML_DEPTH}. Flatten it."


def read_yaml(
    path: Path, kept_as_typed: Mapping[str, str] | None = None, source: FileSource = ON_DISK
) -> Document:
    """Read a YAML file into a document, as `parse_yaml` does with text."""
    name = str(path)
    try:
        decoded = decode(read_bytes(path, MAX_YAML_BYTES, source))
    except TooLargeError as error:
        raise FaultyFileError(Fault(name, 1, error.cause)) from None
    if decoded is None or decoded.text.startswith(_RICH_TEXT_START):
        raise FaultyFileError(Fault(name, 1, NOT_TEXT))
    document = parse_yaml(decoded.text, name, kept_as_typed)
    document.source = source
    if decoded.note:
        document.add_warning((), decoded.note, line=1)
    return document


def parse_yaml(text: str, name: str, kept_as_typed: Mapping[str, str] | None = None) -> Document:
    """Read YAML text into a document, or raise an error if its syntax is broken.

    Every single value stays text, even a number, or is None. Lesser errors, such as a duplicate
    key, are only recorded in the document. For some keys, `kept_as_typed` has a pattern of text
    that is their value although YAML sees none, such as a color that starts with #.
    """
    return _YamlReader(yaml_slips.with_plain_spaces(text), name, kept_as_typed or {}).read()


class _YamlReader:
    """This builds one document from the parser's events."""

    def __init__(self, text: str, name: str, kept_as_typed: Mapping[str, str]) -> None:
        self._text = text
        self._lines = text.split("\n")
        self._kept_as_typed = kept_as_typed
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._document = Document(name, fingerprint_of(text.encode(errors="replace")))
        self._anchored_values: dict[str, Any] = {}
        self._value_count = 0

    def read(self) -> Document:
        """Read the whole text, and return its document."""
        self._refuse_invisible_characters()
        try:
            for event in self._events:
                if isinstance(event, yaml.DocumentStartEvent):
                    self._read_top_value(_line_of(event))
        except yaml.MarkedYAMLError as error:
            slip = yaml_slips.explain_syntax_error(error, self._lines)
            # The scanner runs ahead, and may meet its own limit before we count to ours.
            is_too_deep = "nesting depth" in (error.problem or "")
            self._give_up(slip.line, _TOO_DEEP if is_too_deep else slip.cause)
        except (yaml.YAMLError, UnicodeError):
            self._give_up(1, NOT_TEXT)
        return self._document

    def _give_up(self, line: int, message: str) -> NoReturn:
        """Record an error that ends the reading, and raise it with the faults found before."""
        self._document.add_error((), message, line)
        raise self._document.faults_as_error()

    def _refuse_invisible_characters(self) -> None:
        if invisible := _INVISIBLE_CHARACTER.search(self._text):
            line = self._text.count("\n", 0, invisible.start()) + 1
            code = f"U+{ord(invisible[0]):04X}"
            self._give_up(line, f"This line holds the invisible character {code}. Retype it.")

    def _read_top_value(self, line: int) -> None:
        """Read one of the parts that --- divides a file into. Only one may hold anything."""
        data = self._read_value(next(self._events), ())
        if data is not None and self._document.data is not None:
            self._give_up(line, "A second document starts here. Remove the ---.")
        if not self._document.data:
            self._document.data = data

    def _count_value(self, place: Place, line: int) -> None:
        """Count one more value, and give up if there are too many or it is nested too deep."""
        self._value_count += 1
        if len(place) > MAX_YAML_DEPTH:
            self._give_up(line, _TOO_DEEP)
        if self._value_count > MAX_VALUES:
            self._give_up(
                line,
                f"The file holds more than the limit of {MAX_VALUES:,} values, "
                "counting what each *alias repeats. Remove some.",
            )

    def _read_value(self, event: Any, place: Place, in_brackets: bool = False) -> Any:
        """Return the text, list or mapping that starts with this event, and note its line."""
        line = _line_of(event)
        self._count_value(place, line)
        self._document.lines.setdefault(place, line)
        if isinstance(event, yaml.AliasEvent):
            return self._read_alias(str(event.anchor), place, line)
        if event.tag and not _HARMLESS_TAG.fullmatch(event.tag):
            message = "A value that starts with ! is a YAML tag. If it is text, quote it."
            self._give_up(line, message)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._read_text(event, place, in_brackets)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._read_list(place, in_brackets=bool(event.flow_style))
        else:
            value = self._read_mapping(place, in_brackets=bool(event.flow_style))
        if event.anchor:
            self._anchored_values[event.anchor] = value
        return value

    def _read_alias(self, anchor: str, place: Place, line: int) -> Any:
        """Return a copy of the value that an *alias repeats."""
        if anchor not in self._anchored_values:
            self._give_up(line, f"*{anchor} repeats nothing above. If it is text, quote it.")
        return self._counted_copy(self._anchored_values[anchor], place, line)

    def _counted_copy(self, value: Any, place: Place, line: int) -> Any:
        """Return a deep copy of a value, and count each part of it toward the limits."""
        self._count_value(place, line)
        if isinstance(value, dict):
            return {
                key: self._counted_copy(item, (*place, key), line) for key, item in value.items()
            }
        if isinstance(value, list):
            return [self._counted_copy(item, (*place, 0), line) for item in value]
        return value

    def _read_text(self, event: Any, place: Place, in_brackets: bool) -> str | None:
        """Return a single value as text, or None if it stands for nothing."""
        if event.style in _BLOCK_STYLES:
            return self._read_block_text(event, place)
        is_quoted = bool(event.style)
        if is_quoted:
            return str(event.value)
        return self._read_unquoted_text(event, place, in_brackets)

    def _read_unquoted_text(self, event: Any, place: Place, in_brackets: bool) -> str | None:
        """Return a value that has no quotes, and record an error if YAML has likely misread it."""
        text: str = event.value
        if in_brackets:
            self._document.unquoted_in_brackets.add(place)
        before = self._text_before(event) if text else ""
        after = self._text_after(event)
        is_nothing = text in _WORDS_FOR_NOTHING
        if is_nothing:
            kept_text = self._text_kept_as_typed(place, text or after.lstrip())
            if kept_text is not None:
                return kept_text
        if cause := yaml_slips.explain_misreading(text, before, after, in_brackets):
            self._document.add_error(place, cause, _line_of(event))
        return None if is_nothing else yaml_slips.without_curly_quotes(text)

    def _text_before(self, event: Any) -> str:
        """Return the few characters that come before a value on its first line."""
        start = event.start_mark
        first_column = max(start.column - _CHARACTERS_BEFORE_A_VALUE, 0)
        line: str = self._lines[start.line]
        return line[first_column : start.column]

    def _text_after(self, event: Any) -> str:
        """Return the start of what follows a value on its last line."""
        end = event.end_mark
        if end.line >= len(self._lines):
            return ""
        line: str = self._lines[end.line]
        return line[end.column : end.column + _CHARACTERS_AFTER_A_VALUE]

    def _text_kept_as_typed(self, place: Place, typed: str) -> str | None:
        """Return the start of `typed` if this key takes it for a value although YAML does not."""
        pattern = self._kept_as_typed.get(str(place[-1])) if place else None
        match = re.match(pattern, typed) if pattern else None
        return match[0] if match else None

    def _read_block_text(self, event: Any, place: Place) -> str:
        """Return the text under a | or a >, without the lines that start with "# ".

        To YAML every line there is text, but people mean such a line as a comment, unless the key
        is one that keeps it as typed.
        """
        first_line = _line_of(event) + 1
        ends_within_a_line = event.end_mark.column > 0
        last_line = event.end_mark.line + 1 if ends_within_a_line else event.end_mark.line
        block_lines = self._lines[first_line - 1 : last_line]
        text_lines = []
        for number, line in enumerate(block_lines, first_line):
            if not _COMMENT_LINE.match(line) or self._text_kept_as_typed(place, line.strip()):
                text_lines.append(line)
            elif line.strip() in event.value:
                self._document.add_warning((), yaml_slips.COMMENT_IN_TEXT, number)
        if text_lines == block_lines:
            return str(event.value)
        block_without_comments = "\n".join([event.style, *text_lines])
        return str(yaml.load(block_without_comments, _LOADER))

    def _read_list(self, place: Place, in_brackets: bool) -> list[Any]:
        """Return the items of the list that has just started."""
        items: list[Any] = []
        for event in self._events_until(yaml.SequenceEndEvent):
            item_place = (*place, len(items))
            items.append(self._read_value(event, item_place, in_brackets))
        return items

    def _read_mapping(self, place: Place, in_brackets: bool) -> dict[str, Any]:
        """Return the keys and values of the mapping that has just started."""
        own_keys: dict[str, Any] = {}
        merged_keys: dict[str, Any] = {}
        for event in self._events_until(yaml.MappingEndEvent):
            line = _line_of(event)
            if not isinstance(event, yaml.ScalarEvent):
                self._give_up(line, yaml_slips.STARTS_WITH_LOOKUP)
            key = self._read_text(event, (*place, event.value), in_brackets) or event.value
            key_place = (*place, key)
            first_line = self._document.lines.setdefault(key_place, line)
            value = self._read_value(next(self._events), key_place, in_brackets)
            if key == _MERGE_KEY:
                merged_keys = self._merge_keys(merged_keys, value, line)
            elif key in own_keys:
                self._document.add_error(
                    key_place,
                    f"{quoted(key)} is a duplicate: it is already set on line {first_line}. Keep "
                    "one, or put a hyphen before a line that starts a new item.",
                    line,
                )
            else:
                own_keys[key] = value
        return merged_keys | own_keys

    def _merge_keys(self, merged_keys: dict[str, Any], value: Any, line: int) -> dict[str, Any]:
        """Return the keys merged so far, with those of the value of a <<. Earlier ones win."""
        mappings = value if isinstance(value, list) else [value]
        for mapping in mappings:
            if not isinstance(mapping, dict):
                self._give_up(line, "<< must be followed by an *alias of some keys.")
            merged_keys = mapping | merged_keys
        return merged_keys

    def _events_until(self, end: type[yaml.Event]) -> Iterator[Any]:
        """Yield the next events up to one of this type, which is used up and not yielded."""
        return takewhile(lambda event: not isinstance(event, end), self._events)


def _line_of(event: Any) -> int:
    """Return the line on which one of the parser's events starts, counted from 1."""
    return int(event.start_mark.line) + 1
