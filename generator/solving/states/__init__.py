"""What must be remembered of a card between two turns, and no more."""
