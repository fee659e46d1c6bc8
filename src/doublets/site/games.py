"""The site's puzzles. The browser deals none of its own, so every one is fair."""

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.graph.neighbors import WordGraph
from doublets.moves import Moves
from doublets.puzzles.daily import target_calendar
from doublets.puzzles.file import Json
from doublets.puzzles.generate import generate_up_to, looks_plural
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request

RANDOM_LENGTHS = (3, 4, 5)
_RANDOM_PUZZLES = 300
_TARGETS_TRIED = 200
_NEEDED_KEYS = ("id", "date", "start", "end", "par", "moves", "ladder")


def likely_target(pool: Pool, moves: Moves) -> str:
    """Return a familiar word with many neighbours, for a list that lacks the usual target."""
    lexicon, graph = pool.offered.lexicon, WordGraph(pool.offered, moves)
    words = pool.ends(pool.usual_lengths()) or lexicon.ordered()
    likely = sorted(words, key=lambda word: (looks_plural(word), pool.is_rare(word)))
    spread = likely[: max(len(likely) // 2, _TARGETS_TRIED)]
    return max(spread[:: len(spread) // _TARGETS_TRIED + 1], key=lambda word: len(graph.neighbors({word})))


def game_puzzles(
    pool: Pool, target: str, moves: Moves, calendar: list[Puzzle] | None
) -> dict[str, list[Puzzle]]:
    """Return each game's puzzles under its name. A game for which the list has none is left out."""
    try:
        to_target = target_calendar(pool, target, moves).puzzles
    except (NotEnoughPuzzles, BadRequest):  # the target may also be too short, or blocked
        to_target = []
    games = {"daily": calendar or to_target, "unlimited": to_target}
    for length in RANDOM_LENGTHS:
        request = Request(range(length, length + 1), moves=moves)
        games[f"random{length}"] = generate_up_to(pool, request, _RANDOM_PUZZLES, "site")
    return {name: puzzles for name, puzzles in games.items() if puzzles}


def browser_puzzle(puzzle: Puzzle) -> Json:
    return {key: value for key, value in puzzle.to_dict().items() if key in _NEEDED_KEYS}
