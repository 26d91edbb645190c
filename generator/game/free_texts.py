"""Free texts are the sentences that a designer writes in a ruleset."""

from collections.abc import Iterator

from generator.files.document import Place
from generator.rules.format import Ruleset


def free_texts(ruleset: Ruleset) -> Iterator[tuple[Place, str]]:
    for key in ("tagline", "intro", "closing"):
        yield (key,), getattr(ruleset, key) or ""
    for key in ("steps", "notes", "tips"):
        yield from (((key, index), text) for index, text in enumerate(getattr(ruleset, key)))
    yield from ((("chart", n, "text"), line.text) for n, line in enumerate(ruleset.chart))
    for index, category in enumerate(ruleset.categories):
        for key in ("text", "hint"):
            yield ("categories", index, key), getattr(category, key) or ""
