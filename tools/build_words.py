"""Rebuild the bundled word shards from Debian's scowl package, ENABLE and the labels."""

import argparse
import sys
from collections.abc import Iterable, Mapping, Set
from pathlib import Path

import enable
import scowl
from labelling import LABELS, Label
from scowl import BASIC, COMMON, LARGE, LARGEST_BAND, Place
from shards import DATA, in_sections, read_words, write_shards
from young_forms import form_lines, lookalike_lines


def relisted(places: Mapping[str, Place], enable_words: Set[str]) -> dict[str, Place]:
    """Return the places after the labels have moved and added words. A word that moves keeps its band."""
    moved, known = dict(places), places.keys() | enable_words
    for name, rank in (("everyday", COMMON), ("basic", BASIC)):
        for word in Label(name).spelled_out(known):
            place = moved.get(word, Place(rank, LARGEST_BAND[rank]))
            moved[word] = place._replace(rank=min(rank, place.rank))
    obscure = Label("nopuzzle", "unsaid")
    for word in Label("rare").among(moved):
        # A puzzle word stays, since calendars need it.
        if moved[word].rank == COMMON or (moved[word].rank == BASIC and word in obscure):
            moved[word] = moved[word]._replace(rank=LARGE)
    return moved


def nested_shards(places: Mapping[str, Place]) -> dict[int, list[str]]:
    """Return the lines of each length's shard of the four nested lists."""
    nonwords, blocked, mild = map(Label, ("nonwords", "blocked", "mild"))
    nopuzzle = Label("adult", "nopuzzle", "unsaid", "peoples")

    def header(word: str) -> str:
        rank, band = places[word]
        tag = ""
        if word in mild:
            tag = "mild"
        elif rank == BASIC and word in nopuzzle:
            tag = "nopuzzle"
        return " ".join(filter(None, [scowl.LISTS[rank], str(band), tag]))

    kept = (word for word in places if word not in nonwords and word not in blocked)
    return in_sections((places[word].rank, header(word), word) for word in kept)


def enable_shards(words: Set[str]) -> dict[int, list[str]]:
    """Return the lines of each length's shard of ENABLE. Games take its non-words, so they stay."""
    blocked, mild = map(Label, ("blocked", "mild"))
    kept = (word for word in words if word not in blocked)
    return in_sections((0, "enable mild" if word in mild else "enable", word) for word in kept)


def grim_words(bundled: Set[str]) -> set[str]:
    """Return the words that a worksheet never deals. The adult ones matter on an own list."""
    return Label("grim").among(bundled) | Label("adult").among(bundled)


def rude_words(unfit: Set[str], shards: Iterable[dict[int, list[str]]]) -> set[str]:
    """Return the unfit words that no bundled list offers: the mild ones, and those that none even accepts."""
    sections = (text for shard in shards for lines in shard.values() for text in "\n".join(lines).split("# "))
    headed = (section.partition("\n") for section in sections)
    return set(unfit).difference(*(words.split() for header, _, words in headed if "mild" not in header))


def unfit_words(known: Set[str]) -> set[str]:
    """Return the words that a primary school is never shown, whether they are bundled or not."""
    # One Label a file, so that a word spared in one file may be named in another.
    labels = map(Label, ("blocked", "mild", "grim", "adult", "school"))
    return {word for label in labels for word in label.spelled_out(known) | label.among(known)}


def young_lines() -> list[str]:
    paths = sorted((LABELS / "young").glob("*.txt"))
    return [line for path in paths for line in path.read_text("ascii").splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--scowl", type=Path, default=scowl.FOLDER, metavar="DIR", help="SCOWL's word files")
    add("--enable", type=Path, default=enable.FILE, metavar="FILE", help="ENABLE")
    add("--out", type=Path, default=DATA / "words", metavar="DIR", help="where the word files go")
    options = parser.parse_args()
    try:
        enable_words = enable.read_enable(options.enable)
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    try:
        places = scowl.read_places(options.scowl, witness=enable_words)
        known = scowl.read_every_word(options.scowl) | enable_words
    except OSError as error:
        sys.exit(f"Cannot read {error.filename}. Install the Debian package scowl, or give --scowl DIR.")
    places = relisted(places, enable_words)
    nested, separate = nested_shards(places), enable_shards(enable_words)
    write_shards(options.out, nested)
    write_shards(options.out, separate, prefix="enable-")
    known |= places.keys()
    unfit = unfit_words(known)
    entries = read_words(options.out)
    basic = {word for word, entry in entries.items() if entry.list == "basic"}
    files = {
        "forms": form_lines(basic, {line.split()[0] for line in young_lines()}),
        "grim": sorted(grim_words(entries.keys())),
        "lookalikes": lookalike_lines(),
        "peoples": sorted(Label("peoples").spelled_out(known)),
        "rude": sorted(rude_words(unfit, [nested, separate])),
        "unfit": sorted(unfit),
        "young": young_lines(),
    }
    for name, lines in files.items():
        (options.out / f"{name}.txt").write_bytes("".join(f"{line}\n" for line in lines).encode())


if __name__ == "__main__":
    main()
