"""Build the phonics tables, from cmudict, espeak-ng and the bundled words."""

import argparse
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from labelling import LABELS, Label
from pronunciations import from_cmudict, from_espeak
from sounding import sounded_out

from doublets.phonics.spellings import ACCENTS, SOUNDS, VOWELS, Parts, units_of, written
from doublets.phonics.splitting import by_rule
from doublets.wordlists.british import BRITISH, unbritish_words
from doublets.wordlists.bundled import DATA, ENGLISH, BundledLexicon, young_clues

Ways = list[Parts]

DEALT_UNITS, LETTERS, LONG_WORD_LETTERS = range(2, 6), range(1, 11), 7
NOT_INFLECTED = {"as", "is", "us", "has", "his", "its", "yes", "pants"}


def words_of(name: str, *, puzzle: bool = False) -> set[str]:
    lexicon = BundledLexicon(name).puzzle_words() if puzzle else BundledLexicon(name).accepted()
    return {word for length in LETTERS for word in lexicon.unpack(length)}


def syllables(parts: Parts) -> int:
    return sum(part in VOWELS for part in parts)


def settled() -> dict[tuple[str, str], Ways]:
    """Return the labelled ways to say a word, by accent and word."""
    found: dict[tuple[str, str], Ways] = {}
    for line in (LABELS / "said.txt").read_text("ascii").splitlines():
        accents, _, entries = line.partition("#")[0].partition(":")
        for entry in filter(str.strip, entries.split(",")):
            ways = [] if "!" in entry else [tuple(way.split()) for way in entry.split("|")]
            word = written(units_of(ways[0])) if ways else entry.strip(" !")
            found |= {(accent, word): ways for accent in accents.split()}
    return found


class Speech:
    """How the words of `common` are said. American goes by cmudict, and British by espeak-ng."""

    def __init__(self) -> None:
        basic = words_of("basic", puzzle=True) | young_clues().keys()
        self._long_words = {word for word in basic if len(word) <= LONG_WORD_LETTERS}
        common = sorted(words_of("common"))
        cmudict, self.settled = from_cmudict(common), settled()
        short = {w for w in common for way in cmudict[w] if sum(phone[-1].isdigit() for phone in way) == 1}
        self.words = [w for w in common if w in self._long_words or w in short or by_rule(w) or len(w) < 6]
        with ThreadPoolExecutor() as pool:
            heard = dict(zip(ACCENTS, pool.map(partial(from_espeak, self.words), ACCENTS), strict=True))
        self.espeak = {a: {w: sounded_out(w, heard[a][w], a) for w in self.words} for a in ACCENTS}
        self.cmudict = {w: sounded_out(w, cmudict[w][0], "us") for w in self.words if cmudict[w]}

    def ways(self, word: str, accent: str) -> Ways:
        if (accent, word) in self.settled:
            return self.settled[accent, word]
        parts = self.espeak[accent][word]
        parts = self.cmudict.get(word, parts) if accent == "us" else parts
        most_syllables = 2 if word in self._long_words else 1
        return [parts] if parts and 0 < syllables(parts) <= most_syllables else []

    def doubts(self, word: str, accent: str) -> bool:
        """Return whether the two sources disagree, beyond what sets the accents apart."""
        both = (self.cmudict.get(word), self.espeak[accent][word])
        first, second = (
            parts and [SOUNDS["us"][part].replace("Y+UW", "UW") for part in parts] for parts in both
        )
        return first != second and (accent, word) not in self.settled


def candidates(accent: str) -> Iterator[str]:
    """Yield the puzzle words that are fit for a child. A form in -s would only repeat its stem."""
    unfit, known = Label("nophonics", f"nophonics-{accent}"), words_of("basic")
    words = words_of("basic", puzzle=True)
    if accent == BRITISH:
        words = (words | Label("phonics-uk").spelled_out(set())) - unbritish_words()
    for word in sorted(words - ENGLISH.labelled("grim")):
        inflected = word.endswith("s") and not word.endswith("ss") and word[:-1] in known
        if word not in unfit and (word in NOT_INFLECTED or not inflected):
            yield word


def dealt(speech: Speech, accent: str) -> Iterator[Parts]:
    """Yield the words of one syllable that are said in one way, and that both sources or a label know."""
    for word in filter(lambda w: w in speech.cmudict or (accent, w) in speech.settled, candidates(accent)):
        match speech.ways(word, accent):
            case [parts] if syllables(parts) == 1 and len(parts) in DEALT_UNITS:
                if not word.endswith("ed") or parts[-2] in VOWELS:  # NAMED would only repeat NAME
                    yield parts


def tables(speech: Speech) -> dict[str, list[str]]:
    """Return the lines of each table. Those of splits hold only what `by_rule` would get wrong."""
    found = {f"words-{accent}": [" ".join(parts) for parts in dealt(speech, accent)] for accent in ACCENTS}
    for word in speech.words:
        ways = {f"splits-{accent}": speech.ways(word, accent) for accent in ACCENTS}
        us, uk = ways.values()
        for name, each in ({"splits-both": us} if us == uk else ways).items():
            if each != by_rule(word):
                found.setdefault(name, []).append(f"{word}\t{'|'.join(map(' '.join, each))}")
    return found


def disagreements(speech: Speech) -> Iterator[str]:
    """Yield a line for each dealt word on which the sources disagree, and that `said.txt` does not settle."""
    for accent in ACCENTS:
        for word in (written(units_of(parts)) for parts in dealt(speech, accent)):
            if speech.doubts(word, accent):
                both = (speech.cmudict.get(word), speech.espeak[accent][word])
                yield "{} {}: cmudict {}; espeak-ng {}".format(
                    accent, word, *(" ".join(p or "-") for p in both)
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=Path(DATA, "phonics"), metavar="DIR", help="where they go"
    )
    folder, speech = parser.parse_args().out, Speech()
    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in tables(speech).items():
        (folder / f"{name}.txt").write_bytes("".join(f"{row}\n" for row in rows).encode())
    if unsettled := "\n".join(disagreements(speech)):
        raise SystemExit(f"Settle these in labels/said.txt:\n{unsettled}")


if __name__ == "__main__":
    main()
