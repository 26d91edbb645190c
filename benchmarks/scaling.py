"""Each input at ten times its usual size, against its usual size."""

from collections.abc import Iterator

from benchmarks.checking import write_cards
from benchmarks.measure import Figure, fastest, ratio, scorepad
from tests.support.files import event, ruleset, write


def _jobs(times: int) -> dict[str, list[str]]:
    venues = [{"name": f"Venue {n}", "playbooks": 50, "pads": 100} for n in range(2 * times)]
    clues = write(f"clues-{times}.md", "1. Count the red doors on the block.\n" * 20 * times)
    chapters = [{"title": f"Hunt {n}", "markdown": "clues-1.md"} for n in range(4 * times)]
    categories = [
        {"name": f"Row {n}", "score": {"sum": "all", "plus": n}} for n in range(5 * times)
    ]
    events = {
        "venues": {"venues": venues},
        "chapters": {"chapters": chapters},
        "clues": {"chapters": [{"title": "Hunt", "markdown": str(clues)}]},
    }
    sources = {name: event(f"{name}-{times}.yaml", **keys) for name, keys in events.items()}
    sources["categories"] = ruleset(f"categories-{times}.yaml", categories=categories)
    return {f"build, {name}": scorepad("build", path) for name, path in sources.items()} | {
        "pad, pads": scorepad("pad", "odzee", "--serial", "--pads", 200 * times),
        "check to PDF, cards": scorepad("check", "dizee", write_cards(200 * times), "-o", "a.pdf"),
    }


def figures() -> Iterator[Figure]:
    usual = _jobs(1)
    for name, command in _jobs(10).items():
        yield ratio(name, *fastest(command, usual[name], rounds=2), at_most=10)
