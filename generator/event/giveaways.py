"""A hunt is spoiled if a player can read an answer in the playbook or on a sign.

This module warns of each of the organizer's texts that has a hunt's answer or secret in it.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic import BaseModel

from generator.chapters.hunt import HuntChapter
from generator.chapters.letter_boxes import letters_of
from generator.event.event import Event
from generator.event.format import is_markdown
from generator.files.document import Place
from generator.files.errors import FileLine, ScorepadError
from generator.files.message_words import quoted
from generator.files.messages import Message
from generator.game.name_matching import name_key

_PRINTED_KEYS = {
    *("name", "date", "hours", "place", "about", "hand_in", "labels", "blanks"),
    *("address", "near", "title", "intro", "text", "ask", "sign", "label", "words"),
}
"""Players read the words under these keys, wherever in the event file they stand."""
_FEWEST_LETTERS_NEARBY = 3
"""A shorter answer, such as A or 12, turns up by chance even in its own question."""
_FEWEST_LETTERS_ANYWHERE = 6
_FEWEST_DIGITS_ANYWHERE = 4
"""A shorter answer, such as CAT, THREE or 100, turns up by chance in texts about other things."""
_WORDS_QUOTED_BEFORE = 2


class _PrintedText(NamedTuple):
    """These words are printed where every player reads them."""

    words: str
    file_line: FileLine


class _Solution(NamedTuple):
    """A solution is one of a hunt's answers, or its secret."""

    noun: str
    words: str
    nearby: Sequence[Place]
    """Players read the texts at or under these places while they look for this solution."""


def warn_of_giveaways(event: Event) -> None:
    """Warn of each printed text that has a hunt's answer or secret, or its plural, as words."""
    solutions = list(_solutions_of(event))
    if not solutions:
        return
    texts = [*_texts_under(event.keys, (), event), *_texts_in_markdown(event)]
    for solution in solutions:
        with_any_spacing = r"\W*".join(letters_of(solution.words))
        pattern = re.compile(rf"\b{with_any_spacing}(?:e?s)?\b", re.IGNORECASE)
        for text in _texts_that_could_give_away(solution, texts):
            if found := pattern.search(text.words):
                cause = (
                    f"{quoted(_with_words_before(found))} gives away the hunt's "
                    f"{solution.noun} {quoted(solution.words)}."
                )
                message = Message(cause, "Reword it, unless that is meant.")
                event.document.faults.append(text.file_line.fault(message, is_warning=True))


def _solutions_of(event: Event) -> Iterator[_Solution]:
    """Yield the answers and the secret of each of the event's hunts."""
    stop_places = {name_key(stop.name): stop.file_line.place for stop in event.stops}
    for chapter in event.chapters:
        if not isinstance(chapter.keys, HuntChapter):
            continue
        hunt = chapter.keys.hunt
        hunt_place = chapter.file_line.place
        chapter_place = hunt_place[:-1]
        for index, clue in enumerate(hunt.clues):
            nearby = [(*chapter_place, "intro"), (*hunt_place, "clues", index)]
            if stop_place := stop_places.get(name_key(clue.stop or "")):
                nearby.append(stop_place)
            yield _Solution("answer", clue.answer, nearby)
        if hunt.secret:
            yield _Solution("secret", hunt.secret, [chapter_place])


def _texts_that_could_give_away(
    solution: _Solution, texts: Sequence[_PrintedText]
) -> Sequence[_PrintedText]:
    """Return the texts in which the solution would not be likely to stand by chance."""
    letters = letters_of(solution.words)
    if len(letters) >= (_FEWEST_DIGITS_ANYWHERE if letters.isdigit() else _FEWEST_LETTERS_ANYWHERE):
        return texts
    if len(letters) < _FEWEST_LETTERS_NEARBY:
        return []
    return [
        text
        for text in texts
        if any(text.file_line.place[: len(place)] == place for place in solution.nearby)
    ]


def _texts_under(value: object, place: Place, event: Event) -> Iterator[_PrintedText]:
    """Yield each printed text in the part of the event file that stands at `place`."""
    if isinstance(value, str) and _PRINTED_KEYS.intersection(place):
        yield _PrintedText(value, event.document.file_line(*place))
    elif isinstance(value, BaseModel | dict):
        for key, inner in dict(value).items():
            yield from _texts_under(inner, (*place, key), event)
    elif isinstance(value, tuple | list):
        for index, inner in enumerate(value):
            yield from _texts_under(inner, (*place, index), event)


def _texts_in_markdown(event: Event) -> Iterator[_PrintedText]:
    """Yield each paragraph of the Markdown chapters, and of a back cover in Markdown."""
    chapters = [chapter for chapter in event.chapters if chapter.keys.kind == "markdown"]
    paths = [path for chapter in chapters for path in chapter.files]
    back = event.files_by_key.get("back")
    if back and is_markdown(back):
        paths.append(back)
    for path in paths:
        from generator.chapters.markdown.parsing import printed_texts_in  # This is slow to import.

        # A file that cannot be read is reported when it is laid out.
        with suppress(ScorepadError):
            for words, file_line in printed_texts_in(path, event.document.source):
                yield _PrintedText(words, file_line)


def _with_words_before(found: re.Match[str]) -> str:
    """Return the matched words after the few that lead up to them, so that they can be found."""
    words_before = found.string[: found.start()].split()[-_WORDS_QUOTED_BEFORE:]
    return " ".join([*words_before, *found[0].split()])
