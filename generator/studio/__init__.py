"""The studio: requests in, text and pictures out. Only `scorepad studio` loads it."""
