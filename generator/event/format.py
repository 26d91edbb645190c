"""These classes define format 1 of the event file: the keys that an organizer writes."""

import re
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field

from generator.chapters.kinds import AnyChapter
from generator.chapters.stops import MAX_STOPS, StopKeys
from generator.files.errors import ScorepadError
from generator.files.fields import (
    Flag,
    Keys,
    Name,
    Text,
    describe_value,
    one_of,
    text_up_to,
    whole_number,
)
from generator.files.message_words import suggestion_for
from generator.files.messages import Message
from generator.files.shipped import theme_names
from generator.files.typed_text import ShortTypedText
from generator.files.validation import UNREAD, FileFormat
from generator.rules import limits
from generator.rules.format import FORMAT_VERSION, RULESET_FORMAT
from generator.wording.languages import ENGLISH, known_language_code, language_codes

MAX_VENUES = 50
MAX_CHAPTERS = 50
MAX_URL = 200
MAX_HAND_IN = 200
MAX_BLANKS = 3
MAX_BLANK_LABEL = 40

CopyCount = Annotated[int, whole_number(0, limits.PADS)]
BlankLabel = Annotated[str, text_up_to(MAX_BLANK_LABEL)]
PaperName = Literal["letter", "a4"]
FlipEdge = Literal["short-edge", "long-edge"]

_MARKDOWN_ENDINGS = (".md", ".markdown", ".txt")
_BARE_DOMAIN = re.compile(r"([\w-]+\.)+[a-zA-Z]{2,}(/|$)")
_WEB_ADDRESS = re.compile(r"https?://[^\s/]+\S*")
_PATH_THAT_NEEDS_NO_SLASH = re.compile(r"(/|\.html?|/index)$", re.IGNORECASE)


def _read_pads_per_sheet(value: object) -> int:
    """Return the number of pads on a sheet, or raise ValueError unless it is 1, 2 or 4."""
    if str(value) not in ("1", "2", "4"):
        raise ValueError(f"must be 1, 2 or 4, not {describe_value(value)}.")
    return int(str(value))


def _read_language_code(text: str) -> str:
    """Return the code of the language that is meant, or raise ValueError if there is none."""
    try:
        return known_language_code(text)
    except ScorepadError:
        suggestion = suggestion_for(text, language_codes())
        raise ValueError(f"cannot be {describe_value(text)}. {suggestion}") from None


def _read_hex_color(text: str) -> str:
    """Return a color as # and six hexadecimal digits. It may be typed with three, or with no #."""
    digits = text.removeprefix("#")
    if not re.fullmatch(r"([0-9a-fA-F]{3}){1,2}", digits):
        raise ValueError(f'must be a color such as "#1d6b4a", not {describe_value(text)}.')
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return f"#{digits}"


def _read_web_address(text: str) -> str:
    """Return the address with https:// and a folder's final slash added where they are missing."""
    if _BARE_DOMAIN.match(text):
        text = f"https://{text}"
    if not _WEB_ADDRESS.fullmatch(text) or len(text) > MAX_URL:
        raise ValueError(
            f"must be a web address that starts with https://, has no spaces and is at most "
            f"{MAX_URL} characters long, not {describe_value(text)}."
        )
    parts = urlsplit(text)
    if _PATH_THAT_NEEDS_NO_SLASH.search(parts.path):
        return text
    # Without its final slash, a folder is outside what a phone keeps for when it has no signal.
    return parts._replace(path=f"{parts.path}/").geturl()


def is_markdown(cover: str | Path) -> bool:
    """Tell from its name whether a cover's file is Markdown, and not a picture or a PDF."""
    return Path(cover).suffix.lower() in _MARKDOWN_ENDINGS


def _refuse_markdown(name: str) -> str:
    """Return the name of a front cover's file, or raise ValueError if the file is Markdown."""
    if is_markdown(name):
        raise ValueError(
            Message("cannot be text, as the back cover can.", "Name a picture or a PDF.")
        )
    return name


class Venue(Keys):
    """A venue is a place that hands out dice, pads and playbooks."""

    name: Name
    """The venue is printed under this name."""
    address: Name | None = None
    """The address prints in the playbook, on the venue's sign and in the print order."""
    playbooks: CopyCount = 0
    """The venue gets this many playbooks."""
    pads: CopyCount = 0
    """The venue gets this many scorepads for each dice game."""


