"""Finds the mapping or list that an edit is about, in the syntax tree of the yaml-edit library.

That tree holds only what is spelled out in the text. It lacks what an *alias or a << merge brings
in, so an edit there is refused.
"""

from typing import Any

import yaml_edit

from generator.files.document import Place

Container = yaml_edit.Mapping | yaml_edit.Sequence


class UnsafeEditError(Exception):
    """Signals that an edit does not fit the text, or cannot be made in that one place alone."""


def container_at(tree: yaml_edit.YamlFile, place: Place) -> Container:
    """Return the mapping or list that is written at a place, or raise UnsafeEditError."""
    first_document = next(iter(tree), None)
    top_level = None if first_document is None else first_document.as_mapping()
    if top_level is None:
        raise UnsafeEditError("The text has no keys.")

    container: Container = top_level
    for step in place:
        node = node_in(container, step)
        inner = node.as_sequence() if node.is_sequence() else node.as_mapping()
        if inner is None:
            raise UnsafeEditError(f"{step} is an alias, or has a tag or a single value.")
        container = inner
    return container


def mapping_at(tree: yaml_edit.YamlFile, place: Place) -> yaml_edit.Mapping:
    """Return the mapping that is written at a place, or raise UnsafeEditError."""
    container = container_at(tree, place)
    if not isinstance(container, yaml_edit.Mapping):
        raise UnsafeEditError("A list has no keys.")
    return container


def list_at(tree: yaml_edit.YamlFile, place: Place) -> yaml_edit.Sequence:
    """Return the list that is written at a place, or raise UnsafeEditError."""
    container = container_at(tree, place)
    if not isinstance(container, yaml_edit.Sequence):
        raise UnsafeEditError("A mapping has no positions.")
    return container


def node_in(container: Container, step: str | int) -> yaml_edit.Node:
    """Return what is written under a key or at a list position, or raise UnsafeEditError."""
    node = None
    if isinstance(container, yaml_edit.Mapping) and isinstance(step, str):
        node = container.get(library_key(container, step))
    elif isinstance(container, yaml_edit.Sequence) and isinstance(step, int):
        node = container.get(step)
    if node is None:
        raise UnsafeEditError(f"{step} is not written here.")
    return node


def library_key(mapping: yaml_edit.Mapping, key: str) -> Any:
    """Return a key as the library knows it. To the library, the key 135 is a number."""
    for existing_key in mapping:
        if str(existing_key) == key:
            return existing_key
    return key
