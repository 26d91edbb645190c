import json

from playwright.sync_api import expect

from tests.support.files import FORMAT_1, text_of
from tests.support.pages import dice, export, faults, go

STORED = json.loads(text_of(FORMAT_1 / "browser-save.json"))


def test_a_stored_save_opens_whole(visit, run):
    game = FORMAT_1 / "lighthouse.yaml"
    page = visit(game, "check", before=f"Object.assign(localStorage, {json.dumps(STORED)});")
    assert faults(page) == ["Cy: Slack water cannot be 21. It can only be 0 or 20."]

    go(page, "Play")
    expect(page.locator("#turn")).to_contain_text("Di, turn 2")
    assert dice(page) == [7, 8, 2, 3]
    assert page.locator(".hand [aria-pressed=true]").count() == 1
    assert page.locator("#play-pad .total td").all_inner_texts() == ["36", "0"]

    go(page, "Standings")
    cards = run("check", game, export(page), "--json").json["cards"]
    found = [(c["player"], c["total"], [f["written"] for f in c["findings"]]) for c in cards]
    assert found == [("Ana", 206, []), ("Ben", 107, [117])]
