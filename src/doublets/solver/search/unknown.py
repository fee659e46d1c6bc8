"""Why a word cannot be used, and what may have been meant."""

from doublets.errors import UnknownWord
from doublets.notices import Notice
from doublets.solver.graph.index import WordIndex
from doublets.solver.graph.neighbors import WordGraph
from doublets.solver.graph.shelf import BLANK
from doublets.wordlists.bundled import ENGLISH
from doublets.wordlists.letters import MAX_LETTERS, Spelling, is_word, respellings, split_letters, word_length
from doublets.wordlists.moves import CLASSIC, RESIZING

_MAX_SUGGESTIONS = 5


def near_spellings(index: WordIndex, word: str) -> tuple[str, ...]:
    """Return the words that one typing mistake explains, the likeliest first.

    Swapped letters and missing accents come before a letter that is wrong, missing or extra.
    """
    lexicon = index.lexicon
    letters = list(split_letters(word))
    swaps = [
        "".join([*letters[:at], letters[at + 1], letters[at], *letters[at + 2 :]])
        for at in range(len(letters) - 1)
    ]
    guesses = (lexicon.spelling.word(guess) for guess in (*swaps, *respellings(word)))
    likely = {guess for guess in guesses if guess in lexicon}
    without_accents = Spelling(fold_accents=True).word
    unaccented = without_accents(word)
    accented = (other for other in lexicon.of_length(len(letters)) if not other.isascii())
    likely.update(other for other in accented if without_accents(other) == unaccented)
    near = likely | WordGraph(index, CLASSIC | RESIZING).neighbors({word})
    ranked = sorted(near, key=lambda other: (other not in likely, -lexicon.familiarity(other), other))
    return tuple(ranked[:_MAX_SUGGESTIONS])


def why_unknown(index: WordIndex, word: str) -> Notice:
    """Return why the word cannot be used."""
    lexicon = index.lexicon
    if not is_word(word):
        return Notice("not_letters", word=word)
    if word_length(word) > MAX_LETTERS:
        return Notice("word_too_long", word=word, limit=MAX_LETTERS)
    is_narrowed = "top" in lexicon.settings or "level" in lexicon.settings
    if lexicon.is_english() and not is_narrowed and (other := ENGLISH.smallest_list(word)):
        return Notice("in_other_list", word=word, list=lexicon.title, other=other)
    has_other_lists = lexicon.is_bundled and lexicon.is_english()
    return Notice("in_no_list" if has_other_lists else "not_in_list", word=word, list=lexicon.title)


def unknown_word(index: WordIndex, word: str, offer: Notice | None) -> UnknownWord:
    """Return the error for a word that cannot be used, with an ``offer`` of a way to use it."""
    lines = [why_unknown(index, word)]
    if not word or word_length(word) > MAX_LETTERS or BLANK in word:
        return UnknownWord(lines[0], word)
    suggestions = near_spellings(index, word)
    if suggestions:
        lines.append(Notice("near_spellings", words=suggestions))
    if offer and is_word(word):
        lines.append(offer)
    return UnknownWord("\n".join(lines), word, suggestions)
