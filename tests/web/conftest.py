import json
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import generator
from tests.support.browser import launch
from tests.support.files import game_of, write
from tests.support.pages import LOAD_DICE


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens a game's page from disk. Any console error or request fails the test."""
    contexts, complaints = [], []

    def open_page(game, screen="", width=360, storage=None, before="", beside=None, **options):
        game = game_of(game) if isinstance(game, str) else generator.load(game)
        url = write(Path("page.html").resolve(), generator.web_page(game)).as_uri()
        size = {"width": width, "height": 740}
        context = beside.context if beside else browser.new_context(viewport=size, **options)
        contexts.append(context)
        page = context.new_page()
        page.set_default_timeout(10_000)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda r: r.url.startswith(url) or complaints.append(r.url))
        if storage is not None:
            key, text = json.dumps(f"scorepad:{game.code}"), json.dumps(storage)
            before += f"localStorage.getItem({key}) ?? localStorage.setItem({key}, {text});"
        page.add_init_script(LOAD_DICE + before)
        page.goto(f"{url}#{screen}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []
