"""Choose one clue for a word: a written one if there is one, else its commonest WordNet sense."""

from collections.abc import Mapping

from giveaways import echoes, gives_away
from glosses import Editor
from readings import Reading, inflected_readings
from shards import Entry
from wordnet import PARTS, Sense, WordNet
from written import read_written

LONGEST = 80
# WordNet's counts come from a small sample of adult prose. Among several senses, the first is
# believed only with this many tags and at least half of all of them.
FEWEST_TAGS = 3


class Chooser:
    """Chooses clues for the bundled words, given each with its list and tag."""

    def __init__(self, wordnet: WordNet, entries: Mapping[str, Entry]) -> None:
        self._wordnet = wordnet
        self._entries = entries
        # The glosses of grim, insulting or obscure words are the ones least fit to show.
        self._glossable = {word for word, entry in entries.items() if not entry.tag}
        self._editor = Editor(familiar={word for word in self._glossable if entries[word].list == "basic"})
        self._written = read_written()

    def clue(self, word: str) -> str | None:
        """Return the word's clue, or None where no good one is to be had."""
        if self._entries[word].tag == "mild":
            return None
        if word in self._written:
            return self._finish(word, Reading(word, "x"), next(iter(self._written[word].values()), None))
        for reading in self._readings(word):
            if clue := self._finish(word, reading, self._text(word, reading)):
                return clue
        return None

    def _readings(self, word: str) -> list[Reading]:
        """Return the word's likeliest reading, then as a fallback its reading with a written clue."""
        inflected = [r for r in inflected_readings(word, self._wordnet) if r.lemma in self._entries]
        # A lemma written with no clue withholds one from its forms too.
        if any(self._written.get(r.lemma) == {} and self._senses(r) for r in inflected):
            return []
        written = [r for r in inflected if r.part in self._written.get(r.lemma, ())]
        written.sort(key=lambda r: self._preference(word, r))
        glossed = [r for r in inflected if r.lemma not in self._written and self._senses(r)]
        form = written[0] if written else max(glossed, key=self._tags, default=None)
        plain = [Reading(word, part) for part in PARTS]
        own = max(filter(self._senses, plain), key=self._tags, default=None)
        if own is None:
            return [form] if form else []
        if form is None:
            # An untagged meaning of a form like "arms" or "caped" is seldom the one a player knows.
            stray = not self._tags(own) and any(r.part != "a" and self._senses(r) for r in inflected)
            return [] if stray else [own]
        # An -er word is more often a noun of its own ("number") than a degree of its lookalike.
        noun_in_er = form.part == "a" and own.part == "n" and (self._tags(own) > 0 or not written)
        return [own, *written[:1]] if noun_in_er or self._tags(own) > self._tags(form) else [form]

    def _text(self, word: str, reading: Reading) -> str | None:
        if reading.lemma in self._written:
            return self._written[reading.lemma][reading.part]
        if word not in self._glossable or reading.lemma not in self._glossable:
            return None
        first, *others = self._senses(reading)
        if others and (first.tags < FEWEST_TAGS or 2 * first.tags < self._tags(reading)):
            return None
        text = self._editor.clue_from(first)
        return None if text is None or echoes(text, word) else text

    def _preference(self, word: str, reading: Reading) -> tuple[bool, int]:
        """Order written readings as they were written, but read "wolfs" and "mans" as verbs."""
        irregular = self._wordnet.irregular_plurals.get(reading.lemma, [word])
        place = list(self._written[reading.lemma]).index(reading.part)
        return reading.part == "n" and word not in irregular, place

    def _senses(self, reading: Reading) -> list[Sense]:
        senses = [sense for sense in self._wordnet.senses(reading.lemma, reading.part) if not sense.is_name]
        return sorted(senses, key=lambda sense: -sense.tags)

    def _tags(self, reading: Reading) -> int:
        return sum(sense.tags for sense in self._senses(reading))

    def _finish(self, word: str, reading: Reading, text: str | None) -> str | None:
        if text is None or self._editor.is_rude(text):
            return None
        if gives_away(text, {word, reading.lemma}, self._wordnet):
            return None
        clue = f"{text} ({reading.marker})" if reading.marker else text
        return clue if len(clue) <= LONGEST else None
