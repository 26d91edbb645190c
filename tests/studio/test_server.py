import json
import socket
import sys
from contextlib import contextmanager
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import generator
from generator.rules.format import Ruleset
from generator.studio import analyses, drafts, uploads
from generator.studio.forms import describe_forms
from generator.studio.routes import Studio
from tests.support.files import edited, event, game_of, text_of, write
from tests.support.studio import quick_studio, studio


@contextmanager
def asking(started_studio):
    with started_studio as server:
        address = urlsplit(server.address)

        def ask(what, body=None, method="POST", start=address.path, **headers):
            connection = HTTPConnection(address.netloc)
            body = json.dumps(body) if isinstance(body, dict) else body
            connection.request(method, start + what, body, headers)
            response = connection.getresponse()
            return response.status, response.read().decode()

        yield ask, server


def test_every_route_refuses_strangers():
    routes = Studio(None).routes()
    with asking(quick_studio()) as (ask, server):
        address = urlsplit(server.address)
        assert address.hostname == "127.0.0.1"
        assert ask("listing", Origin=f"http://{address.netloc}")[0] == 200
        for route in routes:
            what = route.path[1:].translate(str.maketrans("", "", "{:}"))
            method = "POST" if "POST" in route.methods else "GET"
            assert {
                ask(what, None, method, start="/")[0],
                ask(what, None, method, start=f"/{'0' * 32}/")[0],
                ask(what, None, method, Origin="http://example.org")[0],
                ask(what, None, method, Host=f"localhost:{address.port}")[0],
                ask(what, None, method, **{"Sec-Fetch-Site": "cross-site"})[0],
            } == {403}


def test_other_files_large_bodies_and_malformed_requests_are_refused():
    path, secret = event(), write("secret.txt", "Ours")
    before, main = text_of(path), {"main": "event.yaml"}
    # Only outside Windows can a test stand in for the browser.
    options = ["--no-browser"] if sys.platform == "win32" else []
    with asking(studio(path, *options)) as (ask, server):
        typed = main | {"text": "Theirs", "after": ""}
        assert "not open in the studio" in ask("edit", typed | {"file": "secret.txt"})[1]
        assert "no such ruleset" in ask("state", {"main": "secret.txt"})[1]
        assert "no such ruleset" in ask("cards/view", {"choice": {"game": "secret.txt"}})[1]
        for name in ("secret.txt", "../secret.txt", "..%2fsecret.txt"):
            assert ask(f"kit/{name}", method="GET")[0] == 404
        for body in (None, "{", "[]", b"\xff", '{"text": "\\ud800", "edits": []}', {"text": 1}):
            assert ask("change", body)[0] == 400
        for edit in ({"place": ["a", 5, "b"], "value": 1}, {"place": ["a"], "order": [3]}):
            assert "safely" in ask("change", {"text": "a: 1", "edits": [edit]})[1]
        assert "error" in ask("change", {"text": "[", "edits": [{"place": ["a"]}]})[1]
        assert ask("picture/x/-1", method="GET")[0] == 400
        upload = "upload?main=event.yaml&if_taken=ask&takes=markdown,pdf&name="
        assert "limit of 200 KB" in ask(f"{upload}a.md", "#" * 200_001)[1]
        assert "cannot be used here" in ask(f"{upload}a.py", "#")[1]
        assert json.loads(ask(f"{upload}../../Up%00.md", "#")[1])["name"] == "up.md"
        typed |= {
            "file": "event.yaml",
            "after": json.loads(ask("state", main)[1])["files"][0]["version"],
        }
        assert "limit of 250 KB" in ask("edit", typed | {"text": "#" * 250_001})[1]
        ask("edit", typed)
    assert (secret.read_text(), text_of(path)) == ("Ours", before)
    if sys.platform == "win32":
        pytest.skip("the rest needs Ctrl-C, which Windows cannot send to one process")
    assert server.returncode == 0
    assert server.said.splitlines()[1:] == [
        "No browser could be opened. Paste the address above into one.",
        "Changes to event.yaml are not saved. The studio keeps them for next time.",
    ]


def test_an_upload_replaces_a_file_only_when_told_to():
    path, old = event(), write("map.png", b"old")
    answers = [
        uploads.store_upload(path, "Map.PNG", b"new", how) for how in ("ask", "rename", "ask")
    ]
    assert (answers, old.read_bytes()) == ([None, "map-2.png", None], b"old")
    assert uploads.store_upload(path, "map.png", b"old", "ask") == "map.png"
    assert uploads.store_upload(path, "map.png", b"new", "replace") == "map.png"
    assert old.read_bytes() == b"new"


def test_a_port_in_use(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = run("studio", "--port", taken.getsockname()[1])
    assert (ran.code, "in use. Name another" in ran.err) == (2, True)


def test_a_change_of_rules_stops_an_analysis_that_is_under_way(monkeypatch):
    known, game, steps = analyses.Analyses(), game_of("odzee"), []
    changed = generator.load(edited("odzee", ("rolls: 3", "rolls: 2")))

    def analysis_of(game, progress):
        def step(*how_far):
            steps.append(how_far)
            if len(steps) == 2:
                known.want_only(replace(changed, path=game.path))
            progress(*how_far)

        return real(game, step)

    real = analyses.analyze_with_progress
    monkeypatch.setattr(analyses, "analyze_with_progress", analysis_of)
    known.want_only(game)
    with pytest.raises(generator.ScorepadError, match="changed since"):
        known.analysis_json(game)
    assert len(steps) == 2
    known.want_only(game)
    assert known.analysis_json(game)["mean"] == pytest.approx(57.862431)


def test_a_shipped_file_takes_no_edit():
    with pytest.raises(generator.ScorepadError, match="your own copy"):
        drafts.update_draft(game_of("odzee").path, "# mine", "")
    assert not Path(".scorepad").exists()


def test_every_key_has_a_field():
    fields = {field["key"]: field for field in describe_forms()["ruleset"]["fields"]}
    assert [*fields] == Ruleset.known_keys()
    assert (fields["spare_turns"]["kind"], fields["spare_turns"]["label"]) == (
        "number",
        "Spare turns",
    )
    assert [key for key, field in fields.items() if field["kind"] == "other"] == [
        "labels",
        "translations",
    ]
