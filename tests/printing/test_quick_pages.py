"""The tests' own reader of PDFs sees what pdfplumber sees."""

import pdfplumber
import pytest

import generator
from tests.support import pdfs
from tests.support.files import RELEASE_1_1, game_of, write


def assert_read_alike(path):
    with pdfplumber.open(path) as document:
        for quick, usual in zip(pdfs.pages(path), document.pages[:2], strict=False):
            assert quick.objects.keys() == usual.objects.keys()
            assert quick.extract_text() == usual.extract_text()
            for kind in ("char", "line", "rect", "curve"):
                found = quick.objects.get(kind, [])
                for ours, theirs in zip(found, usual.objects.get(kind, []), strict=True):
                    assert ours.items() <= theirs.items()


def test_a_stored_pad_is_read_alike():
    assert_read_alike(RELEASE_1_1 / "harbor-pads.pdf")


@pytest.mark.parametrize("theme", ["color", "mono"])
def test_a_pad_with_rules_on_its_back_is_read_alike(theme):
    pad = generator.pad_pdf(game_of("odzee"), per_sheet=1, rules_on_back=True, theme=theme)
    assert_read_alike(write("pad.pdf", pad))
