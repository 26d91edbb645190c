"""A ruleset loaded: its faults and warnings, its rows and its rules text."""
