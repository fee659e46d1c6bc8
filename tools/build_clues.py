"""Bring the bundled clues up to date with the written ones and the word shards.

A word takes its first clue in labels/clues/. A puzzle word with no line there keeps the clue that it has in
the bundled files, which are the only home of forms such as AIDED, "gave help": edit those in place.
"""

from collections.abc import Callable, Mapping

from giveaways import gives_away, words_of
from labelling import Label
from meanings import build
from shards import DATA, Entry
from wordnet import WordNet
from written import read_written

LONGEST = 80


def chooser(wordnet: WordNet, entries: Mapping[str, Entry]) -> Callable[[str], str | None]:
    """Return a function from a word to its clue, or to None where no good one is to be had."""
    lines = (line for path in (DATA / "clues").glob("*.txt") for line in path.read_text("ascii").splitlines())
    bundled = dict(line.split("\t") for line in lines)
    clues = {word: text for word, text in bundled.items() if entries.get(word) == Entry("basic", "")}
    clues |= {word: next(iter(texts.values()), "") for word, texts in read_written().items()}
    rude, unsaid = (Label("blocked"), Label("mild")), Label("unsaid")

    def clue(word: str) -> str | None:
        text = clues.get(word)
        if not text or len(text) > LONGEST or entries[word].tag == "mild" or word in unsaid:
            return None
        is_rude = any(told in label for told in words_of(text) for label in rude)
        return None if is_rude or gives_away(text, {word}, wordnet) else text

    return clue


if __name__ == "__main__":
    build(__doc__, "clues", range(3, 8), chooser)
