"""Reads and writes files: YAML with its line numbers, errors, safe writes and the shipped data."""
