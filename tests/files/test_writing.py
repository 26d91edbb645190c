import errno
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from generator import ScorepadError
from generator.files.file_names import distinct_slugs
from generator.files.source_search import find_source
from generator.files.writing import writing_in
from tests.support.files import write


def contents():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_file_names_are_safe_and_distinct():
    names = ["A & B", "a/b", "../..", "日本", "CON", "Łódź’s Café", "a-b-2"]
    expected = ["a-b", "a-b-2", "venue", "riben", "con-1", "lodzs-cafe", "a-b-2-2"]
    assert distinct_slugs(names, "venue") == expected


@pytest.mark.parametrize("stop", [PermissionError(errno.EACCES, "Denied"), KeyboardInterrupt()])
@pytest.mark.parametrize("took_effect", [False, True])
@pytest.mark.parametrize("failing_step", range(3))
def test_a_stop_at_any_step_puts_everything_back(monkeypatch, failing_step, took_effect, stop):
    for name in ("a", "b", "gone"):
        write(f"kit/{name}", f"old {name}")
    before, steps, replace = contents(), iter(range(99)), os.replace

    def flaky(source, target):
        assert Path("kit/a").exists() and Path("kit/b").exists()
        fails = next(steps) == failing_step
        if took_effect or not fails:
            replace(source, target)
        if fails:
            raise stop

    monkeypatch.setattr(os, "replace", flaky)
    with (
        pytest.raises((ScorepadError, KeyboardInterrupt)),
        writing_in(Path("kit")) as replace_files,
    ):
        replace_files({"a": b"1", "gone": None, "c": b"3", "b": b"2"})
    assert contents() == before


@pytest.mark.skipif(os.name == "nt", reason="needs Unix permissions")
def test_a_private_file_stays_private():
    write("mine.csv", "old").chmod(0o600)
    with writing_in(Path()) as replace_files:
        replace_files({"mine.csv": b"new"})
    assert Path("mine.csv").stat().st_mode & 0o777 == 0o600


def refuse(number):
    def call(*_, **__):
        raise OSError(number, os.strerror(number))

    return call


@pytest.mark.parametrize("lock_error", [None, errno.ENOLCK, errno.EOPNOTSUPP])
def test_writers_take_turns_even_in_a_folder_with_no_locks(monkeypatch, lock_error):
    if lock_error:
        fcntl = pytest.importorskip("fcntl", reason="Windows locks in another way")
        monkeypatch.setattr(fcntl, "flock", refuse(lock_error))

    def count_up(_):
        with writing_in(Path()) as replace_files:
            replace_files({"count": b"%d" % (int(Path("count").read_bytes()) + 1)})

    write("count", "0")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count_up, range(40)))
    assert contents() == {"count": b"40"}


def test_what_macos_leaves_is_no_ruleset(run):
    write("rulesets/._mine.yaml", b"\0\5\x16\7")
    decomposed = write("rulesets/cafe\u0301.yaml", "")
    assert "._mine" not in run("list").out
    assert find_source("caf\u00e9", "rulesets").path == decomposed


def test_a_file_comes_before_a_local_name_before_a_shipped_one():
    assert find_source("ODZEE", "rulesets").notice == ""
    local = write("rulesets/Odzee.yml", "")
    assert find_source("odzee", "rulesets").path == local
    assert "in place of the shipped odzee" in find_source("odzee", "rulesets").notice
    direct = write("odzee", "")
    assert find_source("odzee", "rulesets").path == direct
    with pytest.raises(ScorepadError, match='Did you mean "yatzy"'):
        find_source("yatzi", "rulesets")


def test_a_file_that_a_windows_scanner_holds_is_waited_for(monkeypatch):
    refusals, replace = [5, 32], os.replace

    def held(source, target):
        if refusals:
            error = PermissionError(errno.EACCES, "In use")
            error.winerror = refusals.pop()
            raise error
        replace(source, target)

    monkeypatch.setattr(os, "replace", held)
    with writing_in(Path()) as replace_files:
        replace_files({"a": b"1"})
    assert contents() == {"a": b"1"}


def test_a_folder_with_no_permissions_or_syncing_is_written_in(monkeypatch):
    write("a", "old")
    monkeypatch.setattr(os, "chmod", refuse(errno.EPERM))
    monkeypatch.setattr(os, "fsync", refuse(errno.EINVAL))
    with writing_in(Path()) as replace_files:
        replace_files({"a": b"new"})
    assert contents() == {"a": b"new"}


def test_ctrl_c_at_any_line_leaves_all_or_nothing_and_no_litter():
    old = {"kit/a": b"old", "kit/site/b": b"old"}
    new = {"kit/a": b"new", "kit/site/b": b"new", "kit/site/c": b"new"}

    def write_with_ctrl_c(first_line):
        """Ctrl-C is held down from that line of the module on, as impatient people do."""
        lines = count()

        def trace(frame, event, _):
            if not frame.f_code.co_filename.endswith(("writing.py", "locking.py")):
                return None
            if event == "line" and next(lines) >= first_line:
                signal.raise_signal(signal.SIGINT)
            return trace

        sys.settrace(trace)
        try:
            with writing_in(Path("kit"), inner_folders=["site"]) as replace_files:
                replace_files({name.removeprefix("kit/"): data for name, data in new.items()})
        except KeyboardInterrupt:
            return True
        finally:
            sys.settrace(None)
        return False

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        for first_line in count():
            Path("kit/site/c").unlink(missing_ok=True)
            for name, data in old.items():
                write(name, data)
            was_stopped = write_with_ctrl_c(first_line)
            left = {Path(name).as_posix(): data for name, data in contents().items()}
            assert left in (old, new), first_line
            if not was_stopped:
                break
    finally:
        signal.signal(signal.SIGINT, handler)
    assert (first_line > 50, left) == (True, new)
