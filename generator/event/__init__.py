"""This package reads and checks an event file, which says what to print for one day."""
