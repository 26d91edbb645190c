"""Warns of the texts that would print untranslated on pads in another language."""

from collections.abc import Iterator
from dataclasses import replace

from generator.event.event import Event
from generator.event.format import PrintSettings
from generator.files.document import Place
from generator.files.errors import Fault
from generator.files.messages import (
    Message,
    quoted_key,
)
from generator.game.game import Game
from generator.wording.languages import ENGLISH, language_of

_RULESET_KEYS_ON_A_PAD = ("name", "section", "hint")


def with_language_warnings_for_pads(
    game: Game, settings: PrintSettings, event: Event | None
) -> Game:
    """Return the game with warnings of just the untranslated texts that these pads show."""
    warnings = list(game.language_warnings)
    if not settings.rules_on_back:
        warnings = [warning for warning in warnings if _concerns_front_of_pad(warning)]
    if event and game.language != event.keys.language:
        warnings += _warnings_of_untranslated_event_texts(event)
    return replace(game, language_warnings=tuple(warnings))


def _concerns_front_of_pad(warning: Fault) -> bool:
    """Tell whether a warning is about a text of the ruleset that prints on a pad's front."""
    return warning.place[-1] in _RULESET_KEYS_ON_A_PAD or "labels" in warning.place


def _warnings_of_untranslated_event_texts(event: Event) -> Iterator[Fault]:
    """Yield a warning for each of an event's own texts on a pad, since they have one language."""
    labels_on_pads = language_of(ENGLISH).groups["game"]
    places: list[Place] = [("hand_in",)] if event.keys.hand_in else []
    if event.keys.print.blanks:
        places.append(("print", "blanks"))
    places += [("labels", name) for name in event.keys.labels if name in labels_on_pads]
    for place in places:
        file_line = event.document.file_line(*place)
        message = Message("prints as it is written, on pads of another language too.")
        yield file_line.fault(message.after(quoted_key(str(place[-1]))), is_warning=True)
