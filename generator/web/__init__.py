"""This package makes the web pages: a game's checker, its site, and the marked copy."""
