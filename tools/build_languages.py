"""Build the German, French and Spanish word lists from wordfreq, Hunspell, the labels and the clues."""

import argparse
import subprocess
import sys
from pathlib import Path

from labelling import LABELS
from shards import DATA, in_sections, write_shards
from spellcheck import checked_words

from doublets.wordlists.bundled import LANGUAGES, MILD, NESTED, DataFolder
from doublets.wordlists.letters import Spelling

# A model read every word up to this length, and every longer one from this Zipf value up.
READ_LETTERS, READ_ZIPF = 5, 2.7
_BANDS = {
    10: 4.6,
    20: 3.8,
    35: 3.3,
    50: READ_ZIPF,
    60: 2.0,
    70: 0.0,
}  # SCOWL's, each with its least Zipf value
_LAST_COMMON_BAND = 35


def language_files(language: str) -> dict[str, list[str]]:
    """Return the lines of each built file of a language, by its name."""
    checked = checked_words(language)
    # Œ is written as two letters, as in French crosswords. Of two spellings, the commoner gives the band.
    zipfs = {word.replace("œ", "oe"): checked[word] for word in sorted(checked, key=checked.__getitem__)}
    word_files = _word_files(language, zipfs)
    files = {str(length): lines for length, lines in word_files.items()}
    words = {line for lines in word_files.values() for line in lines if not line.startswith("#")}
    others = {word.replace("ß", "ss"): word for word in sorted(words)}  # as in capitals, and in Switzerland
    others |= {word: word.replace("œ", "oe") for word in checked if "œ" in word}
    if respellings := sorted(
        f"{other}\t{word}" for other, word in others.items() if other not in words and word in words
    ):
        files["respellings"] = respellings
    return files


def _labelled(language: str, label: str) -> set[str]:
    return set((LABELS / language / f"{label}.txt").read_text("utf-8").split())


def _word_files(language: str, checked: dict[str, float]) -> dict[int, list[str]]:
    """Return the lines of each length's word file."""
    data = DataFolder(language, Spelling())
    puzzle_words = data.described()
    added = _labelled(language, "added")
    zipfs = dict.fromkeys(added | puzzle_words, READ_ZIPF) | checked
    rows = []
    for word in zipfs.keys() - _labelled(language, "dropped"):
        band = next(band for band, least in _BANDS.items() if zipfs[word] >= least)
        if word in puzzle_words:
            part, band = "basic", min(band, _LAST_COMMON_BAND)
        elif band <= _LAST_COMMON_BAND:
            part = "common"
        elif len(word) <= READ_LETTERS or zipfs[word] >= READ_ZIPF or word in added:
            part = "large"
        else:
            part = "huge"
        tag = f" {MILD}" if word in data.labelled("rude") else ""
        rows.append((NESTED.index(part), f"{part} {band}{tag}", word))
    return in_sections(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=DATA, metavar="DIR", help="where each language's folder is"
    )
    options = parser.parse_args()
    try:
        built = {language: language_files(language) for language in LANGUAGES}
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        sys.exit(f"{error}\nInstall hunspell, hunspell-de-de, hunspell-es and hunspell-fr-classical.")
    for language, files in built.items():
        write_shards(options.out / language / "words", files)


if __name__ == "__main__":
    main()
