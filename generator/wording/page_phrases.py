"""The pages' own phrases, from templates/phrases.yaml and any `labels`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from generator.files.document import Document
from generator.files.errors import quoted, suggest
from generator.files.shipped import TEMPLATES
from generator.files.yaml_reader import read_yaml
from generator.wording.fact_lookups import BadLookupError, Facts, fill, names_in


@cache
def shipped_phrases() -> dict[str, dict[str, str]]:
    """The phrases by group: `game`, `event` and `web`."""
    groups: dict[str, dict[str, str]] = read_yaml(TEMPLATES / "phrases.yaml").data
    return groups


@cache
def _by_name() -> dict[str, str]:
    return {name: text for group in shipped_phrases().values() for name, text in group.items()}


@dataclass(frozen=True)
class Phrases:
    labels: Mapping[str, str]
    facts: Facts

    def __call__(self, phrase: str, /, **values: object) -> str:
        return fill(self.labels.get(phrase) or _by_name()[phrase], {**self.facts, **values})


def check_labels(labels: Mapping[str, str], game_facts: Facts, document: Document) -> None:
    """A label may look up what the shipped phrase does and, on a game's pages, the game's facts."""
    for name, text in labels.items():
        place = ("labels", name)
        if name not in _by_name():
            document.error(place, f"There is no label {quoted(name)}. {suggest(name, _by_name())}")
            continue
        facts = {} if name in shipped_phrases()["event"] else game_facts
        try:
            fill(text, {**dict.fromkeys(names_in(_by_name()[name]), ""), **facts}, slow_facts=False)
        except BadLookupError as error:
            document.error(place, str(error))
