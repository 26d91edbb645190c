"""10,000 numbered pads, two to a sheet, against Typst setting the same pad."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

import generator
from benchmarks.measure import ROOT, Figure, fastest, python, ratio, scorepad
from generator.game.legal_values_text import legal_values_text
from generator.game.rules_text import rules_text_of

PADS = 10_000
TYPST = f"""
import typst
fonts = [{str(ROOT / "templates" / "fonts")!r}]
typst.compile("pad.typ", "typst.pdf", font_paths=fonts, ignore_system_fonts=True)
"""


def figures() -> Iterator[Figure]:
    game = generator.load("odzee")
    rows = [[row.kind, row.label, row.hint, legal_values_text(game, row)] for row in game.rows]
    words = {"name": game.name, "code": game.code, "reminder": rules_text_of(game).reminder}
    Path("pad.json").write_text(json.dumps({**words, "rows": rows, "pads": PADS}), encoding="utf-8")
    shutil.copy(ROOT / "benchmarks" / "pad.typ", ".")
    ours, theirs = fastest(
        scorepad("pad", "odzee", "--pads", PADS, "--serial", "-o", "pads.pdf"),
        python(TYPST),
        rounds=2,
    )
    yield ratio("faster than Typst", theirs, ours, at_least=4)
    sizes = [Path(name).stat().st_size / 1e6 for name in ("pads.pdf", "typst.pdf")]
    yield Figure("file", sizes[0], "MB", at_most=3, detail=f"Typst {sizes[1]:.1f}")
    yield Figure(
        "memory", ours.megabytes, "MB", at_most=200, detail=f"Typst {theirs.megabytes:.0f}"
    )
