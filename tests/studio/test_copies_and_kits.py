"""A copy of an event owns its files, and a kit is described from what is on disk."""

import shutil
from pathlib import Path

import pytest
import yaml

import generator
from generator.event.loading import load_event
from generator.files.shipped import shipped_game_names
from generator.kit.fingerprints import input_files_of
from generator.studio.drafts import update_draft, version_of
from generator.studio.kit_downloads import address_of, file_at
from generator.studio.previews import find_faults
from generator.studio.routes import Studio
from generator.studio.snapshot import Snapshot
from tests.support.files import FAIR, ROOT, event, ruleset, text_of, write

LOGO = (FAIR.parent / "logo.png").read_bytes()


def files_of(event_file):
    loaded = load_event(event_file)
    return [path.resolve() for path in (*(g.path for g in loaded.games), *input_files_of(loaded))]


@pytest.mark.parametrize("target", ["examples/pretend-fair/next.yaml", "far/away/next.yaml"])
def test_a_copy_has_its_own_of_every_file(run, target):
    shutil.copytree(ROOT / "examples", "examples")
    original = FAIR.relative_to(ROOT)
    assert run("new", "Next", "--from", original, "-o", target).code == 0
    theirs, ours = files_of(original), files_of(target)
    assert [path.read_bytes() for path in ours] == [path.read_bytes() for path in theirs]
    assert all(path.is_relative_to(Path(target).with_suffix("").resolve()) for path in ours)


def test_a_copy_keeps_shipped_games_words_and_what_is_in_the_way(run):
    write("logo.png", LOGO)
    write("art/back.md", "Thanks to ![us](../logo.png)")
    write("hello.md", "Hello")
    earlier = write("next/hello.md", "Last year's")
    chapters = [{"ruleset": "odzee"}, {"title": "hello.md", "markdown": ".\\hello.md"}]
    event(chapters=chapters, playbook={"back": "art/back.md"})
    assert run("new", "Next", "--from", "event.yaml").code == 0
    keys = yaml.safe_load(text_of(Path("next.yaml")))
    assert keys["chapters"] == [chapters[0], {"title": "hello.md", "markdown": "next-2/hello.md"}]
    assert keys["playbook"] == {"back": "next-2/art/back.md"}
    assert (Path("next-2/logo.png").read_bytes(), text_of(earlier)) == (LOGO, "Last year's")

    assert "exists already" in run("new", "Next", "--from", "event.yaml").err
    assert not Path("next-3").exists()


def test_an_upload_neither_replaces_nor_shares_another_events_file():
    theirs = write("events/hello.md", "Theirs")
    event("events/old.yaml", chapters=[{"title": "Hello", "markdown": "hello.md"}])
    main = str(event("events/new.yaml"))
    for text in (b"Theirs", b"Ours"):
        stored = Studio(None).store_upload(text, "hello.md", main, ["markdown"], "replace")
        assert stored["name"] == "hello-2.md"
    assert text_of(theirs) == "Theirs"


def test_every_shipped_game_is_listed_as_one():
    assert shipped_game_names() == {path.stem for path in (ROOT / "rulesets").glob("*.yaml")}


def test_games_of_one_name_get_different_labels():
    for path in ("rulesets/a.yaml", "rulesets/b.yaml", "b.yaml"):
        ruleset(path, name="Yacht")
    files = Studio(None).list_offered_files()["files"]
    assert [file["label"] for file in files if file["name"] == "Yacht"] == [
        "Yacht (yours, a)",
        f"Yacht (yours, b, {Path('rulesets/b.yaml')})",
        "Yacht (yours, b, b.yaml)",
        "Yacht",
    ]


def test_a_kit_from_the_terminal_has_a_page_and_a_namesake_has_none():
    game = ruleset("rulesets/fair.yaml", dice=2)
    fair = event("events/fair.yaml")
    generator.build(game, "output/fair")
    studio = Studio(None)
    kit = studio.describe_kit(str(game))
    assert (kit["isBuilt"], kit["isStale"]) == (True, False)
    assert [file["name"] for file in kit["files"][:2]] == ["for-the-shop.zip", "site.zip"]
    assert "not built in the studio" in kit["warnings"][0]
    unbuilt = studio.describe_kit(str(fair))
    assert (unbuilt["isBuilt"], unbuilt["morePads"]["venues"]) == (False, ["North"])


def test_an_address_leads_only_to_its_own_file():
    path = write("output/kit/a.pdf", "One")
    write("elsewhere.pdf", "One")
    address = address_of(path).removeprefix("kit/")
    assert file_at(address) == b"One"
    assert file_at(address.replace("kit/a.pdf", "../elsewhere.pdf")) is None
    write(path, "Two")
    assert file_at(address) is None


def test_a_warning_on_the_kits_page_names_its_chapter():
    write("empty.md", "\n")
    main = str(event(chapters=[{"title": "Riddles", "markdown": "empty.md"}]))
    studio = Studio(None)
    studio.build_kit(main)
    [warning] = studio.describe_kit(main)["warnings"]
    assert "Riddles" in warning


def test_an_event_with_pasted_spaces_is_copied(run):
    write("a.md", "Hello")
    write("e.yaml", "format:\u00a01\nname: A\nchapters:\n\u00a0- {title: B, markdown: a.md}\n")
    assert run("new", "Next", "--from", "e.yaml").code == 0
    assert files_of("next.yaml") == [Path("next/a.md").resolve()]


def test_the_search_for_faults_gives_way_to_a_newer_edit():
    path = ruleset(dice=2)
    older = Snapshot(path, {})
    assert find_faults(older) == []
    update_draft(path, f"{text_of(path)}rolls: 2\n", version_of(text_of(path)))
    assert find_faults(older) is None
