import json
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import yaml

import generator
from generator.studio.desk import Desk, Draft
from generator.studio.forms import with_item
from generator.studio.work import Balances
from tests.support.files import edited, game_of, text_of, write
from tests.support.studio import studio


def test_strangers_other_files_and_large_bodies_are_refused():
    path, secret = edited("odzee"), write("secret.txt", "Ours")
    with studio(path) as server:
        address = urlsplit(server.address)

        def ask(what, body=None, method="POST", start=address.path, **headers):
            connection = HTTPConnection(address.netloc)
            connection.request(method, start + what, body, headers)
            response = connection.getresponse()
            return response.status, response.read().decode()

        assert address.hostname == "127.0.0.1"
        assert ask("state", Origin=f"http://{address.netloc}")[0] == 200
        assert {
            ask("state", start="/")[0],
            ask("state", start=f"/{'0' * 32}/")[0],
            ask("state", Origin="http://example.org")[0],
            ask("state", Host=f"localhost:{address.port}")[0],
            ask("", method="GET", **{"Sec-Fetch-Site": "cross-site"})[0],
        } == {403}
        assert "not open in the studio" in ask("edit?file=secret.txt&base=0", "Theirs")[1]
        for name in ("secret.txt", "../secret.txt", "..%2fsecret.txt"):
            assert ask(f"kit/{name}", method="GET")[0] == 404
        assert ask("edit")[0] == 400
        base = json.loads(ask("state")[1])["files"][0]["base"]
        status, words = ask(f"edit?file={path}&base={base}", "#" * 250_001)
        assert (status, "limit of 250 KB" in words) == (413, True)
        ask(f"edit?file={path}&base={base}", "# unsaved")
    assert (server.returncode, secret.read_text(), text_of(path)) == (0, "Ours", text_of("odzee"))
    assert server.said.splitlines()[1:] == [
        "No browser could be opened. Paste the address above into one.",
        "Changes to edited.yaml were not saved. The page still shows them, to copy.",
    ]


def test_a_port_in_use(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = run("studio", "--port", taken.getsockname()[1])
    assert (ran.code, "in use. Name another" in ran.err) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        "categories:\n\n# end\n",
        "categories:   # none yet\ndice: 5",
        "categories:\n- name: A  # first\n  score: 1\n\n# about tips\ntips: [x]\n",
        "categories:\n    -   name: A\n        text: |\n          Two\n          lines\ntips: "
        "[x]\n",
        "x: &a {name: A}\ncategories: &all\n  - *a\n  # - name: Old\n",
        "categories:\n  - name: A\n    when: {has: [1,\n      2]}\n    hint:\ndice: 5\n",
        "categories: []  # é\n",
        "name: 🎲\ncategories: [{name: A}, ]\n",
        "categories: [\n  {name: A}  # one\n]\n",
        "dice: 5",
    ],
)
@pytest.mark.parametrize("key", ["categories", "bonuses"])
def test_an_item_is_added_and_nothing_else_changes(text, key):
    item = {"name": "No, #1: yes", "when": {"of_a_kind": [3, 2]}}
    before, after = yaml.safe_load(text), with_item(text, key, item)
    assert yaml.safe_load(after) == before | {key: [*(before.get(key) or []), item]}
    letters = iter(after)
    assert all(letter in letters for letter in text)


def test_an_edit_cancels_the_balance():
    balances = Balances()
    with pytest.raises(generator.ScorepadError, match="changed since"):
        balances.of(game_of("odzee"), edits=-1)
    assert balances.of(game_of("odzee"), edits=0)["mean"] == pytest.approx(57.862431)


def test_a_shipped_file_takes_no_edit():
    desk = Desk(shipped := game_of("odzee").path)
    desk.edit(shipped, Draft("# mine", desk.state()["files"][0]["base"]))
    assert desk.unsaved() == {}
