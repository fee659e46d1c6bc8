"""The one native seam: the C kernels if they were built, else their Python twins.

Setting DOUBLETS_ENGINE=python forces the twins. Both give identical results; see `python_kernels`.
"""

import os
import sys

__all__ = ["ENGINE", "MOVE_BITS", "SWEEP_SOURCES", "Graph", "characters", "link", "sift"]

MOVE_BITS = {"change": 1, "add": 2, "remove": 4, "anagram": 8}

# Free-threaded Python finds an extension on the stable ABI, which it does not have, and crashes in it.
_FREE_THREADED = "free-threading" in sys.version

TYPE_CHECKING = False
if TYPE_CHECKING or _FREE_THREADED or os.environ.get("DOUBLETS_ENGINE", "").lower() == "python":
    from doublets.solver.graph.python_kernels import ENGINE, SWEEP_SOURCES, Graph, characters, link, sift
else:
    try:
        from doublets.solver.graph._native import ENGINE, SWEEP_SOURCES, Graph, characters, link, sift
    except ImportError:
        from doublets.solver.graph.python_kernels import ENGINE, SWEEP_SOURCES, Graph, characters, link, sift
