"""Rebuild the bundled clues from the written ones, the word shards and WordNet's word forms."""

from clues import Chooser
from meanings import build

if __name__ == "__main__":
    build(__doc__, "clues", range(3, 8), lambda wordnet, words: Chooser(wordnet, words).clue)
