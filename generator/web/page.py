"""The offline page: one HTML file that makes no request."""

import hashlib
from base64 import b64encode
from collections.abc import Mapping

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.drawing.dice import MOST_PIPS
from generator.drawing.look import load_theme
from generator.game.game import Game
from generator.game.provenance import provenance_of
from generator.game.rules_text import rules_text_of
from generator.web import assets
from generator.web.data import page_data

WEB_PAGE = "checker.html"
"""How a page's file name ends."""


def web_page(game: Game) -> str:
    """The page that checks cards, plays the game and shows its rules."""
    return game_page(game, None, "")


def game_page(game: Game, accent: str | None, footer: str) -> str:
    return _render(
        "game.html",
        accent,
        assets.script(),
        title=f"{game.name} · {game.say('scorepad')}",
        provenance=provenance_of(game),
        pips=game.rules.sides <= MOST_PIPS,
        language=game.say("language"),
        game=game,
        say=game.say,
        wording=rules_text_of(game),
        data=page_data(game),
        footer=footer,
    )


def index_page(title: str, pages: Mapping[str, Game], accent: str | None) -> str:
    """Links to several games' pages, for the one address that a QR code can hold."""
    provenance = provenance_of(*pages.values())
    language = next(iter(pages.values())).say("language")
    return _render(
        "index.html",
        accent,
        "",
        title=title,
        provenance=provenance,
        pips=False,
        language=language,
        pages=pages,
    )


def _render(template: str, accent: str | None, script: str, **values: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(assets.WEB),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    style = assets.style(load_theme("color", accent))
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; "
        "font-src data:; img-src data:; base-uri 'none'; form-action 'none'"
    )
    return environment.get_template(template).render(
        values, script=script, style=style, policy=policy
    )


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
