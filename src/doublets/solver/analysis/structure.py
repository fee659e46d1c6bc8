"""These have moved to `solver.analysis.figures`."""

from doublets.solver.analysis.figures import Structure

__all__ = ["Structure"]
