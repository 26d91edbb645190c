"""Every printed page is drawn with this toolkit, which knows no game.

Lengths are in points unless they are multiplied by `MM`. Layout measures first and draws later:
most functions here return a `Block`, which knows its size and can be drawn at any place.
"""
