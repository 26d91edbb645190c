"""This module lists the kinds of chapter, and tells from a chapter's keys which kind it is."""

from typing import TYPE_CHECKING, Annotated, Any, Union

from pydantic import BeforeValidator, Discriminator, Tag

from generator.chapters.chapter import ChapterKeys
from generator.chapters.cipher import CipherChapter
from generator.chapters.dice_game import GameChapter
from generator.chapters.hunt import HuntChapter
from generator.chapters.image import ImageChapter
from generator.chapters.markdown import MarkdownChapter
from generator.chapters.pdf import PdfChapter
from generator.chapters.route import RouteChapter
from generator.chapters.stamps import StampsChapter
from generator.chapters.text import TextChapter
from generator.chapters.word_search import WordSearchChapter
from generator.files.fields import UNION_TAG_START
from generator.files.message_words import closest_name
from generator.files.messages import (
    Message,
    in_file_or_form,
)
from generator.wording.numbers_and_lists import listed

KINDS: list[type[ChapterKeys]] = [
    GameChapter,
    TextChapter,
    MarkdownChapter,
    PdfChapter,
    ImageChapter,
    RouteChapter,
    HuntChapter,
    CipherChapter,
    WordSearchChapter,
    StampsChapter,
]
_KIND_KEYS = [chapter_class.kind for chapter_class in KINDS]


def _kinds_named_in(chapter: dict[str, Any]) -> list[str]:
    """Return the kinds that a chapter's keys name. A sound chapter names exactly one.

    Keys with a value count first, then keys left empty, and last a key that looks misspelled.
    """
    with_value = [kind for kind in _KIND_KEYS if chapter.get(kind) is not None]
    if with_value:
        return with_value
    left_empty = [kind for kind in _KIND_KEYS if kind in chapter]
    if left_empty:
        return left_empty
    for key in chapter:
        if meant := closest_name(key, _KIND_KEYS):
            return [meant]
    return []


def _require_one_kind(chapter: Any) -> Any:
    """Refuse a chapter unless it names exactly one kind, and drop other kinds' empty keys."""
    kinds = _kinds_named_in(chapter) if isinstance(chapter, dict) else []
    if len(kinds) != 1:
        cause = in_file_or_form(
            f"needs exactly one of {listed(_KIND_KEYS)}, as in {{ruleset: NAME}}.",
            "is not one kind of chapter.",
        )
        raise ValueError(Message(cause, in_file_or_form("", "Remove it, and add it again.")))
    # Any other kind's key was left empty, and so counts as absent.
    for other_kind in set(_KIND_KEYS) - set(kinds):
        chapter.pop(other_kind, None)
    return chapter


def _tag_of_kind(chapter: dict[str, Any]) -> str:
    """Return the tag by which pydantic picks the class that validates this chapter."""
    return UNION_TAG_START + _kinds_named_in(chapter)[0]


# A type checker cannot follow a union that is built from a list, so it gets the base class.
if TYPE_CHECKING:
    AnyChapter = ChapterKeys
else:
    _TAGGED_KINDS = [
        Annotated[chapter_class, Tag(UNION_TAG_START + chapter_class.kind)]
        for chapter_class in KINDS
    ]
    AnyChapter = Annotated[
        Union[*_TAGGED_KINDS],
        Discriminator(_tag_of_kind),
        BeforeValidator(_require_one_kind),
    ]
