"""These have moved to solver/analysis/figures.py."""

from doublets.solver.analysis.figures import Structure

__all__ = ["Structure"]
