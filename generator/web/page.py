"""This module renders each page as one HTML file, with its script and its styles inside.

A game's page makes no request at all, unless it is part of a site.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.drawing.dice import has_pips
from generator.game.game import Game
from generator.game.provenance import unstamped_record_of
from generator.game.rules_text import rules_text_of
from generator.rules.dice import DiceSet
from generator.web.assets import read_handwriting_model
from generator.web.page_data import can_read_photos, page_data
from generator.web.rendering import SiteDetails, render_page
from generator.web.security_policy import AllowedRequests

GAME_PAGE_ENDING = "checker.html"
"""The file name of a game's page ends in this."""


class EventDetails(NamedTuple):
    """These are the things that an event adds to its pages."""

    accent: str | None = None
    footer: str = ""
    venues: Sequence[str] = ()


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
        "dice_class": _dice_class(game.rules.dice_set),
        "language": game.say("language"),
        "game": game,
        "say": game.say,
        "wording": rules_text_of(game),
        "data": data,
        "footer": details.footer,
        "is_index": is_index,
        "model": read_handwriting_model() if can_read_photos(game) else None,
    }
    return render_page(
        "game.html",
        values,
        script="game.js",
        accent=details.accent,
        site=site,
        has_own_worker=can_read_photos(game),
    )


def _dice_class(dice_set: DiceSet) -> str:
    """Return the class of the page's body that tells dice.css how to draw these dice."""
    if has_pips(dice_set):
        return "pips"
    has_long_name = any(len(name) > 1 and not _is_two_digits(name) for name in dice_set.face_names)
    return "long-names" if has_long_name else ""


def _is_two_digits(name: str) -> bool:
    return len(name) == 2 and name.isdigit()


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
    values = {"title": "Scorepad studio", "provenance": "", "dice_class": "pips", "forms": forms}
    return render_page(
        "studio/studio.html",
        values,
        styles="studio.css",
        script="studio.js",
        requests=AllowedRequests.PICTURES_AND_DATA,
    )
