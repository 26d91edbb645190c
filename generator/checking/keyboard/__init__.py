"""Cards typed at the keyboard, and the file that they are saved in."""
