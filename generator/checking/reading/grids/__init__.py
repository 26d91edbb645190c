"""A file's cells as text, whatever kind of file it is."""
