"""Text that looks up facts: `{{ categories["5s"].max }}`.

Jinja at most parses it. The tree may hold names, attributes and constant subscripts, and is
followed through plain dicts here, so nothing that a ruleset says is ever compiled or run.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from generator.files.errors import quoted, suggest

Facts = Mapping[str, object]
"""Values are text, numbers, more facts, or a function for a fact that is slow to work out."""
Lookup = tuple[str, ...]

_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")
_USUAL = re.compile(r'\{\{ *([a-z_]+(?:\.[a-z_]+|\["[\w ]+"\])*) *\}\}')
"""A lookup as nearly everyone writes it, which is not worth importing Jinja for."""
_STEP = re.compile(r'"([\w ]+)"|([a-z_]+)')
_HOW = 'A lookup only names a fact, as in {{ turns }} or {{ categories["Name"].max }}.'


class BadLookupError(ValueError):
    pass


def fill(text: str, facts: Facts, slow_facts: bool = True) -> str:
    """The finished text. With `slow_facts` off it is only checked, and those stay blank."""
    pieces = []
    for part in _parse(text):
        value = part if isinstance(part, str) else _follow(part, facts)
        if callable(value):
            value = value() if slow_facts else ""
        pieces.append(str(value))
    return "".join(pieces)


def names_in(text: str) -> set[str]:
    return {part[0] for part in _parse(text) if isinstance(part, tuple)}


def _follow(lookup: Lookup, facts: Facts) -> object:
    value: object = facts
    for step in lookup:
        if not isinstance(value, Mapping):
            raise BadLookupError(f"There is no {quoted(step)} to look up there. {_HOW}")
        if step not in value:
            raise BadLookupError(f"There is no {quoted(step)} to look up. {suggest(step, value)}")
        value = value[step]
    if isinstance(value, Mapping):
        raise BadLookupError(
            f"The lookup stops at {quoted(lookup[-1])}. Add one of: {', '.join(value)}."
        )
    return value


@lru_cache(maxsize=1024)
def _parse(text: str) -> tuple[str | Lookup, ...]:
    parts = _USUAL.split(text)
    if "{" not in "".join(parts[::2]):
        return tuple(
            tuple("".join(step) for step in _STEP.findall(part)) if index % 2 else part
            for index, part in enumerate(parts)
            if part
        )
    from jinja2 import Environment, TemplateSyntaxError, nodes  # slow to import

    def steps(node: nodes.Node) -> Lookup:
        if isinstance(node, nodes.Name):
            return (node.name,)
        if isinstance(node, nodes.Getattr):
            return (*steps(node.node), node.attr)
        if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const):
            return (*steps(node.node), str(node.arg.value))
        raise BadLookupError(f"This lookup tries to calculate. {_HOW}")

    if "{%" in text or "{#" in text:
        raise BadLookupError(f"Text cannot hold {{% or {{#. {_HOW}")
    text = re.sub(r"\{\{[^}]*", lambda lookup: lookup[0].translate(_STRAIGHT_QUOTES), text)
    try:
        return tuple(
            node.data if isinstance(node, nodes.TemplateData) else steps(node)
            for output in Environment().parse(text).body
            for node in output.iter_child_nodes()
        )
    except (TemplateSyntaxError, RecursionError):
        raise BadLookupError(f"A lookup is unfinished or mistyped. {_HOW}") from None
