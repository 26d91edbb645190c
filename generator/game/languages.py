"""A game in another language, with its translation checked and what it lacks listed."""

from collections.abc import Iterator
from dataclasses import replace

from generator.files.errors import Fault, FaultyFileError, ScorepadError
from generator.game.faults.translations import check_translation
from generator.game.faults.untranslated import untranslated_texts
from generator.game.game import Game
from generator.wording.languages import ENGLISH, known_code


def in_language(game: Game, language: str | None) -> Game:
    """A translation is checked only here, so a fault in one holds up no other language."""
    if language is None or (code := known_code(language)) == game.language:
        return game
    game = replace(game, language=code, language_warnings=())
    if code == ENGLISH:
        return game
    document = check_translation(game)
    for place, what, key in untranslated_texts(game):
        mend = f"Add it under translations, {code}, {key}."
        document.warn(place, f"{what} would print untranslated. {mend}")
    return replace(game, language_warnings=document.finish())


def faults_in_translations(game: Game) -> Iterator[Fault]:
    """Of all but the game's own language. What a translation only lacks is no fault."""
    for typed in game.as_written.translations:
        spot = game.document.spot("translations", typed)
        try:
            if (code := known_code(typed)) == ENGLISH:
                yield Fault(*spot, "English is the ruleset's own text. Move these words there.")
            elif code != game.language:
                yield from check_translation(replace(game, language=code)).failure().faults
        except FaultyFileError as error:
            yield from error.faults
        except ScorepadError as error:
            yield Fault(*spot, str(error))
