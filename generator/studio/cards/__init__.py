"""Runs Check the cards. A *desk* is all that is kept for one game, alone or at one event."""
