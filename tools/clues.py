"""Choose one clue for a word: the one written for it, else its lemma's, inflected to match."""

from collections.abc import Mapping

from giveaways import gives_away, words_of
from labelling import Label
from phrases import Inflector
from readings import Reading, inflected_readings
from shards import Entry
from wordnet import WordNet
from written import read_written

LONGEST = 80


class Chooser:
    """Chooses clues for the bundled words, given each with its list and tag."""

    def __init__(self, wordnet: WordNet, entries: Mapping[str, Entry]) -> None:
        self._wordnet = wordnet
        self._entries = entries
        everyday = {word for word, entry in entries.items() if entry.list in ("basic", "common")}
        self._inflector = Inflector(wordnet, everyday)
        self._rude = [Label("blocked"), Label("mild")]
        self._unsaid = Label("unsaid")
        self._written = read_written()

    def clue(self, word: str) -> str | None:
        """Return the word's clue, or None where no good one is to be had."""
        entry = self._entries[word]
        if entry.tag == "mild" or word in self._unsaid:
            return None
        if word in self._written:
            return self._if_fit(next(iter(self._written[word].values()), None), {word})
        # Outside the puzzle words, a form is too often one that nobody says, or grim.
        if entry.list == "basic" and not entry.tag and (form := self._form(word)):
            text = self._inflector.inflect(self._written[form.lemma][form.part], form)
            return self._if_fit(text, {word, form.lemma})
        return None

    def _form(self, word: str) -> Reading | None:
        """Return the word's reading as a form of a lemma with a clue, by the earliest part written.

        Later parts are no fallback: they would make TABLES "puts off a discussion".
        """
        readings = inflected_readings(word, self._wordnet)
        # A lemma written with no clue withholds one from its forms too.
        if any(self._written.get(r.lemma) == {} and self._wordnet.has(r.lemma, r.part) for r in readings):
            return None
        forms = (r for r in readings if r.part in self._written.get(r.lemma, ()))
        return min(forms, key=lambda r: list(self._written[r.lemma]).index(r.part), default=None)

    def _if_fit(self, text: str | None, answers: set[str]) -> str | None:
        if text is None or len(text) > LONGEST:
            return None
        if any(word in label for word in words_of(text) for label in self._rude):
            return None
        return None if gives_away(text, answers, self._wordnet) else text
