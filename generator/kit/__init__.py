"""Builds and saves the files of an event or a game, and tells when they are out of date."""
