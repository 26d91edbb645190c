"""The site, on a host that loses its signal."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import generator
from generator.event.loading import load_event
from tests.support.files import edited, event, game_of, line_of, text_of, write
from tests.support.pages import assert_accessible, finish, go, press, start, type_card

ANA = ["Ana", 3, 9, 15, 15, 17, 59]
SITE = Path("some where/games")


def upload(game):
    generator.web_page(game, site=SITE)


@pytest.fixture
def enter(open_url, host):
    home = f"{host.url}/some%20where/games/"
    return lambda page="", **options: open_url(home + page, home, **options)


def ready(page):
    expect(page.locator("#offline")).to_have_text("✓ Works offline")
    return page


def look_for_update(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def test_after_one_visit_it_loads_with_no_signal(enter, host):
    upload(game_of("odzee"))
    page = ready(enter(before="navigator.storage.persist = async () => { asked = true; };"))
    assert not page.evaluate("window.asked")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    finish(page, ANA)
    for name in ("Protect saved games", "OK"):
        press(page, name)
    page.wait_for_function("() => window.asked")
    host.has_signal = False
    page.reload()
    for tab in (page, enter("index.html?from=qr#standings", beside=page)):
        expect(ready(tab).locator("#champion")).to_contain_text("Ana")


def test_an_update_waits_for_the_game_and_keeps_the_old_games_in_reach(enter, host):
    upload(game_of("odzee"))
    page = ready(enter())
    type_card(page, 1, *ANA)
    upload(newer := generator.load(edited("odzee", ("rolls: 3", "rolls: 4"))))
    look_for_update(page)
    expect(page.locator("#offline")).to_have_text("Update waiting")
    page.close()
    page = enter(beside=page)
    expect(page.locator(".code")).to_contain_text("MDP-7T6 Update waiting")
    expect(page.locator("#update-note")).to_be_hidden()
    go(page, "Standings")
    expect(page.locator("#update-note")).to_contain_text("first finish the game under Check")
    expect(page.locator("#update")).to_be_hidden()
    go(page, "Check")
    press(page, "Finish game")
    assert_accessible(page)
    host.has_signal = False
    press(page, "Update")
    expect(page.locator(".code")).to_contain_text(newer.code)
    go(ready(page), "Standings")
    page.get_by_role("link", name="Games under the earlier rules MDP-7T6").click()
    expect(page.locator("#champion")).to_contain_text("Ana")
    assert_accessible(page)
    page.get_by_role("link", name="Current rules").click()
    expect(page.locator(".code")).to_contain_text(newer.code)


def test_a_game_left_under_play_hides_no_update_and_its_rules_are_listed_once(enter):
    upload(game_of("odzee"))
    page = start(ready(enter()))
    # As when the site once had this game under another file name too.
    page.evaluate("""async () => {
      const pages = await caches.open(`scorepad-earlier ${new URL("./", location)}`);
      await pages.put("odzee-checker.html?rules=MDP-7T6", await fetch("index.html"));
    }""")
    upload(game_of("odzee-five"))
    look_for_update(page)
    expect(page.locator("#offline")).to_have_text("Update waiting")
    expect(page.locator("#update")).to_be_hidden()
    go(page, "Standings")
    press(page, "Update")
    expect(page.locator("#earlier-games a")).to_have_text(["Games under the earlier rules MDP-7T6"])


def shelves_after_an_update(page):
    outcome = """async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      dispatchEvent(new Event("online"));
      await new Promise((found) => { registration.onupdatefound = found; });
      const { installing } = registration;
      await new Promise((done) => { installing.onstatechange = done; });
      return [installing.state, (await caches.keys()).filter((key) => / \\w+$/.test(key)).length];
    }"""
    return page.evaluate(outcome)


def test_an_upload_that_is_half_done_is_not_offered(enter):
    upload(game_of("odzee"))
    page = ready(enter())
    old = (SITE / "index.html").read_bytes()
    upload(game_of("odzee-five"))
    (SITE / "index.html").write_bytes(old)
    assert shelves_after_an_update(page) == ["redundant", 1]


def test_a_full_phone_keeps_the_copy_that_it_has(enter, host):
    upload(game_of("odzee"))
    page = ready(enter())
    used = page.evaluate("async () => (await navigator.storage.estimate()).usage")
    quota = {"origin": host.url, "quotaSize": used + 200_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    upload(game_of("odzee-five"))
    assert shelves_after_an_update(page) == ["redundant", 1]
    # As when the browser is closed part way.
    page.evaluate("async () => { await caches.open(`scorepad ${new URL('./', location)} half`); }")
    host.has_signal = False
    page.reload()
    expect(ready(page).locator(".code")).to_contain_text("MDP-7T6")


def test_an_update_leads_home_when_the_game_has_left_the_site(enter):
    for folder, games in ("one", ["odzee", "yacht"]), ("other", ["odzee", "dizee"]):
        generator.build(event(chapters=[{"ruleset": game} for game in games]), folder)
    shutil.copytree("one/site", SITE)
    page = ready(enter("yacht-checker.html"))
    shutil.rmtree(SITE)
    shutil.copytree("other/site", SITE)
    look_for_update(page)
    press(page, "Update")
    expect(page.get_by_role("link", name="Dizee")).to_be_visible()


def test_a_host_that_refuses_the_manifest_and_keeps_an_old_script(enter):
    upload(game_of("odzee-five"))
    old = (SITE / "worker.js").read_bytes()
    for game in ("odzee", "yacht"):
        upload(game_of(game))
        (SITE / "worker.js").write_bytes(old)
        (SITE / "app.json").unlink()
        if game == "odzee":
            page = ready(enter())
    look_for_update(page)
    press(page, "Update")
    expect(ready(page).locator("h1")).to_have_text("Yacht")


def test_an_address_without_its_final_slash(open_url, host):
    generator.web_page(game_of("odzee"), site="games")
    host.adds_slashes = False
    assert ready(open_url(f"{host.url}/games#rules", host.url)).url == f"{host.url}/games/#rules"


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("/games", "/games/"),
        ("/games?from=qr", "/games/?from=qr"),
        ("/a.html", "/a.html"),
        ("", "/"),
    ],
)
def test_the_printed_address_has_its_final_slash(typed, printed):
    keys = load_event(event(checker_url=f"https://example.org{typed}")).keys
    assert keys.checker_url == f"https://example.org{printed}"


def test_an_http_address_is_warned_of_at_its_line():
    [warning] = load_event(path := event(checker_url="http://example.org/")).warnings
    assert (warning.line, "offline" in warning.message) == (line_of(path, "checker_url"), True)


def test_a_kits_site_keeps_every_game_after_a_visit_to_its_index(enter, host):
    generator.build(event(chapters=[{"ruleset": "odzee"}, {"ruleset": "yacht"}]), "kit")
    shutil.copytree("kit/site", SITE)
    page = enter()
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert_accessible(page)
    host.has_signal = False
    page.get_by_role("link", name="Yacht").click()
    expect(ready(page).locator("h1")).to_have_text("Yacht")


def test_the_command_writes_an_installable_site_and_replaces_only_its_own(run):
    for game in ("odzee", "yacht"):
        assert run("web", game, "--site", "site").code == 0
    manifest = json.loads(text_of(Path("site/app.json")))
    assert (manifest["name"], manifest["display"]) == ("Yacht", "standalone")
    assert [Image.open(Path("site", icon["src"])).width for icon in manifest["icons"]] == [192, 512]
    assert not Path("output").exists()
    write("index.html", "<!doctype html>My home page")
    assert "not replaced" in run("web", "odzee", "--site", ".").err
    assert text_of(Path("index.html")).endswith("My home page")


def test_stale_covers_a_kits_site(run):
    Path("rules").mkdir()
    path = edited("odzee").rename("rules/mine.yaml")
    generator.build(path, "kit")
    assert run("stale", "kit").code == run("stale", "kit/site/index.html").code == 0
    edited("odzee", ("rolls: 3", "rolls: 4")).replace(path)
    assert run("stale", "kit/site").code == 1


@pytest.mark.parametrize("folder", ["", "fair/games/"])
def test_a_mistyped_address_leads_to_the_games(open_url, host, folder):
    generator.build(event(chapters=[{"ruleset": "odzee"}, {"ruleset": "yacht"}]), "kit")
    shutil.copytree("kit/site", Path(folder), dirs_exist_ok=True)
    host.falls_back_to_index = True
    home = f"{host.url}/{folder}"
    page = open_url(f"{home}odze/mistyped", host.url)
    expect(page.locator("main")).to_contain_text("There is no page at this address.")
    expect(page.locator("#home")).to_have_attribute("href", home)
    assert_accessible(page)
    page.click("#home")
    page.get_by_role("link", name="Odzee").click()
    expect(ready(page).locator(".code")).to_contain_text("MDP-7T6")
