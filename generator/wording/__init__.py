"""This package turns rules into words: sentences, phrases, and lookups of facts."""
