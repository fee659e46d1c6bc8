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
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Give a function that any thread may call with an amount of work done."""
    amounts: list[int] = []
    finished = threading.Event()

    def draw() -> None:
        if finished.wait(_PATIENCE) or (bar := _new_bar()) is None:
            return
        with bar:
            task = bar.add_task(label, total=total)
            while True:
                bar.update(task, completed=sum(amounts), refresh=True)
                if finished.wait(_REFRESH):
                    return

    painter = threading.Thread(target=draw if sys.stderr.isatty() else None)
    painter.start()
    try:
        yield amounts.append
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
