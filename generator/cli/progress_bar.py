"""Show how far a long job has come, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from generator.cli.console import mask_control_characters, may_use_color, print_note
from generator.files.progress import Progress

_SECONDS_BEFORE_SHOWING = 0.7
"""A job that is over sooner shows nothing."""
_SECONDS_BETWEEN_LOG_LINES = 2
_SECONDS_BETWEEN_BAR_UPDATES = 0.05


@contextmanager
def showing_progress() -> Iterator[Progress]:
    """Yield a function that shows progress: as a bar on a terminal, or now and then in a log.

    A quick job shows nothing, and the bar is erased when the block ends. With NO_COLOR set, a
    terminal gets the log's lines too.
    """
    next_report_time = time.monotonic() + _SECONDS_BEFORE_SHOWING
    update_bar: Progress | None = None
    with ExitStack() as cleanup:

        def report(activity: str, share_done: float) -> None:
            nonlocal next_report_time, update_bar
            if time.monotonic() < next_report_time:
                return
            if may_use_color(sys.stderr):
                if update_bar is None:
                    update_bar = _start_bar(cleanup)
                update_bar(activity, share_done)
                next_report_time = time.monotonic() + _SECONDS_BETWEEN_BAR_UPDATES
            else:
                print_note(f"{activity}: {share_done:.0%}")
                next_report_time = time.monotonic() + _SECONDS_BETWEEN_LOG_LINES

        yield report


def _start_bar(cleanup: ExitStack) -> Progress:
    """Draw a progress bar until `cleanup` closes, and return the function that updates it."""
    import rich.progress
    from rich.console import Console

    bar = rich.progress.Progress(
        rich.progress.TextColumn("{task.description}", markup=False),
        rich.progress.BarColumn(),
        rich.progress.TaskProgressColumn(),
        console=Console(stderr=True),
        transient=True,
    )
    cleanup.enter_context(bar)
    task = bar.add_task("", total=1)

    def update_bar(activity: str, share_done: float) -> None:
        bar.update(task, description=mask_control_characters(activity), completed=share_done)

    return update_bar
