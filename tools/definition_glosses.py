"""Shorten a WordNet sense to a definition, or refuse it."""

import re

from wordnet import Sense

# Leaves room on a line for "present participle of ...: to".
LONGEST_GLOSS = 80
# What follows these only narrows or illustrates the definition, so a long gloss can stop there.
AFTERTHOUGHT = re.compile(r",? (especially|usually|often|typically|such as|as in|e\.g\.|esp\.|etc\.)( |$).*")
# The formulas of taxonomy, glosses about the word rather than its meaning, and sentences cut short.
UNREADABLE = re.compile(
    r"\b(genus|genera|subfamily|intensifier|abbreviation|superlative|comparative|terms? for)\b"
    r"|\b(or|and|a|an|the|is|are|but|more|most|very|that|which)$"
)
UNFIT_DOMAINS = frozenset({"disparagement", "ethnic_slur", "obscenity", "slang", "trade_name"})


def short_gloss(sense: Sense) -> str | None:
    """Return the sense's definition without its examples and asides, or None if it is unfit."""
    if sense.domains & UNFIT_DOMAINS:
        return None
    text = re.sub(r"\([^()]*\)", "", sense.gloss.split('"')[0]).split(";")[0].split(":")[0]
    text = " ".join(text.replace("--", ", ").split()).replace(" ,", ",").strip(" ,")
    if len(text) > LONGEST_GLOSS and len(short := AFTERTHOUGHT.sub("", text)) > 20:
        text = short
    is_readable = re.fullmatch(r"[A-Za-z0-9 ,'-]{3,}", text) and not UNREADABLE.search(text)
    return text if is_readable and len(text) <= LONGEST_GLOSS else None
