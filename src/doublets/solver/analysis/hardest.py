"""These have moved to `solver.search.table`."""

from doublets.solver.search.table import hardest_starts

__all__ = ["hardest_starts"]
