import json
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import generator
from generator.game.choosing_language import in_language
from generator.web.page import EventDetails, game_page
from tests.support.browser import launch
from tests.support.files import game_of, write
from tests.support.host import serving
from tests.support.modules import PHOTO_MODULES, SOURCE, expose
from tests.support.pages import LOAD_DICE, UNHURRIED
from tests.support.studio import quick_studio


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


def _is_expected(message):
    """A site looks for an update with no signal too, and some tests ask for what is not there."""
    missing = ("version.html", "app.json", "mistyped")
    return message.location["url"].endswith(missing) or "app.json" in message.text


@contextmanager
def _watched_pages(browser):
    """Give a way to open pages. Any console error fails, and so does a request outside `home`."""
    contexts, complaints = [], []

    def open_page(url, home, size=(360, 640), before="", beside=None, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = beside.context if beside else browser.new_context(viewport=viewport, **options)
        contexts.append(context)
        # A blob is the page's own memory, from which it starts the worker that reads photos.
        allowed = (home, SOURCE, "blob:")
        context.on("request", lambda r: r.url.startswith(allowed) or complaints.append(r.url))
        page = context.new_page()
        page.set_default_timeout(10_000)
        page.on("console", lambda m: _is_expected(m) or complaints.append(m.text))
        page.on("pageerror", complaints.append)
        # Playwright catches pickers only a moment after it is asked to. A key can outrun that.
        page.on("filechooser", lambda _: None)
        page.add_init_script(LOAD_DICE + UNHURRIED + before)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def open_url(browser):
    with _watched_pages(browser) as open_page:
        yield open_page


@pytest.fixture(scope="session")
def odzee_reader(browser, tmp_path_factory):
    """Odzee's page, with its photo modules. Tests share it, since a first photo is slow."""
    html = game_page(game_of("odzee"), EventDetails())
    url = write(tmp_path_factory.mktemp("reader") / "page.html", html).as_uri()
    with _watched_pages(browser) as open_page:
        yield expose(open_page(url, url, bypass_csp=True), *PHOTO_MODULES)


@pytest.fixture
def visit(open_url):
    """Opens a game's page from disk."""

    def open_page(
        game, screen="", storage=None, before="", venues=(), modules=(), language=None, **options
    ):
        game = game_of(game) if isinstance(game, str) else generator.load(game)
        game = in_language(game, language)
        url = write(
            Path("page.html").resolve(), game_page(game, EventDetails(venues=venues))
        ).as_uri()
        if storage is not None:
            key, text = json.dumps(f"scorepad:{game.code}"), json.dumps(storage)
            before += f"localStorage.getItem({key}) ?? localStorage.setItem({key}, {text});"
        page = open_url(f"{url}#{screen}", url, before=before, bypass_csp=bool(modules), **options)
        return expose(page, *modules) if modules else page

    return open_page


@pytest.fixture
def open_studio(open_url):
    """Starts a studio, and opens its page at the size of a small laptop's window."""
    with ExitStack() as stack:

        def open_page(path=None, has_previews=True, **options):
            address = stack.enter_context(quick_studio(path, has_previews)).address
            page = open_url(address, address, size=(1366, 680), **options)
            stack.callback(page.context.close)
            return page

        yield open_page


@pytest.fixture
def host():
    with serving(Path.cwd()) as server:
        yield server
