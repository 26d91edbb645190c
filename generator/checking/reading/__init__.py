"""From files as people save them to cards."""
