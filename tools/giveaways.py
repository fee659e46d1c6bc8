"""Tell whether a clue gives its answer away."""

import re
from collections.abc import Iterable

from readings import inflected_readings
from wordnet import WordNet

PREFIX = re.compile(r"^(un|re|dis|mis|non|in|im|en|be|over|out|pre|up|a)(?=.{3})")
SUFFIX = re.compile(
    r"(?<=...)(i?ness|i?ly|i?er|or|ar|ist|ism|ish|i?ful|less|ment|ion|able|ity|al|ic|en|y|e)$"
)


def gives_away(clue: str, answers: Iterable[str], wordnet: WordNet) -> bool:
    """Tell whether the clue holds an answer (a word or its lemma), its stem, or a form of either."""
    told = set(words_of(clue))
    told |= {
        r.lemma for word in told for r in inflected_readings(word, wordnet) if wordnet.has(r.lemma, r.part)
    }
    told_stems = {_stem(word) for word in told}
    for answer in answers:
        if answer in told or (len(answer) > 3 and any(answer in word for word in told)):
            return True
        if len(answer) > 4:
            parts = (word for word in told if len(word) > 3)
            if any(answer.startswith(word) or answer.endswith(word) for word in parts):
                return True
        if len(answer) > 3 and {_stem(answer), _stem(PREFIX.sub("", answer))} & (told_stems - {"the", "and"}):
            return True
    return False


def words_of(text: str) -> list[str]:
    """Return the text's words in lower case."""
    return re.findall("[a-z]+", text.lower())


def _stem(word: str) -> str:
    # Rough on purpose: a false alarm costs one clue, a miss spoils a puzzle.
    return re.sub(r"(?<=..)(.)\1$", r"\1", SUFFIX.sub("", word))
