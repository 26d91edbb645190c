"""This module writes the Content Security Policy that says what a page may run and request."""

import hashlib
from base64 import b64encode
from enum import Enum, auto


class AllowedRequests(Enum):
    """This says what a page may ask of the host that serves it. No page may ask another host."""

    NONE = auto()
    PICTURES_AND_DATA = auto()
    WHOLE_SITE = auto()
    """A site's page also loads a manifest and a service worker."""


def security_policy(
    script: str, style: str, requests: AllowedRequests, *, has_own_worker: bool = False
) -> str:
    """Return a policy that allows only this script, this style sheet and these requests.

    A page's own worker is made from text in the page, and is held to the same policy.
    """
    directives = [
        "default-src 'none'",
        f"script-src {_source_by_hash(script)}",
        f"style-src {_source_by_hash(style)}",
        "font-src data:",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    if requests is AllowedRequests.NONE:
        directives.append("img-src data:")
    else:
        directives += ["img-src data: 'self'", "connect-src 'self'"]
    worker_sources = ["blob:"] if has_own_worker else []
    if requests is AllowedRequests.WHOLE_SITE:
        directives.append("manifest-src 'self'")
        worker_sources.append("'self'")
    if worker_sources:
        directives.append(f"worker-src {' '.join(worker_sources)}")
    return "; ".join(directives)


def _source_by_hash(text: str) -> str:
    """Return the words by which a policy allows exactly this inline script or style sheet."""
    digest = hashlib.sha256(text.encode()).digest()
    return f"'sha256-{b64encode(digest).decode()}'"
