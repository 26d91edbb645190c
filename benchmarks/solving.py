"""The mean of best play against yatzy-solver, and Balut against Dizee, on one thread each."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, fastest, python, ratio, scorepad
from tests.support.files import edited


def figures() -> Iterator[Figure]:
    free_joker = edited("dizee-joker", ("forced: true", "forced: false"), to="free-joker.yaml")
    for game, variant in ((free_joker, "american"), ("yatzy", "yatzy-scandinavian")):
        ours, theirs, analysis = fastest(
            _solving(game),
            python(f"import yatzy_solver as y; y.Solver.build(y.Variant({variant!r}))"),
            scorepad("analyze", game),
            rounds=2,
        )
        name = Path(game).stem
        yield ratio(f"{name}: faster than yatzy-solver", theirs, ours, at_least=9)
        yield ratio(f"{name}: analyze against solving", analysis, ours, at_most=3)
        yield Figure(f"{name}: memory of analyze", analysis.megabytes, "MB", at_most=300)
    balut, dizee = fastest(_solving("balut"), _solving("dizee"))
    yield ratio("balut: solving against dizee", balut, dizee, at_most=2)


def _solving(game: str | Path) -> list[str]:
    return python(f"import generator as g; g.solve(g.load({str(game)!r}))")
