"""Reads cards from files or the keyboard, finds their mistakes and works out the standings."""
