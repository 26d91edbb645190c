"""Everything built for an event or a game, and its manifest."""
