"""The README and docs/ are run: their files are written and their commands give what they show."""

import doctest
import os
import re
import shlex
import shutil

import pytest
from markdown_it import MarkdownIt
from typer.main import get_command

import generator
from generator.cli import app
from tests.support.files import ROOT, text_of, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def blocks(page):
    """Each fenced block's words after the backticks, and its text."""
    tokens = MarkdownIt().parse(text_of(page))
    return [(token.info.split(), token.content) for token in tokens if token.type == "fence"]


def words_in_code(name):
    spans = re.findall(r"`([^`\n]+)`", text_of(ROOT / "docs" / name))
    return set(re.findall(r"[\w-]+", " ".join(spans)))


def keys_in(schema):
    models = [schema, *schema["$defs"].values()]
    return {key for model in models for key in model.get("properties", {})}


def run_session(run, text):
    for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        command, _, shown = step.partition("\n")
        program, *arguments = shlex.split(command, comments=True)
        ran = run(*arguments)
        assert program == "scorepad"
        assert ran.code == int(command.partition("# exits ")[2] or 0), ran.err
        lines = ["(?:.*\n)*" if x == "..." else re.escape(x) + " *\n" for x in shown.splitlines()]
        said = ran.out.replace(os.sep, "/")
        assert not shown or re.fullmatch("".join(lines), said), f"{command}\n{said}"


@each_page
def test_examples_work_as_shown(page, run):
    shutil.copytree(ROOT / "examples", "examples")
    for (language, *details), text in blocks(page):
        if language in ("yaml", "csv"):
            write(details[0], text)
        if language == "yaml":
            linted = run("lint", details[0])
            assert linted.code == ("faulty" in details), linted.out
        elif language == "console":
            run_session(run, text)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
            failures = []
            assert not doctest.DocTestRunner().run(test, out=failures.append).failed, failures


@each_page
def test_links_paths_and_make_targets_exist(page):
    text = text_of(page)
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", re.sub(r"`!.*?`", "", text)):
        if path.startswith("https://"):
            continue
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [
                re.sub("[.`]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
    for path in re.findall(r"`((?:generator|templates|tests|examples)/[^`]+)`", text):
        assert (ROOT / path).exists() or path == "generator/data/"
    for target in re.findall(r"(?:^|`)make (\w+)", text, re.MULTILINE):
        assert f"\n{target}:" in text_of(ROOT / "Makefile")


def test_every_key_is_documented(run):
    assert keys_in(run("schema").json) <= words_in_code("ruleset-reference.md") | words_in_code(
        "languages.md"
    )
    assert keys_in(run("schema", "--event").json) <= words_in_code("printing-an-event.md") | (
        words_in_code("puzzles.md")
    )


def test_every_command_flag_and_public_name_is_documented():
    text = text_of(ROOT / "docs" / "commands-and-api.md")
    for name, command in get_command(app).commands.items():
        usage = re.search(rf"^\| `{name}\b([^`]*)`", text, re.MULTILINE)[1]
        flags = {min(p.opts, key=len) for p in command.params if p.opts[0].startswith("-")}
        assert set(re.findall(r"-[a-z-]+", usage)) == flags
    listed = re.findall(r"^\| `(\w+)", text.partition("## Python")[2], re.MULTILINE)
    assert sorted(listed) == generator.__all__
