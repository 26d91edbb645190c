"""These functions put a game into another language, and check its translations."""

from collections.abc import Iterator
from dataclasses import replace

from generator.files.errors import Fault, ScorepadError
from generator.game.faults.translations import check_translation
from generator.game.faults.untranslated import warn_of_untranslated
from generator.game.game import Game
from generator.wording.languages import ENGLISH, known_language_code


def in_language(game: Game, language: str | None) -> Game:
    """Return the game in the language with this code, or unchanged if the code is None.

    Raise ScorepadError if that translation has errors. It is checked only now, and not on loading,
    so that a fault in one translation holds up no other language.
    """
    if language is None:
        return game
    code = known_language_code(language)
    if code == game.language:
        return game
    game = replace(game, language=code, language_warnings=())
    if code == ENGLISH:
        return game
    document = check_translation(game)
    warn_of_untranslated(game, document)
    return replace(game, language_warnings=document.warnings_or_raise())


def faults_in_translations(game: Game) -> Iterator[Fault]:
    """Yield the faults in each translation, except the one for the game's present language.

    What a translation only lacks does not count as a fault here.
    """
    for typed_code in game.as_written.translations:
        try:
            yield from _faults_in_one_translation(game, typed_code)
        except ScorepadError as error:
            yield _error_at_translation(game, typed_code, str(error))


def _faults_in_one_translation(game: Game, typed_code: str) -> tuple[Fault, ...]:
    """Return a translation's faults. Raise ScorepadError if its language is unknown or faulty."""
    code = known_language_code(typed_code)
    if code == ENGLISH:
        message = "English is the ruleset's own text. Move these words there."
        return (_error_at_translation(game, typed_code, message),)
    if code == game.language:
        return ()
    document = check_translation(replace(game, language=code))
    return document.faults_as_error().faults


def _error_at_translation(game: Game, typed_code: str, message: str) -> Fault:
    """Return an error that points at the line where a translation starts."""
    line = game.document.line_of(("translations", typed_code))
    return Fault(game.document.name, line, message)
