"""A rename carries along what means the renamed thing, and nothing else."""

import pytest
import yaml

from generator.editing.yaml_edits import FormEdit
from generator.studio.follow_up_edits import with_edits
from tests.support.files import ruleset, text_of, write

EVENT = """\
venues: [{name: red mill}]
stops: [Red Mill, {name: All}, {name: Twin}, {name: Twin}]
chapters:
  - {title: Red Mill, stamps: all}
  - {cipher: {stops: [Red Mill, All, Twin]}}
"""


@pytest.mark.parametrize(
    ("place", "value", "changes"),
    [
        (("venues", 0, "name"), "Inn", {"red mill": "Inn", "[Red Mill": "[Inn"}),
        (("venues", 0), None, {"{name: red mill}": ""}),
        (("stops", 1, "name"), "Inn", {"All": "Inn"}),
        (("stops", 3, "name"), "Inn", {"Twin}]": "Inn}]"}),
        (("stops", 3), None, {", {name: Twin}]": "]"}),
        (("stops", 0), None, {"[Red Mill, ": "["}),
    ],
)
def test_what_follows_a_stop_or_a_venue(place, value, changes):
    expected = EVENT
    for old, new in changes.items():
        expected = expected.replace(old, new)
    found = yaml.safe_load(with_edits(EVENT, [FormEdit(place=place, value=value)]))
    assert found | {"venues": found.get("venues") or []} == yaml.safe_load(expected)


def test_a_designers_own_lookups_follow_in_every_spelling(run):
    spellings = [".Any", "['Any']", '[ "Any" ]', "[“Any”]", ".Anyway"]
    tips = [f"Any pays {{{{ categories{step}.max }}}}, categories.Any." for step in spellings]
    categories = [{"name": name, "score": {"sum": "all"}} for name in ("Any", "Anyway")]
    path = ruleset(categories=categories, tips=tips)
    edit = FormEdit(place=("categories", 0, "name"), value='The "lot"')
    write(path, with_edits(text_of(path), [edit]))
    renamed = 'Any pays {{ categories["The \\"lot\\""].max }}, categories.Any.'
    assert yaml.safe_load(text_of(path))["tips"] == [renamed] * 4 + tips[4:]
    assert run("lint", path).code == 0
