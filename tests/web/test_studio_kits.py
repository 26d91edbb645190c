"""The studio's page for a built kit has an address, and needs no mouse."""

import zipfile
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from playwright.sync_api import expect

from tests.support import pdfs
from tests.support.files import write
from tests.support.pages import assert_axe_passes
from tests.support.studio_user import (
    FAIR_FILE,
    WELCOME_FILE,
    saved_keys,
    user_fixture,  # noqa: F401
    write_fair,
)

expect.set_options(timeout=20_000)
A4_IN_POINTS = [595, 842]


def fetched(user, address):
    response = user.page.request.get(user.address + address)
    assert response.ok
    return response.body()


def test_the_kits_page_outlasts_back_reload_and_a_restart(user):
    user.open(write_fair(accent="#ffff99", print={"serial": True}))
    page, kit = user.page, user.page.locator("#kit")
    user.tab_to(user.field("Date"))
    user.type("May")
    user.enter(user.button("Build"))
    expect(kit).to_contain_text("pale accent")
    assert_axe_passes(page)
    addresses = [user.link(name).get_attribute("href") for name in ("playbook.pdf", "site.zip")]
    page.go_back()
    expect(user.field("Date")).to_have_value("May")
    page.go_forward()
    user.tab_to(user.field("How many"))
    user.type("2")
    user.enter(user.button("More pads for Red Mill"))
    expect(user.link("reprint-1.pdf")).to_be_visible()

    user.start()
    playbook, site = (fetched(user, address) for address in addresses)
    assert playbook == Path("output/fair/playbook.pdf").read_bytes()
    assert "index.html" in zipfile.ZipFile(BytesIO(site)).namelist()
    page.reload()
    expect(kit).to_contain_text("pale accent")
    expect(kit).not_to_contain_text("out of date")
    reprint = fetched(user, user.link("reprint-1.pdf").get_attribute("href"))
    assert "No. 0003" in pdfs.all_text(reprint)

    write(WELCOME_FILE, "Other words.")
    user.go()
    user.enter(user.link("Print an event"))
    user.enter(user.link("Its kit and more pads"))
    expect(kit).to_contain_text("This kit is out of date")
    user.enter(user.button("Build again"))
    expect(kit).not_to_contain_text("out of date")
    assert page.request.get(user.address + addresses[0]).status == 404
    user.enter(user.link("Back to editing"))
    expect(user.link("Kit and more pads")).to_be_focused()
    assert saved_keys(FAIR_FILE)["date"] == "May"


def test_a_games_build_asks_how_many_pads_and_on_what_paper(user):
    user.go()
    user.enter(user.link("Design a game"))
    user.enter(user.link("Ten Thousand"))
    expect(user.page.locator("#notice")).to_contain_text("again")
    user.page.reload()
    user.enter(user.button("Done"))
    expect(user.page.locator("#notice")).to_be_hidden()

    user.enter(user.button("Build"))
    expect(user.field("How many pads")).to_be_focused()
    user.page.keyboard.press("Escape")
    user.enter(user.button("Build"))
    expect(user.field("How many pads")).to_be_focused()
    assert_axe_passes(user.page)
    user.type("0\n")
    expect(user.page.locator("#ask")).to_be_visible()
    assert not Path("output").exists()
    user.type("6\tA\t\n")
    pads_link = user.link("my-ten-thousand-pads.pdf")
    expect(pads_link).to_contain_text("6 My Ten Thousand pads on 3 sheets")
    with pikepdf.open(BytesIO(fetched(user, pads_link.get_attribute("href")))) as pads:
        sizes = [sorted(map(float, list(sheet.mediabox)[2:])) for sheet in pads.pages]
    assert sizes == [pytest.approx(A4_IN_POINTS, abs=1)] * 3

    user.page.reload()
    user.enter(user.button("Build again"))
    expect(user.field("How many pads")).to_have_value("6")
    expect(user.page.locator("#ask select")).to_have_value("a4")
