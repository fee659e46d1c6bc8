"""Rebuild the bundled word shards from Debian's scowl package and the labels."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import scowl
from labelling import Label
from shards import DATA, write_shards


def shard_lines(places: Mapping[str, scowl.Place]) -> dict[int, list[str]]:
    """Return the lines of each length's shard: sections in order of list, band and tag."""
    nonwords, blocked, mild, nopuzzle = map(Label, ("nonwords", "blocked", "mild", "nopuzzle"))
    sections: dict[tuple[int, scowl.Place, str], list[str]] = defaultdict(list)
    for word, place in places.items():
        if word in nonwords or word in blocked:
            continue
        tag = "mild" if word in mild else "nopuzzle" if place.rank == 0 and word in nopuzzle else ""
        sections[len(word), place, tag].append(word)
    lines: dict[int, list[str]] = defaultdict(list)
    for (length, place, tag), words in sorted(sections.items()):
        lines[length] += [f"# {scowl.LISTS[place.rank]} {place.band} {tag}".rstrip(), *sorted(words)]
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=scowl.FOLDER, metavar="DIR", help="SCOWL's word files")
    parser.add_argument("--out", type=Path, default=DATA / "words", metavar="DIR", help="where N.txt go")
    options = parser.parse_args()
    try:
        places = scowl.read_places(options.scowl)
    except OSError as error:
        sys.exit(f"Cannot read {error.filename}. Install the Debian package scowl, or give --scowl DIR.")
    write_shards(options.out, shard_lines(places))


if __name__ == "__main__":
    main()
