"""Word ladders: one word becomes another, a letter at a time, through real words.

>>> import doublets
>>> ladder = doublets.solve("cat", "dog")
>>> ", ".join(ladder), ladder.steps
('cat, cot, cog, dog', 3)

The names in ``__all__`` are the public interface. The submodules are internal.
"""

__version__ = "0.1.0"

__all__ = [
    "BadRequest",
    "Check",
    "DoubletsError",
    "Explanation",
    "Hint",
    "IllegalLadder",
    "Ladder",
    "NoLadder",
    "Solver",
    "UnknownWord",
    "WordListError",
    "solve",
    "words",
]

TYPE_CHECKING = False  # importing `typing` costs more than a solve
if TYPE_CHECKING:
    from doublets.errors import BadRequest, DoubletsError, IllegalLadder, NoLadder, UnknownWord, WordListError
    from doublets.ladder import Ladder
    from doublets.search.check import Check
    from doublets.search.explain import Explanation
    from doublets.search.hint import Hint
    from doublets.solver import Solver, solve, words
else:
    _HOMES = {
        "Check": "search.check",
        "Explanation": "search.explain",
        "Hint": "search.hint",
        "Ladder": "ladder",
        "Solver": "solver",
        "solve": "solver",
        "words": "solver",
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
