"""What to say about a word that is not in the list."""

from __future__ import annotations

from doublets.errors import UnknownWord, quoted
from doublets.graph.index import WordIndex
from doublets.graph.neighbors import WordGraph
from doublets.letters import MAX_LETTERS, Spelling, is_word, split_letters, with_final_sigma, word_length
from doublets.moves import CLASSIC, RESIZING
from doublets.wordlists.bundled import smallest_list

_MAX_SUGGESTIONS = 5


def near_spellings(index: WordIndex, word: str) -> tuple[str, ...]:
    """Return the words that one slip of the fingers explains, the likeliest first."""
    lexicon = index.lexicon
    letters = list(split_letters(word))
    swaps = (
        [*letters[:at], letters[at + 1], letters[at], *letters[at + 2 :]] for at in range(len(letters) - 1)
    )
    likely = {swapped for swap in swaps if (swapped := with_final_sigma("".join(swap))) in lexicon}
    bare = Spelling(fold_accents=True).word
    unaccented = bare(word)
    likely.update(w for w in lexicon.of_length(len(letters)) if not w.isascii() and bare(w) == unaccented)
    near = likely | WordGraph(index, CLASSIC | RESIZING).neighbors({word})
    ranked = sorted(near, key=lambda other: (other not in likely, -lexicon.familiarity(other), other))
    return tuple(ranked[:_MAX_SUGGESTIONS])


def why_unknown(index: WordIndex, word: str) -> str:
    """Return a clause that says why the word cannot be used."""
    lexicon = index.lexicon
    if not is_word(word):
        return f"{quoted(word)} is not a word: a word has letters and nothing else"
    if word_length(word) > MAX_LETTERS:
        return f"{quoted(word)} is too long: the limit on word length is {MAX_LETTERS:,} letters"
    reason = f"{quoted(word)} is not in {lexicon.title}"
    if home := smallest_list(word):
        return f"{reason} (the bundled list '{home}' has it: --list {home})"
    return f"{reason}, nor in any other" if lexicon.is_bundled else reason


def unknown_word(index: WordIndex, word: str, *, as_end: bool) -> UnknownWord:
    """Return the error for a word that cannot be used."""
    message = why_unknown(index, word)
    if not word or word_length(word) > MAX_LETTERS or "*" in word:
        return UnknownWord(message, word)
    suggestions = near_spellings(index, word)
    if suggestions:
        message += f"\nDid you mean {', '.join(suggestions)}?"
    if as_end and is_word(word):
        message += "\nWith --any-ends, a ladder may begin or end outside the list."
    return UnknownWord(message, word, suggestions)
