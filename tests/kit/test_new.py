import json
from pathlib import Path

import jsonschema
import pytest

import generator
from tests.support.files import (
    EXAMPLES,
    FAIR,
    FULL_BOAT,
    ROOT,
    SHIPPED,
    WRITTEN,
    game_of,
    keys_of,
    text_of,
)
from tests.support.newer_games import STAIRCASE, TASTING


@pytest.mark.parametrize("name", ["Evenzee", "No: 1 # best", "135", "Łódź"])
def test_a_copy_is_valid_under_any_name(run, name):
    ran = run("new", name, "--from", "odzee", "-o", "g.yaml")
    assert "scorepad lint g.yaml" in ran.out
    game = generator.load("g.yaml")
    assert (game.name, game.code) == (name, game_of("odzee").code)


def test_the_starter_is_found_by_name_and_never_overwritten(run):
    assert run("new", "My Game").code == 0
    path = Path("rulesets/my-game.yaml")
    assert run("lint", "my-game").out == "my-game: OK.\n"
    assert "my-game" in run("list").out
    before = text_of(path)
    assert run("new", "my game", "--from", "yacht").code == 2
    assert text_of(path) == before
    schema = path.parent / before.splitlines()[0].split("$schema=")[1]
    jsonschema.validate(keys_of(path), json.loads(text_of(schema)))


def test_an_organizer_gets_an_event_that_builds(run):
    run("new", "Fall Fair", "--from", "greenwood-games")
    assert run("build", "fall-fair").code == 0
    assert Path("output/fall-fair/playbook.pdf").exists()


@pytest.mark.parametrize(
    ("flags", "files"),
    [
        ([], [*SHIPPED, *WRITTEN, "poker-dice", *EXAMPLES, FULL_BOAT]),
        (["--event"], [FAIR, ROOT / "events/greenwood-games.yaml"]),
    ],
)
def test_the_schema_accepts_our_files_and_describes_every_key(run, flags, files):
    schema = run("schema", *flags).json
    validator = jsonschema.validators.validator_for(schema)(schema)
    validator.check_schema(schema)
    for file in files:
        keys = json.loads(json.dumps(keys_of(file)))
        validator.validate(keys)
        with pytest.raises(jsonschema.ValidationError):
            validator.validate(keys | {"nmae": "x"})
    for model in [schema, *schema["$defs"].values()]:
        assert all(key.get("description") for key in model.get("properties", {}).values())


def test_the_examples_use_every_key(run):
    schema = run("schema").json
    keys = {
        key for model in [schema, *schema["$defs"].values()] for key in model.get("properties", {})
    }
    paths = [*EXAMPLES, *WRITTEN, "maxi-yatzy", "odzee", "poker-dice"]
    written = json.dumps([*map(keys_of, paths), STAIRCASE, TASTING])
    assert [key for key in keys if f'"{key}":' not in written] == []
