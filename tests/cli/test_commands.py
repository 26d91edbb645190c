import re

import pytest
from typer.main import get_command

import generator
from generator.cli import app
from tests.support.files import SHIPPED, WRITTEN, edited, line_of, ruleset

GAME_COMMANDS = [
    ["build"],
    ["pad"],
    ["rules"],
    ["web"],
    ["score", 1, 1, 3, 5, 5],
    ["check"],
    ["analyze"],
    ["advise", 1, 1, 3, 5, 5, "--rolls-left", 1],
]


@pytest.mark.parametrize("name", get_command(app).commands)
def test_help_has_an_example(run, name):
    assert re.search(rf"Examples?:\n +scorepad {name}", run(name, "--help").out)


def test_version(run):
    assert run("--version").out == f"scorepad {generator.__version__}\n"


def test_list_shows_shipped_local_and_faulty_games(run):
    ruleset("rulesets/mine.yaml")
    ruleset("rulesets/broken.yaml", dice=0)
    lines = {line.split()[0]: line for line in run("list").out.splitlines()[1:]}
    assert lines.keys() == {*SHIPPED, *WRITTEN, "poker-dice", "mine", "broken"}
    assert "scorepad lint" in lines["broken"]


def test_score_as_json(run):
    scores = {"1s": 2, "3s": 3, "5s": 10, "135": 15, "Odzee": 15}
    ran = run("score", "ODZEE", 1, 1, 3, 5, 5, "--json")
    assert ran.json == {"dice": [1, 1, 3, 5, 5], "scores": scores}


@pytest.mark.parametrize(
    ("dice", "words"),
    [("1 1 3 5", "this roll has 4"), ("1 1 3 5 7", '"7" is not a face'), ("1 1 3 5 x", '"x"')],
)
def test_a_bad_roll_is_refused(run, dice, words):
    ran = run("score", "odzee", *dice.split(), "--json")
    assert (ran.code, ran.out) == (2, "")
    assert words in ran.err


def test_a_local_stand_in_is_announced_beside_the_json(run):
    edited("odzee", ("sum: odd", "sum: all"), ("score: 14", "score: 18"), to="rulesets/odzee.yaml")
    ran = run("score", "odzee", 2, 2, 2, 2, 2, "--json")
    assert ran.json["scores"]["Odzee"] == 10
    assert "in place of the shipped odzee" in ran.err


@pytest.mark.parametrize("command", GAME_COMMANDS, ids=lambda command: command[0])
def test_every_command_gives_lints_message(run, command):
    path = edited("odzee", ("rolls: 3", "rols: 3"))
    fault = f'{path}:{line_of(path, "rols")}: "rols" is not a key here. Did you mean "rolls"?\n'
    linted, ran = run("lint", path), run(command[0], path, *command[1:])
    assert (linted.code, ran.code, ran.out) == (1, 2, "")
    assert fault in linted.out
    assert fault in ran.err


@pytest.mark.parametrize("command", [*GAME_COMMANDS, ["lint"]], ids=lambda command: command[0])
def test_a_mistyped_name_gets_a_suggestion(run, command):
    ran = run(command[0], "yatzi", *command[1:])
    assert ran.code == 2
    assert 'Did you mean "yatzy"?' in ran.err


def test_a_warning_does_not_fail_lint(run):
    ran = run("lint", edited("odzee", ("Everyone shares", "In 5 turns, everyone shares")))
    assert ran.code == 0
    assert "0 errors, 1 warning." in ran.out
