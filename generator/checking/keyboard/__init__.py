"""Takes cards at the keyboard, and saves them in a file."""
