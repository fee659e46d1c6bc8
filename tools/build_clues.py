"""Rebuild the bundled clues from the written ones, the word shards and WordNet's word forms."""

import argparse
import sys
from pathlib import Path

import wordnet
from clues import Chooser
from shards import DATA, read_words, write_shards

LENGTHS = range(3, 8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=wordnet.FOLDER, metavar="DIR", help="WordNet's files")
    parser.add_argument("--words", type=Path, default=DATA / "words", metavar="DIR", help="the word shards")
    parser.add_argument("--out", type=Path, default=DATA / "clues", metavar="DIR", help="where N.txt go")
    options = parser.parse_args()
    try:
        database = wordnet.WordNet(options.wordnet)
    except OSError as error:
        sys.exit(
            f"Cannot read {error.filename}. Install the Debian package wordnet-base, or give --wordnet DIR."
        )
    entries = read_words(options.words)
    if not entries:
        sys.exit(f"No word shards in {options.words}. Run tools/build_words.py first.")
    chooser = Chooser(database, entries)
    lines: dict[int, list[str]] = {length: [] for length in LENGTHS}
    for word in sorted(entries):
        if len(word) in lines and (clue := chooser.clue(word)):
            lines[len(word)].append(f"{word}\t{clue}")
    write_shards(options.out, lines)


if __name__ == "__main__":
    main()
