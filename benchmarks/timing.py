"""Timing ours and a peer in turns, so that a busy moment slows both."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from typing import NamedTuple


class Result(NamedTuple):
    """Seconds for us and for the peer. ``target`` is the largest ratio of the two that will do."""

    work: str
    peer: str
    ours: float
    theirs: float
    target: float
    mebibytes: int | None = None
    most_mebibytes: int | None = None

    @property
    def holds(self) -> bool:
        return self.ours / self.theirs <= self.target and (self.mebibytes or 0) <= (self.most_mebibytes or 0)


def medians(ours: Callable[[], object], theirs: Callable[[], object], rounds: int) -> tuple[float, float]:
    times: tuple[list[float], list[float]] = ([], [])
    for _ in range(rounds):
        for work, seconds in zip((ours, theirs), times, strict=True):
            began = time.perf_counter()
            work()
            seconds.append(time.perf_counter() - began)
    return statistics.median(times[0]), statistics.median(times[1])


def output_of(command: list[str], engine: str = "", *, status: int = 0) -> str:
    """Run a command where no wordlist.txt is, and return its answer, or its refusal for a status of 1."""
    environment = os.environ | {"DOUBLETS_ENGINE": engine}
    for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONPATH"):
        environment.pop(name, None)
    folder = os.path.dirname(sys.executable)
    done = subprocess.run(command, env=environment, cwd=folder, capture_output=True, text=True)
    verify(done.returncode == status, f"{command} exits with {status}: {done.stderr}")
    return done.stderr if status else done.stdout


def peak_mebibytes(command: list[str]) -> int:
    """Return a command's peak memory. A go-between starts it, as a child inherits its parent's peak."""
    with tempfile.TemporaryDirectory() as folder:
        go_between = (
            "import resource, subprocess, sys;"
            "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
            "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
        )
        peak = int(subprocess.check_output([sys.executable, "-c", go_between, *command], cwd=folder))
    return peak // (2**20 if sys.platform == "darwin" else 2**10)


def verify(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"wrong answer: it is not true that {claim}")
