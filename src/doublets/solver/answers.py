"""The solver that the command builds."""

from doublets.solver.search.question import word_list
from doublets.solver.solver import Solver as FullSolver

__all__ = ["FullSolver", "word_list"]
