"""This package lays out a game's pads, rules page and checking card, and the signs and poster."""
