"""The ladders with which the pages show what the puzzle is. None has a word that the site hides."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Pair, Puzzle, ends_of
from doublets.text.catalogue import UNKNOWN_LANGUAGE, catalogue, say
from doublets.wordlists.letters import Spelling, direction_of, written_letters
from doublets.wordlists.lexicon import Lexicon
from doublets.wordlists.moves import CLASSIC

_CLASSICS = (
    ("head", "tail"),
    ("cold", "warm"),
    ("lead", "gold"),
    ("black", "white"),
    ("ape", "man"),
    ("dog", "color"),
)
_SPECIMEN_STEPS = 4  # as About says of it
_RELATED_EXAMPLES = 4


class Specimen(NamedTuple):
    """The worked ladder."""

    words: list[list[str]]  # the letters of each, in capitals
    language: str
    direction: str

    def pairs(self, spelling: Spelling) -> list[Pair]:
        """Return its two ends as a list spells them, or nothing if it has no words."""
        words = [spelling.word("".join(letters)) for letters in self.words]
        return [(words[0], words[-1])] if words else []


def specimen_of(pool: Pool, puzzles: Iterable[Puzzle]) -> Specimen:
    """Return the catalogue's worked ladder, or else one of these puzzles, or else no words."""
    text = say("about.specimen")
    if has_fit_examples(pool, text):
        words, language = _words_of(text), catalogue()["language"]
    else:
        ladders = (each.ladder for each in puzzles if each.goal == _SPECIMEN_STEPS and each.moves == CLASSIC)
        words = [pool.lexicon.spelling.capitals(word) for word in next(ladders, ())]
        language = pool.audience.language or UNKNOWN_LANGUAGE
    return Specimen([written_letters(word) for word in words], language, direction_of("".join(words)))


def example_pairs(pool: Pool, lexicon: Lexicon, games: Mapping[str, list[Puzzle]]) -> list[Pair]:
    """Return the pairs that the solver offers to try: the classic ones, or else related or dealt ones."""
    pairs: list[Pair]
    if lexicon.is_bundled and lexicon.is_english():
        pairs = list(_CLASSICS)
    elif "related" in games and not lexicon.is_english():
        latest_first = dict.fromkeys(
            ends_of(day) for day in reversed(games["related"]) if day.goal == day.par
        )
        pairs = list(latest_first)[:_RELATED_EXAMPLES]
    else:
        pairs = [ends_of(puzzles[0]) for name, puzzles in games.items() if "random" in name]
    return [ends for ends in pairs if not any(map(pool.audience.hides, ends))]


def has_fit_examples(pool: Pool, message: str) -> bool:
    """Return whether the site shows all the words that a message has in capitals."""
    examples = (pool.lexicon.spelling.word(word) for word in _words_of(message) if word.isupper())
    return not any(map(pool.audience.hides, examples))


def _words_of(message: str) -> list[str]:
    return re.findall(r"\w{2,}", re.sub("<.*?>", "", message))
