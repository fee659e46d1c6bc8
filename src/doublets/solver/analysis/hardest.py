"""These have moved to solver/search/table.py."""

from doublets.solver.search.table import hardest_starts

__all__ = ["hardest_starts"]
