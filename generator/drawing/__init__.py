"""The toolkit that every printed page is drawn with. It knows no game."""
