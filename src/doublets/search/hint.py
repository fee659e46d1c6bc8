"""A nudge that goes on from the moves played, and tells no more than was asked."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from doublets.errors import BadRequest, IllegalLadder, quoted
from doublets.graph.index import WordIndex
from doublets.letters import written_letters
from doublets.moves import REMOVE, first_difference, move_between
from doublets.search.check import find_problems, par_from, pasted_words
from doublets.search.question import ALPHABETICAL, Question
from doublets.search.unknown import unknown_word

REVEALS = ("distance", "position", "letter", "clue", "word")


@dataclass(frozen=True)
class Hint:
    """Where a player stands at ``word``. The fields after ``over_par`` are None unless they were asked for.

    ``over_par`` is how far over par the player ends by following hints. ``position`` counts from 1, and is
    the first letter that the next ``move`` touches. ``letter`` is the one it puts there, or takes out.
    """

    word: str
    end: str
    played: int
    remaining: int
    over_par: int
    move: str | None = None
    position: int | None = None
    letter: str | None = None
    clue: str | None = None
    next: str | None = None


def hint(
    index: WordIndex,
    played: str | Iterable[str],
    end: str,
    *,
    reveal: str = "distance",
    prefer: str = ALPHABETICAL,
    moves: str | Iterable[str] | None = None,
    avoid: str | Iterable[str] = (),
    any_ends: bool = False,
) -> Hint:
    """Return a hint for a player who has ``played`` these words, the start included."""
    if reveal not in REVEALS:
        raise BadRequest(f"reveal is one of {', '.join(REVEALS)}, not {quoted(str(reveal))}")
    words = [index.lexicon.spelling.word(word) for word in pasted_words(played)]
    if not words:
        raise BadRequest("a hint needs a start word")
    whole = Question(index, words[0], end, moves=moves, avoid=avoid, any_ends=any_ends)
    for problem in find_problems(whole, words):
        if problem.kind == "move":
            raise IllegalLadder(f"step {problem.step} is not legal: {problem.reason}")
        # The player's game took the word, so one that could be an end is good enough to go on from.
        if not any_ends and not index.lexicon.may_be_end(problem.word):
            raise unknown_word(index, problem.word, as_end=False)
    if rejected := whole.avoid.intersection(words):
        raise BadRequest(
            f"{quoted(min(rejected))} is both played and avoided; leave it out of the moves played"
        )

    rest = Question(index, words[-1], end, moves=whole.moves, avoid=whole.avoid, any_ends=True).ladder(prefer)
    total = len(words) - 1 + rest.steps
    par = par_from(whole, words[0])
    over_par = 0 if par is None else max(total - par, 0)
    standing = Hint(words[-1], whole.stops[-1], len(words) - 1, rest.steps, over_par)
    return revealed(standing, rest[1], reveal, index) if rest.steps else standing


def revealed(standing: Hint, following: str, reveal: str, index: WordIndex) -> Hint:
    """Return the hint with just what ``reveal`` asks about the next word."""
    if reveal == "distance":
        return standing
    if reveal == "clue":
        return replace(standing, clue=concealed_clue(index, following))
    if reveal == "word":
        return replace(standing, next=following)
    move, at = move_between(standing.word, following), first_difference(standing.word, following)
    placed = replace(standing, move=move, position=at + 1)
    if reveal == "position":
        return placed
    return replace(placed, letter=written_letters(standing.word if move == REMOVE else following)[at])


def concealed_clue(index: WordIndex, word: str) -> str | None:
    """Return the word's clue with the word itself blanked: a user's own definitions may hold it."""
    clue = index.lexicon.clue(word)
    return clue and re.sub(rf"(?<!\w){re.escape(word)}(?=(?:s|es|ed|ing)?(?!\w))", "___", clue, flags=re.I)
