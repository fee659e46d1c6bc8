"""What only the C kernels can show: the branch for other compilers, and how soon they see a signal."""

import importlib.util
import signal
import subprocess
import sysconfig
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from peers import words_of
from timing import Result, medians, verify

from doublets.solver.graph import kernels

_SOURCES = Path(__file__).parents[1] / "src/doublets/solver/graph/native"


def _built(path: Path, *flags: str) -> Any:
    headers = f"-I{sysconfig.get_path('include')}"
    command = ["cc", "-shared", "-fPIC", "-O3", headers, *flags, *map(str, _SOURCES.glob("*.c"))]
    subprocess.run([*command, "-o", str(path)], check=True)
    spec = importlib.util.spec_from_file_location("_native", path)
    assert spec
    assert spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def other_compilers(enable: Path, scratch: Path) -> Iterator[Result]:
    words = words_of(enable, 5)
    arrays = kernels.link("".join(f"{word}\n" for word in words), 1, 10**7)
    assert arrays
    plain = _built(scratch / "plain.so", "-DDOUBLETS_PLAIN_C").Graph(*arrays)
    usual, sources = kernels.Graph(*arrays), list(range(kernels.SWEEP_SOURCES))
    verify(plain.sweep(sources) == usual.sweep(sources), "both branches give the same distances")
    times = medians(lambda: plain.sweep(sources), lambda: usual.sweep(sources), 21)
    yield Result("a sweep in plain C", "the AVX2 branch", *times, 4)


def interruption() -> Iterator[Result]:
    """A signal is always pending, so the longest gap between two that are seen is the longest wait."""
    text = "".join(f"{chr(0x4E00 + number)}\n" for number in range(4000))
    seen = [time.process_time()]
    previous = signal.signal(signal.SIGALRM, lambda *_: seen.append(time.process_time()))
    signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
    arrays = kernels.link(text, 1, 10**8)
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, previous)
    verify(arrays and len(arrays[1]) == 4 * 4000 * 3999, "every word is linked to every other")
    wait = max(later - earlier for earlier, later in pairwise(seen))
    yield Result("longest wait for Ctrl-C in link", "the whole call", wait, seen[-1] - seen[0], 1 / 3)
