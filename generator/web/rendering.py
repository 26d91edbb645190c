"""This module fills in a page's template, with its script, its styles and its security policy."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.drawing.theme import load_theme
from generator.web.assets import WEB_TEMPLATES, read_bundle
from generator.web.security_policy import AllowedRequests, security_policy
from generator.web.styles import themed_style_sheet

_DEFAULT_VALUES = {"dice_class": "", "language": "en-US"}


class SiteDetails(NamedTuple):
    """This is what a page knows of the site that it is part of."""

    version: str
    codes: list[str]
    """These are the rules codes of all the site's games."""


def render_page(
    template: str,
    values: Mapping[str, object],
    *,
    styles: str = "game.css",
    script: str | None = None,
    accent: str | None = None,
    site: SiteDetails | None = None,
    requests: AllowedRequests = AllowedRequests.NONE,
    has_own_worker: bool = False,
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
        "policy": security_policy(
            script_text, style_text, allowed_requests, has_own_worker=has_own_worker
        ),
        "site": site,
    }
    return (
        template_environment()
        .get_template(template)
        .render({**_DEFAULT_VALUES, **values, **frame_values})
    )


@cache
def template_environment() -> Environment:
    """Return the Jinja environment for templates/web/, which escapes every value."""
    environment = Environment(
        loader=FileSystemLoader(WEB_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
