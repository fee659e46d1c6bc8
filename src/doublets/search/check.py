"""Whether a player's ladder is legal, and how it compares with par."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from doublets.errors import BadRequest, NoLadder, counted
from doublets.graph.index import WordIndex
from doublets.letters import word_length
from doublets.moves import ADD, ANAGRAM, CHANGE, REMOVE, Moves, differences, move_between, move_names
from doublets.search.question import Question
from doublets.search.unknown import why_unknown

_BETWEEN_WORDS = re.compile(r"[-=–—]*+>++|[\s,;|/→⇒➔➜➡⟶\ufe0f]|[-–—]{2,}+|(?<!\S)[-–—](?!\S)")
_WHAT_IT_DOES = {
    CHANGE: "changes a letter",
    ADD: "adds a letter",
    REMOVE: "removes a letter",
    ANAGRAM: "rearranges the letters",
}


@dataclass(frozen=True)
class Problem:
    """What is wrong with the move that led to ``word``. Steps count from 1; ``kind`` is "word" or "move"."""

    step: int
    word: str
    kind: str
    reason: str


@dataclass(frozen=True)
class Check:
    """The verdict on a ladder.

    ``par`` is None if no ladder joins the ends. ``lost_par_at`` is the first step after which par was out of
    reach; it is None for a ladder that makes par, and for an illegal one.
    """

    words: tuple[str, ...]
    valid: bool
    steps: int
    par: int | None
    problems: tuple[Problem, ...]
    lost_par_at: int | None


def pasted_words(ladder: str | Iterable[str]) -> list[str]:
    """Return the words of a ladder, however it was pasted.

    >>> pasted_words("1. CAT -> cot, cog → dog.")
    ['CAT', 'cot', 'cog', 'dog']
    """
    text = ladder if isinstance(ladder, str) else " ".join(map(str, ladder))
    tokens = (token.strip("\"'“”‘’[]().:") for token in _BETWEEN_WORDS.split(text))
    words = [token for token in tokens if token and not token.isdigit()]
    return words[0].split("-") if len(words) == 1 else words


def check(
    index: WordIndex,
    ladder: str | Iterable[str],
    *,
    moves: str | Iterable[str] | None = None,
    any_ends: bool = False,
) -> Check:
    """Return the verdict on a ladder. Every word that passes counts for par, so none is ever under par."""
    typed = pasted_words(ladder)
    if len(typed) < 2:
        raise BadRequest("a ladder to check needs at least two words")
    question = Question(index, typed[0], typed[-1], moves=moves, any_ends=any_ends)
    words = tuple(map(index.lexicon.spelling.word, typed))
    problems = find_problems(question, words)
    par = par_from(question, words[0])
    lost_at = None
    if not problems and par is not None and len(words) - 1 > par:
        lost_at = next(n for n in range(1, len(words)) if par_from(question, words[n]) != par - n)
    return Check(words, not problems, len(words) - 1, par, problems, lost_at)


def par_from(question: Question, word: str) -> int | None:
    """Return the fewest steps from a word to the question's end, on every word that a player may use."""
    index, end = question.index.accepted(), question.stops[-1]
    try:
        return (
            Question(index, word, end, moves=question.moves, avoid=question.avoid, any_ends=True)
            .ladder()
            .steps
        )
    except NoLadder:
        return None


def find_problems(question: Question, words: Sequence[str]) -> tuple[Problem, ...]:
    """Return what is wrong with each step of some moves played from the question's start."""
    accepted = question.index.accepted().lexicon
    problems = []
    for step, word in enumerate(words[1:], 1):
        if word not in question.stops and word not in accepted:
            problems.append(Problem(step, word, "word", why_unknown(question.index, word)))
        if reason := why_illegal(words[step - 1], word, question.moves):
            problems.append(Problem(step, word, "move", reason))
    return tuple(problems)


def why_illegal(before: str, after: str, moves: Moves) -> str | None:
    """Return why one word cannot follow another, or None if it can."""
    move = move_between(before, after)
    if move in moves:
        return None
    if before == after:
        return f"{after} repeats the word before it"
    if move is not None:
        return f"{before} to {after} {_WHAT_IT_DOES[move]}, and the moves are {', '.join(move_names(moves))}"
    if word_length(before) == word_length(after):
        return f"{before} to {after} changes {counted(len(differences(before, after)), 'letter')} at once"
    return f"{before} to {after} is more than one move"
