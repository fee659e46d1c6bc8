"""Turn a WordNet sense into a clue, or refuse it."""

import re
from collections.abc import Container

from labelling import Label
from wordnet import Sense

LONGEST_GLOSS = 60
# What follows these only narrows or illustrates the definition, so a long gloss can stop there.
AFTERTHOUGHT = re.compile(r",? (especially|usually|often|typically|such as|as in|e\.g\.|esp\.|etc\.)( |$).*")
# Glosses about the word rather than its meaning, and the formulas of taxonomy.
NOT_A_MEANING = re.compile(
    r"\b(terms?|names?|words?) (for|of|used)\b|\bused (as an? intens|to (express|indicate)|of|in comb)"
    r"|\b(genus|genera|subfamily|intensifier|abbreviation|or sense|abstract sense|superlative|comparative)\b"
    r"|\b(or|and|of the|a|an|the|is|are|but|more|most|very|that|which)$"
)
# Dictionary formulas that a child cannot read past.
STILTED = re.compile(
    r"\b(pertaining|characteri[sz]\w+|consisting|constituting|existence|entity|jurisdiction|dimension"
    r"|manner|inference|whereby|thereof|by virtue|as if|or (to )?cause to|specified|a certain)\b"
)
UNFIT_DOMAINS = frozenset({"disparagement", "ethnic_slur", "obscenity", "slang", "trade_name", "archaism"})


class Editor:
    """Judges clues against the labels and the words that a young reader may know."""

    def __init__(self, familiar: Container[str]) -> None:
        self._familiar = familiar
        self._rude = [Label("blocked"), Label("mild")]
        self._adult = Label("adult_topics")

    def clue_from(self, sense: Sense) -> str | None:
        """Return the sense's definition in short, or None if it is unfit or hard to read."""
        definition = sense.gloss.split('"')[0]
        if sense.domains & UNFIT_DOMAINS or self.is_rude(definition):
            return None
        if any(word in self._adult for word in words_of(definition)):
            return None
        text = re.sub(r"\([^()]*\)", "", definition).split(";")[0].split(":")[0]
        text = " ".join(text.replace("--", ", ").split()).replace(" ,", ",").strip(" ,")
        if len(text) > LONGEST_GLOSS and len(short := AFTERTHOUGHT.sub("", text)) > 20:
            text = short
        if not re.fullmatch(r"[A-Za-z0-9 ,'-]{3,}", text) or NOT_A_MEANING.search(text):
            return None
        if len(text) > LONGEST_GLOSS or STILTED.search(text):
            return None
        hard = [word for word in re.findall(r"\b[a-z]{4,}\b", text) if word not in self._familiar]
        # A string of alternatives reads like a contract.
        return None if hard or text.count(" or ") > 1 else text

    def is_rude(self, text: str) -> bool:
        """Tell whether the text holds a blocked or mild word."""
        return any(word in label for word in words_of(text) for label in self._rude)


def words_of(text: str) -> list[str]:
    """Return the text's words in lower case."""
    return re.findall("[a-z]+", text.lower())
