"""Settings that save processor time. pytest loads them before NumPy or any test."""

import gc
import os
import sys

# Each core has a worker already, so BLAS's own threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Container images often turn bytecode off. Then every worker, and every command that a test
# starts, compiles all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# The command itself collects garbage this seldom.
gc.set_threshold(100_000)


def pytest_collection_finish():
    """The modules and the tests last until the end, so the collector need not look at them."""
    gc.freeze()
