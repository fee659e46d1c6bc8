"""Rebuild the bundled definitions from Debian's wordnet-base package, the word shards and the labels."""

from definitions import Definer
from meanings import build

if __name__ == "__main__":
    build(__doc__, "definitions", range(1, 8), lambda wordnet, words: Definer(wordnet, words).define)
