"""A progress bar that appears on a terminal once work has taken a second."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE = 1.0
_REFRESH = 0.1


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Give a function that any thread may call with the work done and its total."""
    reports: list[tuple[int, int | None]] = [(0, None)]
    finished = threading.Event()

    def draw() -> None:
        if finished.wait(_PATIENCE) or (bar := _new_bar()) is None:
            return
        with bar:
            task = bar.add_task(label, total=None)
            while True:
                done, total = reports[-1]
                bar.update(task, completed=done, total=total, refresh=True)
                if finished.wait(_REFRESH):
                    return

    painter = threading.Thread(target=draw if sys.stderr.isatty() else None)
    painter.start()
    try:
        yield lambda done, total: reports.append((done, total))
    finally:
        finished.set()
        painter.join()


def _new_bar() -> Progress | None:
    try:
        from rich.console import Console
        from rich.progress import Progress
    except ImportError:  # a checkout with nothing installed still does the work
        return None
    return Progress(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
