"""Answers the studio page's requests with text and pictures. Only `scorepad studio` loads it."""
