"""Reads a `data:` address, which holds a file's contents in place of its name."""

import binascii
from base64 import b64decode
from urllib.parse import unquote_to_bytes

_SCHEME = "data:"


def is_data_address(address: str) -> bool:
    return address[: len(_SCHEME)].lower() == _SCHEME


def contents_of_address(address: str) -> bytes:
    """Return the bytes that an address holds, or none if they cannot be decoded."""
    header, _, encoded = address.partition(",")
    data = unquote_to_bytes(encoded)
    if not header.lower().endswith(";base64"):
        return data
    try:
        # Some programs leave the padding off, and too much of it does no harm.
        return b64decode(data + b"==")
    except binascii.Error:
        return b""
