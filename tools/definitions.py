"""Choose one definition for a word: a written one, else its lemma's, else a WordNet gloss."""

import re
from collections.abc import Iterator, Mapping

from definition_glosses import short_gloss
from definition_labels import read_defining_clues, read_definitions, read_stems
from labelling import Label
from readings import Reading, inflected_readings
from shards import Entry
from wordnet import PARTS, Sense, WordNet
from written import Meanings

LONGEST_LINE = 120
EVERYDAY = ("basic", "common")
# WordNet's first sense is too often odd to show unread. The glosses of everyday words up to this
# length have been read, and the bad ones replaced in labels/definitions/.
LONGEST_GLOSSED = 6
FORM_NAMES = {
    "plural": "plural",
    "-s form": "present tense",
    "-ing form": "present participle",
    "past tense": "past tense",
    "past form": "past participle",
    "-er form": "comparative",
    "-est form": "superlative",
}


class Definer:
    """Chooses definitions for the bundled words, given each with its list and tag."""

    def __init__(self, wordnet: WordNet, entries: Mapping[str, Entry]) -> None:
        self._wordnet = wordnet
        # Too many words of `huge` only look like inflections, or are forms that nobody says.
        self._entries = {
            w: entry for w, entry in entries.items() if entry.tag != "mild" and entry.list != "huge"
        }
        self._rude = Label("blocked", "mild")
        self._written = read_definitions()
        self._stems = read_stems()
        self._clues = read_defining_clues()

    def define(self, word: str) -> str | None:
        """Return the word's definition, or None where no sure one is to be had."""
        if word not in self._entries:
            return None
        return next((text for text in self._candidates(word) if self._is_fit(word, text)), None)

    def _candidates(self, word: str) -> Iterator[str]:
        """Yield the word's possible definitions, the best first."""
        form = None if word in self._written else self._form(word)
        clues = self._clues.get(word)
        # A clue with no part of speech, on a word like MICE, only hides the lemma that we want to name.
        if form and (not clues or "x" in clues):
            if meaning := self._stem_meanings(form.lemma).get(form.part):
                yield f"{FORM_NAMES[form.marker]} of {form.lemma}: {_phrase(form.part, meaning)}"
        elif phrases := [_phrase(part, text) for part, text in self._meanings(word).items()]:
            yield "; ".join(phrases[:2])
            yield phrases[0]

    def _form(self, word: str) -> Reading | None:
        """Return the likeliest way to read the word as an inflection."""
        # A rare word with a sense of its own, like BITTERS, is seldom the form that it looks like.
        if self._entries[word].list not in EVERYDAY and any(self._senses(word, part) for part in PARTS):
            return None
        forms = [
            form
            for form in inflected_readings(word, self._wordnet)
            if form.lemma in self._entries
            and (form.part in self._stem_meanings(form.lemma) or self._senses(form.lemma, form.part))
        ]
        return min(forms, key=self._unlikelihood, default=None)

    def _unlikelihood(self, form: Reading) -> tuple[bool, int, int]:
        parts = list(self._stem_meanings(form.lemma))
        place = parts.index(form.part) if form.part in parts else len(PARTS)
        return self._entries[form.lemma].list not in EVERYDAY, place, -self._tags(form.lemma, form.part)

    def _meanings(self, lemma: str) -> Meanings:
        """Return the meanings shown for the lemma itself."""
        if lemma in self._written:
            return self._written[lemma]
        return self._clues.get(lemma) or self._glossed(lemma)

    def _stem_meanings(self, lemma: str) -> Meanings:
        """Return the meanings that the lemma's inflections may take, the commonest first."""
        shown = self._meanings(lemma)
        return shown and shown | self._clues.get(lemma, {}) | shown | self._stems.get(lemma, {})

    def _glossed(self, lemma: str) -> Meanings:
        """Return WordNet's first sense of the lemma's commonest part of speech, if it has been read."""
        if len(lemma) > LONGEST_GLOSSED or self._entries[lemma].list not in EVERYDAY:
            return {}
        # What WordNet says of a form, such as ARE, a unit of area, has not.
        if any(self._wordnet.has(f.lemma, f.part) for f in inflected_readings(lemma, self._wordnet)):
            return {}
        part = max(PARTS, key=lambda part: (self._tags(lemma, part), bool(self._senses(lemma, part))))
        senses = self._senses(lemma, part)
        gloss = senses and short_gloss(senses[0])
        return {part: gloss} if gloss else {}

    def _senses(self, lemma: str, part: str) -> list[Sense]:
        return [sense for sense in self._wordnet.senses(lemma, part) if not sense.is_name]

    def _tags(self, lemma: str, part: str) -> int:
        return sum(sense.tags for sense in self._senses(lemma, part))

    def _is_fit(self, word: str, text: str) -> bool:
        is_rude = any(each in self._rude for each in re.findall("[a-z]+", text.lower()))
        return len(f"{word}\t{text}") <= LONGEST_LINE and not is_rude


def _phrase(part: str, text: str) -> str:
    """Put "to" before each meaning of a verb."""
    if part != "v":
        return text
    return "; ".join(f"to {meaning.removeprefix('to ')}" for meaning in text.split("; "))
