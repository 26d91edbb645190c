"""An output replaces only an empty file, or one of its kind that Scorepad wrote."""

from contextlib import suppress
from pathlib import Path

import openpyxl
import pikepdf
import pytest
from pypdf import PdfWriter
from reportlab.pdfgen.canvas import Canvas

import generator
from tests.support.files import ROOT, edited, event, write

CARDS = ROOT / "examples" / "odzee-cards.csv"
WRITERS = {
    "a.pdf": ["pad", "odzee"],
    "b.PDF": ["rules", "odzee"],
    "a.html": ["web", "odzee"],
    "c.pdf": ["check", "odzee", CARDS],
    "a.csv": ["check", "odzee", CARDS],
    "a.xlsx": ["check", "odzee", CARDS],
}
each_writer = pytest.mark.parametrize(("name", "command"), WRITERS.items())


def is_refused(run, command, target, words):
    before = Path(target).read_bytes()
    ran = run(*command, "-o", target)
    return (ran.code, words in ran.err, Path(target).read_bytes()) == (2, True, before)


@each_writer
def test_a_name_must_end_as_its_kind_does(run, name, command):
    for target in (edited("yacht", to="rulesets/mine.yaml"), event(), write("notes", "Mine")):
        assert is_refused(run, command, target, Path(name).suffix.lower())
    assert run(*command, "-o", "new.txt").code == 2
    assert not Path("new.txt").exists()


def test_a_new_ruleset_is_a_yaml_file(run):
    assert "ends in .yaml" in run("new", "Mine", "-o", "mine.pdf").err


@each_writer
def test_an_empty_file_and_our_own_are_replaced_unless_read_only(run, name, command):
    write(name, "")
    assert [run(*command, "-o", name).code < 2 for _ in range(2)] == [True, True]
    assert Path(name).stat().st_size > 100
    Path(name).chmod(0o444)
    assert is_refused(run, command, name, "read-only")


@each_writer
def test_someone_elses_file_is_not(run, name, command):
    if name.lower().endswith(".pdf"):
        pdf = pikepdf.new()
        pdf.add_blank_page()
        pdf.save(name)
    elif name.endswith(".xlsx"):
        openpyxl.Workbook().save(name)
    else:
        write(name, "<!doctype html>Rent,Beer\n100,20\n")
    assert is_refused(run, command, name, "not replaced")


def payslip(name, **options):
    """Someone else's PDF, from the library that Scorepad uses too."""
    canvas = Canvas(name, **options)
    canvas.drawString(72, 720, "Pay")
    canvas.save()
    return Path(name)


def test_a_pdf_that_cannot_be_read_is_not_taken_for_ours(run):
    locked = payslip("locked.pdf", encrypt="secret")
    cut_short = write("cut.pdf", payslip("whole.pdf").read_bytes()[:600])
    for target in (locked, cut_short):
        assert is_refused(run, ["rules", "odzee"], target, "not replaced")
    assert run("stale", locked).code == 2


@pytest.mark.parametrize("built_before", [False, True])
def test_a_build_does_not_take_a_locked_pdf_for_ours(run, built_before):
    Path("kit").mkdir()
    if built_before:
        generator.build("odzee", "kit")
    before = payslip("kit/odzee-rules.pdf", encrypt="secret").read_bytes()
    ran = run("build", "odzee", "-o", "kit")
    assert (ran.code, Path("kit/odzee-rules.pdf").read_bytes()) == (2, before)


@pytest.mark.parametrize("name", ["404.html", "app.json", "worker.js", "index.html"])
def test_a_site_replaces_its_own_files_and_nobody_elses(run, name):
    assert [run("web", game, "--site", "ours").code for game in ("odzee", "yacht")] == [0, 0]
    theirs = write(f"theirs/{name}", "Mine")
    ran = run("web", "odzee", "--site", "theirs")
    assert (ran.code, "not replaced" in ran.err, theirs.read_bytes()) == (2, True, b"Mine")


def test_a_link_does_not_get_past_the_rule(run):
    with suppress(OSError):
        Path("a.pdf").symlink_to(event())
    if not Path("a.pdf").exists():
        pytest.skip("Wine makes no links, and Windows only with a privilege")
    assert is_refused(run, ["pad", "odzee"], "a.pdf", "not replaced")


def test_of_our_tables_only_untouched_standings_are_replaced(run):
    check = ["check", "odzee", CARDS]
    generator.build("odzee", "kit")
    assert is_refused(run, check, "kit/odzee-entry-sheet.xlsx", "not replaced")
    run(*check, "-o", "a.xlsx")
    book = openpyxl.load_workbook("a.xlsx")
    book.create_sheet("Late cards").append(["Zed", 70])
    book.save("a.xlsx")
    assert is_refused(run, check, "a.xlsx", "not replaced")
    released = "Source,Game,Rank,Player,Total,Day rank,Findings,Note"
    assert is_refused(run, check, write("a.csv", f"{released},Prize\n"), "not replaced")
    for headings in (released, f"{released},Venue,Title"):
        assert run(*check, "-o", write("a.csv", f"{headings}\n")).code == 1


def test_an_input_is_never_replaced(run):
    run("rules", "odzee", "-o", "rules.pdf")
    event(chapters=[{"ruleset": "odzee"}, {"title": "Rules", "pdf": "rules.pdf"}])
    assert is_refused(run, ["pad", "odzee", "--event", "event.yaml"], "rules.pdf", "is an input")


@pytest.mark.parametrize("edit", ["saved anew", "added to", "page"])
def test_our_own_file_is_kept_once_someone_has_edited_it(run, edit):
    generator.build("odzee", "kit")
    path = Path("kit/odzee-checker.html" if edit == "page" else "kit/odzee-rules.pdf")
    if edit == "page":
        write(path, path.read_bytes().replace(b"<main", b"<p>Hello</p><main"))
    else:
        pdf = PdfWriter(path, incremental=True) if edit == "added to" else PdfWriter(path)
        pdf.add_blank_page()
        pdf.write(path)
    before = path.read_bytes()
    assert (run("build", "odzee", "-o", "kit").code, path.read_bytes()) == (2, before)
    assert is_refused(run, ["web" if edit == "page" else "rules", "odzee"], path, "not replaced")
