"""Start the scorepad command.

This module imports next to nothing at first, so that Ctrl-C is quiet from the start.
"""

import atexit
import gc
import signal
import sys
from collections.abc import Callable

_EXIT_INTERRUPTED = 130
"""Shells use this exit code for a program that Ctrl-C stopped."""
_COLLECT_RARELY = 100_000
_COLLECT_NEVER = 0


def main() -> None:
    """Run the command line, and exit without a traceback if the process is told to stop."""
    _tune_garbage_collector()
    was_interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal was_interrupted
        was_interrupted = True
        raise KeyboardInterrupt

    _handle_stop_signals(interrupt)
    try:
        from generator import cli

        cli.main()
    except (KeyboardInterrupt, Exception):  # A library may wrap Ctrl-C in an error of its own.
        if not was_interrupted:
            raise
        sys.exit(_EXIT_INTERRUPTED)


def _tune_garbage_collector() -> None:
    """Make the garbage collector run rarely, and never while checking cards or on exit.

    Collecting among fresh modules or a day's cards, and on exit, only costs time, as the
    benchmarks show.
    """
    is_checking_cards = sys.argv[1:2] == ["check"]
    gc.set_threshold(_COLLECT_NEVER if is_checking_cards else _COLLECT_RARELY)
    atexit.register(gc.freeze)


def _handle_stop_signals(handler: Callable[..., None]) -> None:
    """Call the handler on Ctrl-C, on being told to stop, and on losing the terminal.

    The last two then put every file back as Ctrl-C does, unless the process was started with them
    ignored.
    """
    signal.signal(signal.SIGINT, handler)
    other_signals = [signal.SIGTERM]
    if hasattr(signal, "SIGHUP"):  # Windows has none.
        other_signals.append(signal.SIGHUP)
    for stop_signal in other_signals:
        if signal.getsignal(stop_signal) != signal.SIG_IGN:
            signal.signal(stop_signal, handler)


if __name__ == "__main__":
    main()
