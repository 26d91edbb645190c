"""One game's page or site, outside a kit."""

from pathlib import Path

from generator.files.writing import writing_in
from generator.game.game import Game
from generator.game.languages import in_language
from generator.kit.fingerprints import Fingerprints
from generator.kit.ownership import refuse_to_replace
from generator.web.page import WEB_PAGE, EventDetails, game_page


def web_page(game: Game, site: str | Path | None = None, *, language: str | None = None) -> str:
    """The page that checks cards, plays the game and shows its rules.

    With `site`, the installable site is also written to that folder.
    """
    game = in_language(game, language)
    if site is not None:
        write_site(game, Path(site))
    return Fingerprints(game).stamp(game_page(game, EventDetails()).encode()).decode()


def write_site(game: Game, folder: Path) -> None:
    from generator.web.site import site_files  # slow to import

    origins = Fingerprints(game)
    unstamped = site_files(game.name, {WEB_PAGE: game}, EventDetails())
    files = {name: origins.stamp(data) for name, data in unstamped.items()}
    with writing_in(folder) as replace_files:
        for name in files:
            refuse_to_replace(folder / name, [game.path])
        replace_files(files)