class PrintSettings(Keys):
    """These keys choose the paper, the ink and the layout."""

    paper: Annotated[PaperName, one_of("letter", "a4")] = "letter"
    """The sheet that goes through the printer is letter or a4."""
    theme: Annotated[str, one_of(*theme_names())] = "color"
    """Write color, or mono for black ink only."""
    players: Annotated[int, whole_number(1, limits.PLAYERS)] = 4
    """A pad has this many players. A game that allows fewer or needs more gets the nearest."""
    per_sheet: Annotated[
        Literal[1, 2, 4],
        BeforeValidator(
            _read_pads_per_sheet, json_schema_input_type=Literal[1, 2, 4, "1", "2", "4"]
        ),
    ] = 2
    """A sheet holds this many pads: 1, 2 or 4."""
    games: Annotated[int, whole_number(1, limits.GAMES_ON_A_PAD)] = 1
    """Above 1, each pad is one player's card, with this many games across."""
    large_print: Flag = False
    """If true, pads and rules have no type under 14 pt and no gray text."""
    serial: Flag = False
    """If true, every pad gets its own number."""
    rules_on_back: Flag = False
    """If true, the rules print behind each pad."""
    flip: Annotated[FlipEdge, one_of("short-edge", "long-edge")] = "short-edge"
    """The printer turns a two-sided sheet on this edge: short-edge or long-edge."""
    table_tent: Flag = False
    """If true, each venue also gets a sign that folds to stand on a table."""
    blanks: Annotated[tuple[BlankLabel, ...], Field(max_length=MAX_BLANKS)] = ()
    """Label up to three lines to write on at the foot of every pad, as in [Table, Phone]."""


class PlaybookSettings(Keys):
    """These keys replace the playbook's covers, or leave out the pages that it writes itself."""

    front: Annotated[Text, AfterValidator(_refuse_markdown)] | None = None
    """This picture, or the first page of this PDF, is the whole front cover."""
    back: Text | None = None
    """This picture, PDF or page of Markdown is the whole back cover."""
    welcome: Flag = True
    """If false, the playbook has no welcome."""
    contents: Flag = True
    """If false, the playbook has no table of contents."""


class EventKeys(Keys):
    """A Scorepad event says what to print for one day."""

    format: Annotated[int, whole_number(FORMAT_VERSION, FORMAT_VERSION)]
    """The version of this file's format is 1."""
    name: Name
    """The event is printed under this name."""
    language: Annotated[Name, AfterValidator(_read_language_code)] = ENGLISH
    """Give the kit's language as a code, such as es, de or fr."""
    date: Name | None = None
    """The date prints as you type it."""
    hours: Name | None = None
    """The hours print as you type them."""
    place: Text | None = None
    """Say where the event happens."""
    about: ShortTypedText | None = None
    """Say what the event is. This prints on the playbook's first page."""
    hand_in: Annotated[str, text_up_to(MAX_HAND_IN)] | None = None
    """Say what to do with a finished card. This prints on pads and signs."""
    venues: Annotated[tuple[Venue, ...], Field(max_length=MAX_VENUES)] = ()
    """These places hand out dice, pads and playbooks."""
    stops: Annotated[tuple[StopKeys, ...], Field(max_length=MAX_STOPS)] = ()
    """List the places that players visit, in walking order. A venue may be one, by its name."""
    chapters: Annotated[tuple[AnyChapter, ...], Field(min_length=1, max_length=MAX_CHAPTERS)]
    """List the playbook's chapters in order. Paths are relative to this file."""
    playbook: PlaybookSettings = Field(default_factory=PlaybookSettings)
    """These keys choose the playbook's covers and its first pages."""
    print: PrintSettings = Field(default_factory=PrintSettings)
    """These keys say how the kit is printed."""
    accent: Annotated[Name, AfterValidator(_read_hex_color)] | None = None
    """Titles and dice print in this color, such as "#1d6b4a"."""
    logo: Text | None = None
    """This picture prints on the cover, the pads and the signs."""
    cover: Text | None = None
    """This picture prints on the playbook's cover, in place of the dice."""
    title_font: Text | None = None
    """Titles are set in this TrueType font file."""
    labels: dict[str, Text] = Field(default_factory=dict)
    """These texts replace the pages' own phrases, by name."""
    checker_url: Annotated[Text, AfterValidator(_read_web_address)] | None = None
    """Give the address where you host the web page. It is printed as a QR code."""


EVENT_FORMAT = FileFormat(
    EventKeys,
    version_key="format",
    version=FORMAT_VERSION,
    title_key="name",
    stand_ins=RULESET_FORMAT.stand_ins,
    item_stand_ins={"chapters": {"ruleset": UNREAD}, "stops": {"name": UNREAD}},
    kept_as_typed={**RULESET_FORMAT.kept_as_typed, "accent": r"#[0-9a-fA-F]{6}\b", "text": "#.*"},
)
"""This tells the reader of YAML files how to validate an event, and how to go on past errors."""
