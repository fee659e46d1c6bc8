"""What the page needs to walk ladders for children."""

from doublets.puzzles.easy import AMERICAN, RARE, USUAL, YOUNG, EasyWords
from doublets.puzzles.pool import Pool
from doublets.puzzles.related_pairs import collection


def easy_table(pool: Pool) -> dict[str, object]:
    """Return what `engine/classroom.js` takes."""
    easy = EasyWords(pool)
    return {
        "words": {cost: " ".join(words) for cost, words in easy.by_cost().items()},
        "american": AMERICAN,
        "tiers": [YOUNG, USUAL, RARE],
        "pairs": [[*pair, *collection()[pair]] for pair in easy.pairs()],
    }
