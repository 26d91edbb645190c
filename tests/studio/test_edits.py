"""Form edits, checked with PyYAML, which the editor does not write with."""

import random
import re

import pytest
import yaml

import generator
from generator.editing.yaml_edits import FormEdit, with_edit
from generator.studio.follow_up_edits import with_edits
from tests.support.files import FAIR, ROOT, text_of, write

FILES = [*sorted(ROOT.glob("[re][uvx]*/*.yaml")), FAIR]
TEXTS = [
    *("No", "010", "1:30", "a: b", "# not a comment", "{{ turns }} left", 'it\'s "so"', "é🎲"),
    *("- dash", "[x], y?", "null", "“Quoted”", "Two\n\nparagraphs", "*star", "back\\slash", 7, -3),
]


def plain(value):
    if isinstance(value, dict):
        return {k: plain(v) for k, v in value.items() if plain(v) is not None}
    if isinstance(value, list):
        return [*map(plain, value)] or None
    return None if value in ("", None) else str(value).strip()


def loaded(text):
    return plain(yaml.load(text, yaml.CBaseLoader))


def places(value, place=()):
    for part in value if isinstance(value, dict) else range(len(value)):
        yield (*place, part), value
        if isinstance(value[part], dict | list):
            yield from places(value[part], (*place, part))


def comments(text):
    return [m[1] for m in re.finditer(r"(?m)(?:^|\s)(#(?! not a).*)", text)]


def random_edit(chance, data):
    """Made in `data` too. With it comes whether it may take comments away."""
    place, parent = chance.choice([*places(data)])
    old, text = parent[place[-1]], chance.choice(TEXTS)
    if chance.random() < 0.2 and len(parent) > 1:
        del parent[place[-1]]
        return FormEdit(place=place), True
    if isinstance(old, list) and chance.random() < 0.6:
        order = chance.sample(range(len(old)), len(old))
        old[:] = [old[n] for n in order]
        return FormEdit(place=place, order=order), False
    if isinstance(old, list):
        item = chance.choice(
            [text, {"name": text}, {"title": "T", "hunt": {"clues": [{"ask": text}]}}]
        )
        old.append(item)
        return FormEdit(place=(*place, len(old) - 1), value=item), False
    if isinstance(old, dict):
        key = f"new{len(old)}{chance.randrange(999)}"
        old[key] = chance.choice([text, [1, 2], {"of_a_kind": [3, 2]}])
        return FormEdit(place=(*place, key), value=old[key]), False
    parent[place[-1]] = text
    return FormEdit(place=place, value=text), False


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_random_edits_load_as_meant_and_keep_the_comments(path):
    chance, text = random.Random(path.stem), text_of(path)
    for _ in range(40):
        data = loaded(text)
        edit, is_removal = random_edit(chance, data)
        before, text = text, with_edit(text, edit)
        assert loaded(text) == plain(data), edit
        assert is_removal or sorted(comments(text)) == sorted(comments(before)), edit
        assert {*comments(text)} <= {*comments(before)}


SAMPLE = """\
rolls: 3  # at most
about: >-
  Long
  text

items:
  # First
  - name: A   # a
    score: 1
  # Second
  - {name: B}

  # To add more:
  #- {name: C}
tips: [x, y]
"""


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        ({"place": ["rolls"], "value": 2}, "rolls: 3", "rolls: 2"),
        ({"place": ["items", 0, "name"], "value": "Jo's Café"}, "name: A", 'name: "Jo\'s Café"'),
        ({"place": ["items", 1, "name"], "value": "¿Qué?"}, "name: B", 'name: "¿Qué?"'),
        ({"place": ["rolls"]}, "rolls: 3", "rolls: "),
        ({"place": ["about"], "value": "Short"}, ">-\n  Long\n  text", "Short"),
        ({"place": ["items", 0]}, "  # First\n  - name: A   # a\n    score: 1\n", ""),
        ({"place": ["items", 1, "when"], "value": {"has": [1]}}, "B}", "B, when: {has: [1]}}"),
        ({"place": ["items", 2], "value": {}}, "B}\n", "B}\n  - {}\n"),
        ({"place": ["tips"], "order": [1, 0]}, "x, y", "y, x"),
        (
            {"place": ["items"], "order": [1, 0]},
            "  # First\n  - name: A   # a\n    score: 1\n  # Second\n  - {name: B}\n",
            "  # Second\n  - {name: B}\n  # First\n  - name: A   # a\n    score: 1\n",
        ),
    ],
)
def test_only_its_own_lines_change(edit, old, new):
    assert with_edit(SAMPLE, FormEdit(**edit)) == SAMPLE.replace(old, new)


