"""English inflection: the regular forms of a lemma."""

import re


def plurals(word: str) -> set[str]:
    """Return the regular spellings of the word's -s form."""
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return {word + "es"}
    if re.search(r"[^aeiou]y$", word):
        return {word[:-1] + "ies"}
    return {word + "s", word + "es"} if re.search(r"[^aeiou]o$", word) else {word + "s"}


def verb_forms(word: str) -> set[str]:
    """Return the regular spellings of the word's -ed and -ing forms."""
    if word.endswith("ie"):
        return {word + "d", word[:-2] + "ying"}
    if word.endswith("e"):
        return {word + "d", word[:-1] + "ing"} | ({word + "ing"} if word[-2] in "eoy" else set())
    if re.search(r"[^aeiou]y$", word):
        return {word[:-1] + "ied", word + "ing"}
    return {stem + ending for stem in _stems(word) for ending in ("ed", "ing")}


def degrees(word: str) -> set[str]:
    """Return the regular spellings of the word's -er and -est forms."""
    if word.endswith("e"):
        return {word + "r", word + "st"}
    stems = _stems(word) | ({word[:-1] + "i"} if re.search(r"[^aeiou]y$", word) else set())
    return {stem + ending for stem in stems for ending in ("er", "est")}


def lemma_guesses(word: str) -> list[str]:
    """Return strings that the word might be a regular form of, the longest first."""
    stems = [word[:-cut] for cut in (1, 2, 3, 4) if len(word) > cut]
    guesses = {stem + ending for stem in stems for ending in ("", "e", "y", "ie")} - {word}
    return sorted((guess for guess in guesses if len(guess) > 1), key=lambda guess: (-len(guess), guess))


def _stems(word: str) -> set[str]:
    if not re.search(r"(qu|[^aeiou])[aeiou][^aeiouwxy]$", word):
        return {word}
    # One syllable always doubles ("hopped", never "hoped"); longer words depend on stress.
    one_syllable = len(re.findall(r"[aeiou]+", word)) == 1
    return {word + word[-1]} if one_syllable else {word, word + word[-1]}
