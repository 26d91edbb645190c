"""Holds Ctrl-C back while files are being changed, so that it never cuts a cleanup short."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import FrameType

# Being told to stop, or losing the terminal, counts as Ctrl-C. Windows has no SIGHUP.
_STOP_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")
_STOP_SIGNALS = [getattr(signal, name) for name in _STOP_NAMES if hasattr(signal, name)]

_Handler = Callable[[int, FrameType | None], object]
_held_back_calls: list[Callable[[], object]] = []
_replaced_handlers: dict[int, _Handler] = {}


@contextmanager
def holding_interruptions() -> Iterator[None]:
    """Put off any interruption until `allow_interruption` is called, or the block ends.

    Outside the main thread, or within another such block, this does nothing.
    """
    is_nested = bool(_replaced_handlers)
    if is_nested or not _is_main_thread():
        yield
        return
    try:
        for number in _STOP_SIGNALS:
            handler = signal.getsignal(number)
            if callable(handler):
                _replaced_handlers[number] = handler
                signal.signal(number, partial(_hold_back, handler))
        yield
    finally:
        _restore_handlers()
        allow_interruption()


def allow_interruption() -> None:
    """Let an interruption that was held back take effect, at a moment when that is safe.

    This calls the signal's usual handler, so it may raise KeyboardInterrupt.
    """
    if _held_back_calls and _is_main_thread():
        interrupt = _held_back_calls[0]
        _held_back_calls.clear()
        interrupt()


def _restore_handlers() -> None:
    try:
        for number, handler in _replaced_handlers.items():
            signal.signal(number, handler)
    finally:
        _replaced_handlers.clear()


def _hold_back(handler: _Handler, number: int, frame: FrameType | None) -> None:
    """Handle a signal by saving the call of its usual handler for later."""
    _held_back_calls.append(partial(handler, number, frame))


def _is_main_thread() -> bool:
    """Tell whether this is the one thread in which Python handles signals."""
    return threading.current_thread() is threading.main_thread()
