"""Words that may name a list or a column. They are everyday words too, so none ever decides by itself.

The export gives every set here to the browser's reader.
"""


def _set(*lines: str) -> frozenset[str]:
    return frozenset(" ".join(lines).split())


WORD_LABELS = _set(
    "word words wordlist term terms entry entries lemma headword vocabulary spelling spellings token",
    "wort wörter mot mots palabra palabras parola parole woord woorden palavra słowo слово",
)
OTHER_WORD_LABELS = _set("answer solution text name front")
COUNT_LABELS = _set("count counts frequency freq score weight zipf occurrences häufigkeit anzahl")
RANK_LABELS = _set("rank ranks ranked ranking rankings rang rango rangfolge position")
CLUE_LABELS = _set("definition definitions clue meaning gloss hint description def bedeutung back")
OTHER_LABELS = _set(  # numbers under these say nothing of how common a word is
    "id index no nr number length letters distance dist steps pos week",
    "translation category speech example sentence synonym",
)
DETAIL_LABELS = COUNT_LABELS | RANK_LABELS | CLUE_LABELS | OTHER_LABELS
TITLE_WORDS = WORD_LABELS | _set(
    "my our list dictionary lexicon wortliste liste ladder ladders pairs puzzles blocked bank",
    "easy medium hard bonus challenge homework monday tuesday wednesday thursday friday saturday sunday",
)
LITTLE_WORDS = _set("a an the of to or in that with not for from is very too")  # they give prose away
PARTS_OF_SPEECH = _set("n v adj adv noun verb adjective adverb")
TOTALS = _set("Total TOTAL Sum Summe")
LAYOUT_SIGNS = frozenset(' \t\xa0\u2003\u2009\u202f\u3000,;:|#/*"[({“‘、،')  # a clean list has none of these


def is_rank(name: str) -> bool:
    """Return whether a smaller number under this name means a commoner word, as under "FrequencyRank"."""
    words = "".join(letter if "a" <= letter <= "z" else " " for letter in name.lower()).split()
    return name.lower().endswith("rank") or not RANK_LABELS.isdisjoint(words)
