import errno
import os
from pathlib import Path

import pytest

from generator import ScorepadError
from generator.files.shipped import find
from generator.files.writing import distinct_slugs, replace_files, write_file
from tests.support.files import write


def contents():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_file_names_are_safe_and_distinct():
    names = ["A & B", "a/b", "../..", "日本", "CON", "Łódź’s Café", "a-b-2"]
    expected = ["a-b", "a-b-2", "venue", "venue-2", "con-1", "lodzs-cafe", "a-b-2-2"]
    assert distinct_slugs(names, "venue") == expected


def test_an_input_is_never_replaced():
    source = write("rules.yaml", "mine")
    with pytest.raises(ScorepadError, match="input"):
        write_file(Path("sub/../rules.yaml").resolve(), b"new", [source])
    assert source.read_bytes() == b"mine"


@pytest.mark.parametrize("failing_step", range(6))
def test_a_failure_at_any_step_puts_everything_back(monkeypatch, failing_step):
    for name in ("a", "b", "gone"):
        write(f"kit/{name}", f"old {name}")
    before, steps, replace = contents(), iter(range(99)), os.replace

    def flaky(source, target):
        if next(steps) == failing_step:
            raise PermissionError(errno.EACCES, "Permission denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", flaky)
    with pytest.raises(ScorepadError, match="permission denied"):
        replace_files(Path("kit"), {"a": b"1", "b": b"2", "c": b"3"}, remove=["gone"])
    assert contents() == before


def test_a_file_comes_before_a_local_name_before_a_shipped_one():
    assert find("ODZEE", "rulesets").notice == ""
    local = write("rulesets/Odzee.yml", "")
    assert find("odzee", "rulesets").path == local
    assert "in place of the shipped odzee" in find("odzee", "rulesets").notice
    direct = write("odzee", "")
    assert find("odzee", "rulesets").path == direct
    with pytest.raises(ScorepadError, match='Did you mean "yatzy"'):
        find("yatzi", "rulesets")
