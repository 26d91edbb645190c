"""What only a process of its own can show."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

import generator
from tests.support.files import ROOT, event, text_of, write

SCOREPAD = [sys.executable, "-m", "generator"]
CARDS = str(ROOT / "examples" / "odzee-cards.csv")
SLOW_LIBRARIES = {"reportlab", "pypdf", "pypdfium2", "numpy", "xlsxwriter", "python_calamine"}


def process(*arguments, stdout=subprocess.PIPE, **environment):
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
    return subprocess.run(
        [*SCOREPAD, *arguments], stdout=stdout, stderr=subprocess.PIPE, env=environment
    )


@pytest.mark.parametrize("arguments", [["score", "odzee", *"11355"], ["check", "odzee", CARDS]])
def test_everyday_commands_load_no_slow_library(arguments):
    lines = process(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr.decode().splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "yaml" in imported
    assert not imported & SLOW_LIBRARIES


@pytest.mark.parametrize(("arguments", "code"), [(["list"], 0), (["check", "odzee", CARDS], 1)])
def test_a_closed_pipe_changes_nothing_else(arguments, code):
    reader, writer = os.pipe()
    os.close(reader)
    ran = process(*arguments, stdout=writer)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (code, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows takes no encoding from LC_ALL")
def test_a_console_and_a_locale_that_are_not_utf_8():
    write("cards.csv", "Player,1s,3s,5s,135,Odzee\nŁucja,9,3,5,0,9\n")
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    ran = process("check", "odzee", "cards.csv", "-o", "a.csv", **ascii_only)
    assert (ran.returncode, ran.stderr) == (1, b"")
    assert "?ucja" in ran.stdout.decode("ascii")
    assert "Łucja" in Path("a.csv").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "styled"), [("", True), ("1", False)])
def test_no_color(no_color, styled):
    screen, terminal = os.openpty()
    process("score", "odzee", *"11355", stdout=terminal, NO_COLOR=no_color, TERM="xterm")
    shown = os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)
    assert b"Category" in shown
    assert (b"\x1b" in shown) == styled


def test_the_wheel_builds_the_kit_in_an_empty_folder():
    wheel = next(WheelBuilder(str(ROOT)).build(directory="dist", versions=["standard"]))
    with ZipFile(wheel) as archive:
        archive.extractall("site")
        names = archive.namelist()
    assert "generator/py.typed" in names
    assert sum(".dist-info/licenses/" in name for name in names) == 4
    ran = process("build", PYTHONPATH=str(Path("site").resolve()), PYTHONVERBOSE="1")
    assert str(ROOT / "generator").encode() not in ran.stderr
    assert ran.returncode == 0
    assert Path("output/greenwood-games/playbook.pdf").is_file()


@pytest.mark.parametrize("module", ["typer", "pydantic", "generator.rules.format"])
def test_ctrl_c_during_start_up_is_quiet(module):
    program = f"""
import signal, sys
from generator.__main__ import main
sys.addaudithook(
    lambda name, about: name == "import" and about[0] == {module!r} and signal.raise_signal(2)
)
main()
"""
    ran = subprocess.run([sys.executable, "-c", program, "list"], capture_output=True, cwd=ROOT)
    assert (ran.returncode, ran.stderr.strip()) == (130, b"")


def test_two_builds_at_once_leave_one_whole_kit():
    events = [event(f"{n}.yaml", venues=[{"name": n, "pads": 2}]) for n in "ab"]
    with ThreadPoolExecutor() as pool:
        codes = pool.map(lambda path: process("build", path, "-o", "kit").returncode, events)
    listed = json.loads(text_of(Path("kit/manifest.json")))["files"]
    assert [*codes] == [0, 0]
    found = {path.relative_to("kit").as_posix() for path in Path("kit").rglob("*")}
    assert found == {*listed, "site", "manifest.json"}


def test_redirected_output_is_not_left_in_a_windows_code_page():
    write("cards.csv", "Player,1s,3s,5s,135,Odzee\nŁucja,3,3,5,0,9\n")
    ran = process("check", "odzee", "cards.csv", PYTHONIOENCODING="cp1252")
    assert "Łucja" in ran.stdout.decode()


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_a_build_that_is_told_to_stop_leaves_the_last_kit_whole(stop):
    def kit():
        return {path: path.read_bytes() for path in Path("kit").rglob("*") if path.is_file()}

    generator.build(event(), "kit")
    before = kit()
    program = f"""
import itertools, signal, sys
from generator.__main__ import main
renames = itertools.count()
sys.addaudithook(
    lambda name, about: name == "os.rename"
    and ".scorepad-" in str(about[0])
    and next(renames) == 3
    and signal.raise_signal(signal.{stop})
)
main()
"""
    command = [sys.executable, "-c", program, "build", event(name="Other"), "-o", "kit"]
    ran = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert (ran.returncode, b"Traceback" in ran.stderr, kit() == before) == (130, False, True)
