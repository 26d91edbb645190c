"""A page: one HTML file that, unless it is part of a site, makes no request."""

import hashlib
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.drawing.dice import MOST_PIPS
from generator.drawing.look import load_theme
from generator.game.game import Game
from generator.game.provenance import provenance_of
from generator.game.rules_text import rules_text_of
from generator.web import assets
from generator.web.page_data import page_data, reads_photos

WEB_PAGE = "checker.html"
"""How a page's file name ends."""
_ON_A_SITE = " 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'"
_TO_ITS_OWN_HOST = " 'self'; connect-src 'self'"


class EventDetails(NamedTuple):
    """What an event gives its pages."""

    accent: str | None = None
    footer: str = ""
    venues: Sequence[str] = ()


class Site(NamedTuple):
    version: str
    codes: list[str]
    """Of all its games."""


def game_page(
    game: Game, details: EventDetails, site: Site | None = None, is_index: bool = False
) -> str:
    """The page that checks cards, plays the game and shows its rules."""
    return render(
        "game.html",
        "game",
        assets.script("game"),
        details.accent,
        site,
        title=f"{game.name} · {game.say('scorepad')}",
        provenance=provenance_of(game),
        pips=game.rules.sides <= MOST_PIPS,
        language=game.say("language"),
        game=game,
        say=game.say,
        wording=rules_text_of(game),
        data=page_data(game) | {"venues": details.venues, "site": site and site._asdict()},
        footer=details.footer,
        is_index=is_index,
        model=assets.handwriting_model() if reads_photos(game) else None,
    )


def index_page(
    title: str, pages: Mapping[str, Game], details: EventDetails, site: Site | None = None
) -> str:
    """Links to several games' pages, for the one address that a QR code can hold."""
    return render(
        "index.html",
        "game",
        assets.script("index") if site else "",
        details.accent,
        site,
        title=title,
        provenance=provenance_of(*pages.values()),
        language=next(iter(pages.values())).say("language"),
        pages=pages,
        is_index=True,
    )


def not_found_page(title: str, games: Sequence[Game], details: EventDetails) -> str:
    """Return the page for a mistyped address. Without it, some hosts show the index there."""
    return render(
        "404.html",
        "game",
        assets.script("not-found"),
        details.accent,
        None,
        _TO_ITS_OWN_HOST,
        title=title,
        provenance=provenance_of(*games),
        language=games[0].say("language"),
        say=games[0].say,
    )


def studio_page(forms: object) -> str:
    styles, script = "studio", assets.script("studio")
    values = {"title": "Scorepad studio", "provenance": "", "pips": True, "forms": forms}
    return render("studio/studio.html", styles, script, None, None, _TO_ITS_OWN_HOST, **values)


def render(
    template: str,
    sheet: str,
    script: str = "",
    accent: str | None = None,
    site: Site | None = None,
    also_allowed: str = "",
    /,
    **values: object,
) -> str:
    values = {"pips": False, "language": "en-US"} | values
    style = assets.style(load_theme("color", accent), sheet)
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; "
        "font-src data:; base-uri 'none'; form-action 'none'; img-src data:"
    ) + (_ON_A_SITE if site else also_allowed)
    return (
        templates()
        .get_template(template)
        .render(values, script=script, style=style, policy=policy, site=site)
    )


@cache
def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(assets.WEB),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
