"""Cards read from files or the keyboard, their findings and the standings."""
