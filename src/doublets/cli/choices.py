"""The values that options can take, the engine and the licences' folder, for a client that shows them."""

from doublets.solver.graph.kernels import ENGINE
from doublets.solver.search.question import COSTS, PREFERENCES, REVEALS
from doublets.words.bundled import DEFAULT_LIST, GAME_LIST, LICENSES, LISTS
from doublets.words.moves import MOVE_NAMES
from doublets.words.reading.options import FORMS, LEVELS, NAME_RULES

__all__ = [
    "COSTS",
    "DEFAULT_LIST",
    "ENGINE",
    "FORMS",
    "GAME_LIST",
    "LEVELS",
    "LICENSES",
    "LISTS",
    "MOVE_NAMES",
    "NAME_RULES",
    "PREFERENCES",
    "REVEALS",
]
