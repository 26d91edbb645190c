"""This module makes a site: the pages and other files that a phone keeps, to open offline."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from functools import lru_cache

from generator.drawing.theme import load_theme
from generator.files.colors import hex_of
from generator.game.game import Game
from generator.web.assets import read_bundle
from generator.web.page import EventDetails, game_page, index_page, not_found_page
from generator.web.rendering import SiteDetails
from generator.web.site_icons import draw_die_icon, square_png

INDEX_PAGE = "index.html"
WORKER_SCRIPT = "worker.js"
_NOT_FOUND_PAGE = "404.html"
_APP_MANIFEST = "app.json"
_VERSION_PAGE = "version.html"
_ICON_NAMES_BY_SIZE = {size: f"icon-{size}.png" for size in (192, 512)}

FIXED_FILES = (WORKER_SCRIPT, _APP_MANIFEST, _VERSION_PAGE, *_ICON_NAMES_BY_SIZE.values())
"""Every site has these files, and they carry no record of a game."""
WORKER_FIRST_LINE = b"// Scorepad's service worker\n"

_VERSION_PLACEHOLDER = "version-to-come"
"""The version is a digest of the pages that hold it, so they are first made with this."""
_VERSION_LENGTH = 16


def site_files(title: str, pages: Mapping[str, Game], details: EventDetails) -> dict[str, bytes]:
    """Return every file of a site, by name.

    `pages` has each game under its page's file name. A single game's page becomes the index.
    """
    games = list(pages.values())
    if len(games) == 1:
        pages = {INDEX_PAGE: games[0]}
    site_name = pages[INDEX_PAGE].name if INDEX_PAGE in pages else title
    accent = hex_of(load_theme("color", details.accent).colors["accent"])

    html_by_name = _pages_without_version(title, pages, details)
    worker = read_bundle("worker.js")
    version = _version_of([*html_by_name.values(), worker])
    files = {
        name: html.replace(_VERSION_PLACEHOLDER, version).encode()
        for name, html in html_by_name.items()
    }
    files.update(_icon_files(accent))
    files[_APP_MANIFEST] = _app_manifest(site_name, accent)

    # Phones keep the files above. Only a host shows the page for a mistyped address.
    files[_VERSION_PAGE] = _version_page(version, list(files), pages)
    files[_NOT_FOUND_PAGE] = not_found_page(site_name, games, details).encode()
    files[WORKER_SCRIPT] = WORKER_FIRST_LINE + f"// Version {version}\n{worker}".encode()
    return files


def _pages_without_version(
    title: str, pages: Mapping[str, Game], details: EventDetails
) -> dict[str, str]:
    """Return the HTML of the index and of each game's page, with a placeholder for the version."""
    site = SiteDetails(_VERSION_PLACEHOLDER, [game.code for game in pages.values()])
    html_by_name = {}
    if len(pages) > 1:
        html_by_name[INDEX_PAGE] = index_page(title, pages, details, site)
    for name, game in pages.items():
        html_by_name[name] = game_page(game, details, site, is_index=name == INDEX_PAGE)
    return html_by_name


@lru_cache(maxsize=8)
def _icon_files(accent: str) -> Mapping[str, bytes]:
    """Return a site's icons by file name. They are slow to draw, and differ only by color."""
    icon = draw_die_icon(accent)
    return {name: square_png(icon, size) for size, name in _ICON_NAMES_BY_SIZE.items()}


def _version_of(texts: Iterable[str]) -> str:
    """Return a short digest that changes whenever any of these texts does."""
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:_VERSION_LENGTH]


def _version_page(version: str, files_to_keep: list[str], pages: Mapping[str, Game]) -> bytes:
    """Return the page that tells a phone the site's version, its files and its rules codes.

    It is a page, since some hosts keep serving an old script for hours, and no host an old page.
    """
    codes = {name: game.code for name, game in pages.items()}
    listing = json.dumps({"version": version, "files": files_to_keep, "codes": codes})
    return f"<!doctype html><title>Version</title><pre>{listing}</pre>".encode()


def _app_manifest(site_name: str, accent: str) -> bytes:
    """Return the file that lets a phone put the site on its home screen."""
    icons = [
        {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size, name in _ICON_NAMES_BY_SIZE.items()
    ]
    manifest = {
        "name": site_name,
        "short_name": site_name,
        "start_url": "./",
        "scope": "./",
        "icons": icons,
        "display": "standalone",
        "theme_color": accent,
        "background_color": "#ffffff",
    }
    return json.dumps(manifest, indent=2).encode()
