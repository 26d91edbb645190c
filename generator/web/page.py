"""This module renders each page as one HTML file, with its script and its styles inside.

A game's page makes no request at all, unless it is part of a site.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.drawing.dice import MOST_PIPS
from generator.drawing.look import load_theme
from generator.game.game import Game
from generator.game.provenance import unstamped_record_of
from generator.game.rules_text import rules_text_of
from generator.web.assets import WEB, read_bundle, read_handwriting_model
from generator.web.page_data import can_read_photos, page_data
from generator.web.security_policy import AllowedRequests, security_policy
from generator.web.styles import themed_style_sheet

WEB_PAGE = "checker.html"
"""The file name of a game's page ends in this."""

_DEFAULT_VALUES = {"pips": False, "language": "en-US"}


class EventDetails(NamedTuple):
    """These are the things that an event adds to its pages."""

    accent: str | None = None
    footer: str = ""
    venues: Sequence[str] = ()


class SiteDetails(NamedTuple):
    """This is what a page knows of the site that it is part of."""

    version: str
    codes: list[str]
    """These are the rules codes of all the site's games."""


def game_page(
    game: Game, details: EventDetails, site: SiteDetails | None = None, *, is_index: bool = False
) -> str:
    """Return the page that checks cards, plays the game and shows its rules."""
    data = page_data(game)
    data["venues"] = details.venues
    data["site"] = site._asdict() if site else None
    values = {
        "title": f"{game.name} · {game.say('scorepad')}",
        "provenance": unstamped_record_of(game),
        "pips": game.rules.sides <= MOST_PIPS,
        "language": game.say("language"),
        "game": game,
        "say": game.say,
        "wording": rules_text_of(game),
        "data": data,
        "footer": details.footer,
        "is_index": is_index,
        "model": read_handwriting_model() if can_read_photos(game) else None,
    }
    return render_page("game.html", values, script="game.js", accent=details.accent, site=site)


def index_page(
    title: str, pages: Mapping[str, Game], details: EventDetails, site: SiteDetails | None = None
) -> str:
    """Return a page of links to several games' pages, for the one address that a QR code holds."""
    games = list(pages.values())
    values = {
        "title": title,
        "provenance": unstamped_record_of(*games),
        "language": games[0].say("language"),
        "pages": pages,
        "is_index": True,
    }
    script = "index.js" if site else None
    return render_page("index.html", values, script=script, accent=details.accent, site=site)


def not_found_page(title: str, games: Sequence[Game], details: EventDetails) -> str:
    """Return the page for a mistyped address. Without it, some hosts show the index there."""
    values = {
        "title": title,
        "provenance": unstamped_record_of(*games),
        "language": games[0].say("language"),
        "say": games[0].say,
    }
    return render_page(
        "404.html",
        values,
        script="not-found.js",
        accent=details.accent,
        requests=AllowedRequests.PICTURES_AND_DATA,
    )


def studio_page(forms: object) -> str:
    """Return the studio's page, which draws its forms from this description of their fields."""
    values = {"title": "Scorepad studio", "provenance": "", "pips": True, "forms": forms}
    return render_page(
        "studio/studio.html",
        values,
        styles="studio.css",
        script="studio.js",
        requests=AllowedRequests.PICTURES_AND_DATA,
    )


def render_page(
    template: str,
    values: Mapping[str, object],
    *,
    styles: str = "game.css",
    script: str | None = None,
    accent: str | None = None,
    site: SiteDetails | None = None,
    requests: AllowedRequests = AllowedRequests.NONE,
) -> str:
    """Fill in a template, with the named bundles inside it and a policy that allows only those.

    A page of a site may always make the requests that a site needs.
    """
    script_text = read_bundle(script) if script else ""
    style_text = themed_style_sheet(styles, load_theme("color", accent))
    allowed_requests = AllowedRequests.WHOLE_SITE if site else requests
    frame_values = {
        "script": script_text,
        "style": style_text,
        "policy": security_policy(script_text, style_text, allowed_requests),
        "site": site,
    }
    return templates().get_template(template).render({**_DEFAULT_VALUES, **values, **frame_values})


@cache
def templates() -> Environment:
    """Return the Jinja environment for templates/web/, which escapes every value."""
    environment = Environment(
        loader=FileSystemLoader(WEB),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
