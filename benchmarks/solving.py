"""Best play against yatzy-solver on one core, then on two, and the estimate."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, fastest, python, ratio, scorepad
from tests.support.files import edited


def figures() -> Iterator[Figure]:
    free_joker = edited("dizee-joker", ("forced: true", "forced: false"), to="free-joker.yaml")
    for game, variant in ((free_joker, "american"), ("yatzy", "yatzy-scandinavian")):
        one, two, theirs, analysis = fastest(
            _on_cores(1, game),
            _on_cores(2, game),
            python(f"import yatzy_solver as y; y.Solver.build(y.Variant({variant!r}))"),
            scorepad("analyze", game),
        )
        name = Path(game).stem
        # This gain ranges from 0.7 to 1.35 between machines, so it has no target.
        yield ratio(f"{name}: faster on two cores", one, two)
        yield ratio(f"{name}: faster than yatzy-solver, on one", theirs, one, at_least=1)
        yield ratio(f"{name}: analyze against solving on one", analysis, one, at_most=3)
        yield Figure(f"{name}: memory of analyze", analysis.megabytes, "MB", at_most=300)
    balut, dizee = fastest(_on_cores(1, "balut"), _on_cores(1, "dizee"))
    yield ratio("balut: solving against dizee", balut, dizee, at_most=2)
    triple, joker = fastest(scorepad("analyze", "dizee-triple"), scorepad("analyze", "dizee-joker"))
    yield ratio("dizee-triple: analyze against dizee-joker", triple, joker, at_most=2)
    yield Figure("dizee-triple: memory of analyze", triple.megabytes, "MB", at_most=300)


def _on_cores(count: int, game: str | Path) -> list[str]:
    limit = f"import generator.solving.solver as s; s.usable_cores = lambda: {count}"
    return python(f"{limit}; import generator as g; g.solve(g.load({str(game)!r}))")
