"""Word ladders: one word becomes another, a letter at a time, through real words.

>>> import doublets
>>> ladder = doublets.solve("cat", "dog")
>>> ", ".join(ladder), ladder.steps
('cat, cot, cog, dog', 3)

The names in ``__all__`` are the public interface. The submodules are internal.
"""

__version__ = "1.0.0"

__all__ = [
    "Audit",
    "BadRequest",
    "Chain",
    "Check",
    "Daily",
    "DoubletsError",
    "Explanation",
    "Game",
    "Hint",
    "IllegalLadder",
    "Ladder",
    "NoLadder",
    "NotEnoughPuzzles",
    "Notice",
    "Puzzle",
    "Puzzles",
    "Setter",
    "Site",
    "Solver",
    "Stats",
    "UnknownWord",
    "WordListError",
    "Worksheet",
    "chains",
    "generate",
    "open_puzzles",
    "solve",
    "words",
]

TYPE_CHECKING = False  # importing `typing` costs more than a solve
if TYPE_CHECKING:
    from doublets.errors import (
        BadRequest,
        DoubletsError,
        IllegalLadder,
        NoLadder,
        NotEnoughPuzzles,
        UnknownWord,
        WordListError,
    )
    from doublets.notices import Notice
    from doublets.paper.worksheet import Worksheet
    from doublets.phonics.chain import Chain
    from doublets.phonics.chains import chains
    from doublets.play.game import Game
    from doublets.puzzle_set import Audit, Puzzles, open_puzzles
    from doublets.puzzles.calendars.daily import Daily
    from doublets.puzzles.puzzle import Puzzle
    from doublets.setter import Setter, generate
    from doublets.site.site import Site
    from doublets.solver.analysis.stats import Stats
    from doublets.solver.search.check import Check
    from doublets.solver.search.explain import Explanation
    from doublets.solver.search.hint import Hint
    from doublets.solver.solver import Solver, solve, words
    from doublets.wordlists.ladder import Ladder
else:
    _HOMES = {
        "Audit": "puzzle_set",
        "Chain": "phonics.chain",
        "Check": "solver.search.check",
        "Daily": "puzzles.calendars.daily",
        "Explanation": "solver.search.explain",
        "Game": "play.game",
        "Hint": "solver.search.hint",
        "Ladder": "wordlists.ladder",
        "Notice": "notices",
        "Puzzle": "puzzles.puzzle",
        "Puzzles": "puzzle_set",
        "Setter": "setter",
        "Site": "site.site",
        "Solver": "solver.solver",
        "Stats": "solver.analysis.stats",
        "Worksheet": "paper.worksheet",
        "chains": "phonics.chains",
        "generate": "setter",
        "open_puzzles": "puzzle_set",
        "solve": "solver.solver",
        "words": "solver.solver",
    }

    def __getattr__(name: str) -> object:
        """Import a public name on first use, so that the command loads only what it needs."""
        if name not in __all__:
            raise AttributeError(f"module 'doublets' has no attribute {name!r}")
        module = __import__(f"doublets.{_HOMES.get(name, 'errors')}", fromlist=[name])
        globals()[name] = value = getattr(module, name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
