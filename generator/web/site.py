"""The site: pages that a phone keeps, to open with no signal."""

import hashlib
import json
from collections.abc import Mapping
from io import BytesIO

from PIL import Image, ImageDraw

from generator.drawing.look import load_theme
from generator.files.colors import code_of
from generator.game.game import Game
from generator.web import assets
from generator.web.page import EventDetails, Site, game_page, index_page, not_found_page

INDEX, WORKER = "index.html", "worker.js"
NOT_FOUND = "404.html"
WORKER_START = b"// Scorepad's service worker\n"
_ICON_SIZES = (192, 512)
FIXED_FILES = (WORKER, "app.json", "version.html", *(f"icon-{size}.png" for size in _ICON_SIZES))
"""The files that every site has, and that carry no record of a game."""
_NO_VERSION = "version-to-come"


def site_files(title: str, pages: Mapping[str, Game], details: EventDetails) -> dict[str, bytes]:
    """`pages` has each game under its page's file name. A single game's page is the index."""
    pages = {INDEX: next(iter(pages.values()))} if len(pages) == 1 else pages
    site = Site(_NO_VERSION, [game.code for game in pages.values()])
    html = {INDEX: index_page(title, pages, details, site)} if len(pages) > 1 else {}
    html |= {name: game_page(game, details, site, name == INDEX) for name, game in pages.items()}
    accent = code_of(load_theme("color", details.accent).colors["accent"])
    emblem = _emblem(accent)
    icons = {f"icon-{size}.png": _icon(emblem, size) for size in _ICON_SIZES}
    name = pages[INDEX].name if INDEX in pages else title
    worker = assets.script("worker")
    version = hashlib.sha256("".join([*html.values(), worker]).encode()).hexdigest()[:16]
    files = {name: text.replace(_NO_VERSION, version).encode() for name, text in html.items()}
    files |= icons | {"app.json": _manifest(name, accent)}
    facts = {"version": version, "files": [*files], "codes": {n: g.code for n, g in pages.items()}}
    # In a page, since some hosts keep serving an old script for hours, and no host an old page.
    files["version.html"] = (
        f"<!doctype html><title>Version</title><pre>{json.dumps(facts)}</pre>".encode()
    )
    # Only a host shows this page, so phones do not keep it.
    files[NOT_FOUND] = not_found_page(name, list(pages.values()), details).encode()
    return files | {WORKER: WORKER_START + f"// Version {version}\n{worker}".encode()}


def _manifest(name: str, accent: str) -> bytes:
    icons = [
        {
            "src": f"icon-{n}.png",
            "sizes": f"{n}x{n}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for n in _ICON_SIZES
    ]
    fields = {"name": name, "short_name": name, "start_url": "./", "scope": "./", "icons": icons}
    look = {"display": "standalone", "theme_color": accent, "background_color": "#ffffff"}
    return json.dumps(fields | look, indent=2).encode()


def _emblem(accent: str) -> Image.Image:
    """A die, within the circle that every phone's mask leaves."""
    picture = Image.new("RGB", (1000, 1000), accent)
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((220, 220, 780, 780), 120, "white")
    for center in ((360, 360), (640, 360), (500, 500), (360, 640), (640, 640)):
        draw.circle(center, 52, accent)
    return picture.rotate(9, Image.Resampling.BILINEAR, fillcolor=accent)


def _icon(emblem: Image.Image, size: int) -> bytes:
    emblem.resize((size, size), Image.Resampling.LANCZOS).save(file := BytesIO(), "PNG")
    return file.getvalue()
