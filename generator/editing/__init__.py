"""This package changes one value in a YAML text, and leaves all its other lines as they were."""
