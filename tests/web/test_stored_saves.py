import json

from playwright.sync_api import expect

import generator
from tests.support.files import (
    FORMAT_1,
    LONG_GAMES,
    RELEASE_1_1,
    RELEASE_1_2,
    game_of,
    text_of,
    write,
)
from tests.support.pages import dice, export, faults, go, import_file, saved

STORED = json.loads(text_of(FORMAT_1 / "browser-save.json"))


def test_a_stored_save_opens_whole(visit, run):
    game = FORMAT_1 / "lighthouse.yaml"
    page = visit(game, "check", before=f"Object.assign(localStorage, {json.dumps(STORED)});")
    assert faults(page) == ["Cy: Slack water cannot be 21. It can only be 0 or 20."]

    go(page, "Play")
    expect(page.locator("#turn")).to_contain_text("Di, turn 2")
    assert dice(page) == [7, 8, 2, 3]
    assert page.locator(".hand [aria-pressed=true]").count() == 1
    page.click("#show-pad")
    assert page.locator("#play-pad .total td").all_text_contents() == ["36", "0"]

    go(page, "Standings")
    cards = run("check", game, export(page, "Export without it"), "--json").json["cards"]
    found = [(c["player"], c["total"], [f["written"] for f in c["findings"]]) for c in cards]
    assert found == [("Ana", 206, []), ("Ben", 107, [117])]


def test_a_stored_game_that_was_played_to_its_end_is_kept_once(open_url, host):
    hand = {"dice": [1, 1, 3, 5, 5], "held": [False] * 5, "rolls": 1}
    match = {"players": ["Di"], "turns": [{"hand": hand, "choice": n} for n in range(5)]}
    match |= {"hand": {"dice": [], "held": [], "rolls": 0}, "recorded": False}
    pad = {"number": 1, "finished": False, "cards": [{"player": "", "cells": {}}]}
    save = {"version": 1, "games": [pad], "open": None, "names": None, "match": match}
    # From a host: on disk, Chromium may lose at a reload what was stored as the page began.
    write("page.html", generator.web_page(game_of("odzee")))
    stored = f"localStorage['scorepad:MDP-7T6'] ??= {json.dumps(json.dumps(save))};"
    page = open_url(f"{host.url}/page.html#standings", host.url, before=stored)
    first = saved(page)
    page.reload()
    assert saved(page) == first
    expect(page.locator("#games .result")).to_contain_text("Di wins with 45.")  # 2+3+10+15+15


def test_an_export_of_release_1_0(visit, run):
    game, file = FORMAT_1 / "lighthouse.yaml", FORMAT_1 / "export.csv"
    import_file(page := visit(game, "standings"), file)
    expect(page.locator("#games .result")).to_contain_text("Ana wins with 206.")
    assert [card["total"] for card in run("check", game, file, "--json").json["cards"]][:2] == [
        206,
        107,
    ]


def test_a_save_and_an_export_of_release_1_1(visit):
    stored = text_of(RELEASE_1_1 / "browser-save.json")
    before = f"Object.assign(localStorage, {stored});"
    page = visit(RELEASE_1_1 / "harbor.yaml", "check", before=before, venues=["North Hall"])
    assert faults(page) == ["Cy: Fours (Ebb) cannot be 5. It can only be −4, 0, 4, 8."]
    go(page, "Play")
    expect(page.locator("#turn")).to_contain_text("Ed, turn 1")
    assert dice(page) == [4, 4, 1]
    go(page, "Standings")
    expect(page.locator("#games .result")).to_contain_text("Ben wins with 0.")
    import_file(page, RELEASE_1_1 / "export.csv")
    expect(page.locator("#import-news")).to_have_text("Nothing is new in that file.")


def test_a_save_and_an_export_of_release_1_2(visit):
    before = f"Object.assign(localStorage, {text_of(RELEASE_1_2 / 'browser-save.json')});"
    page = visit(RELEASE_1_2 / "tide.yaml", "check", before=before)
    assert faults(page) == ["Cy: Round 1 cannot be 7. It can only be 0, 2, 4 … 30."]
    go(page, "Standings")
    expect(page.locator("#games .result")).to_have_text("Ana wins with 42.")
    assert saved(page)["version"] == 4
    import_file(page, RELEASE_1_2 / "export.csv")
    expect(page.locator("#import-news")).to_have_text("Nothing is new in that file.")

    other = visit(RELEASE_1_2 / "tide.yaml", "standings")
    import_file(other, RELEASE_1_2 / "export.csv")
    expect(other.locator("#games h3")).to_have_text("Game 1 · El Faro")


def test_a_save_and_an_export_with_later_rounds_and_an_accepted_ending(visit):
    game, file = RELEASE_1_2 / "tide.yaml", LONG_GAMES / "export.csv"
    before = f"Object.assign(localStorage, {text_of(LONG_GAMES / 'browser-save.json')});"
    page, other = visit(game, "standings", before=before), visit(game, "standings")
    import_file(other, file)
    results = ["Cy wins with 20.", "Ana wins with 42."]
    for phone in page, other:
        expect(phone.locator("#games .result")).to_have_text(results)
    report = generator.check(generator.load(game), file)
    assert ([card.total for card in report.cards], report.doubts) == ([42, 38, 20, 6], [])
