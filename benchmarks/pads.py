"""10,000 numbered pads, two to a sheet, against drawing each one afresh with reportlab."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, fastest, python, ratio, scorepad

ARGUMENTS = ["pad", "odzee", "--pads", "10000", "--serial", "-o"]
# The same drawing calls for the same page, with stamping turned off.
REDRAWING = f"""
import sys
from generator.cli import main
from generator.drawing.pdf import Pdf
Pdf.stamp = lambda pdf, block, x=0, y=0: block.draw(pdf, x, y)
sys.argv[1:] = {[*ARGUMENTS, "redrawn.pdf"]}
main()
"""


def figures() -> Iterator[Figure]:
    stamped, redrawn = fastest(scorepad(*ARGUMENTS, "pads.pdf"), python(REDRAWING), rounds=1)
    yield ratio("faster than redrawing", redrawn, stamped, at_least=5)
    yield Figure("file", Path("pads.pdf").stat().st_size / 1e6, "MB", at_most=3)
    yield Figure("memory", stamped.megabytes, "MB", at_most=200)
