"""The words by which titles and column headers give themselves away."""

HEADER_NAMES = frozenset(
    {
        *("word", "words", "wordlist", "term", "terms", "entry", "entries", "lemma", "headword"),
        *("vocabulary", "spelling", "spellings", "token", "wort", "wörter", "mot", "mots", "palabra"),
        *("palabras", "parola", "parole", "woord", "woorden", "palavra", "słowo", "слово"),
    }
)
WORD_COLUMNS = HEADER_NAMES | {"answer", "solution", "text", "name"}
COUNT_COLUMNS = frozenset(
    {"count", "counts", "frequency", "freq", "score", "weight", "zipf", "occurrences", "häufigkeit", "anzahl"}
)
RANK_COLUMNS = frozenset({"rank", "rang"})
CLUE_COLUMNS = frozenset(
    {"definition", "definitions", "clue", "meaning", "gloss", "hint", "description", "def", "bedeutung"}
)
# Numbers under these say nothing of how common a word is.
OTHER_COLUMNS = frozenset(
    {"id", "index", "no", "nr", "number", "length", "letters", "distance", "dist", "steps", "pos", "week"}
)
TITLE_WORDS = HEADER_NAMES | {"list", "dictionary", "lexicon", "wortliste", "liste"}
