"""This package decides how a ruleset is played. It holds no words for a player to read."""
