import tracemalloc
from io import BytesIO

import pytest

from generator.files.reading import MB, TooLargeError, read_bytes, read_stream
from tests.support.files import write


def test_a_small_file_takes_little_memory_whatever_its_limit():
    path = write("small", "12345")
    tracemalloc.start()
    try:
        assert read_bytes(path, 2000 * MB) == b"12345"
        with path.open("rb") as stream:
            assert read_stream(stream, "a pipe", 2000 * MB) == b"12345"
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 2 * MB


def test_the_limit_itself_is_allowed_and_one_byte_more_is_not():
    assert len(read_bytes(write("full", bytes(MB)), MB)) == MB
    with pytest.raises(TooLargeError, match=r"over: .* 1 MB"):
        read_bytes(write("over", bytes(MB + 1)), MB)
    with pytest.raises(TooLargeError):
        read_stream(BytesIO(bytes(MB + 1)), "a pipe", MB)
