"""Makes one game's web page or site, outside a kit."""

from pathlib import Path

from generator.files.writing import writing_in
from generator.game.choosing_language import in_language
from generator.game.game import Game
from generator.kit.fingerprints import Fingerprints
from generator.kit.ownership import refuse_to_replace
from generator.web.page import GAME_PAGE_ENDING, EventDetails, game_page


def web_page(game: Game, site: str | Path | None = None, *, language: str | None = None) -> str:
    """Return the HTML of the page that checks cards, plays the game and shows its rules.

    With `site`, the installable site is also written to that folder.
    """
    game = in_language(game, language)
    if site is not None:
        write_site(game, Path(site))
    page = game_page(game, EventDetails())
    return Fingerprints(game).stamp(page.encode()).decode()


def write_site(game: Game, folder: Path) -> None:
    """Write a game's site, which phones keep offline, to a folder."""
    from generator.web.site import site_files  # slow to import

    fingerprints = Fingerprints(game)
    unstamped_files = site_files(game.name, {GAME_PAGE_ENDING: game}, EventDetails())
    files = {name: fingerprints.stamp(data) for name, data in unstamped_files.items()}
    with writing_in(folder) as replace_files:
        for name in files:
            refuse_to_replace(folder / name, [game.path])
        replace_files(files)
