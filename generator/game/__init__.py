"""This package loads a ruleset as a game: it finds the faults, and makes the rows and texts."""
