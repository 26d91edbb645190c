"""Play alone: what a ruleset means, with no word for a player to read."""
