"""What building the clues and building the definitions share: the options, the sources and the shards."""

import argparse
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

import wordnet
from shards import DATA, Entry, read_words, write_shards

Writer = Callable[[wordnet.WordNet, Mapping[str, Entry]], Callable[[str], str | None]]


def build(description: str | None, folder: str, lengths: range, writer: Writer) -> None:
    """Write a line for each word of some lengths to which the ``writer`` gives a text."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--wordnet", type=Path, default=wordnet.FOLDER, metavar="DIR", help="WordNet's files")
    parser.add_argument("--words", type=Path, default=DATA / "words", metavar="DIR", help="the word shards")
    parser.add_argument("--out", type=Path, default=DATA / folder, metavar="DIR", help="where N.txt go")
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
    text_of = writer(database, entries)
    lines: dict[int, list[str]] = {length: [] for length in lengths}
    for word in sorted(entries):
        if len(word) in lines and (text := text_of(word)):
            lines[len(word)].append(f"{word}\t{text}")
    write_shards(options.out, lines)