def test_an_edit_that_would_change_more_is_refused():
    with pytest.raises(generator.ScorepadError, match="under Text"):
        with_edit("a: &both {x: 1}\nb: *both\n", FormEdit(place=("a", "x"), value=2))


def test_lookups_turns_and_translations_follow_a_category(run):
    edits = [
        FormEdit(place=("categories", 2, "name"), value="High fives"),
        FormEdit(place=("categories", 0)),
        FormEdit(place=("tips", 0)),
        FormEdit(
            place=("bonuses", 0),
            value={"name": "B", "categories": ["3s", "135"], "tiers": {"9": 1}},
        ),
        FormEdit(place=("categories", 0, "name"), value="Treys"),
        FormEdit(place=("categories", 2)),
    ]
    text = with_edits(text_of("odzee").replace('categories["135"].chance', "dice"), edits)
    keys = yaml.safe_load(text)
    assert (keys["turns"], keys["bonuses"][0]["categories"]) == (4, ["Treys"])
    assert keys["translations"]["es"]["names"] == {"High fives": "Cincos", "Treys": "Treses"}
    assert keys["translations"]["es"]["tips"][0].startswith("Empieza")
    assert run("lint", write("mine.yaml", text)).out == "mine.yaml: OK.\n"


def test_clues_follow_a_stop(run):
    text = with_edits(text_of(FAIR), [FormEdit(place=("stops", 2, "name"), value="Keep")])
    assert "The old tower" not in text
    assert text.count("Keep") >= text_of(FAIR).count("The old tower") > 1


def test_the_event_files_own_advice_works(run):
    text = re.sub(r"(?m)^( *)#(?=\S|  )", r"\1", text_of(ROOT / "events/greenwood-games.yaml"))
    ran = run("lint", write("mine.yaml", text))
    errors = [line for line in ran.out.splitlines()[:-1] if "warning" not in line]
    assert len(yaml.safe_load(text)["chapters"]) == 10
    assert len(errors) == 7
    assert all("There is no file" in line for line in errors)


def test_a_name_typed_twice_a_section_and_a_bonus_keep_their_translations():
    edits = [FormEdit(place=("categories", 12, "name"), value="Luck")] * 2
    edits += [FormEdit(place=("categories", n, "section"), value="Top") for n in range(6)]
    edits += [FormEdit(place=("bonuses", 0, "section"), value="Top")]
    edits += [FormEdit(place=("bonuses", 0, "name"), value="Extra")]
    names = yaml.safe_load(with_edits(text_of("dizee"), edits))["translations"]["es"]["names"]
    assert [names.get(name) for name in ("Luck", "Top", "Extra")] == ["Libre", "Superior", "Bono"]
    assert not names.keys() & {"Chance", "Upper", "Bonus"}


def test_an_untranslated_tip_is_not_moved_among_translated_ones():
    edits = [
        FormEdit(place=("tips", 5), value="New."),
        FormEdit(place=("tips",), order=[0, 1, 2, 3, 5, 4]),
    ]
    with pytest.raises(generator.ScorepadError, match="Only some of the tips"):
        with_edits(text_of("odzee"), edits)


def test_a_stop_and_its_clues_follow_a_venue():
    text = with_edits(text_of(FAIR), [FormEdit(place=("venues", 0, "name"), value="The Buoy")])
    assert text.count("The Buoy") == text_of(FAIR).count("The Imaginary Anchor") > 2


def test_a_section_set_to_a_list_is_written_and_renames_nothing():
    text = "categories:\n  - {name: A, section: Top}\ntranslations:\n  es: {names: {Top: Alto}}\n"
    edit = FormEdit(place=("categories", 0, "section"), value=["Upper"])
    keys = yaml.safe_load(with_edits(text, [edit]))
    assert keys["categories"][0]["section"] == ["Upper"]
    assert keys["translations"]["es"]["names"] == {"Top": "Alto"}


@pytest.mark.parametrize("text", ["", "\n", "# Only a comment.\n"])
def test_an_edit_to_an_empty_text_is_refused(text):
    with pytest.raises(generator.ScorepadError, match="cannot make this change safely"):
        with_edits(text, [FormEdit(place=("name",), value="Mine")])
