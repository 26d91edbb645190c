"""Everyday commands against an empty Typer program."""

from collections.abc import Iterator

from benchmarks.measure import ROOT, Figure, fastest, python, ratio, scorepad, untuned


def figures() -> Iterator[Figure]:
    empty, plain, score, check, build = fastest(
        python("import typer\ndef main(): pass\ntyper.run(main)"),
        untuned("score", "odzee", 1, 1, 3, 5, 5),
        scorepad("score", "odzee", 1, 1, 3, 5, 5),
        scorepad("check", "odzee", ROOT / "examples" / "odzee-cards.csv"),
        scorepad("build"),
        rounds=9,
    )
    yield ratio("score", score, empty, at_most=2.75)
    yield ratio("score, with the collector left alone", plain, score, at_least=1.05)
    yield ratio("check", check, empty, at_most=2.75)
    yield ratio("build", build, empty, at_most=10)
