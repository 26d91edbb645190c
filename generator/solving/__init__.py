"""Best play, worked out exactly from the compiled rules."""
