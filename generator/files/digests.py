"""Takes the hashes by which a change in a file's content is noticed."""

from hashlib import file_digest, sha256
from pathlib import Path

from generator.files.reading import is_file, opened

FINGERPRINT_DIGITS = 12


def fingerprint_of(*contents: bytes) -> str:
    """Return a few hexadecimal digits that change as soon as any of the contents does."""
    digests = b"".join(sha256(content).digest() for content in contents)
    return sha256(digests).hexdigest()[:FINGERPRINT_DIGITS]


def digest(data: bytes) -> str:
    """Return the SHA-256 of some bytes, in hexadecimal."""
    return sha256(data).hexdigest()


def digest_at(path: Path) -> str | None:
    """Return a file's SHA-256 without holding the file in memory, or None if it is missing."""
    if not is_file(path):
        return None
    with opened(path) as stream:
        return file_digest(stream, "sha256").hexdigest()
