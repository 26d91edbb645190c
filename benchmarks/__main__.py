"""Runs the benchmarks: all of them, or those named. Exits 1 if a target is missed."""

import os
import platform
import sys
import tempfile
from contextlib import chdir

from benchmarks import checking, pads, playbook, scaling, solving, start_up, studio

BENCHMARKS = {
    module.__name__.rpartition(".")[2]: module
    for module in (start_up, pads, checking, solving, studio, scaling, playbook)
}


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed = False
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"\n{name}: {BENCHMARKS[name].__doc__}")
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            for figure in BENCHMARKS[name].figures():
                print(f"  {figure}", flush=True)
                missed |= not figure.met
    sys.exit(missed)


if __name__ == "__main__":
    main()
