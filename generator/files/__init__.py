"""YAML with line numbers, errors, atomic writes and the shipped data."""
